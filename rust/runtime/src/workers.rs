//! The threads that find changes, and prepare them so that the game thread only has to apply.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};

use luahotfix_reload::{Failure, Planner};
use luahotfix_scripts::remote::{self, Deliver, Endpoint, Follower, Reporter};
use luahotfix_scripts::{Change, Error, Files, Mount, Name, Scripts, View, Watcher};
use parking_lot::Mutex;

use crate::modules::{Edits, Modules};
use crate::state::Member;
use crate::{Config, Mode, Transport};

/// What workers share with the game thread.
pub struct Shared {
    pub scripts: Arc<Scripts>,
    /// Files that were saved together and refused together. Mending one brings in the others.
    pub refused: Mutex<BTreeSet<Name>>,
    states: Mutex<Vec<(Arc<Modules>, Planner)>>,
    /// Counts actions. What was prepared before the last one is out of date.
    generation: AtomicU64,
}

/// Edits that a worker made for each state.
#[derive(Default)]
pub struct Prepared {
    generation: u64,
    states: Vec<(Arc<Modules>, Result<Edits, Failure>)>,
}

pub enum Job {
    Saved(BTreeSet<Name>, Prepared),
    /// The sender is told whether the change was enacted.
    Downloaded(Change, Prepared, Sender<bool>),
}

pub struct Workers {
    jobs: Receiver<Job>,
    pub reporter: Option<Reporter>,
    pub followers: Vec<Follower>,
    _watcher: Option<Watcher>,
}

impl Shared {
    pub fn new(scripts: Scripts) -> Self {
        Self {
            scripts: Arc::new(scripts),
            refused: Mutex::default(),
            states: Mutex::default(),
            generation: AtomicU64::new(0),
        }
    }

    pub fn set_states(&self, members: &[Rc<Member>]) {
        let share = |it: &Rc<Member>| (it.loader.modules.clone(), it.reloader.planner());
        *self.states.lock() = members.iter().map(share).collect();
    }

    fn has_loaded(&self, names: &BTreeSet<Name>) -> bool {
        let states = self.states.lock();
        (states.iter()).any(|(modules, planner)| !modules.affected(names, planner).is_empty())
    }

    pub fn outdate_prepared(&self) {
        self.generation.fetch_add(1, Ordering::SeqCst);
    }

    /// `target` gives the view to read, and the files in it that changed.
    fn prepare(&self, target: impl FnOnce(&View) -> (View, BTreeSet<Name>)) -> Prepared {
        let generation = self.generation.load(Ordering::SeqCst);
        let (view, changed) = target(&self.scripts.view());
        view.refresh();
        let states = self.states.lock().clone().into_iter();
        let states = states.map(|(modules, planner)| {
            let edits = modules.prepare(&view, &changed, &planner);
            (modules, edits)
        });
        Prepared {
            generation,
            states: states.collect(),
        }
    }

    /// The edits that a worker made for `member`, unless something has happened since.
    pub fn take_prepared(
        &self,
        prepared: &mut Prepared,
        member: &Member,
        changed: &BTreeSet<Name>,
    ) -> Option<Result<Edits, Failure>> {
        let modules = &member.loader.modules;
        let place = (prepared.states.iter()).position(|it| Arc::ptr_eq(&it.0, modules))?;
        let (_, edits) = prepared.states.swap_remove(place);
        let affected = modules.affected(changed, &member.reloader.planner());
        let is_current = prepared.generation == self.generation.load(Ordering::SeqCst)
            && !edits.as_ref().is_ok_and(|it| it.affected != affected);
        is_current.then_some(edits)
    }
}

impl Workers {
    /// A worker that cannot start is logged, and the game runs without it.
    pub fn start(
        config: &Config,
        shared: &Arc<Shared>,
        files: Arc<dyn Files>,
        transport: Option<Arc<dyn Transport>>,
    ) -> Self {
        let (sender, jobs) = mpsc::channel();
        let endpoint = |url: &str| {
            let missing = || Error::Invalid(format!("there is no HTTP client to reach {url} with"));
            Ok(Endpoint {
                url: url.into(),
                transport: transport.clone().ok_or_else(missing)?,
                timeout: config.timeout,
            })
        };
        let deliver = || deliverer(shared.clone(), sender.clone());
        let scripts = || shared.scripts.clone();
        let cache = config.saved.as_ref().map(|it| it.join("cache"));
        let server = config.server().and_then(|url| {
            logged(
                endpoint(url).and_then(|it| remote::follow_server(scripts(), it, cache, deliver())),
            )
        });
        let has_server = config
            .mounts
            .iter()
            .any(|it| matches!(it, Mount::Server(_)));
        if has_server && config.mode == Mode::Local && !config.shipping {
            tracing::warn!(
                "A script root is a development server, which is used only with Mode=Runtime."
            );
        }
        let (server, reporter) = server.unzip();
        let patch_url = config
            .patch_url
            .as_ref()
            .filter(|_| config.mode != Mode::Editor);
        let releases = patch_url.and_then(|url| {
            let follow = |it| remote::follow_releases(scripts(), it, config.poll_every, deliver());
            logged(endpoint(url).and_then(follow))
        });
        let watch = || {
            logged(Watcher::start(
                &config.folders(),
                files,
                on_save(shared.clone(), sender),
            ))
        };
        Self {
            jobs,
            reporter,
            followers: releases.into_iter().chain(server).collect(),
            _watcher: config.watch.then(watch).flatten(),
        }
    }

    pub fn next_job(&self) -> Option<Job> {
        self.jobs.try_recv().ok()
    }
}

fn logged<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| tracing::warn!("{error}")).ok()
}

fn on_save(shared: Arc<Shared>, jobs: Sender<Job>) -> impl FnMut(BTreeSet<Name>) {
    move |mut names| {
        let mut refused = shared.refused.lock();
        // A script that is not loaded may be the one that a refused edit requires.
        let is_new =
            || names.iter().any(|it| it.has_extension("lua")) && !shared.has_loaded(&names);
        if refused.contains(&Name::root()) || !refused.is_disjoint(&names) || is_new() {
            names.append(&mut refused);
        }
        drop(refused);
        let prepared = shared.prepare(|view| {
            for name in &names {
                if let Some(cover) = view.cover_of(name) {
                    tracing::warn!("The saved {name} does not run, because {cover} lies over it.");
                }
            }
            (view.clone(), names.clone())
        });
        let _ = jobs.send(Job::Saved(names, prepared));
    }
}

fn deliverer(shared: Arc<Shared>, jobs: Sender<Job>) -> Deliver {
    Box::new(move |change| {
        let prepared = shared.prepare(|old| {
            let new = shared.scripts.preview(&change);
            let changed = old.differences(&new);
            (new, changed)
        });
        let (verdict, enacted) = mpsc::channel();
        let _ = jobs.send(Job::Downloaded(change, prepared, verdict));
        enacted.recv().unwrap_or(false)
    })
}
