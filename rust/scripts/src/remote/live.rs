//! Following `luahotfix serve`.
//!
//! The overlay holds only the server's files that differ from the device's own. The cache is the
//! last signed index that the game took, with the objects that were fetched for it.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use parking_lot::Mutex;

use super::index::{Entries, HOLD_SECONDS, INDEX, Listing, LiveIndex, MAX_REPORT, Object};
use super::index::{OBJECTS, REPORT};
use super::link::{Link, spawn};
use super::{Deliver, Endpoint, Follower};
use crate::trust::{Document, MAX_DOCUMENT};
use crate::{Change, Digest, Name, Overlay, Refusal, Result, Scripts};

const LONGEST_RETRY: Duration = Duration::from_secs(2);
/// Reports past this many unsent ones are dropped.
const REPORT_QUEUE: usize = 64;

/// Sends text to the server's terminal.
pub struct Reporter(SyncSender<String>);

impl Reporter {
    /// Returns at once. Text that cannot be sent is dropped.
    pub fn send(&self, mut text: String) {
        text.truncate(text.floor_char_boundary(MAX_REPORT));
        let _ = self.0.try_send(text);
    }
}

/// Puts the cached files in place now, and then follows the server from another thread.
pub fn follow_server(
    scripts: Arc<Scripts>,
    endpoint: Endpoint,
    cache: Option<PathBuf>,
    deliver: Deliver,
) -> Result<(Follower, Reporter)> {
    let link = Link::new(endpoint);
    let mut client = Client {
        overlay: Overlay {
            label: link.endpoint.url.clone(),
            files: BTreeMap::new(),
        },
        scripts,
        deliver,
        cache,
        serial: 0,
        listing: None,
        entries: Entries::new(),
        objects: Mutex::default(),
        cached: HashSet::new(),
    };
    if let Err(error) = client.restore() {
        tracing::warn!("Not using the development server's cached files: {error}");
    }

    let (reports, queue) = mpsc::sync_channel::<String>(REPORT_QUEUE);
    let sender = link.clone();
    spawn(move || {
        for text in queue {
            let _ = sender.send(REPORT, Some(text.into()), 4096, Duration::ZERO);
        }
    })?;
    let follower = link.follow(LONGEST_RETRY, move |link| client.poll(link))?;
    Ok((follower, Reporter(reports)))
}

struct Client {
    scripts: Arc<Scripts>,
    deliver: Deliver,
    cache: Option<PathBuf>,
    /// Of the last index taken from the server in this run.
    serial: u64,
    listing: Option<(Digest, Listing)>,
    /// What the server had at that index, and what lies on top because of it.
    entries: Entries,
    overlay: Overlay,
    objects: Mutex<HashMap<Digest, Arc<[u8]>>>,
    /// The objects that are on disk.
    cached: HashSet<Digest>,
}

impl Client {
    /// Returns how long to rest.
    fn poll(&mut self, link: &Link) -> Result<Duration> {
        let hold = Duration::from_secs(if self.serial == 0 { 0 } else { HOLD_SECONDS });
        let path = format!("{INDEX}?after={}", self.serial);
        let file = link.send(&path, None, MAX_DOCUMENT, hold)?;
        let index = self.open(&file).map_err(|why| why.of(link.url(INDEX)))?;
        if index.serial == self.serial {
            // A plain web server answers at once, where ours would have waited.
            return Ok(Duration::from_millis(20));
        }

        let mut news = index.changes.clone();
        if self.listing.as_ref().map(|it| it.0) != Some(index.listing.hash) {
            self.fetch(link, vec![index.listing])?;
            let listing = Listing::parse(&self.objects.lock()[&index.listing.hash]);
            let listing = listing.map_err(|why| why.of(link.url(INDEX)))?;
            self.update(link, &mut listing.files.clone(), &mut news)?;
            self.listing = Some((index.listing.hash, listing));
        } else {
            self.update(link, &mut Entries::new(), &mut news)?;
        }
        self.serial = index.serial;

        let mut change = Change::default();
        change.live = Some(Arc::new(self.overlay.clone()));
        if (self.deliver)(change) {
            self.persist(&index, &file)?;
        }
        Ok(Duration::ZERO)
    }

    fn open(&self, file: &[u8]) -> Result<LiveIndex, Refusal> {
        let verifier = &self.scripts.verifier;
        let index: LiveIndex = verifier.trust.open_joined(file)?;
        verifier.check_build(&index.build)?;
        let (serial, newest) = (index.serial, self.serial);
        match serial < newest {
            true => Err(Refusal::Replayed { serial, newest }),
            false => Ok(index),
        }
    }

    /// Brings the overlay in line with `news` over `listed`, which is empty unless the listing
    /// is a new one. If a download fails, nothing has changed.
    fn update(&mut self, link: &Link, listed: &mut Entries, news: &mut Entries) -> Result<()> {
        let is_whole = !listed.is_empty();
        listed.append(news);
        let local = self.scripts.view().without_live();
        local.refresh();
        let mut differing = Vec::new();
        let mut same = Vec::new();
        for (name, object) in listed.iter() {
            if self.entries.get(name) != Some(object) {
                let own = local.read(name)?.map(|script| Digest::of(&script.text));
                match own == object.map(|it| it.hash) {
                    true => same.push(name),
                    false => differing.push((name, *object)),
                }
            }
        }
        self.fetch(link, differing.iter().filter_map(|it| it.1).collect())?;

        let objects = self.objects.lock();
        if is_whole {
            self.overlay.files.retain(|it, _| listed.contains_key(it));
            self.entries.clear();
        }
        same.into_iter()
            .for_each(|it| _ = self.overlay.files.remove(it));
        for (name, object) in differing {
            let text = object.map(|it| objects[&it.hash].clone());
            self.overlay.files.insert(name.clone(), text);
        }
        self.entries.extend(std::mem::take(listed));
        Ok(())
    }

    fn fetch(&self, link: &Link, mut wanted: Vec<Object>) -> Result<()> {
        let mut seen = HashSet::new();
        wanted.retain(|it| !self.objects.lock().contains_key(&it.hash) && seen.insert(it.hash));
        let objects = &self.objects;
        link.fetch_all(&wanted, |hash, bytes| {
            _ = objects.lock().insert(hash, bytes.into())
        })
    }

    /// Writes the objects, then the index, then drops what neither needs.
    fn persist(&mut self, index: &LiveIndex, file: &[u8]) -> Result<()> {
        let object_of = |name: &Name| Some(self.entries.get(name)?.as_ref()?.hash);
        let in_use = self.overlay.files.keys().filter_map(object_of);
        let in_use: HashSet<_> = in_use.chain([index.listing.hash]).collect();
        let objects = self.objects.get_mut();
        objects.retain(|hash, _| in_use.contains(hash));
        let (Some(cache), files) = (&self.cache, &self.scripts.files) else {
            return Ok(());
        };
        let folder = cache.join(OBJECTS);
        for hash in in_use.difference(&self.cached) {
            files.replace(&folder.join(hash.to_string()), &objects[hash])?;
        }
        files.replace(&cache.join(INDEX), file)?;
        let is_used =
            |name: &str| Digest::try_from(name.to_owned()).is_ok_and(|it| in_use.contains(&it));
        files.sweep(&folder, is_used);
        self.cached = in_use;
        Ok(())
    }

    /// Uses the cache only if all of it is sound.
    fn restore(&mut self) -> Result<()> {
        let (Some(cache), files) = (&self.cache, &self.scripts.files) else {
            return Ok(());
        };
        let Some(file) = files.read_if_there(&cache.join(INDEX))? else {
            return Ok(());
        };
        let refuse = |why: Refusal| why.of(cache.display().to_string());
        let mut index = self.open(&file).map_err(refuse)?;
        let mut objects = HashMap::<Digest, Arc<[u8]>>::new();
        for entry in files.list_if_there(&cache.join(OBJECTS))? {
            if let Ok(hash) = Digest::try_from(entry.name.clone()) {
                let bytes = files.read_if_there(&cache.join(OBJECTS).join(entry.name))?;
                let bytes = bytes.filter(|bytes| Digest::of(bytes) == hash);
                let altered = || refuse(Refusal::Altered("a file does not match its hash".into()));
                objects.insert(hash, bytes.ok_or_else(altered)?.into());
            }
        }
        let listing = objects.get(&index.listing.hash);
        let listing = listing.ok_or(Refusal::Altered("the listing is missing".into()));
        let mut entries = listing
            .and_then(|it| Listing::parse(it))
            .map_err(refuse)?
            .files;
        entries.append(&mut index.changes);
        for (name, object) in entries {
            // A file that was never fetched is one that the device has itself.
            if let Some(text) =
                object.map_or(Some(None), |it| objects.get(&it.hash).cloned().map(Some))
            {
                self.overlay.files.insert(name, text);
            }
        }
        self.scripts.restore_live(Arc::new(self.overlay.clone()));
        self.cached = objects.keys().copied().collect();
        *self.objects.get_mut() = objects;
        Ok(())
    }
}
