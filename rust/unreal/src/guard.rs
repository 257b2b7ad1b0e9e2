//! Keeps panics out of engine frames: cxx aborts the process when one reaches the bridge.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `body`. A panic is logged as a fault in `what` and gives `None`.
pub(crate) fn catch<T>(what: &str, body: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(body))
        .inspect_err(|payload| {
            let text = payload.downcast_ref::<String>().map(String::as_str);
            let cause = text.or_else(|| payload.downcast_ref::<&str>().copied());
            let cause = cause.unwrap_or("no message");
            tracing::error!("Internal error in LuaHotfix during {what}: {cause}");
        })
        .ok()
}
