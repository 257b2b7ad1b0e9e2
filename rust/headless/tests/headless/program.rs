//! The program's own options and commands.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Whether the run succeeded, and everything that it printed.
fn run(folder: &Path, arguments: &[&str], input: &str) -> (bool, String) {
    let mut child = Command::new(env!("CARGO_BIN_EXE_luahotfix-headless"))
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.success(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

#[test]
fn lines_run_in_order_until_quit() {
    let folder = tempfile::tempdir().unwrap();
    let (passed, said) = run(
        folder.path(),
        &["--project", "."],
        "echo 你好\r\ntick 3\nobj gc\nkey Nonsense\nquit\necho late\n",
    );
    assert!(
        passed
            && said.contains("你好\nCommand not recognized: key Nonsense\n")
            && !said.contains("late"),
        "{said}"
    );
}

#[test]
fn bad_options_name_their_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (option, expected) in [
        ("--scripts", "gone is not a folder"),
        ("--project", "gone is not a folder"),
        ("--trust", "cannot read gone"),
        ("--set", "gone is not KEY=VALUE"),
        ("--test", "0 passed"),
    ] {
        let (passed, said) = run(folder.path(), &[option, "gone"], "");
        assert!(!passed && said.contains(expected), "{option}: {said}");
    }
}

#[test]
fn a_project_chooses_its_map_in_its_ini_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("Config")).unwrap();
    let ini = "\u{feff}[/Script/EngineSettings.GameMapsSettings]\r\nGameDefaultMap=/Game/StandIn/Map.Map\r\n";
    fs::write(folder.path().join("Config/DefaultEngine.ini"), ini).unwrap();
    // One frame runs before any input.
    let (passed, said) = run(folder.path(), &["--project", ".", "--step"], "tick 3\n");
    assert!(passed, "{said}");
    assert_eq!(
        (
            said.matches("] begun").count(),
            said.matches("] ticked").count(),
            said.matches("] ended").count()
        ),
        (1, 4, 1),
        "{said}"
    );
}
