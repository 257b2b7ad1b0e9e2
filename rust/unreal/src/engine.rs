//! Safe questions about engine objects.

use crate::binding::Object;
use crate::bridge::{self, FHomeData};

/// Names one engine object for the life of the process, whether or not it still exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u64);

impl Id {
    /// Zero, on the bridge, is nothing.
    pub fn new(bits: u64) -> Option<Self> {
        (bits != 0).then_some(Self(bits))
    }

    pub fn of(object: Object) -> Self {
        // SAFETY: an `Object` exists now.
        Self(unsafe { bridge::IdOfAddress(object.address()) })
    }

    pub fn of_class(object: Object) -> Option<Self> {
        // SAFETY: an `Object` exists now.
        Self::new(unsafe { bridge::IdIfClass(object.address()) })
    }

    pub fn get(self) -> Option<Object> {
        from_engine(bridge::AddressOf(self.0))
    }

    pub fn exists(self) -> bool {
        self.get().is_some()
    }

    pub fn name(self) -> String {
        bridge::NameById(self.0)
    }

    pub fn parent(self) -> Option<Self> {
        Self::new(bridge::ParentOfClass(self.0))
    }

    pub fn is_subclass_of(self, parent: Self) -> bool {
        bridge::IsSubclass(self.0, parent.0)
    }

    pub fn default_object(self) -> Option<Object> {
        from_engine(bridge::DefaultObjectOf(self.0))
    }

    /// The function to run for the body that this one had before any hook.
    pub fn original(self) -> Option<Object> {
        from_engine(bridge::OriginalOf(self.0))
    }
}

pub fn class_of(object: Object) -> Id {
    // SAFETY: an `Object` exists now.
    Id(unsafe { bridge::ClassIdOf(object.address()) })
}

/// The module that the object's class names. Default objects and other templates have none.
pub fn module_of(object: Object) -> Option<String> {
    // SAFETY: an `Object` exists now.
    Some(unsafe { bridge::ModuleNameOf(object.address()) }).filter(|name| !name.is_empty())
}

/// False while the object or its class is being loaded or constructed.
pub fn is_ready(object: Object) -> bool {
    // SAFETY: an `Object` exists now.
    unsafe { bridge::IsObjectReady(object.address()) }
}

pub fn home_of(object: Object) -> FHomeData {
    // SAFETY: an `Object` exists now.
    unsafe { bridge::HomeOf(object.address()) }
}

/// Reads what a bridge function that changes something has answered.
pub fn outcome(refusal: String) -> Result<(), String> {
    if refusal.is_empty() {
        Ok(())
    } else {
        Err(refusal)
    }
}

fn from_engine(address: usize) -> Option<Object> {
    // SAFETY: the engine has just given this address, and no caller keeps the object past its own return.
    unsafe { Object::from_address(address) }
}
