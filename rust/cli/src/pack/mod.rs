//! `luahotfix pack`

mod base;
mod folder;
mod review;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use luahotfix_scripts::author::{Draft, Selection, neighbours, next_serial};
use luahotfix_scripts::{Disk, Files, Manifest, Trust, Verifier};

use self::base::Base;
use crate::keys::{Aes, Secret};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    scripts: Scripts,
    /// The pak to write, or with --folder the folder.
    #[arg(short, long, value_name = "FILE.pak")]
    output: PathBuf,
    #[command(flatten)]
    secret: Secret,
    /// What players have now: a script folder, and again for each patch or for the published folder.
    /// The new patch then holds only what differs.
    #[arg(long, value_name = "OLD")]
    base: Vec<PathBuf>,
    /// The build of the game that the patch is for, as in the game's settings.
    #[arg(long, default_value = "", hide_default_value = true)]
    build: String,
    /// The patch's place among that build's patches [default: N for Name_N_P.pak, or else the next
    /// after the bases and the paks beside the output]
    #[arg(long, value_parser = clap::value_parser!(u64).range(1..=i64::MAX as u64))]
    serial: Option<u64>,
    /// Take an earlier patch out of every game that mounts this one.
    #[arg(long, value_name = "SERIAL")]
    withdraw: Vec<u64>,
    /// Compress with zlib.
    #[arg(long)]
    compress: bool,
    #[command(flatten)]
    aes: Aes,
    /// Where the engine sees the files. Scripts are found wherever it is.
    #[arg(long, default_value = Manifest::DEFAULT_MOUNT_POINT)]
    mount_point: String,
    /// Write a signed folder, and a response file with which UnrealPak packs it.
    #[arg(long, conflicts_with = "compress")]
    folder: bool,
}

/// The files that `pack` and `serve` send.
#[derive(clap::Args)]
pub struct Scripts {
    /// The script root.
    #[arg(value_name = "DIR")]
    root: PathBuf,
    /// Take files with this extension too, besides .lua.
    #[arg(long, value_name = "EXT", value_delimiter = ',')]
    include: Vec<String>,
}

impl Scripts {
    pub fn selection(&self) -> Selection {
        Selection {
            root: self.root.clone(),
            include: self.include.clone(),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let verifier = Verifier {
        trust: Trust::any_signer(),
        pak_key: args.aes.key()?,
        build: Some(args.build.clone()),
    };
    let files = progress::during("Reading", || args.scripts.selection().read())?;
    ensure!(
        !files.is_empty(),
        "there is no script in {}",
        args.scripts.root.display()
    );
    let base = Base::read(&args, &verifier)?;
    base.check_root(&files, &args)?;

    let mut draft = Draft::new(files, &base.files);
    draft.manifest.requires = base.relied_on(&draft);
    let manifest = &mut draft.manifest;
    manifest.build = args.build.clone();
    manifest.withdraws = args.withdraw.iter().copied().collect();
    manifest.mount_point = args
        .mount_point
        .replace('\\', "/")
        .trim_end_matches('/')
        .to_owned()
        + "/";
    let others = neighbours(&args.output, &verifier);
    let next = || next_serial(manifest, &args.output, &others, base.newest);
    manifest.serial = args.serial.unwrap_or_else(next);

    review::check(&draft.files)?;
    if !args.base.is_empty() {
        review::print_plan(&draft, &base.files)?;
        base.warn_of_others(&draft, &others);
    }
    let signer = args.secret.unlock()?;
    if args.folder {
        folder::write(
            &args.output,
            &draft.sign(&signer)?,
            &draft.manifest.mount_point,
        )?;
    } else {
        let pack = || draft.pack(&signer, args.compress, verifier.pak_key.as_ref());
        (&Disk as &dyn Files).replace(&args.output, &progress::during("Packing", pack)?)?;
    }
    let Manifest {
        build,
        serial,
        files,
        deleted,
        ..
    } = &draft.manifest;
    let (output, files, deleted) = (args.output.display(), files.len(), deleted.len());
    println!(
        "Wrote {output}: serial {serial} for build {build:?}; files: {files}, deleted: {deleted}."
    );
    Ok(())
}
