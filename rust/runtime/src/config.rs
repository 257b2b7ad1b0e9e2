//! The settings of a runtime.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use luahotfix_scripts::{Error, Mount, Settings, Trust, Verifier};
use serde::Serialize;

/// What kind of game is running. Scripts see it as `luahotfix.mode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Loose files on a developer's machine. Patches last until the program ends.
    Editor,
    /// A packaged game. Patches must be signed, and persist.
    Local,
    /// A packaged game that also follows a development server.
    Runtime,
}

/// Which of Lua's standard library scripts get.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// All of it.
    Full,
    /// All but `os.execute`, `io.popen`, native modules and binary chunks.
    Restricted,
}

/// Start from [`Config::new`], and set what differs.
#[derive(Clone)]
pub struct Config {
    /// What kind of game is running.
    pub mode: Mode,
    /// Later ones lie over earlier ones. Patches lie over those, and a server's files over all.
    pub mounts: Vec<Mount>,
    /// Names and texts of the host's own Lua files, which lie below all mounts.
    pub builtin: Vec<(&'static str, &'static str)>,
    /// Texts of `.pub` files. With none, the editor accepts any signer and a game accepts nobody.
    pub trusted_keys: Vec<String>,
    /// The AES key of encrypted paks, in base64.
    pub pak_key: Option<String>,
    /// The name of this build. A patch must have been packed for it.
    pub build: String,
    /// A folder of our own for the patch store and the server's cache, as an absolute path.
    pub saved: Option<PathBuf>,
    /// Where [`crate::Runtime::mount_newest`] looks, and where relative paths of paks start.
    pub inbox: Option<PathBuf>,
    /// The address of a published folder. The editor ignores it.
    pub patch_url: Option<String>,
    /// How often `patch_url` is asked.
    pub poll_every: Duration,
    /// How long a small request may take.
    pub timeout: Duration,
    /// Whether this is a Shipping build, which never uses a development server.
    pub shipping: bool,
    /// Whether saving a file in a folder mount reloads it.
    pub watch: bool,
    /// Which of the standard library scripts get.
    pub library: Library,
    /// Whether `require`, `loadfile` and `dofile` go on to Lua's own search after the mounts.
    /// Games leave it off, so that what loads in the editor also loads when packaged.
    pub outside_files: bool,
    /// How long after a start or a new patch the game counts as healthy without saying so.
    pub healthy_after: Option<Duration>,
    /// What a development server calls this game.
    pub device: String,
}

impl Config {
    /// The defaults for `mode`, with no mounts.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            mounts: Vec::new(),
            builtin: Vec::new(),
            trusted_keys: Vec::new(),
            pak_key: None,
            build: String::new(),
            saved: None,
            inbox: None,
            patch_url: None,
            poll_every: Duration::from_secs(300),
            timeout: Duration::from_secs(10),
            shipping: false,
            watch: mode == Mode::Editor,
            library: match mode {
                Mode::Editor => Library::Full,
                Mode::Local | Mode::Runtime => Library::Restricted,
            },
            outside_files: false,
            healthy_after: Some(Duration::from_secs(30)),
            device: "game".into(),
        }
    }

    pub(crate) fn accepts_any_signer(&self) -> bool {
        self.mode == Mode::Editor && !self.shipping && self.trusted_keys.is_empty()
    }

    pub(crate) fn folders(&self) -> Vec<PathBuf> {
        let folders = self.mounts.iter().filter_map(|mount| match mount {
            Mount::Folder(path) => Some(path.clone()),
            _ => None,
        });
        folders.collect()
    }

    /// The development server, if this game may use one.
    pub(crate) fn server(&self) -> Option<&str> {
        let allowed = self.mode == Mode::Runtime && !self.shipping;
        self.mounts.iter().rev().find_map(|mount| match mount {
            Mount::Server(url) if allowed => Some(url.as_str()),
            _ => None,
        })
    }

    pub(crate) fn settings(&self) -> Result<Settings, Error> {
        let pak_key = self.pak_key.as_deref().map(str::parse).transpose();
        let saved = self.saved.as_ref().filter(|_| self.mode != Mode::Editor);
        Ok(Settings {
            builtin: self.builtin.clone(),
            mounts: self.mounts.clone(),
            verifier: Verifier {
                trust: match self.accepts_any_signer() {
                    true => Trust::any_signer(),
                    false => Trust::new(&self.trusted_keys)?,
                },
                pak_key: pak_key
                    .map_err(|error| Error::Invalid(format!("PakEncryptionKey: {error}")))?,
                build: Some(self.build.clone()),
            },
            store: saved.map(|folder| folder.join("store")),
        })
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Editor => "editor",
            Self::Local => "local",
            Self::Runtime => "runtime",
        })
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut modes = [Self::Editor, Self::Local, Self::Runtime].into_iter();
        let mode = modes.find(|mode| mode.to_string().eq_ignore_ascii_case(text.trim()));
        mode.ok_or_else(|| Error::Invalid(format!("{text:?} is not editor, local or runtime")))
    }
}
