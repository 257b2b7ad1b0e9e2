//! Process-wide data that only the game thread touches.

use std::ops::Deref;

/// A `static` for the game thread. Unlike a thread-local, it costs nothing to reach and is never dropped,
/// so nothing calls into the engine after it has shut down.
pub struct GameThread<T>(T);

// SAFETY: the binding is entered on the game thread alone. The one exception, the delete listener, uses a mutex.
unsafe impl<T> Sync for GameThread<T> {}

impl<T> GameThread<T> {
    /// Wraps the initial value.
    pub const fn new(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for GameThread<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
