//! Copies compiled code into a shape that closures which already exist can run.

use mlua::ffi;

use super::heap::{self, array, array_mut};
use super::version::layout::{
    LocVar, OP_CLOSURE, OP_GETTABUP, OP_GETUPVAL, OP_SETTABUP, OP_SETUPVAL, POS_A, POS_B, POS_Bx,
    POS_OP, SIZE_A, SIZE_B, SIZE_Bx, SIZE_OP, TValue,
};
use super::{Descriptor, Prototype, Swap, Workshop, version};

/// The code that a prototype should have.
pub struct Body<'w> {
    pub template: Prototype<'w>,
    /// For each upvalue of the template, where the closures hold that variable.
    pub positions: Vec<u8>,
    /// What to make in place of the template's children. Their descriptors follow `positions`.
    pub children: Vec<Prototype<'w>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Same,
    /// Only line numbers differ.
    Moved,
    Different,
}

impl Workshop<'_> {
    /// A new prototype with that body.
    pub fn build<'w>(
        &'w self,
        body: &Body<'w>,
        descriptors: &[Descriptor<'w>],
    ) -> mlua::Result<Prototype<'w>> {
        self.build_after(&[], body, descriptors)
    }

    /// What it takes to give `live` that body, if anything.
    pub fn refit<'w>(
        &'w self,
        live: Prototype<'w>,
        body: &Body<'w>,
    ) -> mlua::Result<Option<Swap<'w>>> {
        let likeness = body.compare(live);
        let spare = match likeness {
            Likeness::Same => return Ok(None),
            Likeness::Moved => self.copy_lines(body.template)?,
            Likeness::Different => {
                let kept: Vec<_> = live.children().take(self.pinned_children(live)).collect();
                self.build_after(&kept, body, &live.descriptors().collect::<Vec<_>>())?
            }
        };
        Ok(Some(Swap {
            live,
            spare,
            likeness,
        }))
    }

    fn copy_lines(&self, template: Prototype) -> mlua::Result<Prototype<'_>> {
        let from = template.raw();
        // SAFETY: the copy is kept as soon as it exists, and is white, so it needs no barrier.
        unsafe {
            let copy = self.heap.prototype()?;
            let to = &mut *copy;
            version::copy_lines(self.heap, from, to)?;
            (to.linedefined, to.lastlinedefined, to.source) =
                (from.linedefined, from.lastlinedefined, from.source);
            self.keep(copy)
        }
    }

    /// Builds a prototype whose first children are `kept`, which its own code never makes.
    fn build_after<'w>(
        &'w self,
        kept: &[Prototype<'w>],
        body: &Body<'w>,
        descriptors: &[Descriptor<'w>],
    ) -> mlua::Result<Prototype<'w>> {
        assert!(
            body.positions
                .iter()
                .all(|&position| usize::from(position) < descriptors.len())
        );
        assert_eq!(body.children.len(), body.template.child_pointers().len());
        if kept.len() + body.children.len() >= 1 << SIZE_Bx {
            return Err(mlua::Error::runtime(
                "a running function has too many functions inside it",
            ));
        }
        let children: Vec<_> = kept
            .iter()
            .chain(&body.children)
            .map(|child| child.0)
            .collect();
        let descriptors: Vec<_> = descriptors.iter().map(|descriptor| descriptor.0).collect();
        let (heap, from) = (self.heap, body.template.raw());
        let copy = self.copy_lines(body.template)?;
        // SAFETY: keeping the copy made it gray at most, so it is still to be traversed and needs
        // no barrier. Each array gets its size as it is allocated, so a failure leaves it whole.
        unsafe {
            let to = &mut *copy.0;
            (to.k, to.sizek) = heap.copy(body.template.constants())?;
            (to.p, to.sizep) = heap.copy(&children)?;
            (to.upvalues, to.sizeupvalues) = heap.copy(&descriptors)?;
            (to.locvars, to.sizelocvars) = heap.copy(body.template.locals())?;
            (to.code, to.sizecode) = heap.copy(body.template.code())?;
            (to.numparams, to.is_vararg, to.maxstacksize) =
                (from.numparams, from.is_vararg, from.maxstacksize);
            for instruction in array_mut(to.code, to.sizecode) {
                *instruction = body.renumber(*instruction, kept.len());
            }
        }
        Ok(copy)
    }
}

impl Body<'_> {
    /// Points an instruction at the closures' own upvalues, and past `kept` older children.
    fn renumber(&self, instruction: u32, kept: usize) -> u32 {
        let get = |position: u32, size: u32| instruction >> position & ((1 << size) - 1);
        let set = |position: u32, size: u32, value: u32| {
            instruction & !(((1 << size) - 1) << position) | value << position
        };
        let upvalue = |position, size| {
            set(
                position,
                size,
                self.positions[get(position, size) as usize].into(),
            )
        };
        match get(POS_OP, SIZE_OP) {
            OP_GETUPVAL | OP_SETUPVAL | OP_GETTABUP => upvalue(POS_B, SIZE_B),
            OP_SETTABUP => upvalue(POS_A, SIZE_A),
            OP_CLOSURE => set(POS_Bx, SIZE_Bx, get(POS_Bx, SIZE_Bx) + kept as u32),
            _ => instruction,
        }
    }

    fn compare(&self, live: Prototype) -> Likeness {
        let (template, new, old) = (self.template, self.template.raw(), live.raw());
        let Some(kept) = live.child_pointers().len().checked_sub(self.children.len()) else {
            return Likeness::Different;
        };
        let code = template
            .code()
            .iter()
            .map(|&instruction| self.renumber(instruction, kept));
        let same = (old.numparams, old.is_vararg, old.maxstacksize)
            == (new.numparams, new.is_vararg, new.maxstacksize)
            && code.eq(live.code().iter().copied())
            && live.children().skip(kept).eq(self.children.iter().copied())
            && all_equal(live.constants(), template.constants(), same_constant)
            && all_equal(live.locals(), template.locals(), |a, b| {
                same_string(a.varname, b.varname) && (a.startpc, a.endpc) == (b.startpc, b.endpc)
            });
        let in_place = || {
            (old.linedefined, old.lastlinedefined) == (new.linedefined, new.lastlinedefined)
                && same_string(old.source, new.source)
                && version::same_lines(old, new)
        };
        match same {
            false => Likeness::Different,
            true if in_place() => Likeness::Same,
            true => Likeness::Moved,
        }
    }
}

impl Prototype<'_> {
    pub(super) fn locals(&self) -> &[LocVar] {
        // SAFETY: a prototype's arrays have the sizes that it states.
        unsafe { array(self.raw().locvars, self.raw().sizelocvars) }
    }
}

fn all_equal<T>(one: &[T], other: &[T], equal: impl Fn(&T, &T) -> bool) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(a, b)| equal(a, b))
}

fn same_string(one: *mut version::layout::TString, other: *mut version::layout::TString) -> bool {
    // SAFETY: both belong to live prototypes.
    one == other || unsafe { heap::bytes(one) == heap::bytes(other) }
}

fn same_constant(one: &TValue, other: &TValue) -> bool {
    one.tt_ == other.tt_
        && match heap::basic_type(one) {
            ffi::LUA_TNIL => true,
            ffi::LUA_TBOOLEAN => version::same_boolean(one, other),
            // SAFETY: integers and floats both fill the field; the start-up check has seen that.
            ffi::LUA_TNUMBER => unsafe { one.value_.i == other.value_.i },
            ffi::LUA_TSTRING => {
                same_string(heap::object_in(one).cast(), heap::object_in(other).cast())
            }
            _ => false,
        }
}
