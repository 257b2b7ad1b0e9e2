//! `luahotfix run`: the runtime that games use, around a plain script.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, anyhow};
use luahotfix_runtime::{Binder, Config, Disk, Failure, HttpClient, Library, Mode, Mount};
use luahotfix_runtime::{Report, Runtime, Source, State, Trigger};
use mlua::{HookTriggers, Lua, MultiValue, Value, VmState};

use crate::keys::{Aes, Trusted};

const FRAME: Duration = Duration::from_millis(2);
/// Under `--watch`, how many Lua instructions run between two ticks.
const TICK_EVERY: u32 = 100;

#[derive(clap::Args)]
pub struct Args {
    /// The script to run.
    file: PathBuf,
    /// Its arguments. Put `--` before any that start with a dash.
    #[arg(allow_negative_numbers = true)]
    args: Vec<OsString>,
    /// Reload modules as they are saved, and keep doing so after the script has returned.
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    game: Game,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Trying patches as a packaged game would")]
struct Game {
    #[command(flatten)]
    trusted: Trusted,
    #[command(flatten)]
    aes: Aes,
    /// The build that patches must be for.
    #[arg(long, default_value = "", hide_default_value = true)]
    build: String,
    /// Keep accepted patches in this folder, from one run to the next.
    #[arg(long, value_name = "DIR", requires = "trust")]
    saved: Option<PathBuf>,
    /// Take patches from a published folder at this http:// address.
    #[arg(long, value_name = "URL", requires = "saved")]
    patch_url: Option<String>,
    /// Follow `luahotfix serve` at this address.
    #[arg(long, value_name = "URL", requires = "trust")]
    server: Option<String>,
}

/// Prints the results that no script receives.
struct Terminal;

impl Binder for Terminal {
    fn finished(&self, _: &Lua, trigger: Trigger, result: &Result<Report, Failure>) {
        match result {
            _ if trigger == Trigger::Script => {}
            Ok(report) => eprintln!("{report}"),
            Err(failure) => eprintln!("{failure}\nThe old code keeps running."),
        }
    }
}

pub fn run(args: Args) -> Result<()> {
    let file = args.file.display().to_string();
    let text = fs::read(&args.file).with_context(|| format!("cannot read {file}"))?;
    let source = Source {
        text: text.into(),
        file,
    };
    let transport = Arc::new(HttpClient::default());
    let runtime = Runtime::start(config(&args)?, Arc::new(Disk), Some(transport))?;
    let state = runtime.open(Terminal).map_err(Failure::from)?;
    let arguments = equip(&state, &runtime, &args).map_err(Failure::from)?;
    let main = luahotfix_reload::compile(state.lua(), &source)?;
    state.run_patch_files();
    if let Err(error) = main.call::<()>(arguments) {
        let message = match error {
            mlua::Error::RuntimeError(message) => message,
            other => other.to_string(),
        };
        // Without a shutdown, this run counts against any patch on trial, as a game's death does.
        std::mem::forget(runtime);
        return Err(anyhow!(message));
    }
    if args.watch {
        eprintln!("Watching for changes. Press Ctrl+C to stop.");
        tick_for(&runtime, Duration::MAX);
    }
    Ok(())
}

fn config(
    Args {
        file, watch, game, ..
    }: &Args,
) -> Result<Config> {
    let mut config = Config::new(match (&game.server, &game.saved) {
        (Some(_), _) => Mode::Runtime,
        (None, Some(_)) => Mode::Local,
        (None, None) => Mode::Editor,
    });
    let root = path::absolute(file)?.parent().map(Path::to_owned);
    config.mounts.extend(root.map(Mount::Folder));
    config.mounts.extend(game.server.clone().map(Mount::Server));
    config.trusted_keys = game.trusted.texts()?;
    config.pak_key = game.aes.text()?;
    config.build = game.build.clone();
    config.saved = game.saved.as_ref().map(path::absolute).transpose()?;
    config.patch_url = game.patch_url.clone();
    config.watch = *watch;
    config.library = Library::Full;
    config.outside_files = true;
    config.device = file.display().to_string();
    Ok(config)
}

/// Adds `arg`, `luahotfix.tick` and the hook of `--watch`, and returns the script's arguments.
fn equip(state: &State, runtime: &Runtime, args: &Args) -> mlua::Result<MultiValue> {
    let lua = state.lua();
    let string = |text: &OsString| {
        lua.create_string(text.as_encoded_bytes())
            .map(Value::String)
    };
    let arguments = args
        .args
        .iter()
        .map(string)
        .collect::<mlua::Result<MultiValue>>()?;
    let arg = lua.create_sequence_from(&arguments)?;
    arg.raw_set(0, string(&args.file.clone().into())?)?;
    lua.globals().set("arg", arg)?;

    let own = runtime.clone();
    let tick = lua.create_function(move |_, seconds: Option<f64>| {
        tick_for(
            &own,
            Duration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default(),
        );
        Ok(())
    })?;
    state.reloader().library(lua)?.set("tick", tick)?;
    if args.watch {
        let own = runtime.clone();
        lua.set_global_hook(
            HookTriggers::new().every_nth_instruction(TICK_EVERY),
            move |_, _| {
                own.tick();
                Ok(VmState::Continue)
            },
        )?;
    }
    Ok(arguments)
}

fn tick_for(runtime: &Runtime, time: Duration) {
    let start = Instant::now();
    runtime.tick();
    while let Some(left) = time.checked_sub(start.elapsed()) {
        thread::sleep(left.min(FRAME));
        runtime.tick();
    }
}
