//! `TArray`, whose indexes start at 1 in Lua.

use super::engine::Slot;
use super::ffi::EStorage;
use super::lua::{Answer, Index, Kind, Stack, Value, native, upvalue};
use super::marshal;
use super::metatables::{methods, value_at};

const METHODS: Index = upvalue(1);
const MOVES_REFERENCE: &str = "TArray: [] gives a reference to a struct, so elements cannot be moved with it; \
    use Swap or Set, or sort ToTable() and assign that back";

pub fn install(stack: Stack, hooks: Index) {
    let table = stack.push_table();
    stack.set_natives(
        table,
        methods!("TArray:":
            "Length" => length, "Num" => length, "LastIndex" => length, "IsValidIndex" => is_valid_index,
            "Add" => add, "AddUnique" => add_unique, "Insert" => insert, "Append" => append,
            "Find" => find, "Contains" => contains,
            "Get" => get, "GetRef" => get_reference, "GetData" => get_data, "Set" => set, "Swap" => swap,
            "Remove" => remove, "RemoveItem" => remove_item, "Clear" => clear, "Resize" => resize,
            "ToTable" => to_table,
        ),
    );
    stack.set_field(hooks, "TArray");
}

pub fn fill_metatable(stack: Stack, metatable: Index) {
    stack.push_hook("TArray");
    stack.push_native(native(index), 1);
    stack.set_field(metatable, "__index");
    stack.set_natives(
        metatable,
        &[
            ("__newindex", native(assign)),
            ("__len", native(length)),
            ("__pairs", native(pairs)),
        ],
    );
}

#[inline(always)]
fn this<'a>(stack: Stack) -> Result<&'a Value, String> {
    value_at(stack, 1, &[EStorage::Array], "a TArray")
}

/// The array, for a method that may move or free its elements.
fn resizable(stack: Stack, arguments: Index) -> Result<Slot, String> {
    stack.refuse_in_finalizer()?;
    stack.set_top(arguments + 1);
    this(stack)?.slot_mut()
}

/// The engine's index for a Lua one. Those below 1 become too large for any array.
#[inline(always)]
fn position(stack: Stack, at: Index) -> Result<usize, String> {
    let position = stack
        .integer(at)
        .ok_or_else(|| marshal::expected("a whole number as the index", stack, at))?;
    Ok(usize::try_from(position.wrapping_sub(1)).unwrap_or(usize::MAX))
}

#[inline(always)]
fn existing(stack: Stack, array: Slot, at: Index) -> Result<Slot, String> {
    array
        .item(position(stack, at)?)
        .ok_or_else(|| out_of_range(stack, array, at))
}

#[cold]
fn out_of_range(stack: Stack, array: Slot, at: Index) -> String {
    format!(
        "index {} is out of range for a length of {}",
        stack.show(at),
        array.count()
    )
}

fn give(stack: Stack, number: usize) -> Answer {
    stack.push_integer(number as i64);
    Ok(1)
}

fn index(stack: Stack) -> Answer {
    if stack.kind(2) != Kind::Number {
        stack.get(METHODS);
        return Ok(1);
    }
    get_reference(stack)
}

fn assign(stack: Stack) -> Answer {
    // In a swap or a sort, the element that is overwritten is still needed, and Lua has only a reference to it.
    if let Some(container) = stack.userdata::<Value>(3).and_then(Value::container)
        && container.address() == this(stack)?.slot()?.address()
    {
        return Err(MOVES_REFERENCE.into());
    }
    set(stack).map_err(|error| format!("TArray: {error}"))
}

#[inline(always)]
fn get_reference(stack: Stack) -> Answer {
    let (value, index) = (this(stack)?, position(stack, 2)?);
    let array = value.slot()?;
    match array.item(index) {
        Some(item) => marshal::push_item(stack, 1, (value, array), index, item)?,
        None => stack.push_nil(),
    }
    Ok(1)
}

fn get(stack: Stack) -> Answer {
    match this(stack)?.slot()?.item(position(stack, 2)?) {
        Some(item) => marshal::push(stack, item)?,
        None => stack.push_nil(),
    }
    Ok(1)
}

#[inline(always)]
fn set(stack: Stack) -> Answer {
    marshal::assign(stack, 3, existing(stack, this(stack)?.slot_mut()?, 2)?).map(|()| 0)
}

fn get_data(stack: Stack) -> Answer {
    stack.push_address(this(stack)?.slot()?.item(0).map_or(0, Slot::address));
    Ok(1)
}

fn length(stack: Stack) -> Answer {
    give(stack, this(stack)?.slot()?.count())
}

fn is_valid_index(stack: Stack) -> Answer {
    stack.push_bool(position(stack, 2)? < this(stack)?.slot()?.count());
    Ok(1)
}

fn add(stack: Stack) -> Answer {
    let array = resizable(stack, 1)?;
    marshal::with_read(stack, 2, array.ty.element(), |item| {
        marshal::append(array, item)
    })?;
    give(stack, array.count())
}

fn add_unique(stack: Stack) -> Answer {
    match search(stack)? {
        Some(index) => give(stack, index + 1),
        None => add(stack),
    }
}

/// `Insert(value, index)`
fn insert(stack: Stack) -> Answer {
    let (array, index) = (resizable(stack, 2)?, position(stack, 3)?);
    if index > array.count() {
        return Err(out_of_range(stack, array, 3));
    }
    marshal::with_read(stack, 2, array.ty.element(), |item| {
        array.insert(index, 1)?;
        array.item(index).expect("just inserted").swap(item);
        Ok(0)
    })
}

fn append(stack: Stack) -> Answer {
    let array = resizable(stack, 1)?;
    marshal::with_read(stack, 2, array.ty, |added| {
        let end = array.count();
        array.insert(end, added.count())?;
        for (from, to) in (0..).map_while(|at| added.item(at).zip(array.item(end + at))) {
            to.swap(from);
        }
        Ok(0)
    })
}

fn search(stack: Stack) -> Result<Option<usize>, String> {
    stack.set_top(2);
    let array = this(stack)?.slot()?;
    marshal::with_read(
        stack,
        2,
        array.ty.element(),
        |wanted| Ok(array.find(wanted)),
    )
}

fn find(stack: Stack) -> Answer {
    give(stack, search(stack)?.map_or(0, |index| index + 1))
}

fn contains(stack: Stack) -> Answer {
    stack.push_bool(search(stack)?.is_some());
    Ok(1)
}

fn swap(stack: Stack) -> Answer {
    let array = resizable(stack, 2)?;
    existing(stack, array, 2)?.swap(existing(stack, array, 3)?);
    Ok(0)
}

/// An index that is out of range removes nothing, so that `Remove(Find(x))` works on a miss.
fn remove(stack: Stack) -> Answer {
    let (array, index) = (resizable(stack, 1)?, position(stack, 2)?);
    if index < array.count() {
        array.remove(index, 1);
    }
    Ok(0)
}

fn remove_item(stack: Stack) -> Answer {
    let array = resizable(stack, 1)?;
    marshal::with_read(stack, 2, array.ty.element(), |unwanted| {
        let mut kept = 0;
        for item in (0..)
            .map_while(|at| array.item(at))
            .filter(|it| !it.equals(unwanted))
        {
            array.item(kept).expect("no later than this one").swap(item);
            kept += 1;
        }
        let removed = array.count() - kept;
        array.remove(kept, removed);
        give(stack, removed)
    })
}

fn clear(stack: Stack) -> Answer {
    let array = resizable(stack, 0)?;
    array.remove(0, array.count());
    Ok(0)
}

fn resize(stack: Stack) -> Answer {
    let array = resizable(stack, 1)?;
    let wanted = stack.integer(2).and_then(|it| usize::try_from(it).ok());
    let wanted = wanted.ok_or_else(|| marshal::expected("a length of zero or more", stack, 2))?;
    let count = array.count();
    match wanted.checked_sub(count) {
        Some(added) => array.insert(count, added)?,
        None => array.remove(wanted, count - wanted),
    }
    Ok(0)
}

fn to_table(stack: Stack) -> Answer {
    let value = this(stack)?;
    let table = stack.push_table();
    let mut index = 0;
    // Pushing an object may run scripts, so the array is found anew each time.
    while let Some(item) = value.slot()?.item(index) {
        marshal::push(stack, item)?;
        index += 1;
        stack.set_item(table, index);
    }
    Ok(1)
}

fn pairs(stack: Stack) -> Answer {
    let next = native(|stack| {
        let (value, index) = (this(stack)?, position(stack, 2)?.wrapping_add(1));
        let array = value.slot()?;
        let Some(item) = array.item(index) else {
            return Ok(0);
        };
        stack.push_integer(index as i64 + 1);
        marshal::push_item(stack, 1, (value, array), index, item).map(|()| 2)
    });
    stack.push_native(next, 0);
    stack.push_copy(1);
    stack.push_integer(0);
    Ok(3)
}
