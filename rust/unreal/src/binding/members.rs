//! `object.Name`: the metatables of handles and of `self` tables.
//!
//! Each class has a table of what names were found to mean: a function, a `Field`, or false. Modules are never
//! copied into it, so a reload has nothing to update here, however many objects there are.

use rustc_hash::FxHashMap;

use super::call_engine::{self, Route};
use super::engine::{Field, Object, Slot, Weak};
use super::ffi::{self, ETypeKind};
use super::lua::{Answer, Index, Kind, Native, Ref, Stack, Tagged, Value, native, upvalue};
use super::marshal;
use super::modules::MAX_LINEAGE;
use super::objects::{self, Handle};

const MEMBERS: Index = upvalue(1);
const CLASS: Index = upvalue(2);
const MODULE: Index = upvalue(3);
const SUPER_KEY: Index = upvalue(4);

/// Scripts can make up names without end, so only this many misses are remembered for one class.
const MAX_MISSES: u32 = 4096;

impl Tagged for Field {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f03;
}

#[derive(Default)]
pub struct Classes(FxHashMap<usize, Class>);

struct Class {
    members: Ref,
    handles: Ref,
    misses: u32,
    /// The module and the metatable of its objects, by the module's identity.
    selves: FxHashMap<usize, (Ref, Ref)>,
}

fn with_class<R>(stack: Stack, class: Object, body: impl FnOnce(&mut Class) -> R) -> R {
    let classes = &stack.state().classes;
    if !classes.borrow().0.contains_key(&class.address()) {
        stack.push_table();
        let members = stack.keep();
        let push_upvalues = || {
            stack.push_ref(members);
            stack.push_userdata(Handle(class.weak()));
            2
        };
        let metatable = push_metatable(
            stack,
            [native(index_handle), native(assign_handle)],
            push_upvalues,
        );
        stack.push_hook("construct");
        stack.set_field(metatable, "__call");
        stack.push_str("UObject");
        stack.set_field(metatable, "__metatable");
        let entry = Class {
            members,
            handles: stack.keep(),
            misses: 0,
            selves: FxHashMap::default(),
        };
        classes.borrow_mut().0.insert(class.address(), entry);
    }
    body(
        classes
            .borrow_mut()
            .0
            .get_mut(&class.address())
            .expect("just added"),
    )
}

fn push_metatable(
    stack: Stack,
    [index, assign]: [Native; 2],
    push_upvalues: impl Fn() -> i32,
) -> Index {
    let metatable = stack.push_table();
    for (name, function) in [("__index", index), ("__newindex", assign)] {
        stack.push_native(function, push_upvalues());
        stack.set_field(metatable, name);
    }
    stack.set_natives(metatable, &[("__tostring", native(show))]);
    metatable
}

pub fn push_handle_metatable(stack: Stack, class: Object) {
    stack.push_ref(with_class(stack, class, |entry| entry.handles));
}

/// Also gives a registry slot with the module, which lasts as long as the class.
pub fn push_self_metatable(stack: Stack, class: Object, module: Index) -> Ref {
    let identity = stack.identity(module);
    let (members, known) = with_class(stack, class, |it| {
        (it.members, it.selves.get(&identity).copied())
    });
    if let Some((module, metatable)) = known {
        stack.push_ref(metatable);
        return module;
    }
    let metatable = push_metatable(stack, [native(index_self), native(assign_self)], || {
        stack.push_ref(members);
        stack.push_userdata(Handle(class.weak()));
        stack.push_copy(module);
        stack.push_str("Super");
        4
    });
    // With this field, no script can move a metatable, and its offsets, to an object of another class.
    stack.push_copy(module);
    stack.set_field(metatable, "__metatable");
    let kept = (stack.keep_copy(module), stack.keep_copy(metatable));
    with_class(stack, class, |entry| entry.selves.insert(identity, kept));
    kept.0
}

pub fn forget_class(stack: Stack, address: usize) {
    if let Some(class) = stack.state().classes.borrow_mut().0.remove(&address) {
        let selves = class.selves.into_values().flat_map(<[Ref; 2]>::from);
        selves
            .chain([class.members, class.handles])
            .for_each(|kept| stack.release(kept));
    }
}

/// Empties every class's table of members.
pub fn forget(stack: Stack) {
    for class in stack.state().classes.borrow_mut().0.values_mut() {
        class.misses = 0;
        stack.push_ref(class.members);
        let members = stack.top();
        let cleared = stack.for_each(members, |key, _| {
            stack.push_copy(key);
            stack.push_nil();
            stack.set(members);
            Ok(())
        });
        cleared.expect("the caller has reserved room");
        stack.set_top(members - 1);
    }
}

/// Pushes the meaning of the key at index 2.
#[inline(always)]
fn push_member(stack: Stack) -> Result<Kind, String> {
    stack.push_copy(2);
    match stack.get(MEMBERS) {
        Kind::Nil => look_up(stack),
        known => Ok(known),
    }
}

#[cold]
fn look_up(stack: Stack) -> Result<Kind, String> {
    let at = stack.top();
    let Some(name) = stack.str(2) else {
        return Ok(Kind::Nil);
    };
    let Some(class) = stack
        .userdata::<Handle>(CLASS)
        .and_then(|class| class.0.get())
    else {
        // The class has been collected, but `IsValid` must still answer.
        let base = Object::native_type("UObject").ok_or("UObject is missing")?;
        let helpers = objects::push_type(stack, base)?;
        return Ok(stack.get_field(helpers, name));
    };
    if let Some(field) = Field::find(class, name) {
        stack.push_userdata(field);
    } else if let Some(function) = class.function(name) {
        call_engine::push_function(stack, function, Route::Virtual);
    } else {
        stack.call_hook("member", || {
            objects::push_type(stack, class)?;
            stack.push_copy(2);
            Ok(())
        })?;
    }
    stack.collapse(at);
    let kind = stack.kind(at);
    let remember = kind != Kind::Boolean
        || with_class(stack, class, |entry| {
            entry.misses = entry.misses.saturating_add(1);
            entry.misses <= MAX_MISSES
        });
    if remember {
        stack.push_copy(2);
        stack.push_copy(at);
        stack.set(MEMBERS);
    }
    Ok(kind)
}

#[inline(always)]
fn owner(stack: Stack, weak: Option<Weak>) -> Result<(Weak, Object), String> {
    let found = weak.and_then(|weak| Some((weak, weak.get()?)));
    found.ok_or_else(|| {
        format!(
            "attempt to use property '{}' of a released object",
            stack.show(2)
        )
    })
}

#[inline(always)]
fn read_property(stack: Stack, weak: Option<Weak>, field: Field) -> Answer {
    let (weak, object) = owner(stack, weak)?;
    if field.ty.is_aggregate() {
        Value::push_property(stack, weak, field);
    } else {
        marshal::push(stack, Slot::property(object, field))
            .map_err(|error| blame(stack, object, error))?;
    }
    Ok(1)
}

#[inline(always)]
fn write_property(stack: Stack, weak: Option<Weak>, field: Field) -> Answer {
    let (_, object) = owner(stack, weak)?;
    marshal::assign(stack, 3, Slot::property(object, field))
        .map_err(|error| blame(stack, object, error))?;
    Ok(0)
}

#[cold]
fn blame(stack: Stack, object: Object, error: String) -> String {
    format!("{}.{}: {error}", object.class().type_name(), stack.show(2))
}

#[inline(always)]
fn push_field(stack: Stack) -> Result<Result<Field, Kind>, String> {
    let kind = push_member(stack)?;
    let field = if kind == Kind::Userdata {
        stack.userdata::<Field>(-1)
    } else {
        None
    };
    Ok(field.copied().ok_or(kind))
}

#[inline(always)]
fn handle(stack: Stack) -> Option<Weak> {
    stack.userdata::<Handle>(1).map(|handle| handle.0)
}

fn index_handle(stack: Stack) -> Answer {
    match push_field(stack)? {
        Ok(field) => read_property(stack, handle(stack), field),
        Err(Kind::Boolean) => index_loaded_type(stack),
        Err(_) => Ok(1),
    }
}

/// A class, struct or enum that was loaded by path has the members of its table too.
fn index_loaded_type(stack: Stack) -> Answer {
    let object = handle(stack).and_then(Weak::get);
    let Some(of) = object.filter(|it| ffi::TypeKindOf(it) != ETypeKind::NotAType) else {
        return Ok(0);
    };
    stack.call_hook("index", || {
        objects::push_type(stack, of)?;
        stack.push_copy(2);
        Ok(())
    })?;
    Ok(1)
}

fn assign_handle(stack: Stack) -> Answer {
    match push_field(stack)? {
        Ok(field) => write_property(stack, handle(stack), field),
        Err(_) => {
            let (_, object) = owner(stack, handle(stack))?;
            Err(blame(
                stack,
                object,
                "no such property, and the object has no module to keep a field".into(),
            ))
        }
    }
}

fn index_self(stack: Stack) -> Answer {
    let mut module = MODULE;
    for _ in 0..MAX_LINEAGE {
        stack.push_copy(2);
        if stack.get(module) != Kind::Nil {
            return Ok(1);
        }
        stack.push_copy(SUPER_KEY);
        if stack.get(module) != Kind::Table {
            break;
        }
        module = 3;
        stack.collapse(module);
    }
    match push_field(stack)? {
        Ok(field) => read_property(stack, objects::of_table(stack, 1), field),
        Err(Kind::Boolean) => Ok(0),
        Err(_) => Ok(1),
    }
}

fn assign_self(stack: Stack) -> Answer {
    if let Ok(field) = push_field(stack)? {
        return write_property(stack, objects::of_table(stack, 1), field);
    }
    if !stack.is_key(2) {
        return Err("index is nil or NaN".into());
    }
    stack.set_top(3);
    stack.set(1);
    Ok(0)
}

fn show(stack: Stack) -> Answer {
    match objects::live(stack, 1) {
        Ok(object) => stack.push_str(&object.name()),
        Err(_) => stack.push_str("released object"),
    }
    Ok(1)
}
