//! Memory for values that the binding constructs itself. Each call has its own, on the stack when it is small.

use std::alloc::{Layout, alloc_zeroed, dealloc, handle_alloc_error};
use std::mem::MaybeUninit;
use std::rc::Rc;

use super::{Object, Parameter, Signature, Slot, Type};
use crate::binding::ffi;

#[repr(align(16))]
struct Small(#[expect(dead_code, reason = "reached through a pointer")] [u8; 256]);

struct Heap(*mut u8, Layout);

impl Heap {
    #[cold]
    fn new(size: usize, align: usize) -> Self {
        let layout = Layout::from_size_align(size.max(1), align).expect("an engine type's layout");
        // SAFETY: the size is not zero.
        let memory = unsafe { alloc_zeroed(layout) };
        if memory.is_null() {
            handle_alloc_error(layout);
        }
        Self(memory, layout)
    }
}

impl Drop for Heap {
    fn drop(&mut self) {
        // SAFETY: allocated in `new` with this layout.
        unsafe { dealloc(self.0, self.1) }
    }
}

#[inline(always)]
fn with_zeroed<R>(size: usize, align: usize, then: impl FnOnce(*mut u8) -> R) -> R {
    let mut small = MaybeUninit::<Small>::uninit();
    let heap;
    let mut memory = small.as_mut_ptr().cast::<u8>();
    if size > size_of::<Small>() || align > align_of::<Small>() {
        heap = Heap::new(size, align);
        memory = heap.0;
    } else if size <= 64 {
        // SAFETY: within `small`. A fixed length is a few stores, where any other is a call.
        unsafe { memory.write_bytes(0, 64) }
    } else {
        // SAFETY: within `small`.
        unsafe { memory.write_bytes(0, size) }
    }
    then(memory)
}

/// One default value, destroyed after use.
pub struct Temporary(Slot);

impl Temporary {
    pub fn with<R>(ty: &'static Type, then: impl FnOnce(Slot) -> R) -> R {
        with_zeroed(ty.size, ty.align, |address| {
            let value = Self(Slot { ty, address });
            // SAFETY: the memory is zeroed and ours.
            unsafe { value.0.construct() };
            then(value.0)
        })
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        // SAFETY: constructed in `with`.
        unsafe { self.0.destruct() }
    }
}

/// The parameters of one call, laid out as `ProcessEvent` wants them.
pub struct Frame<'a> {
    pub signature: &'a Signature,
    base: *mut u8,
}

impl<'a> Frame<'a> {
    #[inline(always)]
    pub fn with<R>(signature: &'a Signature, then: impl FnOnce(&Frame<'a>) -> R) -> R {
        struct Owned<'a>(Frame<'a>);
        impl Drop for Owned<'_> {
            #[inline]
            fn drop(&mut self) {
                // SAFETY: constructed below.
                unsafe { self.0.destruct() }
            }
        }
        with_zeroed(
            signature.size,
            signature.align,
            #[inline(always)]
            |base| {
                let frame = Owned(Frame { signature, base });
                // SAFETY: the memory is zeroed and ours.
                unsafe { frame.0.construct() };
                then(&frame.0)
            },
        )
    }

    #[inline]
    unsafe fn construct(&self) {
        if !self.signature.is_trivial {
            for parameter in &self.signature.parameters {
                // SAFETY: the caller's memory is zeroed.
                unsafe { self.slot(parameter).construct() }
            }
        }
    }

    #[inline]
    unsafe fn destruct(&self) {
        if !self.signature.is_trivial {
            for parameter in &self.signature.parameters {
                // SAFETY: the caller constructed the frame, and is done with it.
                unsafe { self.slot(parameter).destruct() }
            }
        }
    }

    pub(super) fn base(&self) -> *mut u8 {
        self.base
    }

    /// `parameter` is one of this signature's.
    #[inline]
    pub fn slot(&self, parameter: &Parameter) -> Slot {
        debug_assert!(parameter.offset + parameter.ty.size <= self.signature.size);
        let address = self.base.wrapping_add(parameter.offset);
        Slot {
            ty: parameter.ty,
            address,
        }
    }

    /// Runs exactly `function`, which has this signature, on `object`, which is of its class.
    #[inline(always)]
    pub fn invoke(&self, object: Object, function: Object) -> Result<(), String> {
        // SAFETY: the frame is constructed, and C++ checks that it is large enough.
        if unsafe { ffi::Invoke(&object, &function, self.base, self.signature.size as u32) } {
            return Ok(());
        }
        Err(self.mismatch(object))
    }

    #[cold]
    fn mismatch(&self, object: Object) -> String {
        format!(
            "{}: the parameters differ in {}",
            self.signature.name,
            object.class().type_name()
        )
    }
}

/// A frame on the heap, for a latent function, which may write its outputs long after it returned.
pub struct Kept {
    signature: Rc<Signature>,
    memory: Heap,
}

impl Kept {
    pub fn new(signature: Rc<Signature>) -> Self {
        let memory = Heap::new(signature.size, signature.align);
        let kept = Self { signature, memory };
        // SAFETY: the memory is zeroed and ours.
        unsafe { kept.frame().construct() };
        kept
    }

    pub fn frame(&self) -> Frame<'_> {
        Frame {
            signature: &self.signature,
            base: self.memory.0,
        }
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        // A function that has been freed took its properties along, and they alone could destroy some values.
        let parameters = self.signature.parameters.iter();
        for parameter in parameters
            .filter(|it| self.signature.is_current() || it.ty.storage != ffi::EStorage::Unsupported)
        {
            // SAFETY: constructed in `new`.
            unsafe { self.frame().slot(parameter).destruct() }
        }
    }
}
