//! Writing version 11, laid out as UnrealPak lays it out.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};

use libdeflater::{CompressionLvl, Compressor};
use rayon::prelude::*;

use crate::entry::Entry;
use crate::footer::{MAGIC, METHOD_NAME_SIZE};
use crate::index::path_hash;
use crate::wire::Put;
use crate::{Error, Key, MAX_FILE_SIZE, MAX_FILES, MAX_PATH, Result, cipher, sha1, within};

const BLOCK_SIZE: usize = 64 << 10;
const ZLIB: u32 = 1;
/// The quickest level that compresses.
const LEVEL: i32 = 1;

/// How to write an archive.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// The prefix that the engine puts before every path, such as `../../../Game/Content/`.
    pub mount_point: &'a str,
    /// The seed of the path-hash index.
    pub seed: u64,
    /// Compress with zlib each file that gets smaller by it.
    pub compress: bool,
    /// Encrypt the files and the index.
    pub key: Option<&'a Key>,
}

/// Makes an archive of `files`, given as path and content. The same input gives the same bytes,
/// whatever its order.
pub fn write(files: &[(&str, &[u8])], options: Options) -> Result<Vec<u8>> {
    let mut files = files.to_vec();
    files.sort_unstable_by_key(|file| file.0);
    check(&files, options)?;
    let stored: Vec<_> = (files.par_iter().with_min_len(16))
        .map_init(|| None, |deflater, file| store(file.1, options, deflater))
        .collect();

    let mut out = Vec::with_capacity(stored.iter().map(|file| file.1.len() + 256).sum());
    let mut packed = Vec::new();
    let mut places = Vec::new();
    let compressed = stored.iter().any(|file| file.0.method == ZLIB);
    for ((path, _), (mut entry, data)) in files.into_iter().zip(stored) {
        entry.offset = out.len() as u64;
        entry.write_before_data(&mut out);
        out.extend_from_slice(&data);
        places.push((path, packed.len() as u32));
        entry.write_packed(&mut packed);
    }
    let index = append_index(&mut out, &places, &packed, options);

    out.extend([0; 16]); // The GUID of the project's default key.
    out.push(options.key.is_some().into());
    out.u32(MAGIC);
    out.u32(11);
    out.extend(index);
    let end = out.len() + 5 * METHOD_NAME_SIZE;
    out.extend(if compressed { "Zlib" } else { "" }.bytes());
    out.resize(end, 0);
    Ok(out)
}

fn check(files: &[(&str, &[u8])], options: Options) -> Result<()> {
    let short = |path: &str| {
        let length = path.encode_utf16().count() as u64;
        within("a path's length", length, MAX_PATH as u64)
    };
    short(options.mount_point)?;
    within("the number of files", files.len() as u64, MAX_FILES as u64)?;
    let mut seen = HashMap::with_capacity(files.len());
    for (path, content) in files {
        short(path)?;
        within(path, content.len() as u64, MAX_FILE_SIZE)?;
        if let Some(other) = seen.insert(path_hash(path, options.seed), *path) {
            return Err(Error::SamePath(other.into(), (*path).into()));
        }
    }
    Ok(())
}

/// One file's entry, without its offset, and its data as stored.
fn store<'a>(
    content: &'a [u8],
    options: Options,
    deflater: &mut Option<Compressor>,
) -> (Entry, Cow<'a, [u8]>) {
    let plain = Entry {
        size: content.len() as u64,
        stored_size: content.len() as u64,
        encrypted: options.key.is_some(),
        ..Entry::default()
    };
    let compressed = options.compress.then(|| {
        let level = CompressionLvl::new(LEVEL).unwrap_or_default();
        let deflater = deflater.get_or_insert_with(|| Compressor::new(level));
        deflate(content, plain.clone(), deflater)
    });
    let (mut entry, mut data) = match compressed.flatten() {
        Some((entry, data)) => (entry, Cow::Owned(data)),
        None => (plain, Cow::Borrowed(content)),
    };
    if let Some(key) = options.key {
        pad(data.to_mut());
        key.encrypt(data.to_mut());
    }
    entry.hash = sha1(&data[..entry.stored_size as usize]);
    (entry, data)
}

/// `None` if compression would not make the file smaller.
fn deflate(
    content: &[u8],
    mut entry: Entry,
    deflater: &mut Compressor,
) -> Option<(Entry, Vec<u8>)> {
    entry.method = ZLIB;
    entry.block_size = content.len().min(BLOCK_SIZE) as u32;
    let header = entry.long_size(content.len().div_ceil(BLOCK_SIZE));
    let mut data = Vec::with_capacity(deflater.zlib_compress_bound(content.len()));
    for block in content.chunks(BLOCK_SIZE) {
        let start = header + data.len() as u64;
        let used = data.len();
        data.resize(used + deflater.zlib_compress_bound(block.len()), 0);
        let length = deflater.zlib_compress(block, &mut data[used..]).ok()?;
        data.truncate(used + length);
        entry.blocks.push(start..header + data.len() as u64);
        if entry.encrypted {
            pad(&mut data);
        }
    }
    entry.stored_size = data.len() as u64;
    data.shrink_to_fit();
    (entry.stored_size < entry.size).then_some((entry, data))
}

fn pad(bytes: &mut Vec<u8>) {
    bytes.resize(bytes.len().next_multiple_of(cipher::BLOCK as usize), 0);
}

/// Appends the three parts of the index, and returns the footer's reference to the first.
fn append_index(
    out: &mut Vec<u8>,
    places: &[(&str, u32)],
    packed: &[u8],
    options: Options,
) -> Vec<u8> {
    let padded = |mut bytes| {
        if options.key.is_some() {
            pad(&mut bytes);
        }
        bytes
    };
    let hashes = padded(hash_index(places, options.seed));
    let directories = padded(directory_index(places));
    let primary = |hashes_at: usize| {
        let mut index = Vec::new();
        index.string(options.mount_point);
        index.u32(places.len() as u32);
        index.u64(options.seed);
        index.u32(1);
        index.extend(reference(hashes_at, &hashes));
        index.u32(1);
        index.extend(reference(hashes_at + hashes.len(), &directories));
        index.u32(packed.len() as u32);
        index.extend(packed);
        index.u32(0); // No entry needs the long form.
        padded(index)
    };
    // The primary index says what comes after it, so it is made once to learn its size.
    let start = out.len();
    let primary = primary(start + primary(0).len());
    out.extend([&primary[..], &hashes, &directories].concat());
    if let Some(key) = options.key {
        key.encrypt(&mut out[start..]);
    }
    reference(start, &primary)
}

fn reference(offset: usize, section: &[u8]) -> Vec<u8> {
    let mut out = Vec::new();
    out.u64(offset as u64);
    out.u64(section.len() as u64);
    out.extend(sha1(section));
    out
}

fn hash_index(places: &[(&str, u32)], seed: u64) -> Vec<u8> {
    let mut out = Vec::new();
    out.u32(places.len() as u32);
    for (path, place) in places {
        out.u64(path_hash(path, seed));
        out.u32(*place);
    }
    out.u32(0); // An empty pruned directory index.
    out
}

/// Lists every folder on the way to a file, with or without files of its own.
fn directory_index(places: &[(&str, u32)]) -> Vec<u8> {
    let mut folders = BTreeMap::from([("", Vec::new())]);
    for (path, place) in places {
        let mut name_start = 0;
        for (slash, _) in path.match_indices('/') {
            name_start = slash + 1;
            folders.entry(&path[..name_start]).or_default();
        }
        let (folder, name) = path.split_at(name_start);
        folders.entry(folder).or_default().push((name, *place));
    }
    let mut out = Vec::new();
    out.u32(folders.len() as u32);
    for (folder, files) in folders {
        out.string(if folder.is_empty() { "/" } else { folder });
        out.u32(files.len() as u32);
        for (name, place) in files {
            out.string(name);
            out.u32(place);
        }
    }
    out
}
