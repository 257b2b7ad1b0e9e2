//! Keeps the input component of each bound actor in step with the handlers that its module has now.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::callbacks::{self, Listener};
use super::engine::{Declared, Object, Role, Signature, Weak};
use super::ffi::{self, EInputKind, EStorage, FInputRequest};
use super::lua::{Answer, Index, Stack, native};
use super::marshal;

#[derive(Default)]
pub struct Receivers {
    /// By input component.
    actors: FxHashMap<Weak, Receiver>,
    signatures: FxHashMap<u8, Rc<Signature>>,
}

struct Receiver {
    actor: Weak,
    is_current: bool,
}

pub fn install(stack: Stack, natives: Index) {
    let changed = native(|stack| {
        changed(stack);
        Ok(0)
    });
    stack.set_natives(
        natives,
        &[
            ("is_input_name", native(is_name)),
            ("input_changed", changed),
        ],
    );
}

fn kind_at(stack: Stack, index: Index) -> EInputKind {
    match stack.str(index) {
        Some("key") => EInputKind::Key,
        Some("action") => EInputKind::Action,
        Some("axis") => EInputKind::Axis,
        Some("touch") => EInputKind::Touch,
        _ => EInputKind::Unknown,
    }
}

/// `(kind, name)`
fn is_name(stack: Stack) -> Answer {
    stack.push_bool(
        marshal::read_name(stack, 2).is_ok_and(|name| ffi::IsInputName(kind_at(stack, 1), name)),
    );
    Ok(1)
}

pub fn changed(stack: Stack) {
    for receiver in stack.state().input.borrow_mut().actors.values_mut() {
        receiver.is_current = false;
    }
}

/// An actor gains an input component when it is possessed or has input enabled, and the engine does not announce it.
pub fn find_receivers(stack: Stack) {
    let state = stack.state();
    let actors = &mut state.input.borrow_mut().actors;
    actors.retain(|component, _| component.get().is_some());
    for pair in ffi::InputReceivers().chunks_exact(2) {
        if let [Some(actor), Some(component)] =
            [pair[0], pair[1]].map(|it| Object::from_engine(it as *mut _))
            && state.objects.borrow().bound(actor).is_some()
        {
            actors.entry(component.weak()).or_insert(Receiver {
                actor: actor.weak(),
                is_current: false,
            });
        }
    }
}

pub fn refresh(stack: Stack) {
    let mut stale = Vec::new();
    for (component, receiver) in &mut stack.state().input.borrow_mut().actors {
        if !std::mem::replace(&mut receiver.is_current, true) {
            stale.extend(receiver.actor.get().zip(component.get()));
        }
    }
    for (actor, component) in stale {
        let top = stack.top();
        if let Err(error) = rebind(stack, actor, component) {
            tracing::error!(target: "lua", "The input of {} could not be bound: {error}", actor.name());
        }
        stack.set_top(top);
    }
}

fn unbind(stack: Stack, component: Object) {
    let site = (component.address(), 0);
    for proxy in callbacks::at(stack, site) {
        ffi::RemoveInput(&component, &proxy);
        callbacks::leave(stack, site, proxy);
    }
}

fn rebind(stack: Stack, actor: Object, component: Object) -> Result<(), String> {
    let Some(bound) = stack.state().objects.borrow().bound(actor) else {
        return Ok(());
    };
    let handlers = stack.call_hook("input_handlers", || {
        stack.push_ref(bound.module);
        Ok(())
    })?;
    unbind(stack, component);
    for position in 1..=stack.length(handlers) {
        stack.get_item(handlers, position);
        let request = read_request(stack, handlers + 1);
        stack.get_field(handlers + 1, "handler");
        let listener = Listener::new(stack, actor, stack.top(), signature(stack, request.kind)?)?;
        ffi::AddInput(
            &component,
            &*listener.place(stack, Some((component.address(), 0)))?,
            &request,
        );
        stack.set_top(handlers);
    }
    Ok(())
}

fn read_request(stack: Stack, table: Index) -> FInputRequest {
    let field = |name| {
        stack.set_top(table);
        stack.get_field(table, name);
        table + 1
    };
    FInputRequest {
        kind: kind_at(stack, field("kind")),
        name: stack.show(field("name")),
        event: stack.integer(field("event")).unwrap_or_default() as u8,
        shift: stack.is_true(field("Shift")),
        ctrl: stack.is_true(field("Ctrl")),
        alt: stack.is_true(field("Alt")),
        cmd: stack.is_true(field("Cmd")),
        consume: stack.is_true(field("ConsumeInput")),
        when_paused: stack.is_true(field("ExecuteWhenPaused")),
    }
}

/// The parameters of the engine's dynamic delegate for this kind of input.
fn signature(stack: Stack, kind: EInputKind) -> Result<Rc<Signature>, String> {
    let signatures = &mut stack.state().input.borrow_mut().signatures;
    if let Some(known) = signatures.get(&kind.repr) {
        return Ok(known.clone());
    }
    let parameter = |storage: EStorage, of| Declared {
        kind: storage.repr,
        of: Object::native_type(of),
        role: Role::In,
    };
    let parameters = match kind {
        EInputKind::Axis => vec![parameter(EStorage::Float, "")],
        EInputKind::Touch => vec![
            parameter(EStorage::UInt8, ""),
            parameter(EStorage::Struct, "FVector"),
        ],
        _ => vec![parameter(EStorage::Struct, "FKey")],
    };
    let signature = Signature::declare("input handler", true, &parameters)?;
    signatures.insert(kind.repr, signature.clone());
    Ok(signature)
}

pub fn close(stack: Stack) {
    for component in stack
        .state()
        .input
        .take()
        .actors
        .into_keys()
        .filter_map(Weak::get)
    {
        unbind(stack, component);
    }
}
