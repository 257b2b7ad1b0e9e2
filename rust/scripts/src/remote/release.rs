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
    /// What was last offered to the game. It is not offered twice in one run, even if it failed.
    handled: Option<Releases>,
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
        if self.handled.as_ref() == Some(&releases) {
            return Ok(());
        }

        let mut change = Change::default();
        change.withdraw = releases.withdrawn.clone();
        let withdrawals = change.clone();
        change.release = Some(serial);
        let downloaded = self.download(link, &releases).map(|it| change.add = it);
        let is_news = !change.add.is_empty() || serial > newest;
        let enacted = downloaded.is_ok() && (!is_news || (self.deliver)(change));
        // A bad patch must go even when the release that withdraws it cannot be had or applied.
        let ledger = self.scripts.store.ledger();
        let pending = (releases.withdrawn.iter()).any(|it| ledger.patches.contains_key(it));
        if !enacted && pending && !(self.deliver)(withdrawals) {
            self.scripts.withdraw_at_next_start(&releases.withdrawn);
        }
        downloaded?;
        self.handled = Some(releases);
        Ok(())
    }

    fn download(&self, link: &Link, releases: &Releases) -> Result<Vec<Arc<Stored>>> {
        let (ledger, view) = (self.scripts.store.ledger(), self.scripts.view());
        let running = |serial| view.patches.iter().any(|it| it.patch.serial() == serial);
        (releases.patches.iter())
            .filter(|(serial, _)| ledger.wants(**serial) && !running(**serial))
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
