//! One Lua state.

use std::collections::BTreeSet;
use std::rc::Rc;

use luahotfix_reload::{Failure, Reloader};
use luahotfix_scripts::{Name, View};
use mlua::{Function, Lua};

use crate::loader::{Loader, SharedLoader};
use crate::modules::Edits;
use crate::{Binder, Runtime, Trigger, library};

/// A Lua state that loads through a runtime's mounts. Dropping it takes it out of the runtime.
pub struct State {
    runtime: Runtime,
    member: Rc<Member>,
}

/// A state, as its runtime sees it.
pub(crate) struct Member {
    pub reloader: Reloader,
    pub loader: Rc<Loader>,
    /// Lua's own, whatever scripts do to the global.
    require: Function,
    pub lua: Lua,
}

impl Runtime {
    /// A new Lua state with the standard library, the reloader and the `luahotfix` module.
    pub fn open(&self, binder: impl Binder) -> mlua::Result<State> {
        // SAFETY: this differs from `Lua::new` by the debug library and native modules, with which a
        // script can break memory safety. Scripts are the game's own code, loose or signed.
        let lua = unsafe { Lua::unsafe_new() };
        let loader = Loader::new(
            &lua,
            self.config(),
            self.scripts().clone(),
            Box::new(binder),
        );
        let loader = Rc::new(loader?);
        library::fit_standard(&lua, self.config(), loader.clone())?;
        let reloader = Reloader::install(&lua, SharedLoader(loader.clone()))?;
        library::fill(&lua, &reloader.library(&lua)?, self)?;
        let member = Rc::new(Member {
            reloader,
            loader,
            require: lua.globals().get("require")?,
            lua,
        });
        self.join(&member);
        Ok(State {
            runtime: self.clone(),
            member,
        })
    }
}

impl State {
    /// The Lua state.
    pub fn lua(&self) -> &Lua {
        &self.member.lua
    }

    /// Its reloader. Reload and roll back through the [`Runtime`], which keeps the history.
    pub fn reloader(&self) -> &Reloader {
        &self.member.reloader
    }

    /// Runs the scripts under `Patches/` in name order, and from now on any that appear there.
    /// Errors go to [`Binder::finished`].
    pub fn run_patch_files(&self) {
        let Member { loader, lua, .. } = &*self.member;
        let report = |failure: Failure| {
            self.runtime.report_error(&failure.to_string());
            loader.binder.finished(lua, Trigger::Host, &Err(failure));
        };
        loader.modules.enable_patch_files();
        let (view, planner) = (self.runtime.scripts().view(), self.reloader().planner());
        let files = loader.modules.new_patch_files(&view, &planner);
        for file in files.map_err(report).unwrap_or_default() {
            if let Err(failure) = self.member.load_patch_file(&file) {
                self.runtime.scripts().blame(|it| *it == file);
                report(failure);
            }
        }
    }

    /// Whether the mounts have a file for `module`.
    pub fn has_module(&self, module: &str) -> bool {
        self.member.loader.module(module).is_ok()
    }

    /// Counts it against the patch that brought `module`, or a file that `error` names, that the game must do without it.
    pub fn failed_to_load(&self, module: &str, error: &str) {
        let own = self.member.loader.module(module).ok().map(|it| it.name);
        let is_named = |file: &Name| {
            let place = format!("{file}:");
            let starts_word = |at: usize| !error[..at].ends_with(|it: char| !it.is_whitespace());
            error.match_indices(&place).any(|(at, _)| starts_word(at))
        };
        (self.runtime.scripts()).blame(|file| Some(file) == own.as_ref() || is_named(file));
    }
}

impl Drop for State {
    fn drop(&mut self) {
        self.runtime.leave(&self.member);
    }
}

impl Member {
    pub fn prepare(&self, view: &View, changed: &BTreeSet<Name>) -> Result<Edits, Failure> {
        (self.loader.modules).prepare(view, changed, &self.reloader.planner())
    }

    /// Loads patch files as absent. The reload that follows runs them, inside its transaction.
    pub fn prime(&self, files: &[Name]) -> Result<(), Failure> {
        self.loader.priming.set(true);
        let result = files.iter().try_for_each(|file| self.load_patch_file(file));
        self.loader.priming.set(false);
        result
    }

    fn load_patch_file(&self, file: &Name) -> Result<(), Failure> {
        let module = self.loader.modules.adopt_patch_file(file);
        Ok(self.require.call(module)?)
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.reloader.close();
    }
}
