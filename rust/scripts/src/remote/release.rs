//! Following what `luahotfix publish` wrote.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::index::{INDEX, Release, ReleaseIndex, Releases};
use super::link::Link;
use super::{Deliver, Endpoint, Follower};
use crate::{Change, Error, Refusal, Result, Scripts, Stored};

const MAX_INDEX: u64 = 8 << 20;

/// Looks for new and withdrawn patches now, and then every `interval`.
pub fn follow_releases(
    scripts: Arc<Scripts>,
    endpoint: Endpoint,
    interval: Duration,
    deliver: Deliver,
) -> Result<Follower> {
    if scripts.store.folder.is_none() {
        let message = "downloading patches needs a saved folder to keep them in";
        return Err(Error::Invalid(message.into()));
    }
    let mut client = Client {
        scripts,
        deliver,
        handled: None,
    };
    Link::new(endpoint).follow(interval, move |link| client.poll(link).map(|()| interval))
}

struct Client {
    scripts: Arc<Scripts>,
    deliver: Deliver,
    /// What was last offered to the game, with the patch that it refused. Nothing is offered twice in one run.
    handled: Option<(Releases, Option<String>)>,
}

impl Client {
    fn poll(&mut self, link: &Link) -> Result<()> {
        let verifier = &self.scripts.verifier;
        let refuse = |why: Refusal| why.of(link.url(INDEX));
        let file = link.send(INDEX, None, MAX_INDEX, Duration::ZERO)?;
        let mut index: ReleaseIndex = verifier.trust.open_joined(&file).map_err(refuse)?;
        let (serial, newest) = (index.serial, self.scripts.store.ledger().release);
        if serial < newest {
            return Err(refuse(Refusal::Replayed { serial, newest }));
        }
        let build = verifier.build.as_deref().unwrap_or_default();
        let releases = index.builds.remove(build).unwrap_or_default();
        if self.handled.as_ref().is_none_or(|it| it.0 != releases) {
            let refused = self.offer(link, &releases, serial, serial > newest)?;
            self.handled = Some((releases, refused));
        }
        match self.handled.as_ref().and_then(|it| it.1.as_ref()) {
            Some(name) => Err(Error::Invalid(format!(
                "{name} could not be applied, and later patches wait behind it"
            ))),
            None => Ok(()),
        }
    }

    /// Offers all the new patches, and if that fails ever fewer. Returns the first that stays out.
    fn offer(
        &self,
        link: &Link,
        releases: &Releases,
        serial: u64,
        is_new: bool,
    ) -> Result<Option<String>> {
        let mut change = Change::default();
        change.withdraw = releases.withdrawn.clone();
        let withdrawals = change.clone();
        change.release = Some(serial);
        let downloaded = self.download(link, releases).map(|it| change.add = it);
        let mut refused = None;
        while !change.add.is_empty() {
            if (self.deliver)(change.clone()) {
                return Ok(refused);
            }
            refused = change.add.pop().map(|it| it.patch.name.clone());
        }
        // A bad patch must go even when the release that withdraws it cannot be had or applied.
        let ledger = self.scripts.store.ledger();
        let pending = (releases.withdrawn.iter()).any(|it| ledger.patches.contains_key(it));
        let rest = if downloaded.is_ok() {
            change
        } else {
            withdrawals
        };
        if (pending || is_new && downloaded.is_ok()) && !(self.deliver)(rest) {
            self.scripts.withdraw_at_next_start(&releases.withdrawn);
        }
        downloaded.map(|()| refused)
    }

    fn download(&self, link: &Link, releases: &Releases) -> Result<Vec<Arc<Stored>>> {
        let (ledger, view) = (self.scripts.store.ledger(), self.scripts.view());
        let running = |serial| view.patches.iter().any(|it| it.patch.serial() == serial);
        let has_bases = |release: &Release| {
            !release
                .requires
                .iter()
                .any(|it| ledger.set_aside.contains_key(it))
        };
        (releases.patches.iter())
            .filter(|(serial, release)| {
                ledger.wants(**serial) && !running(**serial) && has_bases(release)
            })
            .map(|(_, release)| self.download_one(link, release))
            .collect()
    }

    fn download_one(&self, link: &Link, release: &Release) -> Result<Arc<Stored>> {
        let Release { name, pak, .. } = release;
        tracing::info!("Downloading {name} ({} kB).", pak.size.div_ceil(1000));
        let archive = link.fetch(*pak)?;
        let patch = self.scripts.verifier.verify(name, &archive)?;
        let signature = release.engine_signature.map(|it| link.fetch(it));
        let signature = signature.transpose()?;
        (self.scripts).stage(patch, &archive, signature.as_deref(), Path::new(name))
    }
}
