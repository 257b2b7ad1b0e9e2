//! The modules of a running Lua state, and the transactions that change them.

mod code;
mod journal;
mod load;
mod module;
mod origin;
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
