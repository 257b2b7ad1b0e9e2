//! The development server: a watched folder, in the layout that `publish` writes.

mod offer;

use std::io::Read;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use tiny_http::{Header, Method, Request, Response};

use self::offer::Offer;
use super::{Selection, Signer};
use crate::remote::index::{HOLD_SECONDS, INDEX, MAX_REPORT, OBJECTS, REPORT};
use crate::{Digest, Disk, Error, Name, Result, Watcher};

/// The most requests answered at once. Each waiting device takes one.
const MAX_REQUESTS: usize = 512;

/// Something for the server's terminal.
#[derive(Debug)]
pub enum ServerEvent {
    /// These files were saved or deleted, and are on offer.
    Changed(Vec<Name>),
    /// A device sent text. Control characters other than line ends and tabs are escaped.
    Report(String),
    /// The folder could not be read; the previous files stay on offer.
    Failed(Error),
}

/// A running server. Dropping it stops it.
pub struct Server {
    http: Arc<tiny_http::Server>,
    shared: Arc<Shared>,
    address: SocketAddr,
    _watcher: Watcher,
}

struct Shared {
    offer: Mutex<Offer>,
    changed: Condvar,
    requests: AtomicUsize,
    tell: Box<dyn Fn(ServerEvent) + Send + Sync>,
}

impl Server {
    /// Reads the folder and starts to answer on `address`. `tell` is called from other threads.
    pub fn start(
        selection: Selection,
        signer: Signer,
        build: String,
        address: SocketAddr,
        tell: impl Fn(ServerEvent) + Send + Sync + 'static,
    ) -> Result<Self> {
        let failed =
            |e: &dyn std::fmt::Display| Error::Invalid(format!("cannot listen on {address}: {e}"));
        let listener = TcpListener::bind(address).map_err(|e| failed(&e))?;
        // Connections inherit this. Without it a body waits 40 ms for its header to be acknowledged.
        (socket2::SockRef::from(&listener).set_tcp_nodelay(true)).map_err(|e| failed(&e))?;
        let address = listener.local_addr().map_err(|e| failed(&e))?;

        // Watching starts before reading, so that no save falls between the two.
        let (saves, saved) = std::sync::mpsc::channel();
        let roots = [selection.root.clone()];
        let watcher = Watcher::start(&roots, Arc::new(Disk), move |names| _ = saves.send(names))?;
        let shared = Arc::new(Shared {
            offer: Mutex::new(Offer::new(selection, signer, build)?),
            changed: Condvar::new(),
            requests: AtomicUsize::new(0),
            tell: Box::new(tell),
        });
        let updater = shared.clone();
        thread::spawn(move || {
            for names in saved {
                let result = updater.offer.lock().update(&names);
                match result {
                    Ok(names) if names.is_empty() => {}
                    Ok(names) => (updater.tell)(ServerEvent::Changed(names)),
                    Err(error) => (updater.tell)(ServerEvent::Failed(error)),
                }
                updater.changed.notify_all();
            }
        });

        let http = tiny_http::Server::from_listener(listener, None);
        let http = Arc::new(http.map_err(|e| failed(&e))?);
        let (incoming, answerer) = (http.clone(), shared.clone());
        thread::spawn(move || (incoming.incoming_requests()).for_each(|it| answerer.dispatch(it)));
        Ok(Self {
            http,
            shared,
            address,
            _watcher: watcher,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many files are on offer.
    pub fn file_count(&self) -> usize {
        self.shared.offer.lock().file_count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.http.unblock();
    }
}

impl Shared {
    fn dispatch(self: &Arc<Self>, mut request: Request) {
        if self.requests.load(Ordering::Relaxed) >= MAX_REQUESTS {
            let _ = request.respond(Response::empty(503));
            return;
        }
        self.requests.fetch_add(1, Ordering::Relaxed);
        let shared = self.clone();
        thread::spawn(move || {
            let _ = match shared.answer(&mut request) {
                Ok(body) => {
                    let headers = Vec::from_iter("Cache-Control: no-store".parse::<Header>());
                    let size = Some(body.len());
                    request.respond(Response::new(200.into(), headers, &body[..], size, None))
                }
                Err(status) => request.respond(Response::empty(status)),
            };
            shared.requests.fetch_sub(1, Ordering::Relaxed);
        });
    }

    /// The body, or an HTTP status.
    fn answer(&self, request: &mut Request) -> Result<Arc<[u8]>, u16> {
        // Any web page can send requests to loopback. Browsers mark theirs, and games do not.
        let from_browser = |it: &Header| it.field.equiv("Origin") || it.field.equiv("Referer");
        if request.headers().iter().any(from_browser) {
            return Err(403);
        }
        let url = request.url().trim_start_matches('/').to_owned();
        let (path, after) = url.split_once("?after=").unwrap_or((&url, ""));
        match (request.method(), path.split_once('/').unwrap_or((path, ""))) {
            (Method::Get, (INDEX, "")) => {
                let mut offer = self.offer.lock();
                let unchanged = |offer: &mut Offer| after.parse() == Ok(offer.serial());
                let hold = Duration::from_secs(HOLD_SECONDS);
                self.changed.wait_while_for(&mut offer, unchanged, hold);
                Ok(offer.signed_index.clone())
            }
            (Method::Get, (OBJECTS, name)) => {
                let hash = Digest::try_from(name.to_owned()).map_err(|_| 404_u16)?;
                self.offer.lock().objects.get(&hash).cloned().ok_or(404)
            }
            (Method::Post, (REPORT, "")) => {
                let mut body = Vec::new();
                let mut reader = request.as_reader().take(MAX_REPORT as u64);
                reader.read_to_end(&mut body).map_err(|_| 400_u16)?;
                (self.tell)(ServerEvent::Report(printable(&body)));
                Ok(Arc::default())
            }
            _ => Err(404),
        }
    }
}

fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for letter in String::from_utf8_lossy(bytes).chars() {
        match letter.is_control() && !matches!(letter, '\n' | '\t') {
            true => text.extend(letter.escape_default()),
            false => text.push(letter),
        }
    }
    text
}
