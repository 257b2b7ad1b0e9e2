//! Seeded fuzzing. Damage is also re-checksummed, so that it reaches the parsers.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use luahotfix_pak::{Error, MAX_FILE_SIZE, Pak};
use sha1::{Digest, Sha1};

use crate::{Files, read, write};

thread_local!(static ALLOCATED: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: every request goes to the system allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATED.set(ALLOCATED.get() + layout.size());
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: `pointer` came from `System` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn files() -> Files {
    vec![
        ("a/é.lua".into(), b"return 1".to_vec()),
        ("b.lua".into(), b"local x = 1\n".repeat(20)),
        ("c.lua".into(), vec![b'-'; 66_000]),
    ]
}

/// From the end of the archive to the footer's reference to the index.
const INDEX_REFERENCE: usize = 196;
/// From the start of the index to its references to the other two parts.
const PART_REFERENCES: [usize; 2] = [35, 75];

fn number(archive: &[u8], at: usize) -> usize {
    u64::from_le_bytes(archive[at..at + 8].try_into().unwrap()) as usize
}

fn reseal(archive: &mut [u8], index: usize) {
    let references = PART_REFERENCES.map(|at| index + at).into_iter();
    for at in references.chain([archive.len() - INDEX_REFERENCE]) {
        let (offset, size) = (number(archive, at), number(archive, at + 8));
        if let Some(section) = archive.get(offset..offset.saturating_add(size)) {
            let hash = Sha1::digest(section);
            archive[at + 16..at + 36].copy_from_slice(&hash);
        }
    }
}

#[test]
fn every_truncation_is_refused() {
    let archive = write(&files(), true, None).unwrap();
    for length in 0..archive.len() {
        assert!(read(&archive[..length], None).is_err(), "{length} bytes");
    }
}

#[test]
fn no_changed_byte_yields_other_files() {
    let archive = write(&files(), true, None).unwrap();
    for at in 0..archive.len() {
        let mut damaged = archive.clone();
        damaged[at] ^= 0x10;
        if let Ok(found) = read(&damaged, None) {
            assert!(found == files(), "byte {at}");
        }
    }
}

#[test]
fn damage_behind_good_checksums_stays_within_a_memory_cap() {
    let archive = write(&files(), true, None).unwrap();
    let index = number(&archive, archive.len() - INDEX_REFERENCE);
    let mut rng = fastrand::Rng::with_seed(2);
    let (mut opened, mut refused) = (0, 0);
    for round in 0..20_000 {
        let mut damaged = archive.clone();
        for _ in 0..rng.usize(1..4) {
            let start = if rng.bool() { index } else { 0 };
            let at = rng.usize(start..archive.len() - 170);
            let extremes = [0, 1, u64::MAX, 1 << 31, (1 << 31) - 1, rng.u64(..)];
            let value = extremes[rng.usize(..extremes.len())].to_le_bytes();
            let width = 1 << rng.usize(..4);
            damaged[at..at + width].copy_from_slice(&value[..width]);
        }
        reseal(&mut damaged, index);
        ALLOCATED.set(0);
        opened += usize::from(Pak::open(&damaged, None).is_ok());
        refused += usize::from(read(&damaged, None).is_err());
        assert!(ALLOCATED.get() < MAX_FILE_SIZE as usize, "round {round}");
    }
    assert!(opened > 2000 && refused > 2000, "{opened}, {refused}");
}

#[test]
fn a_huge_file_count_is_refused_before_it_is_believed() {
    let mut archive = write(&files(), true, None).unwrap();
    let index = number(&archive, archive.len() - INDEX_REFERENCE);
    archive[index + 19..index + 23].fill(0xFF);
    reseal(&mut archive, index);
    assert!(matches!(read(&archive, None), Err(Error::TooLarge(..))));
}

#[test]
fn a_hash_index_that_leads_elsewhere_is_noticed() {
    let mut archive = write(&files(), true, None).unwrap();
    let index = number(&archive, archive.len() - INDEX_REFERENCE);
    let hashes = number(&archive, index + PART_REFERENCES[0]);
    archive[hashes + 4] ^= 1;
    reseal(&mut archive, index);
    assert!(!Pak::open(&archive, None).unwrap().holds_only_its_files());
}

#[test]
fn other_versions_and_compression_methods_are_named() {
    let archive = write(&files(), true, None).unwrap();
    let mut newer = archive.clone();
    newer[archive.len() - INDEX_REFERENCE - 4] = 12;
    assert_eq!(read(&newer, None), Err(Error::Version(12)));
    let mut oodle = archive.clone();
    oodle[archive.len() - 160..][..5].copy_from_slice(b"Oodle");
    let message = read(&oodle, None).unwrap_err().to_string();
    assert!(message.contains("Oodle compression"), "{message}");
}
