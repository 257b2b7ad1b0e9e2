//! One Lua thread's stack.
//!
//! A native function starts with twenty free slots. Code that may push more calls `reserve` first.

use std::borrow::Cow;
use std::ffi::{CStr, c_int};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use mlua::ffi::{self, lua_State};

use super::native::traceback;
use super::{Native, native};
use crate::binding::state::State;

pub type Index = c_int;

pub const fn upvalue(number: c_int) -> Index {
    ffi::LUA_REGISTRYINDEX - number
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Nil,
    Boolean,
    Number,
    String,
    Table,
    Function,
    Userdata,
    Other,
}

impl Kind {
    #[inline(always)]
    fn of(code: c_int) -> Self {
        match code {
            ffi::LUA_TNONE | ffi::LUA_TNIL => Self::Nil,
            ffi::LUA_TBOOLEAN => Self::Boolean,
            ffi::LUA_TNUMBER => Self::Number,
            ffi::LUA_TSTRING => Self::String,
            ffi::LUA_TTABLE => Self::Table,
            ffi::LUA_TFUNCTION => Self::Function,
            ffi::LUA_TUSERDATA => Self::Userdata,
            _ => Self::Other,
        }
    }
}

/// A registry slot. Its holder gives it back with `Stack::release`.
#[derive(Clone, Copy)]
pub struct Ref(c_int);

/// A Rust value that lives in a userdata. The tag, stored in front of it, tells it from any other userdata.
pub trait Tagged: 'static {
    const TAG: u64;
}

#[repr(C)]
struct Cell<T> {
    tag: u64,
    value: T,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stack(*mut lua_State);

/// Calls a function of the C API that cannot raise, on this thread.
macro_rules! api {
    ($stack:ident.$function:ident($($argument:expr),*)) => {{
        // SAFETY: the thread is alive, and the caller keeps to the stack rules at the top of this file.
        unsafe { ffi::$function($stack.0, $($argument),*) }
    }};
}

impl Stack {
    /// # Safety
    /// `lua` is a thread of a state that `attach` was called on, and is not used once that is closed.
    #[inline(always)]
    pub(super) unsafe fn new(lua: *mut lua_State) -> Self {
        Self(lua)
    }

    /// The main thread. It is not used once the state is closed.
    pub fn main(lua: &mlua::Lua) -> mlua::Result<Self> {
        let mut main = null_mut();
        // SAFETY: these calls cannot raise, and the registry always has the main thread.
        unsafe {
            lua.exec_raw::<()>((), |lua| {
                ffi::lua_rawgeti(lua, ffi::LUA_REGISTRYINDEX, ffi::LUA_RIDX_MAINTHREAD);
                main = ffi::lua_tothread(lua, -1);
            })?;
        }
        Ok(Self(main))
    }

    /// Lets every thread made from now on find `state`, which outlives the Lua state.
    pub fn attach(self, state: &State) {
        // SAFETY: the extra space holds one pointer, and mlua leaves it alone.
        unsafe {
            ffi::lua_getextraspace(self.0)
                .cast::<*const State>()
                .write(state)
        }
    }

    #[inline(always)]
    pub fn state<'a>(self) -> &'a State {
        // SAFETY: written by `attach`, and copied by Lua to each new thread.
        unsafe { &**ffi::lua_getextraspace(self.0).cast::<*const State>() }
    }

    pub(super) fn raw(self) -> *mut lua_State {
        self.0
    }

    /// Moves a value from mlua into the registry.
    pub fn keep_from(lua: &mlua::Lua, value: impl mlua::IntoLua) -> mlua::Result<Ref> {
        let mut kept = Ref(ffi::LUA_REFNIL);
        // SAFETY: the value is on top of the stack.
        unsafe { lua.exec_raw::<()>(value, |lua| kept = Self(lua).keep())? };
        Ok(kept)
    }

    /// Gives mlua the one value that `push` leaves on the stack.
    pub fn make<T: mlua::FromLuaMulti>(
        lua: &mlua::Lua,
        push: impl FnOnce(Self),
    ) -> mlua::Result<T> {
        // SAFETY: the methods of `Stack` cannot raise.
        unsafe { lua.exec_raw((), |lua| push(Self(lua))) }
    }

    #[inline]
    pub fn top(self) -> Index {
        api!(self.lua_gettop())
    }

    #[inline]
    pub fn set_top(self, top: Index) {
        api!(self.lua_settop(top));
    }

    #[inline]
    pub fn pop(self, count: c_int) {
        self.set_top(-count - 1);
    }

    #[inline]
    pub fn reserve(self, slots: usize) -> Result<(), String> {
        match api!(self.lua_checkstack(slots as c_int)) {
            0 => Err("stack overflow".into()),
            _ => Ok(()),
        }
    }

    /// Moves the top value to `index`, and drops all above that.
    pub fn collapse(self, index: Index) {
        api!(self.lua_copy(-1, index));
        self.set_top(index);
    }

    #[inline]
    pub fn kind(self, index: Index) -> Kind {
        Kind::of(api!(self.lua_type(index)))
    }

    pub fn kind_name(self, index: Index) -> Cow<'static, str> {
        // SAFETY: Lua's type names are static strings.
        unsafe { CStr::from_ptr(ffi::luaL_typename(self.0, index)) }.to_string_lossy()
    }

    #[inline]
    pub fn is_true(self, index: Index) -> bool {
        api!(self.lua_toboolean(index)) != 0
    }

    /// A number with a whole value. A string is not converted.
    #[inline]
    pub fn integer(self, index: Index) -> Option<i64> {
        let mut whole = 0;
        let value = api!(self.lua_tointegerx(index, &raw mut whole));
        (whole != 0 && self.kind(index) == Kind::Number).then_some(value)
    }

    pub fn is_integer(self, index: Index) -> bool {
        api!(self.lua_isinteger(index)) != 0
    }

    #[inline]
    pub fn number(self, index: Index) -> Option<f64> {
        (self.kind(index) == Kind::Number).then(|| api!(self.lua_tonumberx(index, null_mut())))
    }

    /// The bytes of a string, for as long as it stays on the stack. A number is not converted.
    #[inline]
    pub fn bytes<'a>(self, index: Index) -> Option<&'a [u8]> {
        (self.kind(index) == Kind::String).then(|| self.coerce(index))
    }

    pub fn str<'a>(self, index: Index) -> Option<&'a str> {
        str::from_utf8(self.bytes(index)?).ok()
    }

    #[inline]
    fn coerce<'a>(self, index: Index) -> &'a [u8] {
        let mut length = 0;
        let text = api!(self.lua_tolstring(index, &raw mut length));
        if text.is_null() {
            return b"(a value that is not text)";
        }
        // SAFETY: Lua has just given this pointer and length.
        unsafe { std::slice::from_raw_parts(text.cast(), length) }
    }

    /// A string or number, as Lua prints it.
    pub fn show(self, index: Index) -> String {
        self.push_copy(index);
        let text = String::from_utf8_lossy(self.coerce(-1)).into_owned();
        self.pop(1);
        text
    }

    /// The identity of a table, function or thread.
    #[inline]
    pub fn identity(self, index: Index) -> usize {
        api!(self.lua_topointer(index)) as usize
    }

    #[inline]
    pub fn push_nil(self) {
        api!(self.lua_pushnil());
    }

    #[inline]
    pub fn push_bool(self, value: bool) {
        api!(self.lua_pushboolean(value.into()));
    }

    #[inline]
    pub fn push_integer(self, value: i64) {
        api!(self.lua_pushinteger(value));
    }

    #[inline]
    pub fn push_number(self, value: f64) {
        api!(self.lua_pushnumber(value));
    }

    #[inline]
    pub fn push_bytes(self, text: &[u8]) {
        api!(self.lua_pushlstring(text.as_ptr().cast(), text.len()));
    }

    pub fn push_str(self, text: &str) {
        self.push_bytes(text.as_bytes());
    }

    #[inline]
    pub fn push_copy(self, index: Index) {
        api!(self.lua_pushvalue(index));
    }

    pub fn push_address(self, address: usize) {
        api!(self.lua_pushlightuserdata(address as *mut _));
    }

    pub fn push_table(self) -> Index {
        api!(self.lua_createtable(0, 0));
        self.top()
    }

    /// Takes the top `upvalues` values along.
    pub fn push_native(self, function: Native, upvalues: c_int) {
        api!(self.lua_pushcclosure(function, upvalues));
    }

    #[inline]
    pub fn push_ref(self, kept: Ref) {
        api!(self.lua_rawgeti(ffi::LUA_REGISTRYINDEX, kept.0.into()));
    }

    /// Moves the top value into the registry.
    pub fn keep(self) -> Ref {
        Ref(api!(self.luaL_ref(ffi::LUA_REGISTRYINDEX)))
    }

    pub fn keep_copy(self, index: Index) -> Ref {
        self.push_copy(index);
        self.keep()
    }

    pub fn release(self, kept: Ref) {
        if self.reserve(2).is_ok() {
            api!(self.luaL_unref(ffi::LUA_REGISTRYINDEX, kept.0));
        }
    }

    /// Replaces the key on top with its value in `table`.
    #[inline]
    pub fn get(self, table: Index) -> Kind {
        debug_assert!(self.kind(table) == Kind::Table);
        Kind::of(api!(self.lua_rawget(table)))
    }

    /// Pops a key, which is neither nil nor NaN, and a value into `table`.
    #[inline]
    pub fn set(self, table: Index) {
        debug_assert!(self.kind(table) == Kind::Table);
        api!(self.lua_rawset(table));
    }

    /// Whether a table can have this value as a key.
    pub fn is_key(self, index: Index) -> bool {
        self.kind(index) != Kind::Nil && !self.number(index).is_some_and(f64::is_nan)
    }

    /// `table` is counted from the bottom, as in the methods below.
    pub fn get_field(self, table: Index, key: &str) -> Kind {
        self.push_str(key);
        self.get(table)
    }

    pub fn set_field(self, table: Index, key: &str) {
        self.push_str(key);
        api!(self.lua_insert(-2));
        self.set(table);
    }

    pub fn set_natives(self, table: Index, functions: &[(&str, Native)]) {
        for (name, function) in functions {
            self.push_native(*function, 0);
            self.set_field(table, name);
        }
    }

    pub fn get_item(self, table: Index, position: usize) -> Kind {
        Kind::of(api!(self.lua_rawgeti(table, position as i64)))
    }

    pub fn set_item(self, table: Index, position: usize) {
        api!(self.lua_rawseti(table, position as i64));
    }

    pub fn length(self, table: Index) -> usize {
        api!(self.lua_rawlen(table))
    }

    /// Visits each key and value, by their indexes. `visit` adds no key to the table.
    pub fn for_each(
        self,
        table: Index,
        mut visit: impl FnMut(Index, Index) -> Result<(), String>,
    ) -> Result<(), String> {
        self.reserve(8)?;
        self.push_nil();
        let key = self.top();
        while api!(self.lua_next(table)) != 0 {
            visit(key, key + 1)?;
            self.set_top(key);
        }
        Ok(())
    }

    /// Pops the metatable of the value at `index`.
    #[inline]
    pub fn set_metatable(self, index: Index) {
        api!(self.lua_setmetatable(index));
    }

    /// Pushes a userdata with `extra` bytes after the value, whose address `make` is given.
    /// With `parent`, the value at that index is kept alive by the userdata.
    #[inline]
    pub(super) fn push_userdata_with<'a, T: Tagged>(
        self,
        extra: usize,
        parent: Option<Index>,
        make: impl FnOnce(*mut u8) -> T,
    ) -> &'a T {
        const { assert!(align_of::<T>() <= 8) };
        let size = size_of::<Cell<T>>() + extra;
        let cell = api!(self.lua_newuserdatauv(size, parent.is_some().into())).cast::<Cell<T>>();
        if let Some(parent) = parent {
            self.push_copy(parent);
            api!(self.lua_setiuservalue(-2, 1));
        }
        // SAFETY: the memory is new, large enough and aligned to eight bytes, and Lua never moves it.
        unsafe {
            cell.write(Cell {
                tag: T::TAG,
                value: make(cell.add(1).cast()),
            });
            &(*cell).value
        }
    }

    /// Pushes a userdata that needs no destructor.
    pub fn push_userdata<T: Tagged>(self, value: T) {
        const { assert!(!std::mem::needs_drop::<T>()) };
        self.push_userdata_with(0, None, |_| value);
    }

    /// Pushes a userdata that is dropped when collected. It is for upvalues, where no script can reach it.
    pub fn push_boxed<T: Tagged>(self, value: T) {
        self.push_userdata_with(0, None, |_| value);
        let metatable = self.push_table();
        let collect = native(|stack| {
            if let Some(cell) = stack.cell::<T>(1) {
                // SAFETY: with the tag gone, nothing reads the value again.
                unsafe {
                    (*cell).tag = 0;
                    std::ptr::drop_in_place(&raw mut (*cell).value);
                }
            }
            Ok(0)
        });
        self.set_natives(metatable, &[("__gc", collect)]);
        self.set_metatable(-2);
    }

    #[inline(always)]
    fn cell<T: Tagged>(self, index: Index) -> Option<*mut Cell<T>> {
        let cell = api!(self.lua_touserdata(index)).cast::<Cell<T>>();
        let fits = !cell.is_null() && self.length(index) >= size_of::<Cell<T>>();
        // SAFETY: a light userdata has no length, so this is a full one with room for the tag.
        (fits && unsafe { (*cell).tag } == T::TAG).then_some(cell)
    }

    /// The value in a userdata, for as long as that is reachable.
    #[inline(always)]
    pub fn userdata<'a, T: Tagged>(self, index: Index) -> Option<&'a T> {
        // SAFETY: the tag says that a `T` was written there and has not been dropped.
        self.cell::<T>(index).map(|cell| unsafe { &(*cell).value })
    }

    /// Like `userdata`, for an upvalue of the running native function, which `push_boxed` made.
    #[inline(always)]
    pub fn boxed<'a, T: Tagged>(self, upvalue: Index) -> Result<&'a T, String> {
        // SAFETY: it is a userdata of ours, so it has a tag. That is gone once it has been finalized.
        let cell = unsafe { &*ffi::lua_touserdata(self.0, upvalue).cast::<Cell<MaybeUninit<T>>>() };
        if cell.tag != T::TAG {
            return Err("this function has been collected".into());
        }
        // SAFETY: as the tag says.
        Ok(unsafe { cell.value.assume_init_ref() })
    }

    /// Pushes the message handler that `call` wants, and gives its index.
    #[inline]
    pub fn push_handler(self) -> Index {
        api!(self.lua_pushcclosure(traceback, 0));
        self.top()
    }

    /// A protected call that leaves all results. `handler` is from `push_handler`, or zero for no traceback.
    #[inline]
    pub fn call(self, arguments: c_int, handler: Index) -> Result<(), String> {
        match api!(self.lua_pcall(arguments, ffi::LUA_MULTRET, handler)) {
            ffi::LUA_OK => Ok(()),
            _ => Err(self.show(-1)),
        }
    }

    /// A finalizer can run at any allocation, so it must not move or free memory that a caller is reading.
    #[inline]
    pub fn refuse_in_finalizer(self) -> Result<(), String> {
        match api!(self.lua_gc(ffi::LUA_GCISRUNNING)) {
            -1 => Err("a __gc function cannot call the engine or resize its values".into()),
            _ => Ok(()),
        }
    }

    pub fn can_yield(self) -> bool {
        api!(self.lua_isyieldable()) != 0
    }

    pub fn keep_thread(self) -> Ref {
        api!(self.lua_pushthread());
        self.keep()
    }

    /// Resumes the coroutine on top, unless it is no longer suspended, and drops whatever it yields or returns.
    pub fn resume(self) -> Result<(), String> {
        let thread = Self(api!(self.lua_tothread(-1)));
        if api!(thread.lua_status()) != ffi::LUA_YIELD {
            return Ok(());
        }
        let mut results = 0;
        if let ffi::LUA_OK | ffi::LUA_YIELD = api!(thread.lua_resume(self.0, 0, &raw mut results)) {
            thread.pop(results);
            return Ok(());
        }
        api!(thread.lua_xmove(self.0, 1));
        api!(self.luaL_traceback(thread.0, std::ptr::null(), 0));
        Err(format!("{}\n{}", self.show(-2), self.show(-1)))
    }
}
