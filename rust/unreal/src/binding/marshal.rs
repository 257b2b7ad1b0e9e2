//! Converts each kind of value between Lua and the engine. Properties, parameters, results and elements all come here.

use super::engine::{Field, Object, Slot, Temporary, Type};
use super::ffi::{self, EStorage as S};
use super::lua::{Index, Kind, Stack, Value};
use super::{callbacks, objects};

/// How deep tables may nest in a value. It also ends a table that contains itself.
const MAX_NESTING: u32 = 32;
/// The engine stops the game at a longer name.
const MAX_NAME: usize = 1023;
/// The engine counts a string's bytes in 32 bits.
const MAX_STRING: usize = 1 << 28;

/// Pushes a copy of the value. If that is an object, scripts may have run.
#[inline(always)]
pub fn push(stack: Stack, slot: Slot) -> Result<(), String> {
    match slot.ty.storage {
        S::Bool => stack.push_bool(slot.bool()),
        S::Float | S::Double => stack.push_number(slot.number()),
        storage if storage.repr <= S::UInt64.repr => stack.push_integer(slot.integer()),
        _ => return push_other(stack, slot),
    }
    Ok(())
}

fn push_other(stack: Stack, slot: Slot) -> Result<(), String> {
    match slot.ty.storage {
        S::String | S::Name | S::Text | S::SoftObject | S::SoftClass => {
            slot.text(|it| stack.push_bytes(it))
        }
        S::Object | S::Class | S::WeakObject | S::Interface => objects::push(stack, slot.object())?,
        S::Multicast => return Err("a multicast delegate cannot be copied".into()),
        S::Unsupported => return Err(unsupported()),
        _ => Value::push_new(stack, slot.ty).copy_from(slot),
    }
    Ok(())
}

/// Pushes an item of the container at `at`: a reference if it can be changed in place, and otherwise its value.
#[inline(always)]
pub fn push_item(
    stack: Stack,
    at: Index,
    container: (&Value, Slot),
    index: usize,
    item: Slot,
) -> Result<(), String> {
    if !item.ty.is_aggregate() {
        return push(stack, item);
    }
    container.0.push_item(stack, at, index, container.1.count());
    Ok(())
}

/// Stores a Lua value in one that others can see. On an error, that keeps what it had.
#[inline(always)]
pub fn assign(stack: Stack, index: Index, to: Slot) -> Result<(), String> {
    if to.ty.is_aggregate() {
        return assign_aggregate(stack, index, to);
    }
    read(stack, index, to)
}

fn assign_aggregate(stack: Stack, index: Index, to: Slot) -> Result<(), String> {
    if to.ty.is_plain()
        && stack
            .userdata::<Value>(index)
            .is_some_and(|it| it.ty.is(to.ty))
    {
        return read(stack, index, to);
    }
    if to.ty.storage == S::Multicast {
        return Err("a multicast delegate is changed with Add, Remove and Clear".into());
    }
    stack.refuse_in_finalizer()?;
    // The new value may lie inside the old one, so it is built apart.
    with_read(stack, index, to.ty, |new| {
        match to.ty.storage {
            S::Array | S::Set | S::Map => to.swap(new),
            _ => to.copy_from(new),
        }
        Ok(())
    })
}

/// Lends the engine's form of a Lua value.
pub fn with_read<R>(
    stack: Stack,
    index: Index,
    ty: &'static Type,
    then: impl FnOnce(Slot) -> Result<R, String>,
) -> Result<R, String> {
    Temporary::with(ty, |value| {
        read(stack, index, value).and_then(|()| then(value))
    })
}

/// Converts the value at `index`, counted from the bottom. A struct or container is read into a default one.
#[inline(always)]
pub fn read(stack: Stack, index: Index, to: Slot) -> Result<(), String> {
    read_nested(stack, index, to, 0)
}

#[inline(always)]
fn read_nested(stack: Stack, index: Index, to: Slot, depth: u32) -> Result<(), String> {
    let stored = match to.ty.storage {
        S::Bool => matches!(stack.kind(index), Kind::Boolean | Kind::Nil).then(|| {
            to.set_bool(stack.is_true(index));
            true
        }),
        S::Float | S::Double => stack.number(index).map(|value| to.set_number(value)),
        storage if storage.repr <= S::UInt64.repr => {
            stack.integer(index).map(|value| to.set_integer(value))
        }
        _ => return read_other(stack, index, to, depth),
    };
    match stored {
        Some(true) => Ok(()),
        _ => Err(bad_scalar(stack, index, to.ty, stored.is_some())),
    }
}

#[cold]
fn bad_scalar(stack: Stack, index: Index, ty: &Type, out_of_range: bool) -> String {
    if stack.kind(index) != Kind::Number || ty.storage == S::Bool {
        return expected(&ty.name, stack, index);
    }
    let whole = out_of_range || stack.number(index).is_some_and(|it| it.fract() == 0.0);
    let fault = if whole {
        "out of range"
    } else {
        "not a whole number"
    };
    format!(
        "expected {}, got {}, which is {fault}",
        ty.name,
        stack.show(index)
    )
}

fn read_other(stack: Stack, index: Index, to: Slot, depth: u32) -> Result<(), String> {
    match to.ty.storage {
        S::String | S::Name | S::Text => read_text(stack, index, to),
        S::SoftObject | S::SoftClass if stack.kind(index) == Kind::String => {
            read_text(stack, index, to)
        }
        S::Object | S::Class | S::WeakObject | S::SoftObject | S::SoftClass | S::Interface => {
            to.set_object(read_object(stack, index, to.ty)?);
            Ok(())
        }
        S::Unsupported | S::Multicast => Err(unsupported()),
        _ => match stack.userdata::<Value>(index) {
            Some(value) if value.ty.is(to.ty) => value.slot().map(|from| to.copy_from(from)),
            other => convert(stack, index, other, to, depth),
        },
    }
}

#[inline]
fn read_text(stack: Stack, index: Index, to: Slot) -> Result<(), String> {
    let number;
    let bytes = match stack.bytes(index) {
        Some(bytes) => bytes,
        None if stack.kind(index) == Kind::Number => {
            number = stack.show(index);
            number.as_bytes()
        }
        None => return Err(expected(&to.ty.name, stack, index)),
    };
    let most = if matches!(to.ty.storage, S::String | S::Text) {
        MAX_STRING
    } else {
        MAX_NAME
    };
    to.set_text(
        check_text(bytes, most).map_err(|fault| format!("expected {}, got {fault}", to.ty.name))?,
    );
    Ok(())
}

#[inline]
fn check_text(bytes: &[u8], most: usize) -> Result<&str, String> {
    let text = str::from_utf8(bytes).map_err(|_| "a string that is not UTF-8")?;
    if text.len() > most {
        return Err(format!("a string of more than {most} bytes"));
    }
    if bytes.contains(&0) {
        return Err("a string with a zero byte".into());
    }
    Ok(text)
}

/// A string that the engine can take as a name or a path.
pub fn read_name<'a>(stack: Stack, index: Index) -> Result<&'a str, String> {
    let bytes = stack
        .bytes(index)
        .ok_or_else(|| expected("a string", stack, index))?;
    check_text(bytes, MAX_NAME).map_err(|fault| format!("expected a name, got {fault}"))
}

#[inline]
fn read_object(stack: Stack, index: Index, ty: &Type) -> Result<Option<Object>, String> {
    let class = ty
        .of
        .map(|class| class.get().ok_or("its class has been unloaded"));
    let found = match objects::weak(stack, index) {
        None if stack.kind(index) == Kind::Nil => return Ok(None),
        None => None,
        Some(weak) => match class.transpose()? {
            Some(class) if matches!(ty.storage, S::Class | S::SoftClass) => weak
                .get()
                .filter(|it| it.is_class() && ffi::IsChild(it, &class)),
            Some(class) => weak.get_as(class),
            None => weak
                .get()
                .filter(|it| ty.storage != S::Class || it.is_class()),
        },
    };
    found
        .map(Some)
        .ok_or_else(|| expected(&ty.name, stack, index))
}

/// Reads an aggregate from a table, or from a value of a type that is not quite the same.
fn convert(
    stack: Stack,
    index: Index,
    value: Option<&Value>,
    to: Slot,
    depth: u32,
) -> Result<(), String> {
    if depth >= MAX_NESTING {
        return Err(format!("tables are nested more than {MAX_NESTING} deep"));
    }
    stack.reserve(12)?;
    let top = stack.top();
    let is_table = stack.kind(index) == Kind::Table && objects::weak(stack, index).is_none();
    let converted = match (to.ty.storage, value) {
        (S::Delegate, None) if stack.kind(index) == Kind::Nil => Ok(()),
        (S::Delegate, None) if is_table => callbacks::read_pair(stack, index, to),
        (S::Struct, None) if is_table => read_fields(stack, index, to, depth + 1),
        (S::Struct, Some(value)) if let Some(from) = value.slot()?.as_parent(to.ty) => {
            to.copy_from(from);
            Ok(())
        }
        (S::Array | S::Set | S::Map, None) if is_table => read_items(stack, index, to, depth + 1),
        (S::Array | S::Set | S::Map, Some(value)) if value.ty.storage == to.ty.storage => {
            convert_items(stack, value.slot()?, to)
        }
        _ => Err(expected(&to.ty.name, stack, index)),
    };
    stack.set_top(top);
    converted
}

fn read_fields(stack: Stack, table: Index, to: Slot, depth: u32) -> Result<(), String> {
    let owner = to.ty.as_struct().ok_or("its struct has been unloaded")?;
    stack.for_each(table, |key, value| {
        let field = stack.str(key).and_then(|name| Field::find(owner, name));
        let field =
            field.ok_or_else(|| format!("{} has no field '{}'", to.ty.name, stack.show(key)))?;
        Temporary::with(field.ty, |new| {
            read_nested(stack, value, new, depth).map(|()| to.field(field).copy_from(new))
        })
        .map_err(|error| format!("field '{}': {error}", stack.show(key)))
    })
}

fn read_items(stack: Stack, table: Index, to: Slot, depth: u32) -> Result<(), String> {
    let element = to.ty.element();
    if let Some(item_type) = to.ty.second {
        return stack.for_each(table, |key_at, item_at| {
            Temporary::with(element, |key| {
                read_nested(stack, key_at, key, depth)
                    .map_err(|error| format!("a key: {error}"))?;
                Temporary::with(item_type, |item| {
                    read_nested(stack, item_at, item, depth)
                        .map_err(|error| format!("a value: {error}"))?;
                    to.add(key, item)
                })
            })
        });
    }
    let length = stack.length(table);
    stack.for_each(table, |key, _| match stack.integer(key) {
        Some(position) if (1..=length as i64).contains(&position) => Ok(()),
        _ => Err(format!(
            "expected a list, got a table with the key '{}'",
            stack.show(key)
        )),
    })?;
    for position in 1..=length {
        stack.get_item(table, position);
        Temporary::with(element, |item| {
            read_nested(stack, stack.top(), item, depth).and_then(|()| append(to, item))
        })
        .map_err(|error| format!("element {position}: {error}"))?;
        stack.pop(1);
    }
    Ok(())
}

/// Adds to the end of an array, or to a set. `item` may be left with any value.
pub fn append(to: Slot, item: Slot) -> Result<(), String> {
    if to.ty.storage == S::Set {
        return to.add(item, item);
    }
    let end = to.count();
    to.insert(end, 1)?;
    to.item(end).expect("just inserted").swap(item);
    Ok(())
}

/// Fills an empty container from one with other element types, such as `int32` for `int64`.
pub fn convert_items(stack: Stack, from: Slot, to: Slot) -> Result<(), String> {
    let with_converted = |from: Slot, ty, then: &dyn Fn(Slot) -> Result<(), String>| {
        Temporary::with(ty, |item| {
            convert_item(stack, from, item).and_then(|()| then(item))
        })
    };
    for index in 0..from.slots() {
        let Some(item) = from.item(index) else {
            continue;
        };
        match (from.key(index), to.ty.second) {
            (Some(key), Some(item_type)) => with_converted(key, to.ty.element(), &|key| {
                with_converted(item, item_type, &|item| to.add(key, item))
            }),
            _ => with_converted(item, to.ty.element(), &|item| append(to, item)),
        }
        .map_err(|error| format!("element {}: {error}", index + 1))?;
    }
    Ok(())
}

fn convert_item(stack: Stack, from: Slot, to: Slot) -> Result<(), String> {
    let top = stack.top();
    if matches!(
        from.ty.storage,
        S::Object | S::Class | S::WeakObject | S::Interface
    ) {
        // A bare handle, since binding the object would run scripts while `from` is being read.
        match from.object().filter(|object| ffi::IsLive(object)) {
            Some(object) => stack.push_userdata(objects::Handle(object.weak())),
            None => stack.push_nil(),
        }
    } else {
        push(stack, from)?;
    }
    let converted = read(stack, top + 1, to);
    stack.set_top(top);
    converted
}

fn unsupported() -> String {
    "this type of property is not supported".into()
}

/// The message for a value of the wrong type.
#[cold]
pub fn expected(wanted: &str, stack: Stack, index: Index) -> String {
    let got = match (
        stack.userdata::<Value>(index),
        objects::weak(stack, index).map(|it| it.get()),
    ) {
        (Some(value), _) => value.ty.name.clone(),
        (_, Some(Some(class))) if class.is_class() => format!("class {}", class.type_name()),
        (_, Some(Some(object))) => object.class().type_name(),
        (_, Some(None)) => "a released object".into(),
        (None, None) => stack.kind_name(index).into(),
    };
    format!("expected {wanted}, got {got}")
}
