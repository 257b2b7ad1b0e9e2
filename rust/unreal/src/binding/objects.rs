//! What Lua holds for each object: a handle, or the `self` table of a bound one. Neither keeps the object alive.

use rustc_hash::FxHashMap;

use super::engine::{Object, Pinned, Weak};
use super::ffi::{self, ETypeKind};
use super::lua::{Index, Kind, Ref, Stack, Tagged};
use super::{input, marshal, members};

/// The `self` of an object that is bound to a module.
#[derive(Clone, Copy)]
pub struct Bound {
    /// What the session passed to `Binding::bind`.
    pub tag: u32,
    pub(super) table: Ref,
    pub(super) module: Ref,
}

#[derive(Clone, Copy)]
pub struct Handle(pub Weak);

impl Tagged for Handle {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f02;
}

#[derive(Clone, Copy)]
enum Face {
    Handle(Ref),
    Bound(Bound),
}

#[derive(Default)]
pub struct Objects {
    /// By address. An entry stays until the engine deletes the object, so one object is always one Lua value.
    faces: FxHashMap<usize, Face>,
    /// The table of each type, such as `UE.AActor`, by address.
    types: FxHashMap<usize, Ref>,
    /// The object behind each `self` and each type's table, by the table's identity.
    tables: FxHashMap<usize, Weak>,
    pins: FxHashMap<Weak, Pinned>,
    /// The `InitTable` for an object that is being bound dynamically.
    pub initial: Option<(Object, Ref)>,
}

impl Objects {
    #[inline]
    pub fn bound(&self, object: Object) -> Option<Bound> {
        match self.faces.get(&object.address())? {
            Face::Bound(bound) => Some(*bound),
            Face::Handle(_) => None,
        }
    }
}

impl Face {
    #[inline]
    fn value(self) -> Ref {
        match self {
            Self::Handle(handle) => handle,
            Self::Bound(bound) => bound.table,
        }
    }
}

#[inline]
fn face(stack: Stack, object: Object) -> Option<Face> {
    stack
        .state()
        .objects
        .borrow()
        .faces
        .get(&object.address())
        .copied()
}

/// Pushes nil for a destroyed object. The first push of an object may bind it, which runs scripts.
#[inline]
pub fn push(stack: Stack, object: Option<Object>) -> Result<(), String> {
    let Some(object) = object.filter(|object| ffi::IsLive(object)) else {
        stack.push_nil();
        return Ok(());
    };
    match face(stack, object) {
        Some(known) => stack.push_ref(known.value()),
        None => push_first(stack, object)?,
    }
    Ok(())
}

#[cold]
fn push_first(stack: Stack, object: Object) -> Result<(), String> {
    stack.reserve(16)?;
    if ffi::TypeKindOf(&object) == ETypeKind::NotAType {
        let host = stack.state().host()?;
        stack.leave(|| {
            host.bind_static(object);
            Ok(())
        })?;
    }
    if let Some(known) = face(stack, object) {
        stack.push_ref(known.value());
    } else {
        push_handle(stack, object);
        let handle = Face::Handle(stack.keep_copy(-1));
        stack
            .state()
            .objects
            .borrow_mut()
            .faces
            .insert(object.address(), handle);
    }
    Ok(())
}

fn push_handle(stack: Stack, object: Object) {
    stack.push_userdata(Handle(object.weak()));
    members::push_handle_metatable(stack, object.class());
    stack.set_metatable(-2);
}

/// The object whose own handle, `self` or type table this is.
#[inline(always)]
fn exactly(stack: Stack, index: Index) -> Option<Weak> {
    match stack.userdata::<Handle>(index) {
        Some(handle) => Some(handle.0),
        None => of_table(stack, index),
    }
}

#[inline(always)]
pub fn of_table(stack: Stack, index: Index) -> Option<Weak> {
    stack
        .state()
        .objects
        .borrow()
        .tables
        .get(&stack.identity(index))
        .copied()
}

/// The object that a value stands for, alive or not.
#[inline(always)]
pub fn weak(stack: Stack, index: Index) -> Option<Weak> {
    exactly(stack, index).or_else(|| in_object_field(stack, index))
}

/// A `self` whose object has been deleted is known only by its `Object` field.
#[cold]
fn in_object_field(stack: Stack, index: Index) -> Option<Weak> {
    if stack.kind(index) != Kind::Table {
        return None;
    }
    stack.get_field(index, "Object");
    let found = stack.userdata::<Handle>(-1).map(|handle| handle.0);
    stack.pop(1);
    found
}

pub fn live(stack: Stack, index: Index) -> Result<Object, String> {
    let found = weak(stack, index).and_then(Weak::get);
    found.ok_or_else(|| marshal::expected("an object", stack, index))
}

/// A live object of this class or interface.
#[inline(always)]
pub fn live_as(stack: Stack, index: Index, class: Object) -> Result<Object, String> {
    let found = weak(stack, index).and_then(|it| it.get_as(class));
    found.ok_or_else(|| marshal::expected(&class.type_name(), stack, index))
}

pub fn live_class(stack: Stack, index: Index) -> Result<Object, String> {
    let found = weak(stack, index)
        .and_then(Weak::get)
        .filter(|it| it.is_class());
    found.ok_or_else(|| marshal::expected("a class", stack, index))
}

pub fn bind(stack: Stack, object: Object, module: Index, tag: u32) -> Result<(), String> {
    let this = stack.top() + 1;
    let before = face(stack, object);
    if let Some(Face::Bound(bound)) = before {
        stack.push_ref(bound.table);
    } else {
        stack.push_table();
        match before {
            Some(handle) => stack.push_ref(handle.value()),
            None => push_handle(stack, object),
        }
        stack.set_field(this, "Object");
    }
    let kept_module = members::push_self_metatable(stack, object.class(), module);
    stack.set_metatable(this);
    // A call that is under way may hold the slot of an existing `self`.
    let table = match before {
        Some(Face::Bound(bound)) => bound.table,
        _ => stack.keep_copy(this),
    };
    let bound = Bound {
        tag,
        table,
        module: kept_module,
    };

    let mut objects = stack.state().objects.borrow_mut();
    objects.tables.insert(stack.identity(this), object.weak());
    if let Some(Face::Handle(handle)) = objects.faces.insert(object.address(), Face::Bound(bound)) {
        stack.release(handle);
    }
    let initial = objects.initial.filter(|(target, _)| *target == object);
    drop(objects);
    if let Some(Face::Bound(_)) = before {
        input::changed(stack);
    }

    let handler = stack.push_handler();
    stack.push_hook("initialize");
    stack.push_copy(module);
    stack.push_copy(this);
    match initial {
        Some((_, table)) => stack.push_ref(table),
        None => stack.push_nil(),
    }
    stack.call(3, handler)
}

pub fn retarget(stack: Stack, tag: u32, module: Index) {
    let objects = &stack.state().objects;
    let tagged = |face: &Face| match face {
        Face::Bound(bound) if bound.tag == tag => Some(*bound),
        _ => None,
    };
    let found: Vec<Bound> = objects.borrow().faces.values().filter_map(tagged).collect();
    for bound in found {
        stack.push_ref(bound.table);
        if let Some(object) = of_table(stack, -1).and_then(Weak::get) {
            let module = members::push_self_metatable(stack, object.class(), module);
            stack.set_metatable(-2);
            let face = Face::Bound(Bound { module, ..bound });
            objects.borrow_mut().faces.insert(object.address(), face);
        }
        stack.pop(1);
    }
    input::changed(stack);
}

/// Pushes the table of a type if a script has one, and says whether it did.
pub fn push_known_type(stack: Stack, of: Object) -> bool {
    let known = stack
        .state()
        .objects
        .borrow()
        .types
        .get(&of.address())
        .copied();
    known.map(|table| stack.push_ref(table)).is_some()
}

/// Pushes the table of a class, struct or enum, and gives its index.
pub fn push_type(stack: Stack, of: Object) -> Result<Index, String> {
    if push_known_type(stack, of) {
        return Ok(stack.top());
    }
    let hook = match ffi::TypeKindOf(&of) {
        ETypeKind::Class => "new_class",
        ETypeKind::Struct => "new_struct",
        ETypeKind::Enum => "new_enum",
        _ => return Err(format!("{} is not a type", of.name())),
    };
    let table = stack.call_hook(hook, || push(stack, Some(of)))?;
    let mut objects = stack.state().objects.borrow_mut();
    objects.types.insert(of.address(), stack.keep_copy(table));
    objects.tables.insert(stack.identity(table), of.weak());
    Ok(table)
}

pub fn forget(stack: Stack, address: usize) {
    let mut objects = stack.state().objects.borrow_mut();
    let face = objects.faces.remove(&address).map(Face::value);
    for kept in face.into_iter().chain(objects.types.remove(&address)) {
        stack.push_ref(kept);
        objects.tables.remove(&stack.identity(-1));
        stack.pop(1);
        stack.release(kept);
    }
}

pub fn pin(stack: Stack, object: Object) {
    stack
        .state()
        .objects
        .borrow_mut()
        .pins
        .insert(object.weak(), object.pin());
}

pub fn unpin(stack: Stack, object: Weak) {
    stack.state().objects.borrow_mut().pins.remove(&object);
}

/// A pin on a destroyed actor would keep its whole world from being collected.
pub fn unpin_destroyed(stack: Stack) {
    stack
        .state()
        .objects
        .borrow_mut()
        .pins
        .retain(|object, _| object.get().is_some());
}

pub fn unpin_all(stack: Stack) {
    stack.state().objects.borrow_mut().pins.clear();
}
