//! Structs: their fields, copies, and the numbers inside the maths types.

use super::engine::{Field, Object, Slot, Type};
use super::ffi::{self, EStorage, ETypeKind};
use super::lua::{Answer, Index, Kind, Stack, Tagged, Value, native, upvalue};
use super::metatables::{methods, value_at};
use super::{marshal, objects};

const MEMBERS: Index = upvalue(1);
const OPERATORS: [&str; 6] = ["__add", "__sub", "__mul", "__div", "__unm", "__tostring"];

pub fn fill_metatable(stack: Stack, metatable: Index, ty: &'static Type) {
    let members = stack.push_table();
    for (name, function) in [("__index", native(index)), ("__newindex", native(assign))] {
        stack.push_copy(members);
        stack.push_native(function, 1);
        stack.set_field(metatable, name);
    }
    // A struct such as `FVector_NetQuantize` has the operators of its parent.
    if std::iter::successors(ty.as_struct(), |it| it.parent()).any(|it| {
        objects::push_known_type(stack, it) && {
            let found = stack.get_field(stack.top(), "__tostring") != Kind::Nil;
            stack.pop(if found { 1 } else { 2 });
            found
        }
    }) {
        let table = stack.top();
        for operator in OPERATORS {
            stack.get_field(table, operator);
            stack.set_field(metatable, operator);
        }
    }
}

#[inline(always)]
fn struct_at<'a>(stack: Stack, index: Index) -> Result<&'a Value, String> {
    value_at(stack, index, &[EStorage::Struct], "a struct")
}

/// Pushes the meaning of the key at index 2, and gives it if that is a field.
#[inline(always)]
fn push_member(stack: Stack, ty: &Type) -> Result<Option<Field>, String> {
    stack.push_copy(2);
    if stack.get(MEMBERS) == Kind::Nil {
        look_up(stack, ty)?;
    }
    Ok(stack.userdata::<Field>(-1).copied())
}

#[cold]
fn look_up(stack: Stack, ty: &Type) -> Result<(), String> {
    let (Some(name), Some(owner)) = (stack.str(2), ty.as_struct()) else {
        return Ok(());
    };
    match Field::find(owner, name) {
        Some(field) => stack.push_userdata(field),
        None => drop(stack.call_hook("index", || {
            objects::push_type(stack, owner)?;
            stack.push_copy(2);
            Ok(())
        })?),
    }
    stack.push_copy(2);
    stack.push_copy(-2);
    stack.set(MEMBERS);
    Ok(())
}

fn index(stack: Stack) -> Answer {
    let value = struct_at(stack, 1)?;
    if let Some(field) = push_member(stack, value.ty)? {
        let slot = value.slot()?.field(field);
        match field.ty.is_aggregate() {
            true => value.push_field(stack, 1, field),
            false => marshal::push(stack, slot).map_err(|error| blame(stack, value, error))?,
        }
    }
    Ok(1)
}

fn assign(stack: Stack) -> Answer {
    let value = struct_at(stack, 1)?;
    match push_member(stack, value.ty)? {
        Some(field) => marshal::assign(stack, 3, value.slot_mut()?.field(field)),
        None => Err("no such field".into()),
    }
    .map_err(|error| blame(stack, value, error))?;
    Ok(0)
}

#[cold]
fn blame(stack: Stack, value: &Value, error: String) -> String {
    format!("{}.{}: {error}", value.ty.name, stack.show(2))
}

/// The struct whose table or handle is at `index`.
pub fn type_at(stack: Stack, index: Index) -> Result<&'static Type, String> {
    let found = objects::live(stack, index)
        .ok()
        .filter(|it| ffi::TypeKindOf(it) == ETypeKind::Struct);
    let of = found.ok_or_else(|| marshal::expected("a struct type", stack, index))?;
    Ok(Type::simple(EStorage::Struct, Some(of)))
}

pub fn native_struct(name: &str) -> Result<&'static Type, String> {
    let of = Object::native_type(name).ok_or_else(|| format!("the engine has no {name}"))?;
    Ok(Type::simple(EStorage::Struct, Some(of)))
}

pub fn install(stack: Stack, natives: Index) {
    stack.set_natives(
        natives,
        &[
            ("new_struct", native(new)),
            ("components", native(components)),
        ],
    );
    let shared = stack.push_table();
    stack.set_natives(
        shared,
        methods!("": "Copy" => copy, "CopyFrom" => copy_from),
    );
    stack.set_field(natives, "Struct");
}

/// `(type, [fields])`
fn new(stack: Stack) -> Answer {
    let ty = type_at(stack, 1)?;
    stack.set_top(2);
    let slot = Value::push_new(stack, ty);
    if stack.kind(2) != Kind::Nil {
        marshal::read(stack, 2, slot).map_err(|error| format!("{}: {error}", ty.name))?;
    }
    Ok(1)
}

/// `Copy()` gives a new struct, and `Copy(other)` stores into that one.
fn copy(stack: Stack) -> Answer {
    let value = struct_at(stack, 1)?;
    if stack.kind(2) == Kind::Nil {
        marshal::push(stack, value.slot()?)?;
    } else {
        marshal::assign(stack, 1, struct_at(stack, 2)?.slot_mut()?)?;
        stack.set_top(2);
    }
    Ok(1)
}

fn copy_from(stack: Stack) -> Answer {
    stack.set_top(2);
    marshal::assign(stack, 2, struct_at(stack, 1)?.slot_mut()?)?;
    stack.set_top(1);
    Ok(1)
}

/// The numbers of a maths type, so that the library can move them all in one call.
struct Components {
    ty: &'static Type,
    fields: Vec<Field>,
}

impl Tagged for Components {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f05;
}

impl Components {
    #[inline(always)]
    fn current<'a>(stack: Stack) -> Result<&'a Self, String> {
        stack.boxed(upvalue(1))
    }

    #[inline(always)]
    fn slot(&self, stack: Stack, change: bool) -> Result<Slot, String> {
        let wrong = || marshal::expected(&self.ty.name, stack, 1);
        let value = stack.userdata::<Value>(1).ok_or_else(wrong)?;
        let slot = if change {
            value.slot_mut()?
        } else {
            value.slot()?
        };
        if slot.ty.is(self.ty) {
            Ok(slot)
        } else {
            slot.as_parent(self.ty).ok_or_else(wrong)
        }
    }

    #[inline(always)]
    fn push_new(&self, stack: Stack, first: Index) -> Result<Slot, String> {
        stack.set_top(first + self.fields.len() as Index - 1);
        let slot = Value::push_new(stack, self.ty);
        self.read(stack, first, slot).map(|()| slot)
    }

    #[inline(always)]
    fn read(&self, stack: Stack, first: Index, to: Slot) -> Result<(), String> {
        for (index, field) in (first..).zip(&self.fields) {
            marshal::read(stack, index, to.field(*field))
                .map_err(|error| format!("{}: {error}", self.ty.name))?;
        }
        Ok(())
    }
}

/// `(type, path...)`, with paths such as `Rotation.X`. Gives `new(...)`, `get(value)` and `set(value, ...)`.
fn components(stack: Stack) -> Answer {
    let ty = type_at(stack, 1)?;
    let find = |path: &str| {
        path.split('.')
            .try_fold(Field { ty, offset: 0 }, |outer, name| {
                let inner = Field::find(outer.ty.as_struct()?, name)?;
                Some(Field {
                    offset: outer.offset + inner.offset,
                    ..inner
                })
            })
    };
    let fields = (2..=stack.top()).map(|index| stack.str(index).and_then(find));
    let fields: Option<Vec<Field>> = fields.collect();
    stack.push_boxed(Components {
        ty,
        fields: fields.ok_or_else(|| format!("{} lacks a field", ty.name))?,
    });
    let shared = stack.top();

    let new = native(|stack| Components::current(stack)?.push_new(stack, 1).map(|_| 1));
    let get = native(|stack| {
        let components = Components::current(stack)?;
        let slot = components.slot(stack, false)?;
        components
            .fields
            .iter()
            .try_for_each(|field| marshal::push(stack, slot.field(*field)))?;
        Ok(components.fields.len() as i32)
    });
    let set = native(|stack| {
        let components = Components::current(stack)?;
        stack.set_top(components.fields.len() as Index + 1);
        let to = components.slot(stack, true)?;
        super::engine::Temporary::with(components.ty, |new| {
            components.read(stack, 2, new).map(|()| to.copy_from(new))
        })?;
        Ok(0)
    });
    for function in [new, get, set] {
        stack.push_copy(shared);
        stack.push_native(function, 1);
    }
    Ok(3)
}
