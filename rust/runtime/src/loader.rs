//! From the names that scripts give to files in the mounts.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use luahotfix_reload::{Host, LoadError, Report, Source};
use luahotfix_scripts::{Error, Name, Script, Scripts};
use mlua::{Lua, LuaString, Table, Value};

use crate::modules::{Modules, patch_source, source};
use crate::{Binder, Config, Mode};

/// Tried after whatever `package.path` says.
pub const DEFAULT_PATH: &str = "?.lua;?/init.lua";

pub struct Loader {
    pub modules: Arc<Modules>,
    pub binder: Box<dyn Binder>,
    /// While set, a patch file loads as absent, so that a reload can bring it in and take it out.
    pub priming: Cell<bool>,
    scripts: Arc<Scripts>,
    roots: Vec<PathBuf>,
    files_change: bool,
    package: Table,
    /// The last `package.path` seen, and its patterns that lie in the mounts.
    patterns: RefCell<(Option<LuaString>, Rc<[String]>)>,
}

impl Loader {
    pub fn new(
        lua: &Lua,
        config: &Config,
        scripts: Arc<Scripts>,
        binder: Box<dyn Binder>,
    ) -> mlua::Result<Self> {
        Ok(Self {
            modules: Arc::default(),
            binder,
            priming: Cell::new(false),
            scripts,
            roots: config.folders(),
            files_change: config.mode == Mode::Editor,
            package: lua.globals().get("package")?,
            patterns: RefCell::new((None, Rc::default())),
        })
    }

    /// The file that `require(module)` would run.
    pub fn module(&self, module: &str) -> Result<Script, LoadError> {
        let path = module.replace('.', "/");
        let patterns = self.patterns();
        self.first_of(patterns.iter().map(|it| Name::new(&it.replace('?', &path))))
    }

    /// The file that `loadfile(path)` would load.
    pub fn file(&self, path: &str) -> Result<Script, LoadError> {
        self.first_of([path].into_iter().map(|path| Name::new(self.inside(path))))
    }

    fn first_of(
        &self,
        names: impl Iterator<Item = Result<Name, Error>> + Clone,
    ) -> Result<Script, LoadError> {
        let view = self.scripts.view();
        let search = || (names.clone().flatten()).find_map(|name| view.read(&name).transpose());
        let mut found = search();
        if found.is_none() && self.files_change {
            view.refresh();
            found = search();
        }
        let places = |name: Result<Name, Error>| match name {
            Ok(name) => view.places(&name),
            Err(error) => vec![error.to_string()],
        };
        let tried = names.flat_map(places).map(|it| format!("no file {it}"));
        let found = found.ok_or_else(|| LoadError::Missing(tried.collect()))?;
        found.map_err(|error| LoadError::Unreadable(error.to_string()))
    }

    /// Takes a folder mount's own path off the front, so that a script which spells it out finds
    /// the same file in a pak.
    fn inside<'a>(&self, path: &'a str) -> &'a str {
        let mut roots = self.roots.iter();
        let relative = roots.find_map(|root| Path::new(path).strip_prefix(root).ok()?.to_str());
        relative.unwrap_or(path)
    }

    fn patterns(&self) -> Rc<[String]> {
        let path = self.package.raw_get::<LuaString>("path").ok();
        let mut cached = self.patterns.borrow_mut();
        if cached.0 != path || cached.1.is_empty() {
            let text = path.as_ref().map(LuaString::to_string_lossy);
            let all = text.iter().flat_map(|it| it.split(';'));
            let mut patterns = Vec::new();
            for pattern in all.chain(DEFAULT_PATH.split(';')) {
                let pattern = Name::new(self.inside(pattern)).map(|it| it.to_string());
                patterns.extend(
                    pattern
                        .ok()
                        .filter(|it| it.contains('?') && !patterns.contains(it)),
                );
            }
            *cached = (path, patterns.into());
        }
        cached.1.clone()
    }
}

/// The loader, as the reloader holds it.
pub struct SharedLoader(pub Rc<Loader>);

impl Host for SharedLoader {
    fn load(&self, _: &Lua, module: &str) -> Result<Source, LoadError> {
        let Self(loader) = self;
        match loader.modules.patch_file(module) {
            Some(file) if loader.priming.get() => Ok(patch_source(&file, None)),
            Some(file) => match loader.scripts.view().read(&file) {
                Ok(script) => Ok(patch_source(&file, script)),
                Err(error) => Err(LoadError::Unreadable(error.to_string())),
            },
            None => {
                let script = loader.module(module)?;
                loader.modules.record(&script.name, module);
                Ok(source(script))
            }
        }
    }

    fn rebind(&self, lua: &Lua, report: &mut Report) -> Result<(), String> {
        self.0.binder.rebind(lua, report)
    }

    fn loaded(&self, lua: &Lua, module: &str, value: &Value) {
        self.0.binder.loaded(lua, module, value);
    }
}
