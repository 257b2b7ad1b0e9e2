//! Latent functions, such as `Delay`: the coroutine that calls one sleeps until the engine has finished it.
//!
//! The action is registered on the script's own object, so the engine cancels it along with that object's others.

use std::cell::Cell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::engine::{Flow, Frame, GameThread, Kept, Object, Signature, Weak};
use super::ffi::{self, EStorage};
use super::lua::{Answer, Ref, Stack, yield_to_engine};
use super::{lifetime, marshal};

/// The function that C++ adds to `UObject` for the engine to call back.
pub const RESUME_FUNCTION: &str = "LuaHotfixResume";

/// Tickets are unique in the process, so that an action from a closed state finds nobody.
static LAST_TICKET: GameThread<Cell<i32>> = GameThread::new(Cell::new(0));

#[derive(Default)]
pub struct Waiting(FxHashMap<i32, Wait>);

struct Wait {
    target: Weak,
    /// Nothing once the coroutine has been woken by something else.
    thread: Option<Ref>,
    /// The action may write outputs here until it ends.
    frame: Kept,
    finished: bool,
}

pub fn call(
    stack: Stack,
    signature: &Rc<Signature>,
    receiver: Option<Object>,
    read: impl FnOnce(&Frame) -> Result<(), String>,
    send: impl FnOnce(&Frame) -> Result<(), String>,
) -> Answer {
    let name = &signature.name;
    if !stack.can_yield() {
        return Err(format!(
            "{name} is latent: call it in a coroutine, as coroutine.wrap(function() ... end)()"
        ));
    }
    stack.state().check_open()?;
    let kept = Kept::new(signature.clone());
    let frame = kept.frame();
    read(&frame)?;

    let parameters = || signature.parameters.iter();
    let context = || {
        frame
            .slot(parameters().find(|it| it.ty.storage == EStorage::Object)?)
            .object()
    };
    let target = receiver
        .or_else(context)
        .filter(|it| !ffi::WorldOf(it).is_null());
    let target = target.ok_or_else(|| format!("{name} needs an object that is in a world"))?;
    let ticket = LAST_TICKET.get() % i32::MAX + 1;
    LAST_TICKET.set(ticket);
    for info in parameters().filter(|it| it.flow == Flow::Latent) {
        frame.slot(info).set_latent_info(target, ticket);
    }
    send(&frame)?;

    let wait = Wait {
        target: target.weak(),
        thread: Some(stack.keep_thread()),
        frame: kept,
        finished: false,
    };
    stack.state().waiting.borrow_mut().0.insert(ticket, wait);
    yield_to_engine(stack, ticket)
}

/// The engine has finished an action.
pub fn on_resume(ticket: i32) {
    crate::guard::catch("a latent call", || {
        let found = lifetime::find_state(|state| {
            let mut waiting = state.waiting.borrow_mut();
            let wait = waiting.0.get_mut(&ticket)?;
            wait.finished = true;
            wait.thread
        });
        let Some((state, thread)) = found else { return };
        let resumed = state.enter(|stack| {
            stack.push_ref(thread);
            stack.resume()
        });
        if let Err(error) = resumed {
            tracing::error!(target: "lua", "{error}");
        }
    });
}

/// Runs in the coroutine as it wakes, and gives the function's outputs if it was the engine that woke it.
pub fn resumed(stack: Stack, ticket: i32) -> Answer {
    stack.set_top(0);
    let waiting = &stack.state().waiting;
    let Some(mut wait) = waiting.borrow_mut().0.remove(&ticket) else {
        return Ok(0);
    };
    if let Some(thread) = wait.thread.take() {
        stack.release(thread);
    }
    let frame = wait.frame.frame();
    let signature = frame.signature;
    if wait.finished && signature.is_current() {
        stack.reserve(signature.parameters.len() + 8)?;
        let result = signature.result.map(|index| &signature.parameters[index]);
        for output in result
            .into_iter()
            .chain(signature.parameters.iter().filter(|it| it.is_output()))
        {
            marshal::push(stack, frame.slot(output))?;
        }
    }
    // The action may go on after it has called back, so its frame stays until `drop_cancelled` sees it gone.
    waiting.borrow_mut().0.insert(ticket, wait);
    Ok(stack.top())
}

impl Wait {
    fn is_pending(&self, ticket: i32) -> bool {
        self.target
            .get()
            .is_some_and(|target| ffi::IsLatentPending(&target, ticket))
    }
}

/// Lets go of each coroutine whose action has ended, been cancelled, or lost its object.
pub fn drop_cancelled(stack: Stack) {
    let waiting = &mut stack.state().waiting.borrow_mut().0;
    for (_, wait) in waiting.extract_if(|ticket, wait| !wait.is_pending(*ticket)) {
        wait.thread
            .into_iter()
            .for_each(|thread| stack.release(thread));
    }
}

pub fn close(stack: Stack) {
    for (ticket, wait) in stack.state().waiting.take().0 {
        // The engine cannot cancel one action alone, and this one may yet write its outputs.
        if wait.is_pending(ticket) && wait.frame.frame().signature.has_outputs {
            std::mem::forget(wait.frame);
        }
    }
}
