//! The engine calls a Lua function: an override, a patch or a callback.
//!
//! A struct or container argument is Lua's own copy, so a script may keep it. An output is copied back if it changed.

use std::rc::Rc;

use super::call_engine::blame;
use super::engine::{Arguments, Flow, Object, Parameter, Slot};
use super::ffi::EStorage;
use super::lua::{Index, Kind, Place, Ref, Stack, Value};
use super::marshal;
use super::objects::{self, Bound};
use super::state::State;

/// A Lua function that the engine can call.
pub struct Callee {
    pub(super) kept: Ref,
    state: Rc<State>,
}

/// What a function gets as `self`.
#[derive(Clone, Copy)]
pub enum Receiver {
    /// The quickest, for a caller that has already looked the object up.
    Bound(Bound),
    /// Any object.
    Object(Object),
    /// A static function has no such argument.
    None,
}

impl Callee {
    pub(super) fn new(state: &Rc<State>, function: &mlua::Function) -> Self {
        let kept = Stack::keep_from(&state.lua.upgrade(), function);
        Self {
            kept: kept.expect("room on Lua's stack"),
            state: state.clone(),
        }
    }
}

impl Drop for Callee {
    fn drop(&mut self) {
        self.state.maintain(|stack| stack.release(self.kept));
    }
}

#[inline(always)]
pub fn call(
    state: &State,
    function: Ref,
    original: Option<Ref>,
    this: Receiver,
    arguments: &Arguments,
) -> Result<(), String> {
    let signature = arguments.signature;
    state.enter(
        #[inline(always)]
        |stack| {
            if signature.parameters.len() > 4 {
                stack.reserve(2 * signature.parameters.len() + 16)?;
            }
            let handler = stack.push_handler();
            let mut below = handler;
            if signature.has_outputs {
                for (_, slot) in arguments.slots().filter(|(it, _)| changes_in_place(it)) {
                    marshal::push(stack, slot)?;
                    below += 1;
                }
            }

            stack.push_ref(function);
            if let Some(original) = original {
                stack.push_ref(original);
            }
            match this {
                Receiver::Bound(bound) => stack.push_ref(bound.table),
                Receiver::Object(object) => objects::push(stack, Some(object))?,
                Receiver::None => {}
            }
            let mut copy = handler;
            for (parameter, slot) in arguments.slots() {
                match parameter.ty.storage {
                    _ if parameter.flow == Flow::Result => {}
                    _ if changes_in_place(parameter) => {
                        copy += 1;
                        stack.push_copy(copy);
                    }
                    EStorage::Unsupported | EStorage::Multicast => stack.push_nil(),
                    _ => marshal::push(stack, slot)?,
                }
            }
            stack.call(stack.top() - below - 1, handler)?;

            if signature.has_outputs {
                write_outputs(stack, arguments, handler + 1, below + 1)
            } else if let Some(result) = signature.result {
                write_result(stack, arguments, result, below + 1, stack.top())
            } else {
                Ok(())
            }
        },
    )
}

#[inline(always)]
fn changes_in_place(parameter: &Parameter) -> bool {
    parameter.is_output()
        && parameter.ty.is_aggregate()
        && parameter.ty.storage != EStorage::Multicast
}

#[inline(always)]
fn write_result(
    stack: Stack,
    arguments: &Arguments,
    result: usize,
    at: Index,
    last: Index,
) -> Result<(), String> {
    let (signature, slot) = (arguments.signature, arguments.slot(result));
    if at > last {
        missing_result(arguments, slot);
        return Ok(());
    }
    if slot.ty.is_aggregate() {
        stack.reserve(8)?;
    }
    marshal::assign(stack, at, slot)
        .map_err(|error| blame(signature, &signature.parameters[result], error))
}

#[cold]
fn missing_result(arguments: &Arguments, slot: Slot) {
    slot.reset();
    let (function, ty) = (&arguments.signature.name, &slot.ty.name);
    tracing::error!(target: "lua", "{function}: the Lua function returned nothing, so the result is the default {ty}");
}

/// The returned values, from `first` on, are the result and then the outputs. Those left out keep their input.
fn write_outputs(
    stack: Stack,
    arguments: &Arguments,
    mut copy: Index,
    first: Index,
) -> Result<(), String> {
    let signature = arguments.signature;
    let last = stack.top();
    stack.reserve(16)?;
    let mut next = first;
    if let Some(result) = signature.result {
        write_result(stack, arguments, result, next, last)?;
        next += 1;
    }

    // A `UPARAM(ref)` scalar takes no place. But the original returns it, so that `return original(...)` has
    // more scalars than there are places, and then it does.
    let is_aggregate = |at| {
        stack.userdata::<Value>(at).is_some()
            || stack.kind(at) == Kind::Table && objects::weak(stack, at).is_none()
    };
    let places = signature
        .parameters
        .iter()
        .filter(|it| it.flow == Flow::Out && !it.ty.is_aggregate());
    let references_returned =
        (next..=last).filter(|&at| !is_aggregate(at)).count() > places.count();

    for (parameter, slot) in arguments.slots().filter(|(it, _)| it.is_output()) {
        let mut source = None;
        if changes_in_place(parameter) {
            let place = stack.userdata::<Value>(copy).map(Value::place);
            source = matches!(place, Some(Place::Own { changed: true, .. })).then_some(copy);
            copy += 1;
            // The original leaves out what it filled in place, so a scalar here belongs to a later output.
            if parameter.flow == Flow::Out
                && next <= last
                && (is_aggregate(next) || stack.kind(next) == Kind::Nil)
            {
                source = is_aggregate(next).then_some(next).or(source);
                next += 1;
            }
        } else if next <= last && (parameter.flow == Flow::Out || references_returned) {
            source = Some(next).filter(|&at| stack.kind(at) != Kind::Nil || slot.ty.of.is_some());
            next += 1;
        }
        if let Some(source) = source {
            marshal::assign(stack, source, slot)
                .map_err(|error| blame(signature, parameter, error))?;
        }
    }
    Ok(())
}
