//! A struct, container or delegate as Lua holds it: either its own copy, or the way to one that lives elsewhere.
//!
//! A reference keeps no address. It walks from its owner at each use, so it cannot dangle.

use std::cell::Cell;
use std::ptr::NonNull;

use super::{Answer, Index, Stack, Tagged};
use crate::binding::engine::{self, Field, Slot, Type, Weak};
use crate::binding::metatables;

pub struct Value {
    pub ty: &'static Type,
    place: Cell<Place>,
}

#[derive(Clone, Copy)]
pub enum Place {
    /// In the userdata itself.
    Own {
        address: *mut u8,
        changed: bool,
    },
    Property {
        owner: Weak,
        offset: u32,
        epoch: u32,
    },
    /// The userdata keeps its parent alive.
    Field {
        parent: NonNull<Value>,
        offset: u32,
    },
    /// `count` is the length that the container had, which tells whether the index still means the same.
    Item {
        parent: NonNull<Value>,
        index: u32,
        count: u32,
    },
    Finalized,
}

impl Tagged for Value {
    const TAG: u64 = 0x9d3c_51e7_a0b2_6f01;
}

impl Value {
    /// Pushes a default value that Lua owns.
    #[inline]
    pub fn push_new(stack: Stack, ty: &'static Type) -> Slot {
        let mut address = std::ptr::null_mut();
        let value = stack.push_userdata_with(ty.size + ty.align.saturating_sub(8), None, |spare| {
            address = spare.map_addr(|at| (at + ty.align - 1) & !(ty.align - 1));
            Self {
                ty,
                place: Cell::new(Place::Own {
                    address,
                    changed: false,
                }),
            }
        });
        // SAFETY: the userdata has room for an aligned value, and `finalize` destroys it.
        let slot = unsafe {
            address.write_bytes(0, ty.size);
            let slot = Slot::new(ty, address);
            slot.construct();
            slot
        };
        let holds_objects = ty.holds_objects();
        if holds_objects {
            stack.state().holders.borrow_mut().insert(value.into());
        }
        metatables::attach(stack, ty, holds_objects || ty.needs_destructor());
        slot
    }

    pub fn push_property(stack: Stack, owner: Weak, field: Field) {
        let place = Place::Property {
            owner,
            offset: field.offset as u32,
            epoch: engine::epoch(),
        };
        Self::push_reference(stack, field.ty, place, None);
    }

    /// Pushes a reference to a field of this struct, which is at `at` on the stack.
    pub fn push_field(&self, stack: Stack, at: Index, field: Field) {
        let place = Place::Field {
            parent: self.into(),
            offset: field.offset as u32,
        };
        Self::push_reference(stack, field.ty, place, Some(at));
    }

    /// Pushes a reference to an item of this container, which is at `at` on the stack and has `count` of them.
    pub fn push_item(&self, stack: Stack, at: Index, index: usize, count: usize) {
        let place = Place::Item {
            parent: self.into(),
            index: index as u32,
            count: count as u32,
        };
        Self::push_reference(
            stack,
            self.ty.second.unwrap_or(self.ty.element()),
            place,
            Some(at),
        );
    }

    fn push_reference(stack: Stack, ty: &'static Type, place: Place, parent: Option<Index>) {
        stack.push_userdata_with(0, parent, |_| Self {
            ty,
            place: Cell::new(place),
        });
        metatables::attach(stack, ty, false);
    }

    pub fn place(&self) -> Place {
        self.place.get()
    }

    /// The container that this refers to an item of.
    pub fn container(&self) -> Option<Slot> {
        match self.place.get() {
            // SAFETY: a reference's userdata keeps that of its parent alive.
            Place::Item { parent, .. } => unsafe { parent.as_ref() }.slot().ok(),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn slot(&self) -> Result<Slot, String> {
        self.locate(false)
    }

    /// Like `slot`, and notes that Lua's own copy is about to change.
    #[inline(always)]
    pub fn slot_mut(&self) -> Result<Slot, String> {
        self.locate(true)
    }

    #[inline(always)]
    fn locate(&self, change: bool) -> Result<Slot, String> {
        match self.place.get() {
            Place::Own { address, .. } => {
                if change {
                    self.place.set(Place::Own {
                        address,
                        changed: true,
                    });
                }
                // SAFETY: constructed in `push_new`, and not finalized.
                Ok(unsafe { Slot::new(self.ty, address) })
            }
            Place::Property {
                owner,
                offset,
                epoch,
            } => match owner.get() {
                Some(owner) if epoch == engine::epoch() => {
                    Ok(Slot::property(owner, self.at(offset)))
                }
                Some(_) => Err(self.lost("a Blueprint was recompiled since it was read")),
                None => Err(self.lost("it belongs to a released object")),
            },
            _ => self.locate_in_parent(change),
        }
    }

    fn locate_in_parent(&self, change: bool) -> Result<Slot, String> {
        // SAFETY: a reference's userdata keeps that of its parent alive.
        let locate = |parent: NonNull<Self>| unsafe { parent.as_ref() }.locate(change);
        match self.place.get() {
            Place::Field { parent, offset } => Ok(locate(parent)?.field(self.at(offset))),
            Place::Item {
                parent,
                index,
                count,
            } => {
                let container = locate(parent)?;
                let item = container.item(index as usize);
                item.filter(|_| container.count() == count as usize)
                    .ok_or_else(|| self.lost("its container has grown or shrunk since it was read"))
            }
            _ => Err(self.lost("it has been collected")),
        }
    }

    fn at(&self, offset: u32) -> Field {
        Field {
            ty: self.ty,
            offset: offset as usize,
        }
    }

    #[cold]
    fn lost(&self, why: &str) -> String {
        format!("this {} is no longer valid: {why}", self.ty.name)
    }

    /// The `__gc` of values that Lua owns.
    pub fn finalize(stack: Stack) -> Answer {
        if let Some(value) = stack.userdata::<Self>(1)
            && let Place::Own { address, .. } = value.place.replace(Place::Finalized)
        {
            stack
                .state()
                .holders
                .borrow_mut()
                .remove(&NonNull::from(value));
            // SAFETY: constructed in `push_new`, and now out of reach.
            unsafe { Slot::new(value.ty, address).destruct() }
        }
        Ok(0)
    }

    /// Clears the pointers to dead objects in every value that Lua owns, of which the engine's collector knows nothing.
    pub fn forget_objects(stack: Stack, deleted: &impl Fn(usize) -> bool) {
        for holder in stack.state().holders.borrow().iter() {
            // SAFETY: `finalize` takes a value off this list before Lua frees it.
            if let Ok(slot) = unsafe { holder.as_ref() }.slot() {
                slot.forget_objects(deleted);
            }
        }
    }
}
