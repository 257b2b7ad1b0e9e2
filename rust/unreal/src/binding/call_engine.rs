//! Lua calls a function of the engine.

use std::cell::Cell;
use std::rc::Rc;

use super::engine::{
    Arguments, Flow, Frame, Object, Parameter, Signature, Slot, Weak, function_flags as flags,
};
use super::ffi::{self, EStorage};
use super::lua::{Answer, Index, Kind, Stack, Tagged, Value, native, upvalue};
use super::{latent, marshal, objects};

const CALLABLE: Index = upvalue(1);
const DEFAULTS: Index = upvalue(2);

/// Their functions read their own arguments from bytecode, whatever the declared parameters say.
const WILDCARD_LIBRARIES: [&str; 3] = [
    "UKismetArrayLibrary",
    "UBlueprintMapLibrary",
    "UBlueprintSetLibrary",
];

type Run = dyn Fn(Option<Object>, &Arguments) -> Result<(), String>;

/// Which body a call reaches.
pub enum Route {
    /// That of the receiver's class, as for `object:F()`.
    Virtual,
    /// That of the class which was named, as for `UE.AActor.F(object)`.
    Exact,
    /// The one that Lua replaced, as for `self.Overridden.F(self)`.
    Original,
    Custom(Box<Run>),
    /// None, for this reason.
    Refused(&'static str),
}

struct Callable {
    signature: Rc<Signature>,
    route: Route,
    /// The class and name, to find the function again when it has been replaced.
    home: Option<(Weak, String)>,
    /// The receiver of a static function.
    default_object: Option<Object>,
    has_read_defaults: Cell<bool>,
}

impl Tagged for Callable {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f04;
}

impl Callable {
    fn new(signature: Rc<Signature>, route: Route) -> Self {
        let reflected = signature.reflected();
        let owner = reflected
            .filter(|_| signature.has(flags::STATIC))
            .map(|(_, owner)| owner);
        Self {
            home: reflected.map(|(function, owner)| (owner.weak(), function.name())),
            default_object: owner.and_then(|owner| Object::from_engine(ffi::DefaultObject(&owner))),
            signature,
            route,
            has_read_defaults: Cell::new(false),
        }
    }
}

/// Pushes the Lua function for a `UFunction`.
pub fn push_function(stack: Stack, function: Object, route: Route) {
    // An override may come and go, and the function that it overrides has the same parameters.
    let declared = std::iter::successors(Some(function), |it| it.parent()).last();
    let declared = declared.unwrap_or(function);
    let is_interface =
        |it: Object| ffi::IsInterface(&Signature::of(it).reflected().expect("just read").1);
    let (function, route) = match route {
        Route::Exact if is_interface(function) => (function, Route::Virtual),
        Route::Exact => (behind_alias(function), Route::Exact),
        route => (declared, route),
    };
    let signature = Signature::of(function);
    let route = refusal(&signature, function).map_or(route, Route::Refused);
    push(stack, signature, route);
}

/// The override table maps some names to an alias whose outer is not a real class, and whose parent is the function.
fn behind_alias(function: Object) -> Object {
    let is_alias = |it: &Object| ffi::PathOf(it).starts_with("/Engine/Transient.");
    let mut lineage = std::iter::successors(Some(function), |it| it.parent());
    lineage.find(|it| !is_alias(it)).unwrap_or(function)
}

fn refusal(signature: &Signature, function: Object) -> Option<&'static str> {
    let owner = signature.name.split('.').next().unwrap_or_default();
    if signature.has(flags::NET) {
        Some("network RPCs are not supported yet")
    } else if signature.has(flags::UBERGRAPH | flags::DELEGATE)
        || function.name() == latent::RESUME_FUNCTION
    {
        Some("only the engine may call it")
    } else if WILDCARD_LIBRARIES.contains(&owner) {
        Some("it has wildcard parameters; use the container's own methods")
    } else {
        None
    }
}

pub fn push(stack: Stack, signature: Rc<Signature>, route: Route) {
    stack.push_boxed(Callable::new(signature, route));
    stack.push_table();
    stack.push_native(native(call), 2);
}

fn call(stack: Stack) -> Answer {
    let callable = stack.boxed::<Callable>(CALLABLE)?;
    if callable.signature.is_current() {
        return run(
            stack,
            callable,
            &callable.signature,
            callable.default_object,
        );
    }
    call_replaced(stack, callable)
}

#[cold]
fn call_replaced(stack: Stack, callable: &Callable) -> Answer {
    let found = callable
        .home
        .as_ref()
        .and_then(|(class, name)| class.get()?.function(name));
    let function = found.ok_or_else(|| format!("{} has been unloaded", callable.signature.name))?;
    let current = Callable::new(Signature::of(behind_alias(function)), Route::Exact);
    run(stack, callable, &current.signature, current.default_object)
}

#[inline(always)]
fn run(
    stack: Stack,
    callable: &Callable,
    signature: &Rc<Signature>,
    default_object: Option<Object>,
) -> Answer {
    let given = stack.top();
    let (receiver, first) = match signature.reflected() {
        _ if signature.has(flags::STATIC) => (default_object, 1),
        Some((_, owner)) => (
            Some(objects::live_as(stack, 1, owner).map_err(|it| bad_self(callable, it))?),
            2,
        ),
        None => (
            Some(objects::live(stack, 1).map_err(|it| bad_self(callable, it))?),
            2,
        ),
    };
    let call = Call {
        stack,
        first,
        given,
        callable: Some(callable),
        skips_latent: false,
    };
    if signature.is_latent && matches!(callable.route, Route::Virtual | Route::Exact) {
        let call = Call {
            skips_latent: true,
            ..call
        };
        let receiver = receiver.filter(|_| first == 2);
        let send =
            |frame: &Frame| dispatch(stack, &callable.route, receiver.or(default_object), frame);
        return latent::call(stack, signature, receiver, |frame| call.read(frame), send);
    }
    Frame::with(
        signature,
        #[inline(always)]
        |frame| {
            call.read(frame)
                .map_err(|error| call.with_hint(signature, error))?;
            dispatch(stack, &callable.route, receiver, frame)?;
            call.results(frame)
        },
    )
}

#[cold]
fn bad_self(callable: &Callable, error: String) -> String {
    let hint = match callable.route {
        _ if error.ends_with("released object") => "",
        Route::Original => " (write self.Overridden.F(self, ...), with a dot)",
        _ => " (a method is called with a colon)",
    };
    format!("{}: self: {error}{hint}", callable.signature.name)
}

#[inline(always)]
fn dispatch(
    stack: Stack,
    route: &Route,
    receiver: Option<Object>,
    frame: &Frame,
) -> Result<(), String> {
    let signature = frame.signature;
    stack.leave(
        #[inline(always)]
        || match (route, receiver, signature.reflected()) {
            (Route::Exact, Some(object), Some((function, _))) => frame.invoke(object, function),
            (Route::Virtual, Some(object), Some((function, _))) => {
                match signature.has(flags::FINAL) {
                    true => frame.invoke(object, function),
                    false => frame.invoke(object, overriding(object, function)),
                }
            }
            (Route::Original, Some(object), Some((function, _))) => stack
                .state()
                .host()?
                .call_original(object, overriding(object, function), &Arguments::of(frame)),
            (Route::Custom(run), ..) => run(
                receiver.filter(|_| !signature.has(flags::STATIC)),
                &Arguments::of(frame),
            ),
            (Route::Refused(reason), ..) => {
                Err(format!("{} cannot be called: {reason}", signature.name))
            }
            _ => Err(format!("{} has been unloaded", signature.name)),
        },
    )
}

#[inline]
fn overriding(object: Object, function: Object) -> Object {
    Object::from_engine(ffi::FindSameFunction(&object, &function)).unwrap_or(function)
}

/// The Lua side of one call: the arguments from `first` to `given` on the stack.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    stack: Stack,
    first: Index,
    given: Index,
    callable: Option<&'a Callable>,
    skips_latent: bool,
}

impl Call<'_> {
    /// For a call with no default arguments.
    pub fn new(stack: Stack, first: Index) -> Self {
        Self {
            stack,
            first,
            given: stack.top(),
            callable: None,
            skips_latent: false,
        }
    }

    #[inline(always)]
    pub fn read(&self, frame: &Frame) -> Result<(), String> {
        let mut index = self.first;
        for parameter in &frame.signature.parameters {
            if parameter.flow == Flow::Result || parameter.flow == Flow::Latent && self.skips_latent
            {
                continue;
            }
            let slot = frame.slot(parameter);
            let read = if index > self.given {
                self.read_default(frame.signature, parameter, slot)
            } else {
                // Nil is rare, so it is looked for only once it has failed to convert, or has become false.
                match marshal::read(self.stack, index, slot) {
                    Ok(()) if parameter.ty.storage != EStorage::Bool => Ok(()),
                    _ if self.stack.kind(index) == Kind::Nil => {
                        self.read_default(frame.signature, parameter, slot)
                    }
                    read => read,
                }
            };
            read.map_err(|error| blame(frame.signature, parameter, error))?;
            index += 1;
        }
        Ok(())
    }

    /// Points out a static function that was given its class, as a colon does.
    #[cold]
    fn with_hint(&self, signature: &Signature, error: String) -> String {
        let first = objects::weak(self.stack, 1).and_then(Weak::get);
        match signature.reflected() {
            Some((_, owner))
                if signature.has(flags::STATIC) && self.given > 0 && first == Some(owner) =>
            {
                error + " (a static function is called with a dot)"
            }
            _ => error,
        }
    }

    fn read_default(
        &self,
        signature: &Signature,
        parameter: &Parameter,
        to: Slot,
    ) -> Result<(), String> {
        let stack = self.stack;
        let Some(callable) = self.callable.filter(|_| parameter.flow == Flow::In) else {
            return Ok(());
        };
        let top = stack.top();
        if !callable.has_read_defaults.get() {
            learn_defaults(stack, signature)?;
            callable.has_read_defaults.set(true);
        }
        if stack.get_field(DEFAULTS, &parameter.name) != Kind::Nil {
            marshal::read(stack, stack.top(), to)?;
        }
        stack.set_top(top);
        Ok(())
    }

    /// Pushes the result, then each output that was not passed in to be filled.
    #[inline(always)]
    pub fn results(&self, frame: &Frame) -> Answer {
        let signature = frame.signature;
        if signature.has_outputs {
            return self.results_and_outputs(frame);
        }
        let Some(result) = signature.result else {
            return Ok(0);
        };
        self.push_result(frame, &signature.parameters[result])
            .map(|()| 1)
    }

    #[inline(always)]
    fn push_result(&self, frame: &Frame, result: &Parameter) -> Result<(), String> {
        let spare = self.first + frame.signature.parameters.len() as Index - 1;
        let slot = frame.slot(result);
        let pushed = match spare <= self.given && self.fill(spare, slot)? {
            true => {
                self.stack.push_copy(spare);
                Ok(())
            }
            false => marshal::push(self.stack, slot),
        };
        pushed.map_err(|error| blame(frame.signature, result, error))
    }

    fn results_and_outputs(&self, frame: &Frame) -> Answer {
        let (stack, signature) = (self.stack, frame.signature);
        stack.reserve(signature.parameters.len() + 8)?;
        let top = stack.top();
        if let Some(result) = signature.result {
            self.push_result(frame, &signature.parameters[result])?;
        }
        let passed = signature
            .parameters
            .iter()
            .filter(|it| it.flow != Flow::Result);
        for (index, parameter) in (self.first..).zip(passed).filter(|(_, it)| it.is_output()) {
            let slot = frame.slot(parameter);
            let give = || match index <= self.given && self.fill(index, slot)? {
                true => Ok(()),
                false => marshal::push(stack, slot),
            };
            give().map_err(|error| blame(signature, parameter, error))?;
        }
        Ok(stack.top() - top)
    }

    /// Stores `from` in the struct or container at `index`. False if something else is there.
    fn fill(&self, index: Index, from: Slot) -> Result<bool, String> {
        let value = self.stack.userdata::<Value>(index);
        let Some(value) = value.filter(|it| it.ty.storage == from.ty.storage) else {
            return Ok(false);
        };
        let to = value.slot_mut()?;
        if let Some(to) = Some(to)
            .filter(|it| it.ty.is(from.ty))
            .or_else(|| to.as_parent(from.ty))
        {
            to.copy_from(from);
        } else if to.ty.first.is_some() {
            super::engine::Temporary::with(to.ty, |new| {
                marshal::convert_items(self.stack, from, new).map(|()| to.swap(new))
            })?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}

/// Has the library fill in the running function's table of default arguments.
#[cold]
fn learn_defaults(stack: Stack, signature: &Signature) -> Result<(), String> {
    let Some((function, _)) = signature.reflected() else {
        return Ok(());
    };
    let top = stack.top();
    for parameter in signature.parameters.iter().filter(|it| it.flow == Flow::In) {
        stack.call_hook("default_argument", || {
            stack.push_str(&signature.name);
            stack.push_str(&parameter.name);
            stack.push_str(&parameter.ty.name);
            stack.push_str(&ffi::FunctionMetadata(
                &function,
                &format!("CPP_Default_{}", parameter.name),
            ));
            objects::push(stack, parameter.of.and_then(Weak::get))
        })?;
        stack.set_field(DEFAULTS, &parameter.name);
        stack.set_top(top);
    }
    Ok(())
}

#[cold]
pub fn blame(signature: &Signature, parameter: &Parameter, error: String) -> String {
    match parameter.flow {
        Flow::Result => format!("{}: result: {error}", signature.name),
        _ => format!(
            "{}: parameter '{}': {error}",
            signature.name, parameter.name
        ),
    }
}
