//! `TMap` and `TSet`. A set is treated as a map whose values are its keys.

use std::cell::Cell;

use super::engine::{Slot, Temporary, Type};
use super::ffi::EStorage;
use super::lua::{Answer, Index, Stack, Tagged, Value, native, upvalue};
use super::marshal;
use super::metatables::{methods, value_at};

pub fn install(stack: Stack, hooks: Index) {
    let map = stack.push_table();
    stack.set_natives(
        map,
        methods!("TMap:":
            "Length" => length, "Num" => length, "Add" => add, "Remove" => remove, "Clear" => clear,
            "Contains" => contains, "Find" => find, "FindRef" => find_reference, "ToTable" => to_table,
            "Keys" => |stack| to_array(stack, true), "Values" => |stack| to_array(stack, false),
        ),
    );
    stack.set_field(hooks, "TMap");
    let set = stack.push_table();
    stack.set_natives(
        set,
        methods!("TSet:":
            "Length" => length, "Num" => length, "Add" => add, "Remove" => remove, "Clear" => clear,
            "Contains" => contains, "ToTable" => to_table, "ToArray" => |stack| to_array(stack, true),
        ),
    );
    stack.set_field(hooks, "TSet");
}

pub fn fill_metatable(stack: Stack, metatable: Index, methods: &str) {
    stack.push_hook(methods);
    stack.set_field(metatable, "__index");
    stack.set_natives(
        metatable,
        &[("__len", native(length)), ("__pairs", native(pairs))],
    );
}

fn this<'a>(stack: Stack) -> Result<&'a Value, String> {
    value_at(stack, 1, &[EStorage::Map, EStorage::Set], "a TMap or TSet")
}

fn resizable(stack: Stack) -> Result<Slot, String> {
    stack.refuse_in_finalizer()?;
    stack.set_top(3);
    this(stack)?.slot_mut()
}

fn search(stack: Stack, container: Slot) -> Result<Option<usize>, String> {
    stack.set_top(2);
    marshal::with_read(stack, 2, container.ty.element(), |key| {
        Ok(container.find(key))
    })
}

fn length(stack: Stack) -> Answer {
    stack.push_integer(this(stack)?.slot()?.count() as i64);
    Ok(1)
}

fn add(stack: Stack) -> Answer {
    let container = resizable(stack)?;
    marshal::with_read(stack, 2, container.ty.element(), |key| {
        match container.ty.second {
            Some(ty) => marshal::with_read(stack, 3, ty, |item| container.add(key, item)),
            None => container.add(key, key),
        }
    })?;
    Ok(0)
}

fn remove(stack: Stack) -> Answer {
    let container = resizable(stack)?;
    let found = search(stack, container)?;
    stack.push_bool(found.map(|index| container.remove(index, 1)).is_some());
    Ok(1)
}

fn clear(stack: Stack) -> Answer {
    resizable(stack)?.reset();
    Ok(0)
}

fn contains(stack: Stack) -> Answer {
    stack.push_bool(search(stack, this(stack)?.slot()?)?.is_some());
    Ok(1)
}

fn find(stack: Stack) -> Answer {
    let map = this(stack)?.slot()?;
    match search(stack, map)?.and_then(|index| map.item(index)) {
        Some(item) => marshal::push(stack, item)?,
        None => stack.push_nil(),
    }
    Ok(1)
}

fn find_reference(stack: Stack) -> Answer {
    let value = value_at(stack, 1, &[EStorage::Map], "a TMap")?;
    let map = value.slot()?;
    match search(stack, map)?.and_then(|index| Some((index, map.item(index)?))) {
        Some((index, item)) => marshal::push_item(stack, 1, (value, map), index, item)?,
        None => stack.push_nil(),
    }
    Ok(1)
}

fn to_array(stack: Stack, keys: bool) -> Answer {
    let container = this(stack)?.slot()?;
    let part = if keys { Slot::key } else { Slot::item };
    let element = container
        .ty
        .second
        .filter(|_| !keys)
        .unwrap_or(container.ty.element());
    let array = Value::push_new(stack, Type::container(EStorage::Array, element, None)?);
    for from in (0..container.slots()).filter_map(|index| part(container, index)) {
        Temporary::with(element, |item| {
            item.copy_from(from);
            marshal::append(array, item)
        })?;
    }
    Ok(1)
}

/// Pushes the first key at or after `from`, and gives its index. Keys that are destroyed objects are passed over.
fn push_next_key(stack: Stack, value: &Value, from: usize) -> Result<Option<usize>, String> {
    let mut index = from;
    // Pushing an object may run scripts, so the container is found anew each time.
    while index < value.slot()?.slots() {
        if let Some(key) = value.slot()?.key(index) {
            marshal::push(stack, key)?;
            if stack.is_key(-1) && value.slot()?.key(index).is_some() {
                return Ok(Some(index));
            }
            stack.pop(1);
        }
        index += 1;
    }
    Ok(None)
}

/// A map gives its pairs, and a set gives a list.
fn to_table(stack: Stack) -> Answer {
    let value = this(stack)?;
    let table = stack.push_table();
    let (mut from, mut length) = (0, 0);
    while let Some(index) = push_next_key(stack, value, from)? {
        from = index + 1;
        if value.ty.second.is_some() {
            marshal::push(stack, value.slot()?.item(index).expect("its key was there"))?;
            stack.set(table);
        } else {
            length += 1;
            stack.set_item(table, length);
        }
    }
    Ok(1)
}

struct Cursor(Cell<usize>);

impl Tagged for Cursor {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f06;
}

/// A map gives each key and value, and a set each element and `true`. Removing on the way is safe.
fn pairs(stack: Stack) -> Answer {
    let next = native(|stack| {
        let value = this(stack)?;
        let cursor = &stack
            .userdata::<Cursor>(upvalue(1))
            .ok_or("this iterator has been collected")?
            .0;
        let Some(index) = push_next_key(stack, value, cursor.get())? else {
            return Ok(0);
        };
        cursor.set(index + 1);
        let container = value.slot()?;
        match container.item(index).filter(|_| value.ty.second.is_some()) {
            Some(item) => marshal::push_item(stack, 1, (value, container), index, item)?,
            None => stack.push_bool(true),
        }
        Ok(2)
    });
    stack.push_userdata(Cursor(Cell::new(0)));
    stack.push_native(next, 1);
    stack.push_copy(1);
    Ok(2)
}
