//! Noticing saves.
//!
//! Editors save in several steps: empty and write, or write elsewhere and rename, sometimes with
//! the file locked in between. So events only say where to look, and a batch is handed on once it
//! has gone quiet and its scripts can be read.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::{Error, Files, Name, Result};

/// How long the folder must be still.
const QUIET: Duration = Duration::from_millis(40);
/// How long an empty or missing script is taken for a save in progress.
const GAP: Duration = Duration::from_millis(400);
/// The longest that a batch waits, for a locked file or for events that never stop.
const PATIENCE: Duration = Duration::from_secs(3);
/// How often a root that does not exist yet is looked for.
const IDLE: Duration = Duration::from_millis(250);

enum Message {
    Event(Event),
    Stop,
}

/// Watches folders from a thread of its own, until it is dropped.
pub struct Watcher {
    messages: Sender<Message>,
    thread: Option<JoinHandle<()>>,
}

impl Watcher {
    /// Calls `changed` with names below `roots`. A name may be a folder, which stands for all in it.
    pub fn start(
        roots: &[PathBuf],
        files: Arc<dyn Files>,
        changed: impl FnMut(BTreeSet<Name>) + Send + 'static,
    ) -> Result<Self> {
        let failed = |e: &dyn std::fmt::Display| Error::Invalid(format!("cannot watch files: {e}"));
        let (messages, inbox) = mpsc::channel();
        let events = messages.clone();
        let watcher =
            notify::recommended_watcher(move |event: notify::Result<Event>| match event {
                Ok(event) if is_write(&event) => _ = events.send(Message::Event(event)),
                Ok(_) => {}
                Err(error) => tracing::warn!("Some saves may go unnoticed: {error}"),
            });
        let mut session = Session {
            watcher: watcher.map_err(|e| failed(&e))?,
            waiting: roots.to_vec(),
            watched: Vec::new(),
            files,
        };
        session.adopt_roots();
        let thread = thread::Builder::new().name("luahotfix-watch".into());
        let thread = thread.spawn(move || session.run(&inbox, changed));
        Ok(Self {
            messages,
            thread: Some(thread.map_err(|e| failed(&e))?),
        })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.messages.send(Message::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn is_write(event: &Event) -> bool {
    match event.kind {
        EventKind::Access(access) => access == AccessKind::Close(AccessMode::Write),
        _ => true,
    }
}

struct Session {
    watcher: RecommendedWatcher,
    waiting: Vec<PathBuf>,
    /// With links resolved, which is how events spell them.
    watched: Vec<PathBuf>,
    files: Arc<dyn Files>,
}

#[derive(Default)]
struct Batch {
    names: BTreeSet<Name>,
    /// Scripts that have not been seen whole since their last event, with the time of that.
    unsettled: BTreeMap<PathBuf, Instant>,
}

impl Session {
    fn run(mut self, inbox: &Receiver<Message>, mut changed: impl FnMut(BTreeSet<Name>)) {
        let mut batch = Batch::default();
        let (mut first, mut last) = (Instant::now(), Instant::now());
        loop {
            let idle = batch.names.is_empty();
            // Events that do not count, such as a log file's, must not keep a batch waiting.
            let quiet_in = QUIET.checked_sub(last.elapsed()).unwrap_or(QUIET / 2);
            match inbox.recv_timeout(if idle { IDLE } else { quiet_in }) {
                Ok(Message::Event(event)) if self.add(&mut batch, &event) => last = Instant::now(),
                Ok(Message::Event(_)) => {}
                Err(RecvTimeoutError::Timeout) if self.adopt_roots() => {
                    batch.names.insert(Name::root());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
            if idle {
                (first, last) = (Instant::now(), Instant::now());
            } else if first.elapsed() > PATIENCE || self.has_settled(&mut batch, last.elapsed()) {
                changed(std::mem::take(&mut batch).names);
            }
        }
    }

    /// Returns whether the event touches a script or a folder.
    fn add(&mut self, batch: &mut Batch, event: &Event) -> bool {
        if event.need_rescan() {
            batch.names.insert(Name::root());
        }
        // The watch goes with a root that is moved away, and misses the one that takes its place.
        if matches!(
            event.kind,
            EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
        ) {
            self.release(|root| event.paths.iter().any(|path| path == root));
        }
        let mut counts = false;
        for path in &event.paths {
            let names = self
                .watched
                .iter()
                .filter_map(|root| Name::new(path.strip_prefix(root).ok()?.to_str()?).ok());
            for name in names.filter(|name| !name.is_hidden()) {
                if name.has_extension("lua") {
                    batch.unsettled.insert(path.clone(), Instant::now());
                }
                counts |= name.has_extension("lua") || path.is_dir();
                batch.names.insert(name);
            }
        }
        counts
    }

    fn has_settled(&self, batch: &mut Batch, still: Duration) -> bool {
        if still < QUIET {
            return false;
        }
        batch
            .unsettled
            .retain(|path, since| match self.files.read(path) {
                Ok(text) => text.is_empty() && since.elapsed() < GAP,
                Err(error) if error.kind() == ErrorKind::NotFound => since.elapsed() < GAP,
                Err(_) => !path.is_dir(),
            });
        batch.unsettled.is_empty()
    }

    fn release(&mut self, is_gone: impl Fn(&PathBuf) -> bool) {
        for gone in self.watched.extract_if(.., |root| is_gone(root)) {
            let _ = self.watcher.unwatch(&gone);
            self.waiting.push(gone);
        }
    }

    /// Starts watching the roots that exist by now, and says whether there were any.
    fn adopt_roots(&mut self) -> bool {
        self.release(|root| !root.is_dir());
        let before = self.watched.len();
        for root in self.waiting.extract_if(.., |root| root.is_dir()) {
            let root = root.canonicalize().unwrap_or(root);
            match self.watcher.watch(&root, RecursiveMode::Recursive) {
                Ok(()) => self.watched.push(root),
                Err(error) => tracing::warn!("Cannot watch {}: {error}", root.display()),
            }
        }
        self.watched.len() > before
    }
}
