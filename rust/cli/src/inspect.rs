//! `luahotfix inspect`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use luahotfix_pak::Pak;
use luahotfix_scripts::{Manifest, Trust, Verifier};

use crate::keys::{Aes, Trusted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// A patch, or any other pak of version 8 to 11.
    #[arg(value_name = "FILE.pak")]
    pak: PathBuf,
    #[command(flatten)]
    trusted: Trusted,
    #[command(flatten)]
    aes: Aes,
    /// Fail unless the patch is for this build.
    #[arg(long)]
    build: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let name = args.pak.display().to_string();
    let archive = fs::read(&args.pak).with_context(|| format!("cannot read {name}"))?;
    let keys = args.trusted.texts()?;
    let verifier = Verifier {
        trust: match keys.is_empty() {
            true => Trust::any_signer(),
            false => Trust::new(&keys)?,
        },
        pak_key: args.aes.key()?,
        build: args.build,
    };
    let pak = Pak::open(&archive, verifier.pak_key.as_ref()).context(name.clone())?;
    list(&name, &pak);

    let is_patch = pak
        .files()
        .iter()
        .any(|it| it.path.ends_with(Manifest::FILE));
    if !is_patch && keys.is_empty() && verifier.build.is_none() {
        let check = || pak.read_all(|_, _| Ok::<_, luahotfix_pak::Error>(()));
        progress::during("Verifying", check).context(name)?;
        println!("The checksums match. It has no manifest, so a game would refuse it as a patch.");
        return Ok(());
    }
    let manifest = progress::during("Verifying", || verifier.verify(&name, &archive))?.manifest;
    println!(
        "Patch with serial {} for build {:?}",
        manifest.serial, manifest.build
    );
    for name in &manifest.deleted {
        println!("  deletes {name}");
    }
    for serial in &manifest.withdraws {
        println!("  withdraws serial {serial}");
    }
    for serial in &manifest.requires {
        println!("  was packed over serial {serial}");
    }
    match keys.is_empty() {
        true => println!("The files match the manifest. To check the signature, give --trust."),
        false => println!("The files match the manifest, and a trusted key signed it."),
    }
    Ok(())
}

fn list(name: &str, pak: &Pak) {
    let mount_point = pak.mount_point().escape_debug();
    println!(
        "{name}: pak version {}, mounted at {mount_point}",
        pak.version()
    );
    for file in pak.files() {
        let zlib = if file.is_compressed() {
            "compressed"
        } else {
            ""
        };
        let aes = if file.is_encrypted() { "encrypted" } else { "" };
        println!(
            "{:>10} {zlib:10} {aes:9} {}",
            file.size(),
            file.path.escape_debug()
        );
    }
}
