//! Options that name keys, and reading those keys.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, anyhow};
use luahotfix_scripts::author::Signer;
use luahotfix_scripts::{Error, PakKey, Trust};

const PASSWORD_VARIABLE: &str = "LUAHOTFIX_PASSWORD";

#[derive(clap::Args)]
pub struct Secret {
    /// The secret key that signs. Its password is asked for, or read from LUAHOTFIX_PASSWORD.
    #[arg(long, value_name = "NAME.key")]
    key: PathBuf,
}

#[derive(clap::Args)]
pub struct Trusted {
    /// A public key whose signatures count. Give it twice while moving to a new key.
    #[arg(long, value_name = "NAME.pub")]
    pub trust: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Aes {
    /// A file with the AES-256 key of encrypted paks, in base64.
    #[arg(long, value_name = "FILE")]
    aes_key: Option<PathBuf>,
}

impl Secret {
    pub fn unlock(&self) -> Result<Signer> {
        let ask = || password("Password of the key: ").map_err(|e| Error::Invalid(e.to_string()));
        let signer = Signer::unlock(&read_text(&self.key)?, ask);
        signer.with_context(|| format!("cannot use {}", self.key.display()))
    }
}

impl Trusted {
    pub fn texts(&self) -> Result<Vec<String>> {
        let read = |path: &PathBuf| {
            let text = read_text(path)?;
            let checked = Trust::new(std::slice::from_ref(&text));
            checked.with_context(|| format!("cannot use {}", path.display()))?;
            Ok(text)
        };
        self.trust.iter().map(read).collect()
    }
}

impl Aes {
    pub fn text(&self) -> Result<Option<String>> {
        self.aes_key.as_deref().map(read_text).transpose()
    }

    pub fn key(&self) -> Result<Option<PakKey>> {
        let read = |path: &Path| {
            let key = read_text(path)?.parse();
            key.with_context(|| format!("cannot use {}", path.display()))
        };
        self.aes_key.as_deref().map(read).transpose()
    }
}

pub fn password(prompt: &str) -> Result<String> {
    match env::var(PASSWORD_VARIABLE) {
        Ok(password) => Ok(password),
        Err(_) if io::stdin().is_terminal() => Ok(rpassword::prompt_password(prompt)?),
        Err(_) => Err(anyhow!(
            "there is no terminal to ask for a password; set {PASSWORD_VARIABLE}"
        )),
    }
}

/// A text file in UTF-8, or in the encoding that its byte order mark names.
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
