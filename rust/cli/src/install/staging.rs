//! Having the packager put the script folders into the game's pak.
//!
//! Lines are only ever appended to `DefaultGame.ini`, so what the user wrote stays byte for byte.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use luahotfix_scripts::{Mount, Name};

use super::edit::{DISK, Edit, encode_like};

const PACKAGING: &str = "[/Script/UnrealEd.ProjectPackagingSettings]";
const STAGED: &str = "DirectoriesToAlwaysStageAsUFS";
const SETTINGS: &str = "[/Script/LuaHotfix.LuaHotfixSettings]";
const DEFAULT_ROOTS: [&str; 2] = ["{Project}/LuaScripts", "{Project}/Content/Script"];

pub struct Staging {
    /// The script folders inside the project.
    pub roots: Vec<PathBuf>,
    pub edit: Option<Edit>,
}

pub fn plan(project: &Path) -> Result<Staging> {
    let path = project.join("Config/DefaultGame.ini");
    let mut bytes = DISK.read_if_there(&path)?.unwrap_or_default();
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    ensure!(
        !text.contains('\0'),
        "{} is not UTF-8, nor UTF-16 with a byte order mark",
        path.display()
    );

    let mut roots = list(&text, SETTINGS, "ScriptRoots");
    if roots.is_empty() {
        roots = DEFAULT_ROOTS.into();
    }
    let roots: Vec<_> = roots.into_iter().filter_map(in_project).collect();
    // A folder that is staged loose, or with its parent, reaches the game as well.
    let staged =
        [STAGED, "DirectoriesToAlwaysStageAsNonUFS"].map(|key| list(&text, PACKAGING, key));
    let staged: Vec<_> = staged
        .concat()
        .into_iter()
        .filter_map(staged_folder)
        .collect();

    let mut lines = Vec::new();
    for root in roots
        .iter()
        .filter(|root| !staged.iter().any(|it| it.contains(root)))
    {
        let from_content = match root.as_str().split_once('/') {
            Some((first, rest)) if first.eq_ignore_ascii_case("Content") => rest.into(),
            _ => format!("../{root}"),
        };
        lines.push(format!("+{STAGED}=(Path=\"{from_content}\")"));
    }
    let edit = (!lines.is_empty()).then(|| {
        bytes.extend(encode_like(&bytes, &appendix(&text, &lines)));
        Edit::write(&path, bytes)
    });
    let roots = roots.iter().map(|it| project.join(it.as_str())).collect();
    Ok(Staging { roots, edit })
}

/// The engine merges sections of one name, so ours can always go last.
fn appendix(text: &str, lines: &[String]) -> String {
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let last_section = self::lines(text).rfind(|it| it.starts_with('['));
    let mut appendix = String::new();
    if !text.is_empty() && !text.ends_with('\n') {
        appendix += end;
    }
    if !last_section.is_some_and(|it| it.eq_ignore_ascii_case(PACKAGING)) {
        appendix += if text.is_empty() { "" } else { end };
        appendix += &format!("{PACKAGING}{end}");
    }
    appendix + &lines.join(end) + end
}

fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim)
}

/// The values of an array setting, after the file's additions and removals.
fn list<'a>(text: &'a str, section: &str, key: &str) -> Vec<&'a str> {
    let (mut values, mut is_inside) = (Vec::new(), false);
    for line in lines(text) {
        if line.starts_with('[') {
            is_inside = line.eq_ignore_ascii_case(section);
        } else if let Some((name, value)) = line.split_once('=')
            && is_inside
            && name
                .trim_start_matches(['+', '.', '-', '!'])
                .trim()
                .eq_ignore_ascii_case(key)
        {
            let value = value.trim().trim_matches('"');
            match name.chars().next() {
                Some('!') => values.clear(),
                Some('-') => values.retain(|it| *it != value),
                _ => values.push(value),
            }
        }
    }
    values
}

/// A script root as a folder of the project. Paks, servers and folders elsewhere are not staged.
fn in_project(root: &str) -> Option<Name> {
    match Mount::parse(root, &[("Project", Path::new(""))]).ok()? {
        Mount::Folder(path) => Name::new(path.to_str().filter(|it| !it.contains('"'))?).ok(),
        _ => None,
    }
    .filter(|name| *name != Name::root())
}

/// The folder of `(Path="Script")`, which counts from `Content`.
fn staged_folder(value: &str) -> Option<Name> {
    let path = value.split_once('=')?.1.trim_matches([' ', '"', ')']);
    Name::new(&format!("Content/{path}")).ok()
}
