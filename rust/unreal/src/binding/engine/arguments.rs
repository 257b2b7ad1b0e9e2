//! Where the arguments of a call from the engine are, on each of the ways that it can arrive.

use std::cell::Cell;

use smallvec::SmallVec;

use super::{Flow, Frame, Object, Parameter, Signature, Slot};
use crate::binding::ffi::{self, FFrame};

/// The arguments of one call, and the places for its outputs and result.
pub struct Arguments<'a> {
    pub(in crate::binding) signature: &'a Signature,
    base: *mut u8,
    /// Null when the result lies with the rest.
    result: *mut u8,
    /// The address of each parameter, or nothing when all lie at their offsets from `base`.
    addresses: &'a [*mut u8],
}

type Addresses = SmallVec<[*mut u8; 16]>;

impl<'a> Arguments<'a> {
    /// Reads the call that a thunk received, from `ProcessEvent` or from bytecode, whose arguments it consumes.
    ///
    /// # Safety
    /// `stack` and `result` are the thunk's `FFrame` and `RESULT_PARAM`, for a function with this signature
    /// whose `Script` is empty.
    #[inline]
    pub unsafe fn from_frame<R>(
        signature: &Signature,
        stack: usize,
        result: usize,
        then: impl FnOnce(&Arguments) -> R,
    ) -> R {
        let (stack, result) = (stack as *mut FFrame, result as *mut u8);
        // SAFETY: the caller's promise, here and below.
        let locals = unsafe { ffi::FrameLocals(stack) };
        let mut addresses = Addresses::new();
        if !locals.is_null() {
            if signature.has_outputs {
                addresses.extend(signature.parameters.iter().map(|parameter| {
                    let local = locals.wrapping_add(parameter.offset);
                    match parameter.by_address {
                        // SAFETY: as above.
                        true => or(
                            unsafe { ffi::FrameOutput(stack, parameter.offset as u32) },
                            local,
                        ),
                        false => local,
                    }
                }));
            }
            return then(&Arguments {
                signature,
                base: locals,
                result,
                addresses: &addresses,
            });
        }
        Frame::with(signature, |frame| {
            for parameter in &signature.parameters {
                let mut address = frame.slot(parameter).address;
                if parameter.flow != Flow::Result {
                    // SAFETY: as above; the bytecode has one expression for each of these.
                    let variable = unsafe { ffi::FrameStep(stack, address) };
                    if parameter.is_output() {
                        address = or(variable, address);
                    }
                }
                addresses.push(address);
            }
            // SAFETY: as above.
            unsafe { ffi::FrameFinish(stack) };
            then(&Arguments {
                signature,
                base: frame.base(),
                result,
                addresses: &addresses,
            })
        })
    }

    /// # Safety
    /// `parameters` holds constructed values laid out as for `ProcessEvent`, and outlives the result.
    pub unsafe fn from_buffer(signature: &'a Signature, parameters: *mut u8) -> Self {
        Self {
            signature,
            base: parameters,
            result: std::ptr::null_mut(),
            addresses: &[],
        }
    }

    /// # Safety
    /// Each address holds a constructed value of that parameter's type, and outlives the result.
    pub unsafe fn from_addresses(signature: &'a Signature, addresses: &'a [*mut u8]) -> Self {
        assert_eq!(addresses.len(), signature.parameters.len());
        let null = std::ptr::null_mut();
        Self {
            signature,
            base: null,
            result: null,
            addresses,
        }
    }

    pub(in crate::binding) fn of(frame: &Frame<'a>) -> Self {
        // SAFETY: a frame is constructed, and its callers keep it for longer than this.
        unsafe { Self::from_buffer(frame.signature, frame.base()) }
    }

    /// The number of parameters, the result included.
    pub fn count(&self) -> usize {
        self.signature.parameters.len()
    }

    /// Where the parameter at `index` is.
    #[inline]
    pub fn address(&self, index: usize) -> *mut u8 {
        let parameter = &self.signature.parameters[index];
        if parameter.flow == Flow::Result && !self.result.is_null() {
            return self.result;
        }
        let in_buffer = self.base.wrapping_add(parameter.offset);
        self.addresses.get(index).copied().unwrap_or(in_buffer)
    }

    #[inline]
    pub(in crate::binding) fn slot(&self, index: usize) -> Slot {
        Slot {
            ty: self.signature.parameters[index].ty,
            address: self.address(index),
        }
    }

    #[inline]
    pub(in crate::binding) fn slots(&self) -> impl Iterator<Item = (&Parameter, Slot)> {
        let parameters = self.signature.parameters.iter().enumerate();
        parameters.map(|(index, parameter)| (parameter, self.slot(index)))
    }

    #[inline]
    fn result_slot(&self) -> Option<Slot> {
        self.signature.result.map(|index| self.slot(index))
    }

    /// Runs exactly `function` with copies of these arguments, and copies its outputs and result back.
    pub fn invoke(&self, object: Object, function: Object) -> Result<(), String> {
        Frame::with(self.signature, |frame| {
            for (parameter, slot) in self.slots().filter(|(it, _)| it.flow != Flow::Result) {
                frame.slot(parameter).copy_from(slot);
            }
            frame.invoke(object, function)?;
            for (parameter, slot) in self.slots() {
                if parameter.is_output() || parameter.flow == Flow::Result {
                    slot.copy_from(frame.slot(parameter));
                }
            }
            Ok(())
        })
    }
}

/// The result of a call that is under way, for another call with its signature to fill in.
#[derive(Default)]
pub struct PendingResult(Cell<Option<Slot>>);

impl PendingResult {
    /// Stands for the result of `call` while `body` runs.
    #[inline]
    pub fn during<R>(&self, call: &Arguments, body: impl FnOnce() -> R) -> R {
        struct Restore<'a>(&'a PendingResult, Option<Slot>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.0.set(self.1);
            }
        }
        let _restore = Restore(self, self.0.replace(call.result_slot()));
        body()
    }

    /// Takes the result of `call`, if a call is under way and the types agree.
    #[inline]
    pub fn copy_from(&self, call: &Arguments) {
        if let Some((to, from)) = self.0.get().zip(call.result_slot())
            && to.ty.is(from.ty)
        {
            to.copy_from(from);
        }
    }
}

fn or(first: *mut u8, second: *mut u8) -> *mut u8 {
    if first.is_null() { second } else { first }
}
