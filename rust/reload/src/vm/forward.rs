//! New code for closures that lack some of the variables that it needs.
//!
//! A closure cannot grow. Its prototype gets a body that tail-calls a complete closure, which is
//! made on the first call and cached for as long as the old one lives.

use std::ffi::c_int;

use mlua::{Function, ffi};

use super::heap::{self, Heap};
use super::version::layout::{LClosure, lua_State};
use super::{Body, Cell, Prototype, Swap, Workshop, version};

/// Where the complete closure gets one of its upvalues.
pub enum Supply<'a> {
    /// From this position in the old closure.
    Own(u8),
    Shared(&'a Cell),
}

/// No closure has an upvalue at this position.
const SHARED: u8 = u8::MAX;

const CACHE: c_int = ffi::lua_upvalueindex(1);
const TEMPLATE: c_int = ffi::lua_upvalueindex(2);
const POSITIONS: c_int = ffi::lua_upvalueindex(3);

impl Workshop<'_> {
    /// What it takes to make the closures of `live` run as closures of `target`.
    pub fn forward<'w>(
        &'w self,
        live: Prototype<'w>,
        target: Prototype<'w>,
        template: Prototype<'w>,
        supplies: &[Supply],
    ) -> mlua::Result<Option<Swap<'w>>> {
        let like = template.raw();
        let mut parameters: Vec<_> = (0..like.numparams)
            .map(|index| format!("a{index}"))
            .collect();
        parameters.extend((like.is_vararg != 0).then(|| "...".into()));
        let parameters = parameters.join(",");
        let text =
            format!("return function({parameters}) return ('\\0hotfix')()({parameters}) end");
        let chunk = self.prototype(&self.lua.load(text).into_function()?)?;
        let forwarder = chunk.descendants()[0];
        forwarder.plant(self.lua, &self.completer(target, supplies)?)?;
        forwarder.move_down(like.linedefined.max(1) as u32 - 1);
        // SAFETY: the workshop keeps both alive.
        unsafe {
            ((*forwarder.0).source, (*forwarder.0).lastlinedefined) =
                (like.source, like.lastlinedefined);
            self.heap.barrier(forwarder.0, like.source);
        }
        self.refit(
            live,
            &Body {
                template: forwarder,
                positions: Vec::new(),
                children: Vec::new(),
            },
        )
    }

    fn completer(&self, target: Prototype, supplies: &[Supply]) -> mlua::Result<Function> {
        let lua = self.lua;
        let (positions, cells): (Vec<_>, Vec<_>) = supplies
            .iter()
            .map(|supply| match *supply {
                Supply::Own(position) => (position, None),
                Supply::Shared(cell) => (SHARED, Some(cell)),
            })
            .unzip();
        let cache = lua.create_table()?;
        cache.set_metatable(Some(lua.create_table_from([("__mode", "k")])?))?;
        let upvalues = (
            cache,
            self.partial_closure(target, &cells)?,
            lua.create_string(positions)?,
        );
        // SAFETY: the three upvalues are on the stack, and nothing here has a destructor.
        unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, complete, 3)) }
    }
}

/// Returns the complete closure for the one that called it.
unsafe extern "C-unwind" fn complete(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls this with free slots and the upvalues of `completer`. The caller's closure is
    // on the stack. No destructor is live when an error is raised.
    unsafe {
        let thread = &*state.cast::<lua_State>();
        let Some(old) = heap::closure_in(&*version::function_slot(thread, (*thread.ci).previous))
        else {
            return ffi::luaL_error(state, c"only a reloaded function can call this".as_ptr());
        };
        heap::push(state, old);
        if ffi::lua_rawget(state, CACHE) == ffi::LUA_TFUNCTION {
            return 1;
        }
        heap::push(state, old);
        let Some(new) = join(state, old) else {
            return ffi::luaL_error(state, c"not enough memory".as_ptr());
        };
        heap::push(state, new);
        ffi::lua_copy(state, -1, -3);
        ffi::lua_rawset(state, CACHE);
        1
    }
}

/// # Safety
/// `complete` is running, and `old` is a live Lua closure.
unsafe fn join(state: *mut ffi::lua_State, old: *mut LClosure) -> Option<*mut LClosure> {
    // SAFETY: the template is a Lua closure with one position per upvalue, and holds the shared ones.
    unsafe {
        let template = ffi::lua_topointer(state, TEMPLATE)
            .cast_mut()
            .cast::<LClosure>();
        let positions = ffi::lua_tostring(state, POSITIONS).cast::<u8>();
        let new = Heap::of(state)
            .closure((*template).p, (*template).nupvalues)
            .ok()?;
        for (index, &shared) in heap::upvalues(template).iter().enumerate() {
            let upvalue = match *positions.add(index) {
                SHARED => shared,
                own => *heap::upvalues(old).get(usize::from(own))?,
            };
            heap::share(new, index, upvalue);
        }
        Some(new)
    }
}
