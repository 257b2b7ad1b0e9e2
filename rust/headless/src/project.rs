//! Finds the project to run.

use std::path::{self, Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

const SAMPLE_NAME: &str = "LuaHotfixSample";
const SAMPLE_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/sample.rs"));

pub struct Project {
    pub root: PathBuf,
    /// The name of its `.uproject` file, or the sample's if it has none.
    pub name: String,
}

impl Project {
    /// The given folder, or else the sample.
    pub fn locate(folder: Option<&Path>) -> Result<Self> {
        let root = folder.map_or_else(sample, |folder| Ok(folder.into()))?;
        ensure!(
            root.is_dir(),
            "--project: {} is not a folder",
            root.display()
        );
        let descriptor = fs::read_dir(&root)?
            .flatten()
            .map(|entry| entry.path())
            .find(|path| {
                path.extension()
                    .is_some_and(|extension| extension == "uproject")
            });
        let name = descriptor
            .as_deref()
            .and_then(Path::file_stem)
            .map_or(SAMPLE_NAME.into(), |stem| stem.to_string_lossy().into());
        Ok(Self { root, name })
    }

    pub fn things_to_try(&self) -> String {
        format!(
            "
The sample game is running on the engine stand-in. Type a line and press Enter:
  key 1              call the Blueprint function PrintString
  key 3              call the C++ event TestString
  LuaHotfix.Status   list what Lua overrides
  quit
Then edit {} and save it: the change takes effect by itself.
(key 2 reloads, key 8 calls OnModuleHotfixed, key 0 mounts the newest patch. See also --help.)
",
            self.root.join("LuaScripts/Entity.lua").display()
        )
    }
}

/// The checkout, when the program was started from there. An installed program writes the sample into
/// the working directory instead, and keeps any of its files that are already there.
fn sample() -> Result<PathBuf> {
    let checkout = Path::new(env!("LUAHOTFIX_CHECKOUT"));
    let is_inside = |path: PathBuf| {
        path.canonicalize()
            .is_ok_and(|path| path.starts_with(checkout))
    };
    if env::current_dir().is_ok_and(is_inside) {
        return Ok(checkout.into());
    }
    let root = path::absolute(SAMPLE_NAME)?;
    fs::create_dir_all(&root)?;
    for (name, bytes) in SAMPLE_FILES {
        let path = root.join(name);
        if !path.exists() {
            fs::create_dir_all(path.parent().unwrap_or(&root))
                .and_then(|()| fs::write(&path, bytes))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(root)
}
