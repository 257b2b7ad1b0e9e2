//! The metatables of structs, containers and delegates: one for each type, and a twin for values that need a finalizer.

use super::engine::Type;
use super::ffi::EStorage;
use super::lua::{Answer, Index, Ref, Stack, Value, native};
use super::{array, hashed, marshal, structs};

/// By type, then by whether it has a finalizer.
#[derive(Default)]
pub struct Metatables(Vec<[Option<Ref>; 2]>);

/// Gives the userdata on top of the stack its metatable.
#[inline(always)]
pub fn attach(stack: Stack, ty: &'static Type, finalized: bool) {
    let known = stack
        .state()
        .metatables
        .borrow()
        .0
        .get(ty.id)
        .and_then(|it| it[usize::from(finalized)]);
    stack.push_ref(known.unwrap_or_else(|| make(stack, ty, finalized)));
    stack.set_metatable(-2);
}

#[cold]
fn make(stack: Stack, ty: &'static Type, finalized: bool) -> Ref {
    stack.reserve(12).expect("room on Lua's stack");
    let metatable = stack.push_table();
    stack.set_natives(metatable, &[("__eq", native(equal))]);
    if finalized {
        stack.set_natives(metatable, &[("__gc", native(Value::finalize))]);
    }
    for field in ["__name", "__metatable"] {
        stack.push_str(&ty.name);
        stack.set_field(metatable, field);
    }
    match ty.storage {
        EStorage::Struct => structs::fill_metatable(stack, metatable, ty),
        EStorage::Array => array::fill_metatable(stack, metatable),
        EStorage::Set => hashed::fill_metatable(stack, metatable, "TSet"),
        EStorage::Map => hashed::fill_metatable(stack, metatable, "TMap"),
        storage => {
            stack.push_hook(if storage == EStorage::Delegate {
                "Delegate"
            } else {
                "Multicast"
            });
            stack.set_field(metatable, "__index");
        }
    }
    stack.set_top(metatable);
    let kept = stack.keep();
    let all = &mut stack.state().metatables.borrow_mut().0;
    if all.len() <= ty.id {
        all.resize(ty.id + 1, [None; 2]);
    }
    all[ty.id][usize::from(finalized)] = Some(kept);
    kept
}

fn equal(stack: Stack) -> Answer {
    let same = match (stack.userdata::<Value>(1), stack.userdata::<Value>(2)) {
        (Some(left), Some(right)) => left.slot()?.equals(right.slot()?),
        _ => false,
    };
    stack.push_bool(same);
    Ok(1)
}

/// The value at `index`, if it has one of these storages. `wanted` names them for the error.
#[inline(always)]
pub fn value_at<'a>(
    stack: Stack,
    index: Index,
    storages: &[EStorage],
    wanted: &str,
) -> Result<&'a Value, String> {
    let value = stack
        .userdata::<Value>(index)
        .filter(|it| storages.contains(&it.ty.storage));
    value.ok_or_else(|| marshal::expected(wanted, stack, index))
}

/// A table of methods whose errors start with the method's name.
macro_rules! methods {
    ($owner:literal: $($name:literal => $body:expr),* $(,)?) => {
        &[$(($name, $crate::binding::lua::native(|stack| {
            ($body)(stack).map_err(|error: String| format!(concat!($owner, $name, ": {}"), error))
        }))),*]
    };
}
pub(super) use methods;
