//! `luahotfix publish`

use std::path::PathBuf;

use anyhow::{Context, Result};
use luahotfix_scripts::author::Site;
use luahotfix_scripts::{Trust, Verifier};

use crate::keys::{Aes, Secret, Trusted};
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    /// Patches to add to what is published there.
    #[arg(value_name = "FILE.pak")]
    paks: Vec<PathBuf>,
    /// The folder that the web server serves.
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    #[command(flatten)]
    secret: Secret,
    /// Take a published patch out of every game.
    #[arg(long, value_name = "SERIAL")]
    withdraw: Vec<u64>,
    /// The build that the patches and withdrawals must be for.
    #[arg(long)]
    build: Option<String>,
    #[command(flatten)]
    trusted: Trusted,
    #[command(flatten)]
    aes: Aes,
}

pub fn run(args: Args) -> Result<()> {
    let signer = args.secret.unlock()?;
    let mut keys = args.trusted.texts()?;
    keys.push(signer.public_key().into());
    let verifier = Verifier {
        trust: Trust::new(&keys)?,
        pak_key: args.aes.key()?,
        build: args.build.clone(),
    };
    let mut site = Site::open(&args.output, verifier)
        .context("if another key published there, name its .pub file with --trust")?;
    progress::during("Verifying", || site.add(&args.paks))?;
    for serial in args.withdraw {
        site.withdraw(serial, args.build.as_deref())?;
    }
    progress::during("Writing", || site.write(&signer))?;
    println!("Published in {site}\nUpload objects/ first and index last.");
    Ok(())
}
