//! The modules of a running Lua state, and the transactions that change them.

mod code;
mod editor;
mod hook;
mod journal;
mod keys;
mod lists;
mod load;
mod module;
mod origin;
mod recall;
mod removals;
mod scope;
mod statements;
mod trace;
mod transaction;
mod values;

pub use journal::Ledger;
pub use load::Load;
pub use module::Module;
pub use origin::Origin;
pub use trace::Trace;
pub use transaction::{Edit, Record, Transaction};
