//! Loads the binding's own Lua, and gives it the native functions that it is built on.

use std::rc::Rc;

use luahotfix_reload::Origin;
use mlua::{Lua, Table, UserData, UserDataMethods};

use super::call_engine::{self, Route};
use super::engine::{Object, Type};
use super::ffi::{self, EStorage, ETypeKind, UObject};
use super::lua::{Answer, Index, Kind, Stack, Value, native};
use super::metatables::methods;
use super::state::State;
use super::{array, delegate, hashed, input, marshal, members, objects, spawn, structs};

/// In the order that they run. Each is called with the natives and the hooks.
const SCRIPTS: [(&str, &str); 9] = [
    ("unlua", include_str!("scripts/unlua.lua")),
    ("types", include_str!("scripts/types.lua")),
    ("collision", include_str!("scripts/collision.lua")),
    ("objects", include_str!("scripts/objects.lua")),
    ("containers", include_str!("scripts/containers.lua")),
    ("vectors", include_str!("scripts/vectors.lua")),
    ("rotations", include_str!("scripts/rotations.lua")),
    ("defaults", include_str!("scripts/defaults.lua")),
    ("input", include_str!("scripts/input.lua")),
];

struct Statement(Origin);

impl UserData for Statement {
    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_method("is_live", |_, this, ()| Ok(this.0.is_live()));
        methods.add_method("is_gone", |_, this, ()| Ok(this.0.is_gone()));
    }
}

pub fn install(lua: &Lua, state: &Rc<State>) -> mlua::Result<()> {
    let (natives, hooks): (Table, Table) = Stack::make(lua, |stack| {
        let (natives, hooks) = (stack.push_table(), stack.push_table());
        state.hooks.get_or_init(|| stack.keep_copy(hooks));
        install_natives(stack, natives);
        for install in [structs::install, spawn::install, input::install] {
            install(stack, natives);
        }
        for install in [array::install, hashed::install, delegate::install] {
            install(stack, hooks);
        }
    })?;
    let state = Rc::downgrade(state);
    let origin = lua.create_function(move |lua, ()| {
        let host = state.upgrade().and_then(|state| state.host().ok());
        Ok(host.and_then(|host| host.origin(lua)).map(Statement))
    })?;
    natives.raw_set("origin", origin)?;
    for (name, text) in SCRIPTS {
        lua.load(text)
            .set_name(format!("=UnLua/{name}"))
            .call::<()>((&natives, &hooks))?;
    }
    Ok(())
}

fn install_natives(stack: Stack, natives: Index) {
    stack.set_natives(
        natives,
        &[
            ("log", native(log)),
            ("find_type", native(find_type)),
            (
                "type_table",
                native(|stack| objects::push_type(stack, objects::live(stack, 1)?).map(|_| 1)),
            ),
            (
                "type_name",
                native(|stack| give_text(stack, &objects::live(stack, 1)?.type_name())),
            ),
            (
                "parent_type",
                native(|stack| give_object(stack, objects::live(stack, 1)?.parent())),
            ),
            ("class_function", native(class_function)),
            ("enum_entries", native(enum_entries)),
            ("new_container", native(new_container)),
            ("pin", native(pin)),
            (
                "forget_members",
                native(|stack| {
                    members::forget(stack);
                    Ok(0)
                }),
            ),
        ],
    );
    stack.set_natives(
        natives,
        methods!("":
            "Load" => load,
            "IsValid" => |stack| give_bool(stack, objects::live(stack, 1).is_ok()),
            "GetName" => |stack| give_text(stack, &objects::live(stack, 1)?.name()),
            "GetOuter" => |stack| related(stack, ffi::OuterOf),
            "GetClass" => |stack| related(stack, ffi::ClassOf),
            "GetWorld" => |stack| related(stack, ffi::WorldOf),
            "GetDefaultObject" => default_object,
            "GetTimeSeconds" => world_seconds,
            "IsA" => is_a,
            "IsChildOf" => is_child_of,
        ),
    );
}

fn give_bool(stack: Stack, value: bool) -> Answer {
    stack.push_bool(value);
    Ok(1)
}

fn give_text(stack: Stack, text: &str) -> Answer {
    stack.push_str(text);
    Ok(1)
}

fn give_object(stack: Stack, object: Option<Object>) -> Answer {
    objects::push(stack, object).map(|()| 1)
}

fn related(stack: Stack, find: fn(&UObject) -> *mut UObject) -> Answer {
    give_object(stack, Object::from_engine(find(&*objects::live(stack, 1)?)))
}

/// `(level, text)`
fn log(stack: Stack) -> Answer {
    let text = stack.show(2);
    match stack.str(1) {
        Some("error") => tracing::error!(target: "lua", "{text}"),
        Some("warning") => tracing::warn!(target: "lua", "{text}"),
        _ => tracing::info!(target: "lua", "{text}"),
    }
    Ok(0)
}

fn find_type(stack: Stack) -> Answer {
    match marshal::read_name(stack, 1)
        .ok()
        .and_then(Object::native_type)
    {
        Some(found) => objects::push_type(stack, found).map(|_| 1),
        None => Ok(0),
    }
}

/// `(class, name, original)`
fn class_function(stack: Stack) -> Answer {
    let class = objects::live_class(stack, 1)?;
    let Some(function) = stack.str(2).and_then(|name| class.function(name)) else {
        return Ok(0);
    };
    call_engine::push_function(
        stack,
        function,
        if stack.is_true(3) {
            Route::Original
        } else {
            Route::Exact
        },
    );
    Ok(1)
}

/// Gives a flat list of name, display name and value, and whether the enum is declared in C++.
fn enum_entries(stack: Stack) -> Answer {
    let of = objects::live(stack, 1)?;
    let list = stack.push_table();
    for (index, entry) in ffi::EnumEntries(&of).iter().enumerate() {
        stack.push_str(&entry.name);
        stack.set_item(list, 3 * index + 1);
        stack.push_str(&entry.display_name);
        stack.set_item(list, 3 * index + 2);
        stack.push_integer(entry.value);
        stack.set_item(list, 3 * index + 3);
    }
    stack.push_bool(of.is_native());
    Ok(2)
}

/// The type that a sample value, or a type's table, stands for.
fn sample_type(stack: Stack, index: Index) -> Result<&'static Type, String> {
    let (storage, of) = match stack.kind(index) {
        Kind::Boolean => (EStorage::Bool, None),
        Kind::Number if stack.is_integer(index) => (EStorage::Int32, None),
        Kind::Number => (EStorage::Double, None),
        Kind::String => (EStorage::String, None),
        _ if let Some(value) = stack.userdata::<Value>(index) => return Ok(value.ty),
        _ => {
            let wrong = |_| marshal::expected("a sample value or a type", stack, index);
            let object = objects::live(stack, index).map_err(wrong)?;
            match ffi::TypeKindOf(&object) {
                ETypeKind::Class => (EStorage::Object, Some(object)),
                ETypeKind::Struct => (EStorage::Struct, Some(object)),
                ETypeKind::Enum => (EStorage::Int64, None),
                _ => (EStorage::Object, Some(object.class())),
            }
        }
    };
    Ok(Type::simple(storage, of))
}

/// `(name, sample, [sample])`
fn new_container(stack: Stack) -> Answer {
    let name = stack.show(1);
    let ty = sample_type(stack, 2).and_then(|first| match name.as_str() {
        "TArray" => Type::container(EStorage::Array, first, None),
        "TSet" => Type::container(EStorage::Set, first, None),
        _ => Type::container(EStorage::Map, first, Some(sample_type(stack, 3)?)),
    });
    Value::push_new(stack, ty.map_err(|error| format!("{name}: {error}"))?);
    Ok(1)
}

/// `(object, pinned)`
fn pin(stack: Stack) -> Answer {
    if stack.is_true(2) {
        stack.state().check_open()?;
        objects::pin(stack, objects::live(stack, 1)?);
    } else if let Some(object) = objects::weak(stack, 1) {
        objects::unpin(stack, object);
    }
    Ok(0)
}

fn load(stack: Stack) -> Answer {
    let path = marshal::read_name(stack, 1)?;
    give_object(
        stack,
        stack.leave(|| Ok(Object::from_engine(ffi::LoadByPath(path))))?,
    )
}

fn default_object(stack: Stack) -> Answer {
    give_object(
        stack,
        Object::from_engine(ffi::DefaultObject(&*objects::live_class(stack, 1)?)),
    )
}

fn world_seconds(stack: Stack) -> Answer {
    stack.push_number(ffi::WorldSeconds(&*objects::live(stack, 1)?));
    Ok(1)
}

fn is_a(stack: Stack) -> Answer {
    let (object, class) = (objects::live(stack, 1)?, objects::live_class(stack, 2)?);
    give_bool(stack, object.weak().get_as(class).is_some())
}

fn is_child_of(stack: Stack) -> Answer {
    give_bool(
        stack,
        ffi::IsChild(
            &*objects::live_class(stack, 1)?,
            &*objects::live_class(stack, 2)?,
        ),
    )
}
