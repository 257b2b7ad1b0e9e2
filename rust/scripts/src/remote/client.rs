//! A transport for hosts other than the engine.

use ureq::Agent;

use super::{Reply, Request, Response, Transport};

/// Plain HTTP, with no proxy and no redirects.
pub struct HttpClient(Agent);

impl Default for HttpClient {
    fn default() -> Self {
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        Self(config.http_status_as_error(false).build().into())
    }
}

impl HttpClient {
    fn send(&self, request: Request) -> Result<Response, ureq::Error> {
        let (url, timeout) = (&request.url, Some(request.timeout));
        let mut response = match request.body {
            Some(body) => (self.0.post(url).config().timeout_global(timeout).build()).send(body),
            None => (self.0.get(url).config().timeout_global(timeout).build()).call(),
        }?;
        let reader = response.body_mut().with_config();
        Ok(Response {
            body: reader.limit(request.limit + 1).read_to_vec()?,
            status: response.status().as_u16(),
        })
    }
}

impl Transport for HttpClient {
    fn start(&self, request: Request, reply: Reply) {
        reply.finish(self.send(request).map_err(|error| match error {
            ureq::Error::Timeout(_) => "timed out".into(),
            error => error.to_string(),
        }));
    }
}
