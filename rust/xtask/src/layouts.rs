//! The layouts of Lua's internal structs, read by bindgen from the sources that mlua vendors.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{cargo, output};

const HEADERS: &str = "#include \"lstate.h\"\n#include \"lgc.h\"\n#include \"lopcodes.h\"\n";
const TYPES: &str = "lua_State|global_State|CallInfo|Proto|LClosure|UpVal|UTString|OpCode";
const CONSTANTS: &str = "(POS|SIZE)_(OP|A|B|Bx)|(WHITE[01]|BLACK)BIT|AGEBITS|G_(SURVIVAL|OLD0)\
    |GCSatomic|KGC_INC|CIST_(C|LUA)|LUA_T(PROTO|UPVAL)|BIT_ISCOLLECTABLE";

/// Each generated file's path in the checkout, and its text.
pub fn files() -> Result<Vec<(PathBuf, String)>> {
    let sources = lua_sources()?;
    let versions = [("lua-5.3.6", "lua53"), ("lua-5.4.9", "lua54")].into_iter();
    versions
        .map(|(folder, module)| {
            let path = format!("rust/reload/src/vm/{module}/layout.rs");
            Ok((path.into(), translate(&sources.join(folder))?))
        })
        .collect()
}

fn translate(folder: &Path) -> Result<String> {
    let bindings = bindgen::builder()
        .header_contents(
            "internals.h",
            &format!("#include \"lobject.h\"\n#include \"lfunc.h\"\n{HEADERS}"),
        )
        .clang_arg(format!("-I{}", folder.display()))
        .allowlist_type(TYPES)
        .allowlist_var(CONSTANTS)
        .prepend_enum_name(false)
        // Sizes differ between platforms. The core checks them against the running VM instead.
        .layout_tests(false)
        .derive_debug(false)
        .generate_comments(false)
        .disable_header_comment()
        .generate()?;
    Ok(bindings.to_string())
}

fn lua_sources() -> Result<PathBuf> {
    let metadata = output(cargo().args(["metadata", "--format-version", "1"]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"].as_array().into_iter().flatten();
    let mut manifests = packages
        .filter(|package| package["name"] == "lua-src")
        .filter_map(|package| Path::new(package["manifest_path"].as_str()?).parent());
    Ok(manifests
        .next()
        .context("lua-src is not a dependency")?
        .into())
}
