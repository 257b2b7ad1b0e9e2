//! Which engine, and which kind of build, the stand-in plays.

use std::{env, fmt};

use anyhow::{Result, bail};

/// An Unreal target and configuration.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// The editor's executable, which can also run the game.
    Editor,
    /// A Development game.
    Game,
    /// A Shipping game: no checks, logging or tests.
    Shipping,
}

/// Everything that changes how the C++ is compiled.
pub struct Target {
    /// The 6 of UE 5.6.
    pub minor_version: u32,
    /// The target and configuration.
    pub kind: Kind,
    /// Whether each module is compiled as one file.
    pub unity: bool,
    /// Whether AddressSanitizer is on.
    pub sanitize: bool,
}

impl Target {
    /// The environment variables that [`Target::from_env`] reads.
    pub const VARIABLES: [&str; 4] = [
        "LUAHOTFIX_ENGINE",
        "LUAHOTFIX_TARGET",
        "LUAHOTFIX_UNITY",
        "LUAHOTFIX_SANITIZE",
    ];

    /// UE 5.6 with the editor, file by file, unless the environment says otherwise.
    pub fn from_env() -> Result<Self> {
        let [engine, kind, unity, sanitize] =
            Self::VARIABLES.map(|name| env::var(name).unwrap_or_default());
        Ok(Self {
            minor_version: match engine.as_str() {
                "5.3" => 3,
                "5.4" => 4,
                "5.5" => 5,
                "5.6" | "" => 6,
                _ => bail!("LUAHOTFIX_ENGINE must be between 5.3 and 5.6"),
            },
            kind: match kind.as_str() {
                "editor" | "" => Kind::Editor,
                "game" => Kind::Game,
                "shipping" => Kind::Shipping,
                _ => bail!("LUAHOTFIX_TARGET must be editor, game or shipping"),
            },
            unity: match unity.as_str() {
                "0" | "" => false,
                "1" => true,
                _ => bail!("LUAHOTFIX_UNITY must be 0 or 1"),
            },
            sanitize: match sanitize.as_str() {
                "" => false,
                "address" => true,
                _ => bail!("LUAHOTFIX_SANITIZE must be address or empty"),
            },
        })
    }

    pub(crate) fn defines(&self) -> [String; 4] {
        [
            format!("-DSTANDIN_ENGINE_MINOR={}", self.minor_version),
            format!("-DSTANDIN_SANITIZE={}", u8::from(self.sanitize)),
            format!("-DWITH_EDITOR={}", u8::from(self.kind == Kind::Editor)),
            format!(
                "-DUE_BUILD_SHIPPING={}",
                u8::from(self.kind == Kind::Shipping)
            ),
        ]
    }
}

/// A name that suits a folder, such as `5.6-Editor-unity`.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unity = if self.unity { "-unity" } else { "" };
        let sanitize = if self.sanitize { "-asan" } else { "" };
        write!(
            f,
            "5.{}-{:?}{unity}{sanitize}",
            self.minor_version, self.kind
        )
    }
}
