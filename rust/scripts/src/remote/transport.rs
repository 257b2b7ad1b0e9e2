//! HTTP, as the host supplies it.

use std::sync::mpsc::Sender;
use std::time::Duration;

/// One request. It must not be answered from a local cache.
#[derive(Clone, Debug)]
pub struct Request {
    /// The whole address.
    pub url: String,
    /// Text to POST. With none, the request is a GET.
    pub body: Option<Vec<u8>>,
    /// After this the answer is no longer wanted.
    pub timeout: Duration,
    /// An answer with more bytes than this is refused.
    pub limit: u64,
}

/// What a server answered.
#[derive(Clone, Debug)]
pub struct Response {
    /// The HTTP status.
    pub status: u16,
    /// The content.
    pub body: Vec<u8>,
}

/// The way back for one request's result. Dropping it fails the request.
pub struct Reply(pub(super) Sender<Result<Response, String>>);

impl Reply {
    /// Gives the result, from any thread.
    pub fn finish(self, result: Result<Response, String>) {
        let _ = self.0.send(result);
    }
}

/// An HTTP client.
pub trait Transport: Send + Sync + 'static {
    /// Begins a request. It is called on a worker thread, and may block up to the timeout.
    fn start(&self, request: Request, reply: Reply);
}
