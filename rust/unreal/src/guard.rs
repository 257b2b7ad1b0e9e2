//! Keeps panics out of engine frames: cxx aborts the process when one reaches the bridge.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `body`. A panic is logged as a fault in `what` and gives `None`.
#[inline(always)]
pub(crate) fn catch<T>(what: &str, body: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(body))
        .map_err(|payload| log(what, payload))
        .ok()
}

#[cold]
fn log(what: &str, payload: Box<dyn Any + Send>) {
    let text = payload.downcast_ref::<String>().map(String::as_str);
    let cause = text.or_else(|| payload.downcast_ref::<&str>().copied());
    tracing::error!(
        "Internal error in LuaHotfix during {what}: {}",
        cause.unwrap_or("no message")
    );
}
