//! Reloads on a real VM, through the public interface.

mod cases;
mod generated;
mod harness;
mod hosts;
mod memory;
