//! The C++ functions that `LUAHOTFIX_PATCHABLE` marks. Each is switched on while any session patches it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

use crate::binding::{Arguments, Declared, GameThread, Object, Role, Signature};
use crate::bridge::{self, FParameterData};

/// A marked function that goes to Lua until this is dropped.
pub struct Point {
    pub(super) number: u32,
    pub(super) has_self: bool,
    pub(super) signature: Rc<Signature>,
}

static PATCHED: GameThread<RefCell<FxHashMap<u32, Weak<Point>>>> =
    GameThread::new(RefCell::new(FxHashMap::with_hasher(FxBuildHasher)));

fn patched(number: u32) -> Option<Rc<Point>> {
    PATCHED.borrow().get(&number)?.upgrade()
}

pub fn signature(number: u32) -> Option<Rc<Signature>> {
    patched(number).map(|point| point.signature.clone())
}

/// Switches on the function with this name, such as `AEntity::Heal`, if one is marked.
pub(super) fn hold(name: &str) -> Result<Option<Rc<Point>>, String> {
    let number = bridge::FindPatchPoint(name);
    if number == 0 {
        return Ok(None);
    }
    if let Some(point) = patched(number) {
        return Ok(Some(point));
    }
    let mut has_self = false;
    let parameters: Vec<_> = bridge::DescribePatchPoint(number, &mut has_self)
        .iter()
        .map(declared)
        .collect();
    let point = Rc::new(Point {
        number,
        has_self,
        signature: Signature::declare(name, has_self, &parameters)?,
    });
    PATCHED.borrow_mut().insert(number, Rc::downgrade(&point));
    bridge::SetPatchPoint(number, true);
    Ok(Some(point))
}

fn declared(parameter: &FParameterData) -> Declared {
    Declared {
        kind: parameter.kind,
        // SAFETY: it is zero or a C++ class or struct, which the engine never collects.
        of: unsafe { Object::from_address(parameter.type_address) },
        role: match (parameter.is_result, parameter.is_output) {
            (true, _) => Role::Result,
            (_, true) => Role::InOut,
            _ => Role::In,
        },
    }
}

/// Runs the C++ body. Only a call in progress has a way to it.
pub(super) fn run_body(
    number: u32,
    object: Option<Object>,
    arguments: &Arguments,
) -> Result<(), String> {
    let values: SmallVec<[_; 16]> = (0..arguments.count())
        .map(|index| arguments.address(index) as usize)
        .collect();
    // SAFETY: the arguments were laid out by the signature that this point describes.
    let ran =
        unsafe { bridge::RunPatchPointBody(number, object.map_or(0, Object::address), &values) };
    let refusal = "the original of a marked C++ function can be called only during its patch, with the same self";
    if ran { Ok(()) } else { Err(refusal.to_owned()) }
}

impl Drop for Point {
    fn drop(&mut self) {
        PATCHED.borrow_mut().remove(&self.number);
        bridge::SetPatchPoint(self.number, false);
    }
}
