//! HTTP through the engine, which brings TLS on every platform. Workers ask, and the game thread passes it on.

use std::collections::BTreeMap;

use luahotfix_runtime::{Reply, Request, Response, Transport};
use parking_lot::Mutex;

use crate::bridge;

struct Exchanges {
    unsent: Vec<(u64, Request)>,
    /// Who waits for each request, and the most bytes that they accept.
    waiting: BTreeMap<u64, (Reply, u64)>,
    count: u64,
}

static EXCHANGES: Mutex<Exchanges> = Mutex::new(Exchanges {
    unsent: Vec::new(),
    waiting: BTreeMap::new(),
    count: 0,
});

pub struct EngineTransport;

impl Transport for EngineTransport {
    fn start(&self, request: Request, reply: Reply) {
        let mut exchanges = EXCHANGES.lock();
        exchanges.count += 1;
        let number = exchanges.count;
        exchanges.waiting.insert(number, (reply, request.limit));
        exchanges.unsent.push((number, request));
    }
}

/// Hands the queued requests to the engine.
pub fn send() {
    let unsent = std::mem::take(&mut EXCHANGES.lock().unsent);
    for (
        number,
        Request {
            url, body, timeout, ..
        },
    ) in unsent
    {
        let content = body.as_deref().unwrap_or_default();
        bridge::StartRequest(number, &url, body.is_some(), content, timeout.as_secs_f32());
    }
}

pub fn finish(number: u64, code: i32, body: &[u8]) {
    let Some((reply, limit)) = EXCHANGES.lock().waiting.remove(&number) else {
        return;
    };
    reply.finish(match u16::try_from(code) {
        Ok(0) | Err(_) => Err("the server did not answer".into()),
        Ok(_) if body.len() as u64 > limit => Err(format!("the answer is over {limit} bytes")),
        Ok(status) => Ok(Response {
            status,
            body: body.to_vec(),
        }),
    });
}

/// Fails every open request, so that no worker waits for a frame that will not come.
pub fn cancel() {
    let mut exchanges = EXCHANGES.lock();
    exchanges.unsent.clear();
    exchanges.waiting.clear();
}
