//! Lua's C API behind checked types. mlua's safe layer costs more than a whole call into the engine.
//!
//! A Lua error is a `longjmp`, which must skip no destructor and no engine frame. So the methods of [`Stack`] use only
//! raw access and protected calls, which cannot raise; mlua aborts rather than raise when memory runs out. A native
//! function returns its error as a value, and `native` raises it once every Rust frame has returned.

mod native;
mod stack;
mod value;

pub(super) use native::{Answer, Native, native, yield_to_engine};
pub(super) use stack::{Index, Kind, Ref, Stack, Tagged, upvalue};
pub(super) use value::{Place, Value};
