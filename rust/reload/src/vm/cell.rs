//! A handle on one Lua variable, shared with the closures that capture it.

use std::ffi::c_int;

use mlua::{Function, Lua, Value, ffi};

use super::heap;
use super::version::layout::UpVal;

/// One upvalue of a Lua closure.
#[derive(Clone)]
pub struct Cell {
    holder: Function,
    index: u8,
}

impl Cell {
    /// A new variable.
    pub fn new(lua: &Lua, value: &Value) -> mlua::Result<Self> {
        let holder = lua.load("").set_name("=variable").into_function()?;
        let cell = Self { holder, index: 0 };
        cell.set(lua, value)?;
        Ok(cell)
    }

    /// The variables that `function` captures. A C function has none.
    pub fn all(lua: &Lua, function: &Function) -> mlua::Result<Vec<Self>> {
        // SAFETY: `function` keeps the closure and its prototype alive.
        let count = heap::closure_of(lua, function)?
            .map_or(0, |closure| unsafe { (*(*closure).p).sizeupvalues });
        let cell = |index| Self {
            holder: function.clone(),
            index,
        };
        Ok((0..count as u8).map(cell).collect())
    }

    /// The same variable, held without the function that it came from.
    pub fn detached(&self, lua: &Lua) -> mlua::Result<Self> {
        let cell = Self::new(lua, &Value::Nil)?;
        cell.join(lua, self)?;
        Ok(cell)
    }

    /// Makes this cell's closure capture `other` instead.
    pub fn join(&self, lua: &Lua, other: &Self) -> mlua::Result<()> {
        // SAFETY: both are Lua closures that have those upvalues.
        unsafe {
            lua.exec_raw((&self.holder, &other.holder), |state| {
                ffi::lua_upvaluejoin(state, -2, self.position(), -1, other.position())
            })
        }
    }

    pub fn get(&self, lua: &Lua) -> mlua::Result<Value> {
        // SAFETY: the holder has that upvalue. Its value takes the holder's place on the stack.
        unsafe {
            lua.exec_raw(&self.holder, |state| {
                ffi::lua_getupvalue(state, -1, self.position());
                ffi::lua_replace(state, -2);
            })
        }
    }

    pub fn set(&self, lua: &Lua, value: &Value) -> mlua::Result<()> {
        // SAFETY: the holder has that upvalue, and the value is on top of the stack.
        unsafe {
            lua.exec_raw((&self.holder, value), |state| {
                ffi::lua_setupvalue(state, -2, self.position());
            })
        }
    }

    /// The same for all handles on one variable.
    pub fn id(&self) -> usize {
        self.upvalue().addr()
    }

    fn position(&self) -> c_int {
        c_int::from(self.index) + 1
    }

    pub(super) fn upvalue(&self) -> *mut UpVal {
        // SAFETY: the holder is a live Lua closure.
        unsafe {
            heap::upvalues(self.holder.to_pointer().cast_mut().cast())[usize::from(self.index)]
        }
    }
}
