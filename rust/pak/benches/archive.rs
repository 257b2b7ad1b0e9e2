//! Our side of `cargo xtask bench pak`: `pack|read ARCHIVE FOLDER [--compress]` prints seconds.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;
use std::{env, fs};

use luahotfix_pak::{Options, Pak};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [action, archive, folder, flags @ ..] = &arguments[..] else {
        return Err("run this through `cargo xtask bench pak`".into());
    };
    let start = match action.as_str() {
        "pack" => pack(archive, folder, flags.iter().any(|it| it == "--compress"))?,
        _ => read(archive)?,
    };
    println!("{}", start.elapsed().as_secs_f64());
    Ok(())
}

/// Returns when the timed part began.
fn pack(archive: &str, folder: &str, compress: bool) -> Result<Instant, Box<dyn Error>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path
                .strip_prefix(folder)?
                .to_string_lossy()
                .replace('\\', "/");
            files.push((name, fs::read(path)?));
        }
    }
    let files: Vec<_> = files.iter().map(|it| (it.0.as_str(), &it.1[..])).collect();
    let options = Options {
        mount_point: "../../../",
        compress,
        ..Options::default()
    };
    let start = Instant::now();
    fs::write(archive, luahotfix_pak::write(&files, options)?)?;
    Ok(start)
}

fn read(archive: &str) -> Result<Instant, Box<dyn Error>> {
    let start = Instant::now();
    let archive = fs::read(archive)?;
    let pak = Pak::open(&archive, None)?;
    black_box(pak.read_all(|_, content| Ok::<_, luahotfix_pak::Error>(content))?);
    Ok(start)
}
