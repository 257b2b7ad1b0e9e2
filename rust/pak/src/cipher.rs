//! The engine's pak encryption: AES-256 on each 16 bytes by themselves.

use std::str::FromStr;

use aes::Aes256;
use aes::cipher::{Array, BlockCipherDecrypt, KeyInit};
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::Error;

pub(crate) const BLOCK: u64 = 16;

/// A pak encryption key. Parse one from the base64 text that the engine's settings show.
#[derive(Clone)]
pub struct Key(Aes256);

impl FromStr for Key {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let bytes = BASE64_STANDARD.decode(text.trim()).ok();
        let cipher = bytes.and_then(|bytes| Aes256::new_from_slice(&bytes).ok());
        cipher.map(Self).ok_or(Error::NotAKey)
    }
}

impl Key {
    pub(crate) fn decrypt(&self, bytes: &[u8]) -> Vec<u8> {
        let mut plain = bytes.to_vec();
        self.0
            .decrypt_blocks(Array::slice_as_chunks_mut(&mut plain).0);
        plain
    }

    /// `bytes` must be a whole number of blocks.
    #[cfg(feature = "write")]
    pub(crate) fn encrypt(&self, bytes: &mut [u8]) {
        use aes::cipher::BlockCipherEncrypt;
        self.0.encrypt_blocks(Array::slice_as_chunks_mut(bytes).0);
    }
}
