//! The runtime's life: start, frames, shutdown.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Instant;

use luahotfix_reload::Failure;
use luahotfix_scripts::{Files, Scripts};

use crate::state::Member;
use crate::transaction::Step;
use crate::workers::{Shared, Workers};
use crate::{Config, Transport, failure};

/// The mounts of a process and the Lua states that use them. Clones share it.
///
/// It belongs to the game thread. Its methods may be called from inside Lua.
#[derive(Clone)]
pub struct Runtime(pub(crate) Rc<Inner>);

pub(crate) struct Inner {
    config: Config,
    pub shared: Arc<Shared>,
    members: RefCell<Vec<Rc<Member>>>,
    /// `None` after shutdown.
    pub workers: RefCell<Option<Workers>>,
    /// What can be rolled back. It mirrors the history of each state's reloader.
    pub history: RefCell<VecDeque<Step>>,
    pub busy: Cell<bool>,
    healthy_at: Cell<Option<Instant>>,
}

impl Runtime {
    /// Opens the mounts, puts stored patches in place and starts the workers.
    ///
    /// It fails only for bad settings. A bad patch is logged and left out.
    pub fn start(
        config: Config,
        files: Arc<dyn Files>,
        transport: Option<Arc<dyn Transport>>,
    ) -> Result<Self, Failure> {
        let scripts = config
            .settings()
            .and_then(|it| Scripts::open(it, files.clone()));
        let shared = Arc::new(Shared::new(scripts.map_err(failure)?));
        let workers = Workers::start(&config, &shared, files, transport);
        let runtime = Self(Rc::new(Inner {
            config,
            shared,
            members: RefCell::default(),
            workers: RefCell::new(Some(workers)),
            history: RefCell::default(),
            busy: Cell::new(false),
            healthy_at: Cell::new(None),
        }));
        runtime.start_trial();
        Ok(runtime)
    }

    /// Applies what the workers have prepared. Call it every frame; it never waits for them.
    pub fn tick(&self) {
        if self.0.busy.get() {
            return;
        }
        while let Some(job) = self.with_workers(Workers::next_job) {
            self.run_job(job);
        }
        if self
            .0
            .healthy_at
            .get()
            .is_some_and(|it| it <= Instant::now())
        {
            self.healthy();
        }
    }

    /// Says that the game works under the running patches, which makes them the last good set.
    pub fn healthy(&self) {
        self.0.healthy_at.set(None);
        self.scripts().healthy();
    }

    /// Shows `text` in the development server's terminal, if there is one.
    pub fn report_error(&self, text: &str) {
        self.with_workers(|workers| {
            let reporter = workers.reporter.as_ref()?;
            reporter.send(format!("{}: {text}", self.config().device));
            Some(())
        });
    }

    /// Stops the workers, unmounts our paks and records a clean exit. Dropping does it too.
    pub fn shutdown(&self) {
        self.0.shutdown();
    }

    /// The settings that it was started with.
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    pub(crate) fn scripts(&self) -> &Arc<Scripts> {
        &self.0.shared.scripts
    }

    pub(crate) fn with_workers<T>(&self, ask: impl FnOnce(&Workers) -> Option<T>) -> Option<T> {
        self.0.workers.borrow().as_ref().and_then(ask)
    }

    pub(crate) fn start_trial(&self) {
        let wait = self.config().healthy_after;
        let wait = wait.filter(|_| self.scripts().on_trial());
        self.0
            .healthy_at
            .set(wait.and_then(|it| Instant::now().checked_add(it)));
    }

    /// A copy, so that states may open and close while Lua runs.
    pub(crate) fn members(&self) -> Vec<Rc<Member>> {
        self.0.members.borrow().clone()
    }

    pub(crate) fn join(&self, member: &Rc<Member>) {
        self.0.members.borrow_mut().push(member.clone());
        self.0.shared.set_states(&self.members());
    }

    pub(crate) fn leave(&self, member: &Rc<Member>) {
        self.0
            .members
            .borrow_mut()
            .retain(|it| !Rc::ptr_eq(it, member));
        self.0.shared.set_states(&self.members());
    }

    /// A handle for Lua functions, which must not keep their own state alive.
    pub(crate) fn downgrade(&self) -> impl Fn() -> Result<Self, Failure> + use<> {
        let weak = Rc::downgrade(&self.0);
        move || weak.upgrade().map(Self).ok_or_else(shut_down)
    }
}

pub fn shut_down() -> Failure {
    Failure::new("LuaHotfix has shut down")
}

impl Inner {
    fn shutdown(&self) {
        if let Some(workers) = self.workers.take() {
            drop(workers);
            self.healthy_at.set(None);
            self.shared.scripts.close();
        }
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        self.shutdown();
    }
}
