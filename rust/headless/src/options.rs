//! The command line, and the engine's command line that it becomes.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::project::Project;

const SETTINGS: &str = "-ini:Game:[/Script/LuaHotfix.LuaHotfixSettings]:";

const INPUT_HELP: &str = "\
Standard input takes console commands, such as LuaHotfix.Status, and these:
  key K        press and release a key: 1, SpaceBar, Alt+L
  tick N       run N frames of 1/60 s at once
  obj gc       collect garbage
  echo TEXT    print TEXT
  play, stop   start and end play (with --editor)
  click NAME   press a toolbar button (with --editor)
  quit         exit, as the end of input does";

/// Runs the LuaHotfix sample game on a stand-in for Unreal Engine.
#[derive(Parser)]
#[command(name = "luahotfix-headless", version, after_help = INPUT_HELP)]
pub struct Options {
    /// The project, with its Config folder [default: the sample]
    #[arg(long, value_name = "DIR")]
    pub(crate) project: Option<PathBuf>,
    /// Read scripts from here instead of the project's folders; a later one lies over an earlier one
    #[arg(long, value_name = "DIR")]
    scripts: Vec<PathBuf>,
    /// Keep patches and other saved files here [default: the project's Saved folder]
    #[arg(long, value_name = "DIR")]
    saved: Option<PathBuf>,
    /// Accept patches signed with this key
    #[arg(long, value_name = "NAME.pub")]
    trust: Vec<PathBuf>,
    /// Change one of the plugin's settings, as a line of DefaultGame.ini would
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Behave as a shipped game: pak layer on, no watcher, no editor metadata
    #[arg(long)]
    packaged: bool,
    /// Behave as the editor, playing the map
    #[arg(long, conflicts_with = "packaged")]
    editor: bool,
    /// Run a frame only after a line of input, so that runs repeat exactly
    #[arg(long)]
    pub(crate) step: bool,
    /// Run the automation tests whose names start with PREFIX, and exit
    #[arg(long, value_name = "PREFIX", num_args = 0..=1, default_missing_value = "")]
    pub(crate) test: Option<String>,
    /// Run the benchmarks whose names start with PREFIX, and exit
    #[arg(long, value_name = "PREFIX", num_args = 0..=1, default_missing_value = "", conflicts_with = "test")]
    pub(crate) bench: Option<String>,
    /// Passed on to the engine's command line
    #[arg(last = true, value_name = "ENGINE ARGUMENTS")]
    engine: Vec<String>,
}

impl Options {
    pub(crate) fn runs_the_sample(&self) -> bool {
        self.project.is_none() && self.scripts.is_empty()
    }

    pub(crate) fn engine_arguments(&self, project: &Project) -> Result<Vec<String>> {
        let mut arguments = vec![
            format!("-ProjectRoot={}", absolute(&project.root)?),
            format!("-ProjectName={}", project.name),
        ];
        if let Some(saved) = &self.saved {
            arguments.push(format!("-SavedRoot={}", absolute(saved)?));
        }
        arguments.extend(self.packaged.then(|| "-Packaged".into()));
        arguments.extend(self.editor.then(|| "-Editor".into()));

        let mut settings = Vec::new();
        settings.extend((!self.scripts.is_empty()).then(|| "!ScriptRoots=".into()));
        for folder in &self.scripts {
            ensure!(
                folder.is_dir(),
                "--scripts: {} is not a folder",
                folder.display()
            );
            settings.push(format!("+ScriptRoots={}", absolute(folder)?));
        }
        for file in &self.trust {
            let text = fs::read_to_string(file)
                .with_context(|| format!("--trust: cannot read {}", file.display()))?;
            // The key comes last, after a line of comment.
            settings.push(format!(
                "+TrustedKeys={}",
                text.split_whitespace().last().unwrap_or_default()
            ));
        }
        for setting in &self.set {
            ensure!(setting.contains('='), "--set: {setting} is not KEY=VALUE");
        }
        arguments.extend(
            settings
                .iter()
                .chain(&self.set)
                .map(|line| format!("{SETTINGS}{line}")),
        );
        arguments.extend(self.engine.iter().cloned());
        Ok(arguments)
    }
}

fn absolute(path: &Path) -> Result<String> {
    let path = path::absolute(path)?;
    Ok(path
        .to_str()
        .with_context(|| format!("{} is not a UTF-8 path", path.display()))?
        .into())
}
