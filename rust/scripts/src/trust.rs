//! Signed documents: JSON with a kind and a format version, under a minisign signature.

use minisign_verify::{PublicKey, Signature};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Error, Refusal, Result};

/// The largest document that is parsed: room for the names and hashes of 300,000 files.
pub(crate) const MAX_DOCUMENT: u64 = 48 << 20;

/// The public keys whose signatures count. Trusting two lets a team move from one to the other.
#[derive(Clone, Default)]
pub struct Trust {
    keys: Vec<PublicKey>,
    any_signer: bool,
}

impl Trust {
    /// Each key is the text of a `.pub` file, or its base64 line alone.
    pub fn new(keys: &[String]) -> Result<Self> {
        let parse = |text: &String| {
            let line = text.split_whitespace().last().unwrap_or_default();
            PublicKey::from_base64(line.trim_start_matches('\u{feff}')).map_err(|_| {
                // The text is not shown, since it may be the secret key.
                let advice =
                    "give the .pub file from `luahotfix keygen`, or in TrustedKeys its last line";
                Error::Invalid(format!("a trusted key is not a public key; {advice}"))
            })
        };
        Ok(Self {
            keys: keys.iter().map(parse).collect::<Result<_>>()?,
            any_signer: false,
        })
    }

    /// Checks no signature. For tools and the editor, which run loose files anyway.
    pub fn any_signer() -> Self {
        Self {
            keys: Vec::new(),
            any_signer: true,
        }
    }

    /// Verifies `body`, and only then parses it.
    pub(crate) fn open<T: Document>(&self, body: &[u8], signature: &[u8]) -> Result<T, Refusal> {
        self.verify(body, signature)?;
        T::parse(body)
    }

    /// Like [`Self::open`], for one file that has the signature's four lines and then the body.
    pub(crate) fn open_joined<T: Document>(&self, file: &[u8]) -> Result<T, Refusal> {
        let body = file.splitn(5, |byte| *byte == b'\n').nth(4);
        let body = body.filter(|_| file.starts_with(b"untrusted comment: "));
        let body = body.ok_or(Refusal::Unsigned)?;
        self.open(body, &file[..file.len() - body.len()])
    }

    fn verify(&self, body: &[u8], signature: &[u8]) -> Result<(), Refusal> {
        let signature = Signature::decode(&String::from_utf8_lossy(signature))
            .map_err(|_| Refusal::Altered("the signature cannot be read".into()))?;
        if self.any_signer {
            return Ok(());
        }
        let mut refusal = Refusal::NoKeys;
        for key in &self.keys {
            match key.verify(body, &signature, false) {
                Ok(()) => return Ok(()),
                Err(minisign_verify::Error::UnexpectedKeyId) => refusal = Refusal::UnknownKey,
                Err(_) => return Err(Refusal::Altered("the signature does not match".into())),
            }
        }
        Err(refusal)
    }
}

/// What every document starts with. The kind keeps one signed document from passing as another.
#[derive(Serialize, Deserialize)]
struct Heading {
    kind: String,
    format: u32,
}

/// JSON that is stored or sent.
pub(crate) trait Document: Serialize + DeserializeOwned {
    const KIND: &str;
    /// Raise it only for a change that an older reader would misread, and keep reading the old.
    const FORMAT: u32 = 1;

    fn parse(body: &[u8]) -> Result<Self, Refusal> {
        Refusal::unless_within("its size", body.len() as u64, MAX_DOCUMENT)?;
        let malformed = |error: serde_json::Error| Refusal::Malformed(error.to_string());
        let Heading { kind, format } = serde_json::from_slice(body).map_err(malformed)?;
        if kind != Self::KIND {
            let message = format!("it is a {kind}, not a {}", Self::KIND);
            return Err(Refusal::Malformed(message));
        }
        if format > Self::FORMAT {
            return Err(Refusal::NewerFormat(format));
        }
        serde_json::from_slice(body).map_err(malformed)
    }

    fn to_json(&self) -> Vec<u8> {
        #[derive(Serialize)]
        struct Whole<'a, T> {
            kind: &'a str,
            format: u32,
            #[serde(flatten)]
            body: &'a T,
        }
        let whole = Whole {
            kind: Self::KIND,
            format: Self::FORMAT,
            body: self,
        };
        serde_json::to_vec(&whole).expect("documents have only strings as keys")
    }
}
