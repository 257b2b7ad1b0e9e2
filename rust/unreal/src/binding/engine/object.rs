//! Pointers to engine objects: for now, for later, and to keep one alive.

use std::ops::Deref;
use std::ptr::{NonNull, null_mut};

use crate::binding::ffi::{self, ETypeKind, UObject};

/// A `UObject` that exists now. Classes, structs, enums and functions are objects too.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Object(NonNull<UObject>);

impl Object {
    /// Gives `None` for zero.
    ///
    /// # Safety
    /// Any other address is that of a `UObject`, and the result is not used once the engine has collected it.
    pub unsafe fn from_address(address: usize) -> Option<Self> {
        Self::from_engine(address as *mut UObject)
    }

    /// Wraps what a bridge function has just returned.
    #[inline]
    pub(in crate::binding) fn from_engine(pointer: *mut UObject) -> Option<Self> {
        NonNull::new(pointer).map(Self)
    }

    /// The address of the `UObject`.
    pub fn address(self) -> usize {
        self.0.as_ptr() as usize
    }

    pub(in crate::binding) fn pointer(object: Option<Self>) -> *mut UObject {
        object.map_or(null_mut(), |object| object.0.as_ptr())
    }

    pub(in crate::binding) fn weak(self) -> Weak {
        Weak(ffi::MakeWeak(&self))
    }

    pub(in crate::binding) fn class(self) -> Self {
        Self::from_engine(ffi::ClassOf(&self)).expect("every object has a class")
    }

    pub(in crate::binding) fn parent(self) -> Option<Self> {
        Self::from_engine(ffi::SuperOf(&self))
    }

    pub(in crate::binding) fn name(self) -> String {
        ffi::NameOf(&self)
    }

    /// The name of a type as scripts write it, such as `AActor`.
    pub(in crate::binding) fn type_name(self) -> String {
        ffi::PrefixedName(&self)
    }

    pub(in crate::binding) fn is_class(self) -> bool {
        ffi::TypeKindOf(&self) == ETypeKind::Class
    }

    /// Whether this type is declared in C++.
    pub(in crate::binding) fn is_native(self) -> bool {
        ffi::PathOf(&self).starts_with("/Script/")
    }

    /// Finds a C++ type by the name that scripts use.
    pub(in crate::binding) fn native_type(name: &str) -> Option<Self> {
        let (kind, bare) = match name.split_at_checked(1)? {
            ("A" | "U", bare) => (ETypeKind::Class, bare),
            ("F", bare) => (ETypeKind::Struct, bare),
            _ => (ETypeKind::Enum, name),
        };
        Self::from_engine(ffi::FindType(kind, bare))
            .filter(|found| found.is_native() && found.type_name().eq_ignore_ascii_case(name))
    }

    pub(in crate::binding) fn function(self, name: &str) -> Option<Self> {
        Self::from_engine(ffi::FindMemberFunction(&self, name))
    }

    pub(in crate::binding) fn pin(self) -> Pinned {
        Pinned {
            object: self,
            _pin: ffi::PinObject(&self),
        }
    }
}

impl Deref for Object {
    type Target = UObject;

    #[inline]
    fn deref(&self) -> &UObject {
        // SAFETY: an `Object` is not kept past a collection, and `UObject` is opaque and zero-sized to Rust.
        unsafe { self.0.as_ref() }
    }
}

/// The bits of an `FWeakObjectPtr`. It never names another object, even one at the same address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Weak(u64);

impl Weak {
    /// The object, unless it has been destroyed.
    #[inline]
    pub fn get(self) -> Option<Object> {
        Object::from_engine(ffi::Resolve(self.0))
    }

    /// The object, unless it has been destroyed or is not of this class or interface.
    #[inline]
    pub fn get_as(self, class: Object) -> Option<Object> {
        Object::from_engine(ffi::ResolveAs(self.0, &class))
    }
}

/// Keeps an object from being collected.
pub struct Pinned {
    pub object: Object,
    _pin: cxx::UniquePtr<ffi::FPin>,
}
