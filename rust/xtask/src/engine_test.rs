//! `cargo xtask engine-test PATH`: builds the plugin with a real engine, and runs its automation tests
//! there.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::library::{self, Platform};
use crate::shell;

#[derive(clap::Args)]
pub struct Args {
    /// The engine's folder: the one that holds `Engine`.
    path: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let engine = Engine::at(&args.path, Platform::host())?;
    library::build(engine.platform)?;
    let passed = engine.test(
        &shell::root().join("Plugin/LuaHotfix"),
        &shell::target().join("engine-test"),
    )?;
    println!("{passed} automation tests passed");
    Ok(())
}

struct Engine {
    platform: Platform,
    automation_tool: PathBuf,
    editor: PathBuf,
}

impl Engine {
    fn at(folder: &Path, platform: Platform) -> Result<Self> {
        let (script, program) = match platform {
            Platform::Win64 => ("RunUAT.bat", "UnrealEditor-Cmd.exe"),
            _ => ("RunUAT.sh", "UnrealEditor-Cmd"),
        };
        let engine = path::absolute(folder)?.join("Engine");
        let automation_tool = engine.join("Build/BatchFiles").join(script);
        let editor = engine.join(format!("Binaries/{platform:?}")).join(program);
        for needed in [&automation_tool, &editor] {
            ensure!(
                needed.is_file(),
                "{} is not an Unreal Engine 5 folder: {} is missing",
                folder.display(),
                needed.display()
            );
        }
        Ok(Self {
            platform,
            automation_tool,
            editor,
        })
    }

    /// Builds `plugin` into an empty project in `project`, and returns how many tests passed there.
    fn test(&self, plugin: &Path, project: &Path) -> Result<u64> {
        // An old report must not pass for a new one.
        if project.exists() {
            fs::remove_dir_all(project)?;
        }
        fs::create_dir_all(project)?;
        let descriptor = project.join("Host.uproject");
        let text =
            json!({ "FileVersion": 3, "Plugins": [{ "Name": "LuaHotfix", "Enabled": true }] });
        fs::write(&descriptor, text.to_string())?;

        let mut build = Command::new(&self.automation_tool);
        build.args(["BuildPlugin", "-Rocket", "-StrictIncludes"]);
        build.arg(format!("-TargetPlatforms={:?}", self.platform));
        build.arg(format!(
            "-Plugin={}",
            plugin.join("LuaHotfix.uplugin").display()
        ));
        build.arg(format!(
            "-Package={}",
            project.join("Plugins/LuaHotfix").display()
        ));
        shell::run(&mut build)?;

        let report = project.join("Report");
        let mut editor = Command::new(&self.editor);
        editor
            .arg(descriptor)
            .args(["-unattended", "-nopause", "-NullRHI", "-log"]);
        engine_option(&mut editor, "ExecCmds", "Automation RunTests LuaHotfix");
        engine_option(&mut editor, "testexit", "Automation Test Queue Empty");
        engine_option(&mut editor, "ReportExportPath", &report.to_string_lossy());
        // The report decides, whatever the exit code is.
        let status = editor.status()?;
        let text = fs::read_to_string(report.join("index.json"))
            .with_context(|| format!("the editor wrote no report, and ended with {status}"))?;
        verdict(&text).with_context(|| format!("see {}", report.display()))
    }
}

/// On Windows the engine reads the raw command line, and wants the quotes around the value alone.
fn engine_option(command: &mut Command, name: &str, value: &str) {
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(command, format!("-{name}=\"{value}\""));
    #[cfg(not(windows))]
    command.arg(format!("-{name}={value}"));
}

fn verdict(report: &str) -> Result<u64> {
    let report: Value = serde_json::from_str(report.trim_start_matches('\u{feff}'))?;
    let count = |keys: &[&str]| {
        keys.iter()
            .filter_map(|key| report[key].as_u64())
            .sum::<u64>()
    };
    let passed = count(&["succeeded", "succeededWithWarnings"]);
    let others = count(&["failed", "notRun", "inProcess"]);
    let tests = report["tests"].as_array().into_iter().flatten();
    let names: Vec<_> = tests
        .filter(|test| test["state"] != "Success")
        .filter_map(|test| test["fullTestPath"].as_str())
        .collect();
    ensure!(
        others == 0,
        "{others} tests did not pass: {}",
        names.join(", ")
    );
    ensure!(passed > 0, "the editor ran no tests");
    Ok(passed)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    /// Runs the task against two shell scripts in an engine's places. The editor writes `report`.
    fn with_report(report: Option<&str>) -> Result<u64> {
        let folder = tempfile::Builder::new().prefix("with space").tempdir()?;
        let write = report.map(|text| format!("printf '%s' '{text}' > \"$out/index.json\""));
        let editor = format!(
            "test -d \"${{1%/*}}/Plugins/LuaHotfix\" || exit 1\n{}",
            write.unwrap_or_default()
        );
        for (file, option, rest) in [
            ("Build/BatchFiles/RunUAT.sh", "Package", ""),
            (
                "Binaries/Linux/UnrealEditor-Cmd",
                "ReportExportPath",
                &editor,
            ),
        ] {
            let path = folder.path().join("Engine").join(file);
            fs::create_dir_all(path.parent().unwrap())?;
            fs::write(
                &path,
                format!(
                    "#!/bin/sh\nfor a; do case $a in -{option}=*) out=${{a#*=}};; esac; done\nmkdir -p \"$out\"\n{rest}\n"
                ),
            )?;
            fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
        }
        Engine::at(folder.path(), Platform::Linux)?
            .test(Path::new("plugin"), &folder.path().join("project"))
    }

    #[test]
    fn only_a_report_of_passed_tests_is_a_success() {
        let good = "\u{feff}{\"succeeded\": 2, \"succeededWithWarnings\": 1, \"failed\": 0}";
        assert_eq!(with_report(Some(good)).unwrap(), 3);
        let failed = r#"{"succeeded": 2, "failed": 1, "tests": [{"fullTestPath": "LuaHotfix.A", "state": "Fail"}]}"#;
        for (report, expected) in [
            (Some(failed), "did not pass: LuaHotfix.A"),
            (Some("{}"), "ran no tests"),
            (None, "wrote no report"),
        ] {
            let message = format!("{:#}", with_report(report).unwrap_err());
            assert!(message.contains(expected), "{message}");
        }
    }

    #[test]
    fn a_folder_without_an_engine_is_refused() {
        let message = Engine::at(Path::new("."), Platform::Linux).err().unwrap();
        assert!(message.to_string().contains("RunUAT.sh is missing"));
    }
}
