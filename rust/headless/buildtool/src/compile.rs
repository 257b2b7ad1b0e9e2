//! Compiles the units that are out of date, several at a time.

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{env, fs, thread};

use anyhow::{Context, Result, ensure};

use crate::{Origin, Target, Unit};

/// What the engine's own build turns on and off. Offsets of members in classes with virtual functions are how its reflection works.
const FLAGS: &str = "-std=c++20 -fno-exceptions -fno-rtti -fno-strict-aliasing -Wall -Wno-invalid-offsetof -Wno-sign-compare -Werror=shadow -Werror=undef -Werror=return-type";

/// A C++ compiler, GCC or Clang, with the flags for one target.
pub struct Compiler {
    program: OsString,
    arguments: Vec<OsString>,
    /// Extra include folders for modules that are tests.
    pub test_includes: Vec<PathBuf>,
}

impl Compiler {
    /// Adds the target's flags to those that `base` already has.
    pub fn new(base: &Command, target: &Target) -> Result<Self> {
        let program = base.get_program().to_owned();
        let mut arguments: Vec<OsString> = base.get_args().map(Into::into).collect();
        let version = Command::new(&program)
            .args(&arguments)
            .arg("--version")
            .output()
            .with_context(|| format!("cannot run the C++ compiler {}", program.display()))?;
        if !String::from_utf8_lossy(&version.stdout).contains("clang") {
            // Objects rely on their memory having been zeroed before their constructor runs.
            arguments.push("-fno-lifetime-dse".into());
        }
        arguments.extend(FLAGS.split(' ').map(Into::into));
        arguments.extend(target.defines().map(Into::into));
        if target.sanitize {
            arguments.push("-fsanitize=address".into());
        }
        Ok(Self {
            program,
            arguments,
            test_includes: Vec::new(),
        })
    }

    /// Returns the object files. An error holds the compiler's messages for every unit that failed.
    pub fn compile(&self, units: &[Unit], out: &Path) -> Result<Vec<PathBuf>> {
        let folder = out.join("objects");
        fs::create_dir_all(&folder)?;
        let jobs: Vec<_> = units.iter().map(|unit| self.job(unit, &folder)).collect();
        let objects = jobs.iter().map(|job| job.object.clone()).collect();

        let queue = Mutex::new(jobs.into_iter().filter(Job::is_stale));
        let next = || queue.lock().ok()?.next();
        let work = || {
            std::iter::from_fn(next)
                .filter_map(|job| job.run().err())
                .map(|error| format!("{error:#}\n"))
                .collect::<String>()
        };
        let threads = env::var("NUM_JOBS")
            .ok()
            .and_then(|jobs| jobs.parse().ok())
            .or(thread::available_parallelism().ok())
            .map_or(1, usize::from);
        let errors: String = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("a worker only runs the compiler"))
                .collect()
        });
        ensure!(errors.is_empty(), "the C++ does not compile:\n{errors}");
        Ok(objects)
    }

    fn job(&self, unit: &Unit, folder: &Path) -> Job {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .args(unit.defines.iter().map(|define| format!("-D{define}")));
        let extra = if unit.origin == Origin::Tests {
            &self.test_includes[..]
        } else {
            &[]
        };
        for include in unit
            .includes
            .iter()
            .chain(extra)
            .filter(|include| include.exists())
        {
            command.arg("-I").arg(include);
        }
        command.arg("-c").arg(&unit.source);

        // The command is part of the name, so other flags mean another object.
        let mut hasher = DefaultHasher::new();
        format!("{command:?}").hash(&mut hasher);
        let stem = unit
            .source
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .replace('.', "-");
        let object = folder.join(format!("{}-{stem}-{:x}.o", unit.module, hasher.finish()));
        Job { command, object }
    }
}

struct Job {
    command: Command,
    object: PathBuf,
}

impl Job {
    /// Written as a successful compile starts and put in place when it ends, so an edit made
    /// meanwhile is newer.
    fn stamp(&self) -> PathBuf {
        self.object.with_extension("done")
    }

    fn is_stale(&self) -> bool {
        let modified = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
        let (Some(built), Ok(rule)) = (
            modified(&self.stamp()),
            fs::read_to_string(self.object.with_extension("d")),
        ) else {
            return true;
        };
        let rule = rule.replace("\\\n", " ").replace("\\ ", "\0");
        rule.split_whitespace().skip(1).any(|input| {
            modified(input.replace('\0', " ").as_ref()).is_none_or(|changed| changed >= built)
        })
    }

    fn run(mut self) -> Result<()> {
        let started = self.object.with_extension("started");
        fs::write(&started, "")?;
        let output = self
            .command
            .args(["-MMD", "-MF"])
            .arg(self.object.with_extension("d"))
            .arg("-o")
            .arg(&self.object)
            .output()?;
        let messages = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            let _ = fs::remove_file(self.stamp());
            anyhow::bail!("{messages}");
        }
        eprint!("{messages}");
        Ok(fs::rename(started, self.stamp())?)
    }
}
