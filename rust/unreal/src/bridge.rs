//! The border with the plugin's C++. The binding has its own, for values.
//!
//! An `id` is the bits of an `FWeakObjectPtr`, or zero for nothing: it never names a later object at the same
//! address. An `address` is good until the engine next collects. Nothing here returns `Result`, which would throw.

use crate::entry::{
    append_bytes, bind_object, call_hook, call_patch_point, class_changed, close_session,
    collected, finish_request, open_session, perform, prepare_class, resume, run_lua,
    script_folders, status, suspend, tick,
};

pub use ffi::*;

#[cxx::bridge(namespace = "LuaHotfix")]
mod ffi {
    /// The project's settings, and what the engine knows about this run.
    struct FSettingsData {
        mode: String,
        mounts: Vec<String>,
        project_folder: String,
        plugin_folder: String,
        saved_folder: String,
        store_folder: String,
        trusted_keys: Vec<String>,
        pak_key: String,
        build: String,
        patch_url: String,
        poll_seconds: f32,
        healthy_seconds: f32,
        full_library: bool,
        watch: bool,
        shipping: bool,
        device: String,
    }

    enum ELogLevel {
        Error,
        Warning,
        Display,
    }

    enum ERead {
        Done,
        Missing,
        Failed,
    }

    struct FEntryData {
        name: String,
        is_folder: bool,
    }

    /// What a class has under some name, not counting our aliases. `id` is zero if it has nothing.
    #[derive(Clone, Copy, Default)]
    struct FFunctionData {
        id: u64,
        flags: u32,
        owner: u64,
        owner_is_native: bool,
        owner_is_interface: bool,
        has_body: bool,
        is_rep_notify: bool,
    }

    /// Whose object something is. An object outside any world has no game instance.
    struct FHomeData {
        game_instance: u64,
        in_world: bool,
    }

    /// One parameter, or the result, of a C++ function marked as patchable.
    struct FParameterData {
        kind: u8,
        type_address: usize,
        is_output: bool,
        is_result: bool,
    }

    enum EAction {
        Reload,
        Plan,
        Rollback,
        Mount,
        MountNewest,
        Unmount,
        Rebind,
        ReportHealthy,
    }

    enum ELuaCommand {
        Code,
        Module,
        Collect,
    }

    /// The numbers in these are the order of the enums of the same names in `LuaHotfixReport.h`.
    struct FBindingData {
        class_name: String,
        action: u8,
    }

    struct FChangeData {
        name: String,
        line: u32,
        change: u8,
        kind: u8,
        bindings: Vec<FBindingData>,
    }

    struct FNoteData {
        line: u32,
        text: String,
        is_warning: bool,
    }

    struct FModuleData {
        name: String,
        file: String,
        functions: Vec<FChangeData>,
        notes: Vec<FNoteData>,
    }

    #[derive(Default)]
    struct FReportData {
        succeeded: bool,
        has_warnings: bool,
        text: String,
        file: String,
        line: u32,
        modules: Vec<FModuleData>,
    }

    // Game thread only.
    #[namespace = "LuaHotfix::Core"]
    extern "Rust" {
        #[cxx_name = "OpenSession"]
        fn open_session(game_instance: u64, settings: &FSettingsData);
        #[cxx_name = "CloseSession"]
        fn close_session(game_instance: u64);
        #[cxx_name = "Tick"]
        fn tick();
        /// Loads the module of an object that is not constructed yet, and hooks its class.
        #[cxx_name = "PrepareClass"]
        fn prepare_class(object_address: usize);
        /// False if the object is not ready, or its game instance is not known yet.
        #[cxx_name = "BindObject"]
        fn bind_object(object_address: usize) -> bool;
        /// The class has been loaded or recompiled.
        #[cxx_name = "ClassChanged"]
        fn class_changed(class_id: u64);
        #[cxx_name = "Collected"]
        fn collected();
        #[cxx_name = "Suspend"]
        fn suspend();
        #[cxx_name = "Resume"]
        fn resume();
        #[cxx_name = "Perform"]
        fn perform(action: EAction, arguments: Vec<String>) -> FReportData;
        #[cxx_name = "RunLua"]
        fn run_lua(command: ELuaCommand, text: &str, game_instance: u64);
        #[cxx_name = "ScriptFolders"]
        fn script_folders(settings: &FSettingsData) -> Vec<String>;
        #[cxx_name = "Status"]
        fn status() -> String;
        /// A `code` of zero means that no answer came.
        #[cxx_name = "FinishRequest"]
        fn finish_request(request: u64, code: i32, body: &[u8]);
        /// False if Lua wants nothing of this call, in which case the frame is untouched.
        #[cxx_name = "CallHook"]
        unsafe fn call_hook(
            entry_address: usize,
            object_address: usize,
            frame: usize,
            result: usize,
        ) -> bool;
        #[cxx_name = "CallPatchPoint"]
        unsafe fn call_patch_point(point: u32, object_address: usize, values: &[usize]) -> bool;
    }

    // Any thread.
    #[namespace = "LuaHotfix::Core"]
    extern "Rust" {
        /// C++ can only fill a `Vec` one element at a time.
        #[cxx_name = "AppendBytes"]
        fn append_bytes(to: &mut Vec<u8>, bytes: &[u8]);
    }

    // Any thread.
    unsafe extern "C++" {
        include!("EngineServices.h");

        fn WriteLog(level: ELogLevel, text: &str);
        fn ReadScriptFile(path: &str, bytes: &mut Vec<u8>) -> ERead;
        fn ListFolder(path: &str) -> Vec<FEntryData>;
    }

    // Game thread only. A `String` that a change returns is empty, or says why nothing was changed.
    unsafe extern "C++" {
        fn MountPakFile(path: &str, order: u32, probe: &str) -> String;
        fn UnmountPakFile(path: &str);
        fn StartRequest(request: u64, url: &str, is_post: bool, body: &[u8], timeout_seconds: f32);
        fn BroadcastReport(game_instance: u64, report: &FReportData);
        fn QueueExistingObjects();

        fn AddressOf(id: u64) -> usize;
        fn NameById(id: u64) -> String;
        fn PathById(id: u64) -> String;
        fn CppNameOfClass(class_id: u64) -> String;
        fn FindLoadedClass(path: &str) -> u64;
        fn ParentOfClass(class_id: u64) -> u64;
        fn IsSubclass(class_id: u64, parent_id: u64) -> bool;
        fn FindClassFunction(class_id: u64, name: &str) -> FFunctionData;
        fn DefaultObjectOf(class_id: u64) -> usize;
        unsafe fn IdOfAddress(address: usize) -> u64;
        /// Zero unless the object is a class.
        unsafe fn IdIfClass(address: usize) -> u64;
        unsafe fn ClassIdOf(address: usize) -> u64;
        unsafe fn ModuleNameOf(address: usize) -> String;
        unsafe fn IsObjectReady(address: usize) -> bool;
        unsafe fn HomeOf(address: usize) -> FHomeData;

        fn HookInPlace(function: u64) -> String;
        fn AddAlias(class_id: u64, function: u64, entry: &mut u64) -> String;
        fn RemoveHook(entry: u64);
        /// The function to run for the body that `function` had before any hook.
        fn OriginalOf(function: u64) -> usize;

        /// The marked function with this name, such as `AEntity::Heal`, or zero.
        fn FindPatchPoint(name: &str) -> u32;
        fn DescribePatchPoint(point: u32, has_self: &mut bool) -> Vec<FParameterData>;
        fn SetPatchPoint(point: u32, is_patched: bool);
        unsafe fn RunPatchPointBody(point: u32, object_address: usize, values: &[usize]) -> bool;
    }
}
