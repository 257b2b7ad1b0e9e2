//! Tests that need no outside data. `cargo xtask interop` compares with other tools.

mod damage;
mod round_trip;

use luahotfix_pak::{Error, Key, Options, Pak};

type Files = Vec<(String, Vec<u8>)>;

fn key() -> Key {
    "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="
        .parse()
        .unwrap()
}

fn write(files: &Files, compress: bool, key: Option<&Key>) -> Result<Vec<u8>, Error> {
    let files: Vec<_> = files.iter().map(|f| (f.0.as_str(), &f.1[..])).collect();
    let options = Options {
        mount_point: "../../../Game/",
        seed: 7,
        compress,
        key,
    };
    luahotfix_pak::write(&files, options)
}

fn read(archive: &[u8], key: Option<&Key>) -> Result<Files, Error> {
    let pak = Pak::open(archive, key)?;
    let mut files = pak.read_all(|file, content| Ok((file.path.clone(), content.into_owned())))?;
    files.sort();
    Ok(files)
}
