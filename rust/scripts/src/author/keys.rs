//! Making keys and signing with them, in minisign's formats.

use base64::prelude::{BASE64_STANDARD, Engine};
use minisign::{KeyAlgorithm, KeyPair, PublicKey, SecretKey};

use crate::trust::Document;
use crate::{Error, Result};

/// Where the Ed25519 key lies in a minisign secret key.
const SECRET: std::ops::Range<usize> = 62..126;
const COMMENT: &str = "luahotfix";

/// The texts of `NAME.key` and `NAME.pub`.
pub struct KeyFiles {
    /// Signs patches. It never goes into a game or a repository.
    pub secret: String,
    /// Goes into the game.
    pub public: String,
}

impl KeyFiles {
    /// A new pair. The secret key is encrypted if there is a password.
    pub fn generate(password: Option<String>) -> Result<Self> {
        let generate = || {
            let KeyPair { pk, sk } = match password {
                Some(_) => KeyPair::generate_encrypted_keypair(KeyAlgorithm::Ed25519, password),
                None => KeyPair::generate_unencrypted_keypair(KeyAlgorithm::Ed25519),
            }?;
            Ok(Self {
                secret: sk.to_box(Some("LuaHotfix secret key"))?.into_string(),
                public: pk.to_box()?.into_string(),
            })
        };
        generate().map_err(|e: minisign::PError| Error::Invalid(format!("cannot make a key: {e}")))
    }
}

/// An unlocked secret key.
#[derive(Clone)]
pub struct Signer {
    key: ed25519_compact::SecretKey,
    id: Vec<u8>,
    public: String,
}

impl Signer {
    /// Reads the text of a `.key` file. `password` is asked only if the key has one.
    pub fn unlock(text: &str, password: impl FnOnce() -> Result<String>) -> Result<Self> {
        let not_a_key = || Error::Invalid("it is not a secret key from `luahotfix keygen`".into());
        let line = text.split_whitespace().last().unwrap_or_default();
        let bytes = BASE64_STANDARD.decode(line).map_err(|_| not_a_key())?;
        let locked = SecretKey::from_bytes(&bytes).map_err(|_| not_a_key())?;
        if locked.algorithm() != KeyAlgorithm::Ed25519 {
            return Err(Error::Invalid("games verify only Ed25519 keys".into()));
        }
        let boxed = format!("untrusted comment: {COMMENT}\n{line}\n").into();
        let secret = match locked.is_encrypted() {
            true => SecretKey::from_box(boxed, Some(password()?))
                .map_err(|_| Error::Invalid("the password is wrong".into()))?,
            false => SecretKey::from_unencrypted_box(boxed).map_err(|_| not_a_key())?,
        };
        let public = PublicKey::from_secret_key(&secret).map_err(|_| not_a_key())?;
        let key = ed25519_compact::SecretKey::from_slice(&secret.to_bytes()[SECRET]);
        Ok(Self {
            key: key.map_err(|_| not_a_key())?,
            id: secret.keynum().into(),
            public: public.to_base64(),
        })
    }

    /// The matching public key, in base64.
    pub fn public_key(&self) -> &str {
        &self.public
    }

    /// A minisign signature of `body`. The minisign crate adds noise to each of its own, and the
    /// same input must give the same pak.
    pub fn sign(&self, body: &[u8]) -> String {
        let signature = self.key.sign(blake2b_simd::blake2b(body), None);
        let of_comment = [&signature[..], COMMENT.as_bytes()].concat();
        format!(
            "untrusted comment: {COMMENT}\n{}\ntrusted comment: {COMMENT}\n{}\n",
            BASE64_STANDARD.encode([b"ED", &self.id[..], &signature[..]].concat()),
            BASE64_STANDARD.encode(self.key.sign(of_comment, None)),
        )
    }

    /// Signature and document in one file, which a web server can replace in one step.
    pub(crate) fn sign_joined(&self, document: &impl Document) -> Vec<u8> {
        let body = document.to_json();
        [self.sign(&body).into_bytes(), body].concat()
    }
}
