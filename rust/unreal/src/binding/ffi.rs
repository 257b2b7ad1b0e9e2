//! The binding's bridge. Classes, structs, enums and functions all cross as `UObject`.
//!
//! A function that takes an address is `unsafe`, and only the `engine` module calls those.

#![allow(clippy::missing_safety_doc, clippy::too_many_arguments)]

pub use self::reflection::*;
use super::lifetime::{on_collected, on_deleted};
use super::{delegate::on_callback, latent::on_resume};

#[cxx::bridge(namespace = "LuaHotfix::Binding")]
mod reflection {
    /// How a value is stored. The values up to `Struct` are also `EValueKind`, in the plugin's public header.
    #[derive(Debug, Hash)]
    enum EStorage {
        Bool,
        Int8,
        Int16,
        Int32,
        Int64,
        UInt8,
        UInt16,
        UInt32,
        UInt64,
        Float,
        Double,
        String,
        Name,
        Text,
        Object,
        Class,
        Struct,
        WeakObject,
        SoftObject,
        SoftClass,
        Interface,
        Array,
        Set,
        Map,
        Delegate,
        Multicast,
        Unsupported,
    }

    enum ETypeKind {
        NotAType,
        Class,
        Struct,
        Enum,
    }

    struct FPropertyInfo {
        storage: EStorage,
        /// The class, struct, enum or delegate signature, if the storage has one.
        of: *mut UObject,
        /// The element, or the key of a map.
        first: *const FProperty,
        /// The value of a map.
        second: *const FProperty,
        /// For a bool, of the byte that holds it.
        offset: u32,
        /// For a bool, its bit.
        mask: u8,
        flags: u64,
    }

    #[derive(Clone, Copy)]
    struct FLayout {
        size: u32,
        align: u32,
        flags: u64,
    }

    struct FFunctionInfo {
        owner: *mut UObject,
        flags: u32,
        parameters_size: u32,
    }

    /// The array's elements, or the slots of a set or map, some of which are holes.
    #[derive(Clone, Copy)]
    struct FExtent {
        data: *mut u8,
        count: u32,
        slots: u32,
    }

    struct FEnumEntry {
        name: String,
        display_name: String,
        value: i64,
    }

    struct FSpawnRequest {
        owner: *mut UObject,
        instigator: *mut UObject,
        level: *mut UObject,
        collision: u8,
    }

    enum EInputKind {
        Unknown,
        Key,
        Action,
        Axis,
        Touch,
    }

    struct FInputRequest {
        kind: EInputKind,
        name: String,
        event: u8,
        shift: bool,
        ctrl: bool,
        alt: bool,
        cmd: bool,
        consume: bool,
        when_paused: bool,
    }

    extern "Rust" {
        #[cxx_name = "OnObjectDeleted"]
        fn on_deleted(object: usize);
        #[cxx_name = "OnGarbageCollected"]
        fn on_collected();
        #[cxx_name = "OnCallback"]
        unsafe fn on_callback(proxy: usize, parameters: *mut u8);
        #[cxx_name = "OnResume"]
        fn on_resume(ticket: i32);
    }

    unsafe extern "C++" {
        include!("Binding/BindingTypes.h");

        #[namespace = ""]
        type UObject;
        #[namespace = ""]
        type FProperty;
        #[namespace = ""]
        type FFrame;
        type FPin;
    }

    // BindingObjects.cpp
    unsafe extern "C++" {
        include!("Binding/BindingApi.h");

        fn WatchObjects(watch: bool);
        fn MakeWeak(object: &UObject) -> u64;
        fn Resolve(weak: u64) -> *mut UObject;
        fn ResolveAs(weak: u64, of_class: &UObject) -> *mut UObject;
        fn IsLive(object: &UObject) -> bool;
        fn PinObject(object: &UObject) -> UniquePtr<FPin>;
        fn ClassOf(object: &UObject) -> *mut UObject;
        fn OuterOf(object: &UObject) -> *mut UObject;
        fn WorldOf(object: &UObject) -> *mut UObject;
        fn NameOf(object: &UObject) -> String;
        fn PathOf(object: &UObject) -> String;
        fn LoadByPath(path: &str) -> *mut UObject;
        fn CheckNewObject(of_class: &UObject, outer: &UObject, name: &str) -> String;
        fn MakeObject(of_class: &UObject, outer: &UObject, name: &str) -> *mut UObject;
        fn TransientPackage() -> *mut UObject;
        unsafe fn BeginSpawn(
            world: &UObject,
            of_class: &UObject,
            transform: *const u8,
            name: &str,
            request: &FSpawnRequest,
        ) -> *mut UObject;
        unsafe fn FinishSpawn(actor: &UObject, transform: *const u8);
        fn AbandonSpawn(actor: &UObject);
        fn WorldSeconds(world: &UObject) -> f64;
    }

    // BindingReflection.cpp
    unsafe extern "C++" {
        fn FindType(kind: ETypeKind, name: &str) -> *mut UObject;
        fn TypeKindOf(object: &UObject) -> ETypeKind;
        fn PrefixedName(of: &UObject) -> String;
        fn SuperOf(of: &UObject) -> *mut UObject;
        fn IsChild(of: &UObject, parent: &UObject) -> bool;
        fn IsInterface(of_class: &UObject) -> bool;
        fn DefaultObject(of_class: &UObject) -> *mut UObject;
        fn EnumEntries(of: &UObject) -> Vec<FEnumEntry>;
        fn FindMemberProperty(of: &UObject, name: &str) -> *const FProperty;
        fn FindMemberFunction(of_class: &UObject, name: &str) -> *mut UObject;
        fn FindSameFunction(object: &UObject, function: &UObject) -> *mut UObject;
        fn DescribeFunction(function: &UObject) -> FFunctionInfo;
        fn FunctionMetadata(function: &UObject, key: &str) -> String;
        fn PropertiesOf(of: &UObject) -> Vec<usize>;
        fn DescribeProperty(property: &FProperty) -> FPropertyInfo;
        fn PropertyName(property: &FProperty) -> String;
        fn PropertyLayout(property: &FProperty) -> FLayout;
        /// `shape` is the storage, then that of each element; `structs` has the struct for each, or zero.
        fn MakeProperty(shape: &[u8], structs: &[usize]) -> *const FProperty;
        fn ReleaseProperty(property: &FProperty);
    }

    // BindingValues.cpp
    unsafe extern "C++" {
        unsafe fn ConstructValue(property: &FProperty, value: *mut u8);
        unsafe fn DestructValue(property: &FProperty, value: *mut u8);
        unsafe fn CopyValue(property: &FProperty, to: *mut u8, from: *const u8);
        unsafe fn SameValue(property: &FProperty, left: *const u8, right: *const u8) -> bool;
        /// Gives the length, and writes the text if it fits.
        unsafe fn ReadText(storage: EStorage, value: *const u8, to: *mut u8, room: usize) -> usize;
        unsafe fn WriteText(storage: EStorage, value: *mut u8, text: *const u8, length: usize);
        unsafe fn ReadObject(property: &FProperty, value: *const u8) -> *mut UObject;
        unsafe fn WriteObject(property: &FProperty, value: *mut u8, object: *mut UObject);
        unsafe fn ReadInterface(value: *const u8) -> *mut UObject;
        unsafe fn WriteInterface(value: *mut u8, object: *mut UObject, of_class: *mut UObject);

        unsafe fn ArrayExtent(value: *mut u8) -> FExtent;
        unsafe fn ArrayInsert(property: &FProperty, value: *mut u8, index: u32, count: u32);
        unsafe fn ArrayRemove(property: &FProperty, value: *mut u8, index: u32, count: u32);
        unsafe fn HashExtent(property: &FProperty, value: *mut u8) -> FExtent;
        /// Null for a hole. A set's value is its key.
        unsafe fn HashEntry(property: &FProperty, value: *mut u8, slot: u32, key: bool) -> *mut u8;
        unsafe fn HashFind(property: &FProperty, value: *mut u8, key: *const u8) -> i32;
        unsafe fn HashAdd(property: &FProperty, value: *mut u8, key: *const u8, item: *const u8);
        unsafe fn HashRemove(property: &FProperty, value: *mut u8, slot: u32);
    }

    // BindingCalls.cpp
    unsafe extern "C++" {
        /// False if `function` takes more than `size` bytes of parameters.
        unsafe fn Invoke(object: &UObject, function: &UObject, buffer: *mut u8, size: u32) -> bool;
        /// The parameters of a call from `ProcessEvent`, or null for a call from bytecode.
        unsafe fn FrameLocals(frame: *mut FFrame) -> *mut u8;
        unsafe fn FrameOutput(frame: *mut FFrame, offset: u32) -> *mut u8;
        /// Evaluates the next argument into `to`, and gives the variable that it named, if any.
        unsafe fn FrameStep(frame: *mut FFrame, to: *mut u8) -> *mut u8;
        unsafe fn FrameFinish(frame: *mut FFrame);

        unsafe fn WriteLatentInfo(value: *mut u8, target: &UObject, ticket: i32);
        fn IsLatentPending(target: &UObject, ticket: i32) -> bool;
        fn RemoveResumeFunction();
    }

    // LuaHotfixCallback.cpp
    unsafe extern "C++" {
        fn MakeProxy(owner: &UObject) -> *mut UObject;
        fn RetireProxy(proxy: &UObject);
        /// A null proxy unbinds.
        unsafe fn BindDelegate(value: *mut u8, proxy: *mut UObject);
        unsafe fn AddToMulticast(
            property: &FProperty,
            owner: *mut UObject,
            value: *mut u8,
            proxy: &UObject,
        );
        /// A null proxy removes every listener.
        unsafe fn RemoveFromMulticast(
            property: &FProperty,
            owner: *mut UObject,
            value: *mut u8,
            proxy: *mut UObject,
        );
        unsafe fn IsDelegateBound(property: &FProperty, value: *const u8) -> bool;
        unsafe fn FireDelegate(property: &FProperty, value: *const u8, parameters: *mut u8);
    }

    // BindingInput.cpp
    unsafe extern "C++" {
        fn IsInputName(kind: EInputKind, name: &str) -> bool;
        /// Each actor that takes input, followed by its input component.
        fn InputReceivers() -> Vec<usize>;
        fn AddInput(component: &UObject, proxy: &UObject, request: &FInputRequest);
        fn RemoveInput(component: &UObject, proxy: &UObject);
    }
}
