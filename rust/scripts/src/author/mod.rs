//! The sending side: keys, patches, releases and the development server. No game links this.

mod draft;
mod keys;
mod publish;
mod serve;
mod tree;

pub use draft::{Draft, neighbours, next_serial};
pub use keys::{KeyFiles, Signer};
pub use publish::Site;
pub use serve::{Server, ServerEvent};
pub use tree::{Selection, Tree};

/// Seconds, or smaller units, since 1970. Serials of indexes start from it, so that one made on a
/// fresh machine is still newer than the last.
fn now() -> std::time::Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
