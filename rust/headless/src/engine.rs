//! The calls into the stand-in, which are defined in `engine/Launch/Private/EngineLoop.cpp`.

use std::ffi::{CString, c_char};
use std::marker::PhantomData;
use std::ptr;
use std::time::Duration;

use anyhow::{Result, ensure};

unsafe extern "C" {
    fn standin_start(arguments: *const *const c_char) -> bool;
    fn standin_run_tests(prefix: *const c_char, benchmarks: bool) -> bool;
    fn standin_play();
    fn standin_command(line: *const c_char);
    fn standin_frame(seconds: f32) -> bool;
    fn standin_stop();
}

/// A started engine. It stays on the thread that started it, which must be the main one.
pub struct Engine(PhantomData<*const ()>);

impl Engine {
    pub fn start(arguments: &[String]) -> Result<Self> {
        let owned: Vec<CString> = arguments.iter().map(|text| c_string(text)).collect();
        let pointers: Vec<_> = owned
            .iter()
            .map(|text| text.as_ptr())
            .chain([ptr::null()])
            .collect();
        // SAFETY: the list ends with null, and its strings outlive the call.
        let started = unsafe { standin_start(pointers.as_ptr()) };
        ensure!(started, "this build has no editor");
        Ok(Self(PhantomData))
    }

    pub fn run_tests(&mut self, prefix: &str, benchmarks: bool) -> bool {
        // SAFETY: the engine is running, and the string outlives the call.
        unsafe { standin_run_tests(c_string(prefix).as_ptr(), benchmarks) }
    }

    pub fn play(&mut self) {
        // SAFETY: the engine is running.
        unsafe { standin_play() }
    }

    pub fn command(&mut self, line: &str) {
        // SAFETY: the engine is running, and the string outlives the call.
        unsafe { standin_command(c_string(line).as_ptr()) }
    }

    /// False once the game wants to exit.
    pub fn frame(&mut self, elapsed: Duration) -> bool {
        // SAFETY: the engine is running.
        unsafe { standin_frame(elapsed.as_secs_f32()) }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        // SAFETY: the engine is running, and nothing calls it afterwards.
        unsafe { standin_stop() }
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).unwrap_or_default()
}
