//! One worker's connection: requests with limits, and a loop that outlives failures.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::index::{OBJECTS, Object};
use super::{Endpoint, Reply, Request};
use crate::{Digest, Error, Patch, Refusal, Result};

/// The slowest download that is waited for, in bytes a second.
const SLOWEST: u64 = 16 << 10;
const PARALLEL: usize = 8;
const FIRST_RETRY: Duration = Duration::from_millis(100);

/// A running client. Dropping it ends the client without waiting for the network.
pub struct Follower(pub(super) Arc<Link>);

impl Follower {
    /// The address, and how the last contact went.
    pub fn status(&self) -> String {
        format!("{}: {}", self.0.endpoint.url, self.0.status.lock())
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        *self.0.stopped.lock() = true;
        self.0.wake.notify_all();
    }
}

pub(super) struct Link {
    pub endpoint: Endpoint,
    status: Mutex<String>,
    stopped: Mutex<bool>,
    wake: Condvar,
}

impl Link {
    pub fn new(mut endpoint: Endpoint) -> Arc<Self> {
        endpoint.url = endpoint.url.trim().trim_end_matches('/').into();
        Arc::new(Self {
            endpoint,
            status: Mutex::new("connecting".into()),
            stopped: Mutex::new(false),
            wake: Condvar::new(),
        })
    }

    /// Runs `step` again and again on a new thread. It returns how long to rest. After failures the
    /// rests double, up to `longest_retry`.
    pub fn follow(
        self: Arc<Self>,
        longest_retry: Duration,
        mut step: impl FnMut(&Self) -> Result<Duration> + Send + 'static,
    ) -> Result<Follower> {
        let follower = Follower(self.clone());
        let mut retry = Duration::ZERO;
        spawn(move || {
            while !*self.stopped.lock() {
                let result = step(&self);
                retry = match &result {
                    Ok(_) => Duration::ZERO,
                    Err(_) => (retry * 2).max(FIRST_RETRY.max(longest_retry / 64)),
                };
                retry = retry.min(longest_retry);
                self.record(result.as_ref().err());
                let (stopped, rest) = (&mut self.stopped.lock(), result.unwrap_or(retry));
                self.wake.wait_while_for(stopped, |stopped| !*stopped, rest);
            }
        })?;
        Ok(follower)
    }

    /// Logs each change of status once.
    fn record(&self, error: Option<&Error>) {
        let status = match error {
            None => "up to date".into(),
            Some(Error::Network { cause, .. }) => format!("offline ({cause})"),
            Some(error) => error.to_string(),
        };
        if *self.stopped.lock()
            || std::mem::replace(&mut *self.status.lock(), status.clone()) == status
        {
            return;
        }
        match error {
            None => tracing::info!("{}: {status}", self.endpoint.url),
            Some(_) => tracing::warn!("{}: {status}", self.endpoint.url),
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("{}/{path}", self.endpoint.url)
    }

    /// `extra` is time on top of the usual timeout.
    pub fn send(
        &self,
        path: &str,
        body: Option<Vec<u8>>,
        limit: u64,
        extra: Duration,
    ) -> Result<Vec<u8>> {
        let url = self.url(path);
        let fail = |cause: String| Error::Network {
            url: url.clone(),
            cause,
        };
        if *self.stopped.lock() {
            return Err(fail("shut down".into()));
        }
        let timeout = self.endpoint.timeout + extra;
        let (reply, answer) = mpsc::channel();
        let request = Request {
            url: url.clone(),
            body,
            timeout,
            limit,
        };
        self.endpoint.transport.start(request, Reply(reply));
        let response = match answer.recv_timeout(timeout) {
            Ok(result) => result.map_err(fail)?,
            Err(RecvTimeoutError::Timeout) => return Err(fail("timed out".into())),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(fail("the request was dropped".into()));
            }
        };
        match response.status {
            200..300 if response.body.len() as u64 <= limit => Ok(response.body),
            200..300 => Err(fail(format!("the answer is over {limit} bytes"))),
            status => Err(fail(format!("HTTP status {status}"))),
        }
    }

    /// An object, checked against its hash.
    pub fn fetch(&self, object: Object) -> Result<Vec<u8>> {
        let path = format!("{OBJECTS}/{}", object.hash);
        let refuse = |why: Refusal| why.of(self.url(&path));
        Refusal::unless_within("its size", object.size, Patch::MAX_SIZE).map_err(refuse)?;
        let extra = Duration::from_secs(object.size / SLOWEST);
        // The slack lets an error page through, so that its status is what gets reported.
        let bytes = self.send(&path, None, object.size + 4096, extra)?;
        match Digest::of(&bytes) == object.hash {
            true => Ok(bytes),
            false => Err(refuse(Refusal::Altered(
                "it does not match its hash".into(),
            ))),
        }
    }

    /// Fetches several objects at a time. `keep` gets each one that arrives, even if others fail.
    pub fn fetch_all(
        &self,
        objects: &[Object],
        keep: impl Fn(Digest, Vec<u8>) + Sync,
    ) -> Result<()> {
        let fetch = |objects: &[Object]| {
            (objects.iter()).try_for_each(|it| self.fetch(*it).map(|bytes| keep(it.hash, bytes)))
        };
        if objects.len() < 2 {
            return fetch(objects);
        }
        tracing::info!(
            "Fetching {} files from {}.",
            objects.len(),
            self.endpoint.url
        );
        thread::scope(|scope| {
            let shares = objects.chunks(objects.len().div_ceil(PARALLEL));
            let workers: Vec<_> = shares.map(|share| scope.spawn(|| fetch(share))).collect();
            let panicked = |_| Err(Error::Invalid("a download stopped unexpectedly".into()));
            (workers.into_iter()).try_for_each(|worker| worker.join().unwrap_or_else(panicked))
        })
    }
}

pub(super) fn spawn(work: impl FnOnce() + Send + 'static) -> Result<()> {
    let thread = thread::Builder::new().name("luahotfix-net".into());
    let started = thread.spawn(work).map(drop);
    started.map_err(|error| Error::Invalid(format!("cannot start a thread: {error}")))
}
