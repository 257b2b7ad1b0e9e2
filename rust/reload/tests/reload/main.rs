//! Reloads on a real VM, through the public interface.

mod cases;
mod harness;
