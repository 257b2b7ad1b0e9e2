//! One call from the engine: through the patches, newest first, to the object's override or else the original.

use std::cell::Cell;
use std::rc::Rc;

use super::link::Link;
use super::patch_point;
use crate::binding::{Arguments, Bound, Callee, Object, PendingResult, Receiver};
use crate::engine::{self, Id};
use crate::game;
use crate::session::Session;

/// What was called.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Target {
    /// A reflected function.
    Function(Id),
    /// A C++ function marked as patchable.
    Point(u32),
}

/// The next Lua function that a call reaches. It holds all that it needs, so a reload beneath it does no harm.
pub struct Call {
    session: Rc<Session>,
    step: Step,
}

enum Step {
    Override(Bound, Rc<Callee>),
    Patch(Option<Object>, Rc<Link>),
}

impl Call {
    /// `None` if only the original is to run.
    #[inline(always)]
    pub fn find(target: Target, object: Option<Object>) -> Option<Self> {
        if let Some(object) = object {
            for session in game::sessions() {
                if let Some(bound) = session.binding.bound(object) {
                    return Self::within(session, target, Some(object), Some(bound), u64::MAX);
                }
            }
        }
        Self::find_unbound(target, object)
    }

    #[inline(never)]
    fn find_unbound(target: Target, object: Option<Object>) -> Option<Self> {
        let Some(object) = object else {
            return Self::within(game::sessions().next()?, target, None, None, u64::MAX);
        };
        // An object can get its first call before the queue of new objects reaches it.
        if engine::module_of(object).is_some() {
            game::bind(object, None);
        } else if game::sessions()
            .all(|it| it.patches.next(target, Some(object), u64::MAX).is_none())
        {
            return None;
        }
        let session = game::home(object, None)?;
        let bound = session.binding.bound(object);
        Self::within(session, target, Some(object), bound, u64::MAX)
    }

    /// Looks only at the patches made before the one numbered `below`.
    #[inline(always)]
    fn within(
        session: Rc<Session>,
        target: Target,
        object: Option<Object>,
        bound: Option<Bound>,
        below: u64,
    ) -> Option<Self> {
        let step = match (session.patches.next(target, object, below), target) {
            (Some(link), _) => Step::Patch(object, link),
            (None, Target::Function(function)) => {
                let bound = bound?;
                Step::Override(
                    bound,
                    session
                        .scripts
                        .with_tag(bound.tag, |script| script.callee(function))?,
                )
            }
            (None, Target::Point(_)) => return None,
        };
        Some(Self { session, step })
    }

    /// Errors are logged: the engine has no use for them.
    #[inline(always)]
    pub fn run(&self, arguments: &Arguments) {
        let result = match &self.step {
            Step::Override(bound, callee) => {
                self.session
                    .binding
                    .call(callee, None, Receiver::Bound(*bound), arguments)
            }
            Step::Patch(object, link) => run_patch(&self.session, link, *object, arguments),
        };
        if let Err(error) = result {
            log(&error);
        }
    }
}

#[cold]
fn log(error: &str) {
    tracing::error!(target: "lua", "{error}");
}

fn run_patch(
    session: &Rc<Session>,
    link: &Link,
    object: Option<Object>,
    arguments: &Arguments,
) -> Result<(), String> {
    let object = object.filter(|_| link.layer.has_self);
    let receiver = object.map_or(Receiver::None, Receiver::Object);
    let outer = link.layer.went_on.replace(false);
    let call = || (session.binding).call(&link.callee, Some(&link.original), receiver, arguments);
    let result = link.layer.result.during(arguments, call);
    let went_on = link.layer.went_on.replace(outer);
    match result {
        Err(error) if !went_on => {
            tracing::error!(target: "lua", "The patch of {} failed, so the original runs: {error}", link.layer.label);
            link.layer.run_below(session.clone(), object, arguments)
        }
        result => result,
    }
}

/// A patch's place in the stack of patches on its target.
pub(super) struct Layer {
    pub label: String,
    pub serial: u64,
    pub class: Option<Id>,
    pub target: Target,
    pub has_self: bool,
    /// Whether the running call of the patch has called `original`.
    pub went_on: Cell<bool>,
    /// Where `original` leaves its result too, in case the patch then fails.
    pub result: PendingResult,
}

impl Layer {
    /// What the patch's `original` does.
    pub fn run_below(
        &self,
        session: Rc<Session>,
        object: Option<Object>,
        arguments: &Arguments,
    ) -> Result<(), String> {
        let object = object.filter(|_| self.has_self);
        let bound = object.and_then(|object| session.binding.bound(object));
        if let Some(call) = Call::within(session, self.target, object, bound, self.serial) {
            call.run(arguments);
            return Ok(());
        }
        match self.target {
            Target::Point(point) => patch_point::run_body(point, object, arguments),
            Target::Function(function) => {
                let object = object.or_else(|| self.class?.default_object());
                let (object, original) = object
                    .zip(function.original())
                    .ok_or("the patched class is gone")?;
                arguments.invoke(object, original)
            }
        }
    }
}
