//! `cargo xtask library`: builds the Rust static library and puts it where the plugin's Build.cs looks.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use crate::shell::{self, cargo, root};

/// A platform, under Unreal's name for it.
#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
#[value(rename_all = "verbatim")]
#[allow(clippy::upper_case_acronyms)]
pub enum Platform {
    Win64,
    Linux,
    Mac,
    Android,
    IOS,
}

impl Platform {
    /// The platform that this task runs on.
    pub fn host() -> Self {
        match env::consts::OS {
            "windows" => Self::Win64,
            "macos" => Self::Mac,
            _ => Self::Linux,
        }
    }

    fn triples(self) -> &'static [&'static str] {
        match self {
            Self::Win64 => &["x86_64-pc-windows-msvc"],
            Self::Linux => &["x86_64-unknown-linux-gnu"],
            Self::Mac => &["aarch64-apple-darwin", "x86_64-apple-darwin"],
            Self::Android => &["aarch64-linux-android"],
            Self::IOS => &["aarch64-apple-ios"],
        }
    }

    fn file(self) -> &'static str {
        match self {
            Self::Win64 => "luahotfix_unreal.lib",
            _ => "libluahotfix_unreal.a",
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The platform to build for. The default is this machine's.
    #[arg(long, ignore_case = true)]
    platform: Option<Platform>,
}

pub fn run(args: &Args) -> Result<()> {
    let library = build(args.platform.unwrap_or_else(Platform::host))?;
    println!("Wrote {}", library.display());
    Ok(())
}

/// Builds the library and returns its path inside the plugin.
pub fn build(platform: Platform) -> Result<PathBuf> {
    let slices = platform.triples().iter();
    let slices = slices.map(|triple| compile(platform, triple));
    let slices = slices.collect::<Result<Vec<_>>>()?;

    let folder = format!("Plugin/LuaHotfix/Source/ThirdParty/LuaHotfixCore/{platform:?}");
    let folder = root().join(folder);
    fs::create_dir_all(&folder)?;
    let library = folder.join(platform.file());
    if let [only] = slices.as_slice() {
        fs::copy(only, &library)?;
    } else {
        let mut lipo = Command::new("lipo");
        shell::run(
            lipo.arg("-create")
                .args(slices)
                .arg("-output")
                .arg(&library),
        )?;
    }
    Ok(library)
}

fn compile(platform: Platform, triple: &str) -> Result<PathBuf> {
    let mut command = cargo();
    command.args(["rustc", "-p", "luahotfix-unreal", "--profile", "plugin"]);
    command.args(["--crate-type", "staticlib", "--target", triple]);

    // Games are built without exceptions, and on Linux against libc++.
    let mut flags = env::var("CXXFLAGS").unwrap_or_default() + " -DRUST_CXX_NO_EXCEPTIONS";
    if platform == Platform::Linux {
        flags += " -stdlib=libc++";
        command.env("CXX", env::var_os("CXX").unwrap_or("clang++".into()));
        command.env("CXXSTDLIB", "c++");
    }
    shell::run(command.env("CXXFLAGS", flags))?;
    Ok(shell::target()
        .join(triple)
        .join("plugin")
        .join(platform.file()))
}
