//! A project on disk, and games started from it.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use luahotfix_runtime::*;
use luahotfix_scripts::author::{Draft, KeyFiles, Signer, Site, Tree};
use luahotfix_scripts::{Name, Trust, Verifier};
use mlua::{FromLuaMulti, Lua};
use parking_lot::Mutex;

/// A module whose `get` returns `text`, and whose `count` counts its calls.
pub fn module(text: &str) -> String {
    format!(
        "local M = {{}}\nlocal calls = 0\nfunction M.count() calls = calls + 1 return calls end\n\
         function M.get() return '{text}' end\nreturn M\n"
    )
}

pub fn signer() -> Signer {
    Signer::unlock(&KeyFiles::generate(None).unwrap().secret, || unreachable!()).unwrap()
}

pub fn draft(serial: u64, files: &[(&str, &str)]) -> Draft {
    let file = |(name, text): &(&str, &str)| (Name::new(name).unwrap(), text.as_bytes().into());
    let mut draft = Draft::new(files.iter().map(file).collect(), &Tree::new());
    draft.manifest.serial = serial;
    draft
}

#[track_caller]
pub fn assert_refused(result: Result<Report, Failure>, reason: &str) {
    let message = result.expect_err("it should be refused").to_string();
    assert!(message.contains(reason), "{message}");
}

/// Starts with the modules A and B, which both say "base".
pub struct Project {
    folder: tempfile::TempDir,
    pub signer: Signer,
    /// A public key that is trusted besides the signer's.
    pub earlier_key: Option<String>,
}

impl Project {
    pub fn new() -> Self {
        let project = Self {
            folder: tempfile::tempdir().unwrap(),
            signer: signer(),
            earlier_key: None,
        };
        project.write("scripts/A.lua", module("base"));
        project.write("scripts/B.lua", module("base"));
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub fn pack(&self, name: &str, draft: &Draft) -> PathBuf {
        self.write(name, draft.pack(&self.signer, false, None).unwrap())
    }

    /// A patch after which each of `modules` says the serial.
    pub fn patch(&self, serial: u64, modules: &[&str]) -> PathBuf {
        let text = module(&serial.to_string());
        let names: Vec<_> = modules.iter().map(|it| format!("{it}.lua")).collect();
        let files: Vec<_> = names
            .iter()
            .map(|it| (it.as_str(), text.as_str()))
            .collect();
        self.pack(&format!("inbox/{serial}.pak"), &draft(serial, &files))
    }

    pub fn publish(&self, paks: &[PathBuf], withdraw: &[u64]) {
        let trust = Trust::new(&self.keys()).unwrap();
        let verifier = Verifier {
            trust,
            build: Some(String::new()),
            ..Verifier::default()
        };
        let mut site = Site::open(&self.path("site"), verifier).unwrap();
        site.add(paks).unwrap();
        withdraw
            .iter()
            .for_each(|it| site.withdraw(*it, None).unwrap());
        site.write(&self.signer).unwrap();
    }

    fn keys(&self) -> Vec<String> {
        let earlier = self.earlier_key.iter().cloned();
        earlier.chain([self.signer.public_key().into()]).collect()
    }

    pub fn config(&self, mode: Mode) -> Config {
        let mut config = Config::new(mode);
        config.mounts = vec![Mount::Folder(self.path("scripts"))];
        config.trusted_keys = self.keys();
        config.saved = Some(self.path("saved"));
        config.inbox = Some(self.path("inbox"));
        config.healthy_after = None;
        config
    }

    pub fn packaged(&self) -> Game {
        Game::start(self.config(Mode::Local))
    }

    /// A packaged game that polls the folder which [`Self::publish`] writes.
    pub fn online(&self, engine: Arc<Engine>) -> (Game, Arc<Cdn>) {
        let mut config = self.config(Mode::Local);
        config.patch_url = Some("mock:".into());
        config.poll_every = Duration::from_millis(5);
        let cdn = Arc::new(Cdn {
            folder: self.path("site"),
            asked: Mutex::default(),
        });
        (Game::on(config, engine, Some(cdn.clone())), cdn)
    }
}

/// Answers requests from a folder.
pub struct Cdn {
    folder: PathBuf,
    pub asked: Mutex<Vec<String>>,
}

impl Transport for Cdn {
    fn start(&self, request: Request, reply: Reply) {
        let name = request.url.strip_prefix("mock:/").unwrap();
        self.asked.lock().push(name.into());
        let body = fs::read(self.folder.join(name));
        let status = if body.is_ok() { 200 } else { 404 };
        reply.finish(Ok(Response {
            status,
            body: body.unwrap_or_default(),
        }));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A write stops halfway, and nothing reaches the disk afterwards.
    Killed,
    /// Writes stop halfway; renaming and deleting still work.
    DiskFull,
}

#[derive(Default)]
pub struct EngineState {
    /// The fault, and how many more changes to the disk succeed before it.
    pub fault: Option<(Fault, usize)>,
    pub faults_hit: usize,
    pub mounted: Vec<PathBuf>,
    pub refuses_paks: bool,
    /// How many more reads fail as they do on a locked file.
    pub locked_reads: usize,
    pub readers: Vec<thread::ThreadId>,
}

/// A file layer that keeps records and can be made to fail.
#[derive(Default)]
pub struct Engine(pub Mutex<EngineState>);

impl Engine {
    pub fn fail(&self, fault: Fault, after: usize) {
        self.0.lock().fault = Some((fault, after));
    }

    /// The fault that stops this change to the disk, and whether it has struck before.
    fn strike(&self, writes: bool) -> Option<(Fault, bool)> {
        let state = &mut *self.0.lock();
        match state.fault.as_mut()? {
            (Fault::DiskFull, _) if !writes => None,
            (fault, 0) => {
                state.faults_hit += 1;
                Some((*fault, state.faults_hit > 1))
            }
            (_, left) => {
                *left -= 1;
                None
            }
        }
    }

    fn unless_struck(&self, change: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.strike(false)
            .map_or_else(change, |_| Err(io::ErrorKind::Other.into()))
    }
}

impl Files for Engine {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut state = self.0.lock();
        state.readers.push(thread::current().id());
        if state.locked_reads > 0 {
            state.locked_reads -= 1;
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        Disk.list(folder)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        match self.strike(true) {
            None => return Disk.write(path, bytes),
            Some((Fault::Killed, true)) => {}
            Some(_) => Disk.write(path, &bytes[..bytes.len() / 2])?,
        }
        Err(io::ErrorKind::StorageFull.into())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.unless_struck(|| Disk.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.unless_struck(|| Disk.remove(path))
    }

    fn mount_pak(&self, pak: &PakMount) -> Result<(), String> {
        let mut state = self.0.lock();
        if state.refuses_paks {
            return Err("no .sig".into());
        }
        state.mounted.push(pak.path.clone());
        Ok(())
    }

    fn unmount_pak(&self, path: &Path) {
        self.0.lock().mounted.retain(|it| it != path);
    }
}

/// What a Lua state's binder has been told.
#[derive(Clone, Default)]
pub struct Log {
    pub results: Rc<RefCell<Vec<Result<Report, Failure>>>>,
    pub refuses_to_bind: Rc<Cell<bool>>,
}

impl Binder for Log {
    fn rebind(&self, _: &Lua, _: &mut Report) -> Result<(), String> {
        match self.refuses_to_bind.get() {
            true => Err("cannot bind".into()),
            false => Ok(()),
        }
    }

    fn finished(&self, _: &Lua, _: Trigger, result: &Result<Report, Failure>) {
        self.results.borrow_mut().push(result.clone());
    }
}

pub struct Game {
    pub state: State,
    pub runtime: Runtime,
    pub engine: Arc<Engine>,
    pub log: Log,
}

impl Game {
    pub fn start(config: Config) -> Self {
        Self::on(config, Arc::default(), None)
    }

    pub fn on(config: Config, engine: Arc<Engine>, transport: Option<Arc<dyn Transport>>) -> Self {
        Self::open(
            Runtime::start(config, engine.clone(), transport).unwrap(),
            engine,
        )
    }

    /// Another Lua state in the same process.
    pub fn second_client(&self) -> Self {
        Self::open(self.runtime.clone(), self.engine.clone())
    }

    fn open(runtime: Runtime, engine: Arc<Engine>) -> Self {
        let log = Log::default();
        let state = runtime.open(log.clone()).unwrap();
        state.run_patch_files();
        Self {
            state,
            runtime,
            engine,
            log,
        }
    }

    #[track_caller]
    pub fn eval<T: FromLuaMulti>(&self, code: &str) -> T {
        self.state
            .lua()
            .load(code)
            .eval()
            .unwrap_or_else(|error| panic!("{error}"))
    }

    /// What A and B say, loading them if need be.
    #[track_caller]
    pub fn says(&self) -> String {
        self.eval("require('A').get() .. ' ' .. require('B').get()")
    }

    pub fn count(&self) -> i64 {
        self.eval("require('A').count()")
    }

    pub fn serials(&self) -> Vec<u64> {
        self.runtime
            .status()
            .patches
            .iter()
            .map(|it| it.serial)
            .collect()
    }

    pub fn server_says(&self, words: &str) -> bool {
        self.runtime
            .status()
            .servers
            .iter()
            .any(|it| it.contains(words))
    }

    pub fn failures(&self) -> Vec<String> {
        let results = self.log.results.borrow();
        results
            .iter()
            .filter_map(|it| Some(it.as_ref().err()?.to_string()))
            .collect()
    }

    /// Runs frames until `done`.
    #[track_caller]
    pub fn until(&self, mut done: impl FnMut(&Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            let (status, failures) = (self.runtime.status(), self.failures());
            assert!(start.elapsed().as_secs() < 60, "{status}\n{failures:?}");
            thread::sleep(Duration::from_millis(1));
            self.runtime.tick();
        }
    }

    /// Ends as a crash does: nothing more reaches the disk.
    pub fn die(self) {
        self.engine.fail(Fault::Killed, 0);
        self.engine.0.lock().faults_hit = 1;
    }
}
