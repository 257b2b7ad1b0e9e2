//! Opens and closes states, and tells them of deleted objects before an address can be used again.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use rustc_hash::FxHashSet;

use super::engine::{self, GameThread};
use super::lua::{Stack, Value};
use super::state::{Phase, State};
use super::{Host, callbacks, ffi, input, latent, members, objects};

static STATES: GameThread<RefCell<Vec<Rc<State>>>> = GameThread::new(RefCell::new(Vec::new()));

/// The engine may delete on another thread and in the middle of anything, so deletions wait here.
static DELETED: Mutex<Vec<usize>> = Mutex::new(Vec::new());
static UNSETTLED: AtomicBool = AtomicBool::new(false);

/// Owned by the Lua state, and dropped after its last finalizer has run.
struct Anchor(Rc<State>);

pub fn states() -> Vec<Rc<State>> {
    STATES.borrow().clone()
}

/// The first state for which `test` gives something.
pub fn find_state<T>(test: impl Fn(&State) -> Option<T>) -> Option<(Rc<State>, T)> {
    settle();
    let states = STATES.borrow();
    states
        .iter()
        .find_map(|state| test(state).map(|found| (state.clone(), found)))
}

pub fn open(lua: &mlua::Lua, host: Rc<dyn Host>) -> mlua::Result<Rc<State>> {
    settle();
    let main = Stack::main(lua)?;
    let state = Rc::new(State::new(lua, main, host));
    main.attach(&state);
    lua.set_app_data(Anchor(state.clone()));
    STATES.borrow_mut().push(state.clone());
    ffi::WatchObjects(true);
    Ok(state)
}

pub fn close(state: &State) {
    state.maintain(|stack| {
        input::close(stack);
        callbacks::close(stack);
        latent::close(stack);
        objects::unpin_all(stack);
    });
    if state.phase.get() == Phase::Open {
        state.phase.set(Phase::Closed);
    }
    drop(state.host.take());
    if STATES
        .borrow()
        .iter()
        .all(|other| other.phase.get() != Phase::Open)
    {
        ffi::RemoveResumeFunction();
    }
}

impl Drop for Anchor {
    fn drop(&mut self) {
        self.0.phase.set(Phase::Gone);
        STATES
            .borrow_mut()
            .retain(|other| !Rc::ptr_eq(other, &self.0));
        close(&self.0);
        if STATES.borrow().is_empty() {
            ffi::WatchObjects(false);
            engine::forget_assets();
            *DELETED.lock() = Vec::new();
        }
    }
}

pub fn on_deleted(object: usize) {
    DELETED.lock().push(object);
    UNSETTLED.store(true, Ordering::Release);
}

pub fn on_collected() {
    UNSETTLED.store(true, Ordering::Release);
}

/// Comes before any look-up by address.
#[inline(always)]
pub fn settle() {
    if UNSETTLED.load(Ordering::Acquire) {
        forget_deleted();
    }
}

#[cold]
fn forget_deleted() {
    UNSETTLED.store(false, Ordering::Release);
    let deleted: FxHashSet<usize> = std::mem::take(&mut *DELETED.lock()).into_iter().collect();
    deleted.iter().copied().for_each(engine::forget);
    for state in states() {
        state.maintain(|stack| {
            for &address in &deleted {
                objects::forget(stack, address);
                members::forget_class(stack, address);
                callbacks::forget(stack, address);
            }
            Value::forget_objects(stack, &|address| deleted.contains(&address));
        });
    }
}
