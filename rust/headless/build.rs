//! Compiles the stand-in, the plugin and the sample into one static library, and lists the sample's
//! files for the program to carry.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use luahotfix_buildtool::{Compiler, Kind, SOURCE_FOLDERS, Target, files_under, prepare};

/// What the sample needs at run time.
const SAMPLE_FOLDERS: [&str; 3] = ["Config", "LuaScripts", "Plugin/LuaHotfix/Resources"];

fn main() -> Result<()> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?)
        .join("../..")
        .canonicalize()?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let folders = SOURCE_FOLDERS
        .iter()
        .map(|(folder, _)| *folder)
        .chain(SAMPLE_FOLDERS)
        .chain(["rust/headless/content"]);
    for folder in folders
        .map(|folder| root.join(folder))
        .filter(|folder| folder.exists())
    {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    for variable in Target::VARIABLES {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    println!("cargo::rustc-env=LUAHOTFIX_CHECKOUT={}", root.display());
    list_sample(&root, &out)?;
    build_library(&root, &out)
}

fn list_sample(root: &Path, out: &Path) -> Result<()> {
    let mut entries = String::new();
    for path in SAMPLE_FOLDERS
        .iter()
        .flat_map(|folder| files_under(&root.join(folder)))
    {
        entries += &format!(
            "({:?}, include_bytes!({path:?})),",
            path.strip_prefix(root)?
        );
    }
    Ok(fs::write(out.join("sample.rs"), format!("&[{entries}]"))?)
}

fn build_library(root: &Path, out: &Path) -> Result<()> {
    let target = Target::from_env()?;
    println!("cargo::rustc-check-cfg=cfg(with_editor)");
    if target.kind == Kind::Editor {
        println!("cargo::rustc-cfg=with_editor");
    }
    let mut build = cc::Build::new();
    build.cpp(true).warnings(false).debug(false);
    if env::var("DEBUG")? != "false" {
        build.flag("-g1");
    }
    if env::var("OPT_LEVEL")? == "3" {
        // What Unreal's Development and Shipping builds use, and much quicker to compile.
        build.opt_level(2);
    }
    let mut compiler = Compiler::new(&build.get_compiler().to_command(), &target)?;
    compiler
        .test_includes
        .extend(env::var_os("DEP_LUA_INCLUDE").map(PathBuf::from));
    let folder = out.join(target.to_string());
    let objects = compiler.compile(&prepare(root, &folder, &target)?, &folder)?;

    let library = out.join("libstandin.a");
    let _ = fs::remove_file(&library);
    ensure!(
        build
            .get_archiver()
            .arg("crs")
            .arg(&library)
            .args(objects)
            .status()?
            .success(),
        "cannot archive the objects"
    );
    println!("cargo::rustc-link-search=native={}", out.display());
    // Modules, reflected types and tests register themselves, so nothing refers to their objects.
    println!("cargo::rustc-link-lib=static:+whole-archive=standin");
    if target.sanitize {
        println!("cargo::rustc-link-lib=dylib=asan");
    }
    Ok(())
}
