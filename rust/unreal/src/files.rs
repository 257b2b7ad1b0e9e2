//! Scripts are read through the engine's file layer, which also sees into the game's paks.

use std::io;
use std::path::Path;

use luahotfix_runtime::{Entry, Files, PakMount};

use crate::bridge::{self, ERead};
use crate::engine::outcome;

pub struct EngineFiles;

impl Files for EngineFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match bridge::ReadScriptFile(&path.to_string_lossy(), &mut bytes) {
            ERead::Done => Ok(bytes),
            ERead::Missing => Err(io::Error::new(
                io::ErrorKind::NotFound,
                "there is no such file",
            )),
            _ => Err(io::Error::other("the engine could not read it")),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let entries = bridge::ListFolder(&folder.to_string_lossy()).into_iter();
        Ok(entries
            .map(|it| Entry {
                name: it.name,
                is_folder: it.is_folder,
            })
            .collect())
    }

    fn mount_pak(&self, pak: &PakMount) -> Result<(), String> {
        outcome(bridge::MountPakFile(
            &pak.path.to_string_lossy(),
            pak.order,
            &pak.probe,
        ))
    }

    fn unmount_pak(&self, path: &Path) {
        bridge::UnmountPakFile(&path.to_string_lossy());
    }
}
