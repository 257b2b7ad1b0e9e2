//! `luahotfix keygen`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use luahotfix_scripts::author::KeyFiles;

use crate::{keys, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Write NAME.key and NAME.pub.
    #[arg(short, long, value_name = "NAME")]
    output: PathBuf,
    /// Leave the secret key unencrypted.
    #[arg(long)]
    no_password: bool,
}

pub fn run(args: Args) -> Result<()> {
    let [secret, public] = ["key", "pub"].map(|it| args.output.with_added_extension(it));
    for path in [&secret, &public] {
        ensure!(
            !path.exists(),
            "{} exists, and a key is never overwritten",
            path.display()
        );
    }
    let password = (!args.no_password).then(new_password).transpose();
    let password = password.context("give a password, or use --no-password")?;
    let pair = progress::during("Making the key", || KeyFiles::generate(password))?;
    for (path, text, is_secret) in [(&secret, pair.secret, true), (&public, pair.public, false)] {
        create(path, &text, is_secret)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!(
        "{} signs patches. Keep it out of the game and of version control.",
        secret.display()
    );
    println!("{} goes into the game's trusted keys.", public.display());
    Ok(())
}

fn new_password() -> Result<String> {
    let password = keys::password("Password for the new key: ")?;
    ensure!(!password.is_empty(), "the password is empty");
    ensure!(
        password == keys::password("Once more: ")?,
        "the passwords differ"
    );
    Ok(password)
}

fn create(path: &Path, text: &str, is_secret: bool) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = File::options();
    if is_secret {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = options.write(true).create_new(true).open(path)?;
    file.write_all(text.as_bytes())
}
