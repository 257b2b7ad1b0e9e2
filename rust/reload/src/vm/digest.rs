//! A fingerprint of a live value, to tell later whether the game has changed it.
//!
//! It is taken without running any metamethod.

use std::ffi::{CStr, c_int};

use mlua::{Lua, Value, ffi};

use crate::hash::{self, Hash, mix};

/// A value with more entries than this counts as one that cannot be told from a changed one.
const MOST_ENTRIES: usize = 256;
/// Objects further in than this are known by their address.
const DEEPEST: usize = 3;
const MOST_BYTES: usize = 256;

/// With `contents`, an object's fingerprint covers what it holds too, unless that is too much.
pub fn digest(lua: &Lua, value: &Value, contents: bool) -> mlua::Result<Option<Hash>> {
    let mut digest = None;
    // SAFETY: the value is on top, each level of the walk takes two slots, and nothing that has a
    // destructor is live if the stack cannot grow.
    unsafe {
        lua.exec_raw::<()>(value, |state| {
            ffi::luaL_checkstack(state, 2 * DEEPEST as c_int + 3, std::ptr::null());
            let mut walk = Walk { state, entries: 0 };
            let hash = walk.value(-1, if contents { DEEPEST } else { 0 });
            digest = (walk.entries <= MOST_ENTRIES).then_some(hash);
        })?;
    }
    Ok(digest)
}

struct Walk {
    state: *mut ffi::lua_State,
    entries: usize,
}

impl Walk {
    /// # Safety
    /// `index` is a valid stack index, with two free slots per level of `depth`.
    unsafe fn value(&mut self, index: c_int, depth: usize) -> Hash {
        let state = self.state;
        // SAFETY: the caller's promise. Each call matches the value's type, so none converts or allocates.
        unsafe {
            let index = ffi::lua_absindex(state, index);
            let contents = match ffi::lua_type(state, index) {
                ffi::LUA_TNIL => return hash::NIL,
                ffi::LUA_TBOOLEAN => return hash::boolean(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    return hash::integer(ffi::lua_tointeger(state, index));
                }
                ffi::LUA_TNUMBER => return hash::float(ffi::lua_tonumber(state, index)),
                ffi::LUA_TSTRING => return hash::string(self.text(index)),
                ffi::LUA_TTABLE if depth > 0 => self.fields(index, depth - 1),
                ffi::LUA_TFUNCTION if depth > 0 => self.upvalues(index, depth - 1),
                ffi::LUA_TUSERDATA if depth > 0 => {
                    let bytes = ffi::lua_touserdata(state, index).cast::<u8>();
                    let offsets = 0..ffi::lua_rawlen(state, index).min(MOST_BYTES);
                    // The bytes are the host's, and may be padding that nothing has written.
                    offsets.fold(0, |hash, offset| {
                        mix(hash, bytes.add(offset).read_volatile().into())
                    })
                }
                _ => 0,
            };
            mix(
                hash::address(ffi::lua_topointer(state, index).addr()),
                contents,
            )
        }
    }

    /// # Safety
    /// There is a string at `index`, and it stays there while the result is used.
    unsafe fn text<'a>(&self, index: c_int) -> &'a [u8] {
        let mut length = 0;
        // SAFETY: the caller's promise.
        unsafe {
            std::slice::from_raw_parts(
                ffi::lua_tolstring(self.state, index, &mut length).cast(),
                length,
            )
        }
    }

    /// # Safety
    /// As for `value`, with a table at the absolute index `table`.
    unsafe fn fields(&mut self, table: c_int, depth: usize) -> Hash {
        let (state, mut sum) = (self.state, 0 as Hash);
        // SAFETY: the caller's promise. The table does not change during the traversal.
        unsafe {
            let top = ffi::lua_gettop(state);
            ffi::lua_pushnil(state);
            while self.entries <= MOST_ENTRIES && ffi::lua_next(state, table) != 0 {
                self.entries += 1;
                // An instance points to its class, which is not part of it.
                let is_link = ffi::lua_type(state, -2) == ffi::LUA_TSTRING
                    && matches!(self.text(-2), b"class" | b"super" | [b'_', b'_', ..]);
                let is_method = ffi::lua_type(state, -1) == ffi::LUA_TFUNCTION;
                let value = match is_method {
                    _ if is_link => self.value(-1, 0),
                    // An object may keep its state in the variables of its methods.
                    true => mix(self.value(-1, 0), self.upvalues(top + 2, 0)),
                    false => self.value(-1, depth),
                };
                sum = sum.wrapping_add(mix(self.value(-2, 0), value));
                ffi::lua_pop(state, 1);
            }
            ffi::lua_settop(state, top);
        }
        sum
    }

    /// # Safety
    /// As for `value`, with a function at the absolute index `function`.
    unsafe fn upvalues(&mut self, function: c_int, depth: usize) -> Hash {
        let mut all = 0;
        for position in 1.. {
            // SAFETY: the caller's promise. A name comes with a pushed value.
            unsafe {
                let name = ffi::lua_getupvalue(self.state, function, position);
                if name.is_null() {
                    break;
                }
                all = mix(
                    all,
                    self.value(
                        -1,
                        if CStr::from_ptr(name) == c"_ENV" {
                            0
                        } else {
                            depth
                        },
                    ),
                );
                if ffi::lua_type(self.state, -1) == ffi::LUA_TTABLE {
                    all = mix(all, ffi::lua_rawlen(self.state, -1) as Hash);
                }
                ffi::lua_pop(self.state, 1);
            }
        }
        all
    }
}
