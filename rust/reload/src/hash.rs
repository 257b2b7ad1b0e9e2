//! Fingerprints. Two pieces of source, or two values, count as equal when these are.
//!
//! A literal in the source and the same value in the Lua state get the same fingerprint.

use xxhash_rust::xxh3::xxh3_64;

pub type Hash = u64;

pub const NIL: Hash = mix(1, 0);

/// Combines two fingerprints; the order matters.
pub const fn mix(first: Hash, second: Hash) -> Hash {
    let mut bits = first.rotate_left(23).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ second;
    bits = (bits ^ (bits >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits = (bits ^ (bits >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits ^ (bits >> 32)
}

pub const fn boolean(value: bool) -> Hash {
    mix(2, value as u64)
}

pub const fn integer(value: i64) -> Hash {
    mix(3, value as u64)
}

pub const fn float(value: f64) -> Hash {
    mix(4, value.to_bits())
}

pub fn string(bytes: &[u8]) -> Hash {
    xxh3_64(bytes)
}

/// An object that is known by its address alone.
pub const fn address(pointer: usize) -> Hash {
    mix(5, pointer as u64)
}

/// A module's name. `UI.Menu` and `ui/menu` name one file.
pub fn module(name: &str) -> Hash {
    string(name.to_lowercase().replace(['/', '\\'], ".").as_bytes())
}
