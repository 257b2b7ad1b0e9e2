//! Where C++ comes in. Nothing unwinds out of these functions.

use smallvec::SmallVec;

use crate::binding::{Arguments, Object};
use crate::bridge::{EAction, ELuaCommand, FReportData, FSettingsData};
use crate::engine::Id;
use crate::guard::catch;
use crate::overrides::{Call, Target, patch_point, route};
use crate::{config, game, log, report, transport};

pub fn open_session(game_instance: u64, settings: &FSettingsData) {
    log::install();
    catch("start-up", || game::open(Id(game_instance), settings));
}

pub fn close_session(game_instance: u64) {
    catch("shutdown", || game::close(Id(game_instance)));
}

pub fn tick() {
    catch("a frame", game::tick);
}

pub fn prepare_class(address: usize) {
    // SAFETY: the plugin passes an object that exists.
    let object = unsafe { Object::from_address(address) };
    catch("binding", || object.map(game::prepare_class));
}

pub fn bind_object(address: usize) -> bool {
    // SAFETY: the plugin passes an object that exists.
    let object = unsafe { Object::from_address(address) };
    catch("binding", || object.is_none_or(|it| game::bind(it, None))).unwrap_or(true)
}

pub fn class_changed(class: u64) {
    catch("binding", || game::class_changed(Id(class)));
}

pub fn collected() {
    catch("a collection", game::collected);
}

pub fn suspend() {
    catch("suspension", game::suspend);
}

pub fn resume() {
    catch("resumption", game::resume);
}

pub fn perform(action: EAction, arguments: Vec<String>) -> FReportData {
    log::install();
    let done = catch("a command", || game::perform(action, &arguments));
    done.unwrap_or_else(|| report::refusal("LuaHotfix met an internal error; see the log."))
}

pub fn run_lua(command: ELuaCommand, text: &str, game_instance: u64) {
    log::install();
    catch("a command", || {
        game::run_lua(command, text, Id(game_instance))
    });
}

pub fn script_folders(settings: &FSettingsData) -> Vec<String> {
    catch("a command", || config::script_folders(settings)).unwrap_or_default()
}

pub fn status() -> String {
    catch("a command", game::status).unwrap_or_default()
}

pub fn append_bytes(to: &mut Vec<u8>, bytes: &[u8]) {
    to.extend_from_slice(bytes);
}

pub fn finish_request(request: u64, code: i32, body: &[u8]) {
    catch("a download", || transport::finish(request, code, body));
}

/// # Safety
/// The arguments are those of a thunk that the function `entry` is running, on the game thread.
pub unsafe fn call_hook(entry: usize, object: usize, frame: usize, result: usize) -> bool {
    let mut is_consumed = false;
    catch("a call to Lua", || {
        let route = route(entry)?;
        // SAFETY: the caller's promise.
        let object = unsafe { Object::from_address(object) }?;
        let call = Call::find(Target::Function(route.function), Some(object))?;
        is_consumed = true;
        // SAFETY: the caller's promise; a hooked function's script has been moved out.
        unsafe { Arguments::from_frame(&route.signature, frame, result, |it| call.run(it)) };
        Some(())
    });
    is_consumed
}

/// # Safety
/// `object` is zero or exists, and `values` has the address of each value that the point describes.
pub unsafe fn call_patch_point(point: u32, object: usize, values: &[usize]) -> bool {
    let handled = catch("a call to Lua", || {
        let signature = patch_point::signature(point)?;
        // SAFETY: the caller's promise.
        let call = Call::find(Target::Point(point), unsafe {
            Object::from_address(object)
        })?;
        let values: SmallVec<[_; 16]> = values.iter().map(|&it| it as *mut u8).collect();
        // SAFETY: the caller's promise.
        call.run(&unsafe { Arguments::from_addresses(&signature, &values) });
        Some(())
    });
    handled.flatten().is_some()
}
