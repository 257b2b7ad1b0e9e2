//! The C++ automation tests of the plugin, the binding and the stand-in.

use std::process::Command;

fn all_pass(flags: &[&str]) {
    let saved = tempfile::tempdir().unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_luahotfix-headless"))
        .args(flags)
        .arg("--saved")
        .arg(saved.path())
        .arg("--test")
        .output()
        .unwrap();
    let (log, errors) = (
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr),
    );
    let failures: Vec<_> = log
        .lines()
        .filter(|line| line.starts_with("Test error") || line.starts_with("Test FAILED"))
        .collect();
    assert!(
        output.status.success(),
        "{log}\n{errors}\n{}\n{}",
        failures.join("\n"),
        output.status
    );
}

#[test]
fn pass_in_a_game() {
    all_pass(&[]);
}

#[test]
fn pass_in_a_packaged_game() {
    all_pass(&["--packaged"]);
}

#[cfg(with_editor)]
#[test]
fn pass_in_the_editor() {
    all_pass(&["--editor"]);
}
