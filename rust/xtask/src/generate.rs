//! `cargo xtask generate`: the C++ half of the cxx bridges, and the layouts of Lua's structs.
//!
//! Both are committed, because Unreal's build runs no Rust and users need no libclang.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use crate::layouts;
use crate::shell::root;

/// Each bridge module under `rust/unreal/src`, and the header made from it.
const BRIDGES: &[(&str, &str)] = &[
    ("bridge.rs", "CoreBridge.h"),
    ("binding/ffi.rs", "BindingBridge.h"),
];
const OUTPUT: &str = "Plugin/LuaHotfix/Source/LuaHotfix/Private/Generated";
const BANNER: &str = "// Written by `cargo xtask generate`. Do not edit.\n";

#[derive(clap::Args)]
pub struct Args {
    /// Write nothing, and fail if a committed file is out of date.
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let bridges = files()?.into_iter();
    let bridges = bridges.map(|(name, text)| (Path::new(OUTPUT).join(name), text));
    for (path, text) in bridges.chain(layouts::files()?) {
        let path = root().join(path);
        let text = format!("{BANNER}{text}");
        if fs::read_to_string(&path).is_ok_and(|old| old.lines().eq(text.lines())) {
            continue;
        }
        let shown = path.display();
        ensure!(!args.check, "{shown} is stale: run `cargo xtask generate`");
        fs::create_dir_all(path.parent().context("no folder")?)?;
        fs::write(&path, text)?;
        println!("Wrote {shown}");
    }
    Ok(())
}

fn files() -> Result<Vec<(&'static str, String)>> {
    let mut files = vec![("rust/cxx.h", cxx_gen::HEADER.to_owned())];
    let mut all = String::new();
    for (source, header) in BRIDGES {
        let text = fs::read_to_string(root().join("rust/unreal/src").join(source))?;
        let code = translate(&text).with_context(|| format!("in {source}"))?;
        let declared = specializations(&String::from_utf8(code.implementation)?);
        files.push((header, String::from_utf8(code.header)? + &declared));
        all.extend(
            text.lines()
                .filter(|line| !is_inner_attribute(line))
                .flat_map(|line| [line, "\n"]),
        );
    }
    // One source file serves every bridge, since two would define the same helpers twice in a unity build.
    let code = String::from_utf8(translate(&all)?.implementation)?;
    let code = format!(
        "#include \"CoreMinimal.h\"\nTHIRD_PARTY_INCLUDES_START\n{code}THIRD_PARTY_INCLUDES_END\n"
    );
    files.push(("Bridges.cpp", code));
    Ok(files)
}

/// Declares the members of `rust::Vec` that the source file specializes. In a unity build, their first use may
/// come before their definition.
fn specializations(source: &str) -> String {
    let lines = source.lines().zip(source.lines().skip(1));
    let heads = lines.filter(|(first, head)| *first == "template <>" && head.contains("Vec<"));
    let declarations: String = heads
        .flat_map(|(_, head)| ["template <> ", head.trim_end_matches(" {"), ";\n"])
        .collect();
    format!("\nnamespace rust {{\ninline namespace cxxbridge1 {{\n{declarations}}}\n}}\n")
}

fn is_inner_attribute(line: &str) -> bool {
    line.starts_with("//!") || line.starts_with("#![")
}

fn translate(source: &str) -> Result<cxx_gen::GeneratedCode> {
    let tokens = source.parse().map_err(|error| anyhow!("{error}"))?;
    cxx_gen::generate_header_and_cc(tokens, &cxx_gen::Opt::default())
        .map_err(|error| anyhow!("{error}"))
}
