//! What is mounted, as data and as text.

use std::fmt;

use luahotfix_scripts::SetAside;
use serde::Serialize;

use crate::{Mode, Runtime};

/// Where a game's scripts come from at this moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Status {
    /// What kind of game it is.
    pub mode: Mode,
    /// The name of its build.
    pub build: String,
    /// The configured mounts, lowest first.
    pub mounts: Vec<String>,
    /// The running patches, oldest first.
    pub patches: Vec<PatchStatus>,
    /// Patches that were withdrawn or did harm.
    pub set_aside: Vec<SetAside>,
    /// Each server's address, and how the last contact went.
    pub servers: Vec<String>,
}

/// One running patch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PatchStatus {
    /// The file that it came in.
    pub name: String,
    /// Its serial.
    pub serial: u64,
    /// How many files it adds, changes or deletes.
    pub files: usize,
    /// Whether the game has been healthy under it.
    pub proven: bool,
}

impl Runtime {
    /// Where scripts come from now.
    pub fn status(&self) -> Status {
        let (config, scripts, view) = (self.config(), self.scripts(), self.scripts().view());
        let patches = view.patches().iter().map(|stored| PatchStatus {
            name: stored.patch.name.clone(),
            serial: stored.patch.serial(),
            files: stored.patch.overlay.files.len(),
            proven: scripts.is_proven(stored.patch.serial()),
        });
        let servers =
            self.with_workers(|it| Some(it.followers.iter().map(|it| it.status()).collect()));
        Status {
            mode: config.mode,
            build: config.build.clone(),
            mounts: config.mounts.iter().map(ToString::to_string).collect(),
            patches: patches.collect(),
            set_aside: scripts.set_aside(),
            servers: servers.unwrap_or_default(),
        }
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mode {}, build {:?}", self.mode, self.build)?;
        for mount in &self.mounts {
            write!(f, "\n  mount      {mount}")?;
        }
        for patch in &self.patches {
            let PatchStatus {
                name,
                serial,
                files,
                ..
            } = patch;
            let trial = if patch.proven { "" } else { ", on trial" };
            write!(
                f,
                "\n  patch      {name} (serial {serial}, files: {files}{trial})"
            )?;
        }
        for SetAside { serial, reason } in &self.set_aside {
            write!(f, "\n  set aside  serial {serial}: {reason}")?;
        }
        for server in &self.servers {
            write!(f, "\n  server     {server}")?;
        }
        Ok(())
    }
}
