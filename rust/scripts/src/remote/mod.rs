//! Taking patches from a CDN, and edits from a development server.
//!
//! Both offer the same layout: one signed `index`, and under `objects/` files named by their hash.
//! Each client has a thread of its own. It fetches and checks everything that a new index asks for,
//! and only then delivers one [`Change`].

#[cfg(feature = "http-client")]
mod client;
pub(crate) mod index;
mod link;
mod live;
mod release;
mod transport;

#[cfg(feature = "http-client")]
pub use client::HttpClient;
pub use link::Follower;
pub use live::{Reporter, follow_server};
pub use release::follow_releases;
pub use transport::{Reply, Request, Response, Transport};

use std::sync::Arc;
use std::time::Duration;

use crate::Change;

/// Where to connect, and how.
#[derive(Clone)]
pub struct Endpoint {
    /// The address of the folder that holds `index`.
    pub url: String,
    /// What carries the requests.
    pub transport: Arc<dyn Transport>,
    /// How long a small request may take. Large ones get more, by their size.
    pub timeout: Duration,
}

/// Hands a change to the game thread, and waits to say whether it was enacted.
pub type Deliver = Box<dyn Fn(Change) -> bool + Send>;
