//! Makes objects and actors, and binds them to a module that the script names.

use super::engine::{Object, Temporary};
use super::ffi::{self, FSpawnRequest};
use super::lua::{Answer, Index, Kind, Stack};
use super::metatables::methods;
use super::{marshal, objects, structs};

/// The number of values of `ESpawnActorCollisionHandlingMethod`.
const COLLISION_METHODS: i64 = 5;

pub fn install(stack: Stack, natives: Index) {
    stack.set_natives(
        natives,
        methods!("": "NewObject" => new_object, "SpawnActor" => spawn_actor),
    );
}

/// Reads an argument that may be nil. `name` is for the error.
fn optional<T>(
    stack: Stack,
    index: Index,
    name: &str,
    read: impl FnOnce() -> Result<T, String>,
) -> Result<Option<T>, String> {
    let given = stack.kind(index) != Kind::Nil;
    given
        .then(read)
        .transpose()
        .map_err(|error| format!("parameter '{name}': {error}"))
}

fn object_of(stack: Stack, index: Index, class: &str) -> Result<Object, String> {
    objects::live_as(
        stack,
        index,
        Object::native_type(class).ok_or_else(|| format!("the engine has no {class}"))?,
    )
}

fn class_at(stack: Stack, index: Index) -> Result<Object, String> {
    objects::live_class(stack, index).map_err(|error| format!("parameter 'Class': {error}"))
}

/// The module's name at `index`, loaded now, so that a bad one fails before anything is made.
fn module_at<'a>(stack: Stack, index: Index) -> Result<Option<&'a str>, String> {
    let module = optional(stack, index, "Module", || marshal::read_name(stack, index))?
        .filter(|it| !it.is_empty());
    if module.is_some() {
        stack.call_hook("load_module", || {
            stack.push_copy(index);
            Ok(())
        })?;
    }
    Ok(module)
}

/// Binds to the module, or to that of the object's class, with the value at `initial` for `Initialize`.
fn bind(stack: Stack, object: Object, module: Option<&str>, initial: Index) -> Result<(), String> {
    let (state, kept) = (stack.state(), stack.keep_copy(initial));
    let outer = state.objects.borrow_mut().initial.replace((object, kept));
    let bound = state.host().and_then(|host| match module {
        Some(module) => host.bind_dynamic(object, module),
        None => {
            host.bind_static(object);
            Ok(())
        }
    });
    state.objects.borrow_mut().initial = outer;
    stack.release(kept);
    bound
}

/// `(Class, Outer, Name, Module, InitTable)`
fn new_object(stack: Stack) -> Answer {
    stack.set_top(5);
    let class = class_at(stack, 1)?;
    let outer = optional(stack, 2, "Outer", || objects::live(stack, 2))?;
    let outer = outer
        .or_else(|| Object::from_engine(ffi::TransientPackage()))
        .ok_or("no transient package")?;
    let name = optional(stack, 3, "Name", || marshal::read_name(stack, 3))?.unwrap_or_default();
    let module = module_at(stack, 4)?;
    let fault = ffi::CheckNewObject(&class, &outer, name);
    if !fault.is_empty() {
        return Err(format!("{} {fault}", class.type_name()));
    }
    let object = stack.leave(|| {
        let object = Object::from_engine(ffi::MakeObject(&class, &outer, name))
            .ok_or("the engine made nothing")?;
        bind(stack, object, module, 5).map(|()| object)
    })?;
    objects::push(stack, Some(object)).map(|()| 1)
}

/// `(World, Class, Transform, Collision, Owner, Instigator, Module, InitTable, Level, Name)`
fn spawn_actor(stack: Stack) -> Answer {
    stack.set_top(10);
    let (world, class) = (object_of(stack, 1, "UWorld")?, class_at(stack, 2)?);
    if !Object::native_type("AActor").is_some_and(|actor| ffi::IsChild(&class, &actor)) {
        return Err(format!("{} is not a class of actor", class.type_name()));
    }
    let collision = optional(stack, 4, "Collision", || {
        let method = stack
            .integer(4)
            .filter(|it| (0..COLLISION_METHODS).contains(it));
        method.ok_or_else(|| marshal::expected("an ESpawnActorCollisionHandlingMethod", stack, 4))
    })?;
    let pointer = |index, name, class| {
        optional(stack, index, name, || object_of(stack, index, class)).map(Object::pointer)
    };
    let request = FSpawnRequest {
        owner: pointer(5, "Owner", "AActor")?,
        instigator: pointer(6, "Instigator", "APawn")?,
        level: pointer(9, "Level", "ULevel")?,
        collision: collision.unwrap_or_default() as u8,
    };
    let name = optional(stack, 10, "Name", || marshal::read_name(stack, 10))?.unwrap_or_default();
    let module = module_at(stack, 7)?;

    let actor = Temporary::with(structs::native_struct("FTransform")?, |transform| {
        optional(stack, 3, "Transform", || marshal::read(stack, 3, transform))?;
        stack.leave(|| {
            let Some(actor) = transform.begin_spawn(world, class, name, &request) else {
                return Ok(None);
            };
            if let Err(error) = bind(stack, actor, module, 8) {
                ffi::AbandonSpawn(&actor);
                return Err(error);
            }
            transform.finish_spawn(actor);
            Ok(Some(actor))
        })
    })?;
    objects::push(stack, actor).map(|()| 1)
}
