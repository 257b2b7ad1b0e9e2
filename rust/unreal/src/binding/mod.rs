//! The reflection binding: what scripts see of the engine, in UnLua's conventions, and how values cross.
//!
//! `engine` and `lua` wrap the two sides' raw interfaces. The other modules are safe code between them, and
//! `scripts` has the part of the library that is written in Lua. All of it runs on the game thread.

mod array;
mod call_engine;
mod call_lua;
mod callbacks;
mod delegate;
mod engine;
mod ffi;
mod hashed;
mod input;
mod latent;
mod library;
mod lifetime;
mod lua;
mod marshal;
mod members;
mod metatables;
mod modules;
mod objects;
mod spawn;
mod state;
mod structs;

use std::rc::Rc;

use mlua::{Function, IntoLua, Lua, Table};

pub use call_lua::{Callee, Receiver};
pub use engine::{Arguments, Declared, GameThread, Object, PendingResult, Role, Signature};
pub use modules::{functions, lineage, unsupported};
pub use objects::Bound;

use self::call_engine::Route;
use self::lua::{Index, Stack};
use self::state::State;

/// What the binding asks of the session. Each method may call back into the binding.
pub trait Host: 'static {
    /// Serves `self.Overridden.F(self, ...)`. `function` is what the object's class now has under that name.
    fn call_original(
        &self,
        object: Object,
        function: Object,
        arguments: &Arguments,
    ) -> Result<(), String>;

    /// Binds an object that a script has just made to `module`, before its construction script runs.
    fn bind_dynamic(&self, object: Object, module: &str) -> Result<(), String>;

    /// Binds an object that is reaching Lua for the first time, if its class names a module.
    fn bind_static(&self, object: Object);

    /// The file-level statement that is running, if any.
    fn origin(&self, lua: &Lua) -> Option<luahotfix_reload::Origin>;
}

/// The binding in one Lua state. It does not keep that state alive.
#[derive(Clone)]
pub struct Binding(Rc<State>);

impl Binding {
    /// Defines `UE`, `UnLua` and the other globals. Call it before any script runs or coroutine is made.
    pub fn install(lua: &Lua, host: impl Host) -> mlua::Result<Self> {
        let state = lifetime::open(lua, Rc::new(host))?;
        library::install(lua, &state)?;
        Ok(Self(state))
    }

    /// Once a frame: lets go of what has died, and follows changes of input components.
    pub fn tick(&self) {
        self.0.maintain(|stack| {
            latent::drop_cancelled(stack);
            objects::unpin_destroyed(stack);
            input::find_receivers(stack);
            input::refresh(stack);
        });
    }

    /// Follows a reload or a rollback. Its cost does not depend on the number of objects.
    pub fn reloaded(&self) {
        self.0.maintain(|stack| {
            input::changed(stack);
            input::refresh(stack);
        });
    }

    /// Takes back every delegate, input binding, latent call and pin, and drops the host.
    pub fn close(&self) {
        lifetime::close(&self.0);
    }

    /// Gives the object its `self`, with `module` behind it, and runs `Initialize`. If that fails, it stays bound.
    pub fn bind(&self, object: Object, module: &Table, tag: u32) -> Result<(), String> {
        self.with_value(module, |stack, module| {
            objects::bind(stack, object, module, tag)
        })
    }

    /// Puts `module` behind every `self` that was bound with this tag. `Initialize` does not run again.
    pub fn retarget(&self, tag: u32, module: &Table) -> Result<(), String> {
        self.with_value(module, |stack, module| {
            objects::retarget(stack, tag, module);
            Ok(())
        })
    }

    /// Enters Lua with a value from mlua on the stack.
    fn with_value<R>(
        &self,
        value: impl IntoLua,
        body: impl FnOnce(Stack, Index) -> Result<R, String>,
    ) -> Result<R, String> {
        self.0.enter(|stack| {
            let kept = Stack::keep_from(&self.0.lua.upgrade(), value)
                .map_err(|error| error.to_string())?;
            stack.push_ref(kept);
            stack.release(kept);
            body(stack, stack.top())
        })
    }

    /// The object's `self`, if it has one. The answer is good until the engine next collects.
    #[inline]
    pub fn bound(&self, object: Object) -> Option<Bound> {
        lifetime::settle();
        self.0.objects.borrow().bound(object)
    }

    /// Prepares a Lua function for `call`.
    pub fn callee(&self, function: &Function) -> Callee {
        Callee::new(&self.0, function)
    }

    /// Calls `function([original,] self, ...)`, and writes its outputs and result. An error has a traceback.
    #[inline]
    pub fn call(
        &self,
        function: &Callee,
        original: Option<&Callee>,
        this: Receiver,
        arguments: &Arguments,
    ) -> Result<(), String> {
        call_lua::call(
            &self.0,
            function.kept,
            original.map(|it| it.kept),
            this,
            arguments,
        )
    }

    /// A Lua function with this signature, whose calls go to `run` with their receiver and arguments.
    pub fn function(
        &self,
        lua: &Lua,
        signature: Rc<Signature>,
        run: impl Fn(Option<Object>, &Arguments) -> Result<(), String> + 'static,
    ) -> mlua::Result<Function> {
        Stack::make(lua, |stack| {
            call_engine::push(stack, signature, Route::Custom(Box::new(run)))
        })
    }

    /// The live object behind a handle, a `self`, or a type such as `UE.AActor`.
    pub fn to_object(&self, value: &mlua::Value) -> Option<Object> {
        self.with_value(value, objects::live).ok()
    }
}

/// Drops every cached offset and signature. Call it when a class has been recompiled.
pub fn forget_classes() {
    engine::forget_classes();
    for state in lifetime::states() {
        state.maintain(members::forget);
    }
}
