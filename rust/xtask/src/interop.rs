//! `cargo xtask interop`: our paks against UnrealPak's archives and against PyPI's `repak`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use luahotfix_pak::{Key, Options, Pak};

use crate::repak::{Repak, Tree, pack, read_tree, write_tree};
use crate::shell::{self, output, shared};

const SAMPLE_MOUNT_POINT: &str = "../mount/point/root/";

pub fn run() -> Result<()> {
    let samples = shared()?.join("paks");
    let key_text = fs::read_to_string(samples.join("aes-key.base64.txt"))?;
    let expected = read_tree(&samples.join("expected"))?;
    we_read_unrealpak(&samples, &expected, &key_text.parse()?)?;
    we_write_like_unrealpak(&samples, &expected)?;
    let repak = Repak::install()?;
    repak_reads_ours(&repak, key_text.trim())?;
    we_read_repak(&repak)
}

fn unpack(archive: &Path, key: Option<&Key>) -> Result<(String, Tree)> {
    let bytes = fs::read(archive)?;
    let pak = Pak::open(&bytes, key)?;
    ensure!(pak.holds_only_its_files(), "its indexes disagree");
    let files = pak.files().iter();
    let tree = files.map(|file| Ok((file.path.clone(), pak.read(file)?)));
    Ok((pak.mount_point().into(), tree.collect::<Result<_>>()?))
}

fn we_read_unrealpak(samples: &Path, expected: &Tree, key: &Key) -> Result<()> {
    let mut count = 0;
    for entry in fs::read_dir(samples)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "pak") {
            let name = path.display();
            let (mount_point, tree) = unpack(&path, Some(key)).context(name.to_string())?;
            ensure!(mount_point == SAMPLE_MOUNT_POINT, "{name}: {mount_point}");
            ensure!(tree == *expected, "{name} unpacks to other files");
            count += 1;
        }
    }
    ensure!(count == 32, "expected 32 archives and found {count}");
    println!("All {count} archives of UnrealPak read right.");
    Ok(())
}

fn we_write_like_unrealpak(samples: &Path, expected: &Tree) -> Result<()> {
    let options = Options {
        mount_point: SAMPLE_MOUNT_POINT,
        seed: 0x205C_5A7D,
        ..Options::default()
    };
    let same = pack(expected, options)? == fs::read(samples.join("pack_v11.pak"))?;
    ensure!(same, "our archive differs from pack_v11.pak");
    println!("Our plain archive equals pack_v11.pak byte for byte.");
    Ok(())
}

/// What UnrealPak's archives lack: empty, multi-block and non-ASCII files.
fn awkward_tree() -> Tree {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = |size| (0..size).map(|_| rng.u8(b'a'..b'h')).collect::<Vec<_>>();
    Tree::from([
        ("empty.lua".into(), Vec::new()),
        ("tiny.lua".into(), text(3)),
        ("a/b/c/one-block.lua".into(), text(5000)),
        ("a/exact-blocks.lua".into(), text(131_072)),
        ("a/many-blocks.lua".into(), text(400_001)),
        ("脚本/Ünïcode.lua".into(), text(300)),
    ])
}

fn repak_reads_ours(repak: &Repak, key_text: &str) -> Result<()> {
    let (tree, key) = (awkward_tree(), key_text.parse()?);
    for (compress, encrypt) in [(false, false), (true, false), (false, true), (true, true)] {
        let work = tempfile::tempdir()?;
        let (archive, folder) = (work.path().join("ours.pak"), work.path().join("out"));
        let options = Options {
            mount_point: "../../../",
            compress,
            key: encrypt.then_some(&key),
            ..Options::default()
        };
        fs::write(&archive, pack(&tree, options)?)?;
        let mut unpack = repak.command("unpack", &archive);
        shell::run(unpack.arg(&folder).args(["--key", key_text]))?;
        let same = read_tree(&folder)? == tree;
        ensure!(same, "repak misread (zlib: {compress}, AES: {encrypt})");
    }
    println!("repak reads ours: plain, compressed, encrypted and both.");
    Ok(())
}

fn we_read_repak(repak: &Repak) -> Result<()> {
    let (tree, work) = (awkward_tree(), tempfile::tempdir()?);
    let (archive, folder) = (work.path().join("theirs.pak"), work.path().join("in"));
    write_tree(&folder, &tree)?;
    for version in ["V8A", "V8B", "V9", "V10", "V11"] {
        for flags in [&[][..], &["--compress"]] {
            let mut pack = repak.command("pack", &archive);
            output(pack.arg(&folder).args(["--version", version]).args(flags))?;
            let case = format!("repak's {version} {flags:?}");
            let (_, found) = unpack(&archive, None).context(case.clone())?;
            ensure!(found == tree, "{case} unpacks to other files");
        }
    }
    println!("We read repak's versions 8 to 11, plain and compressed.");
    Ok(())
}
