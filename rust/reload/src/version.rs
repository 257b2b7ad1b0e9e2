//! One text of a module, and what its parts are across all its texts.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::FxHashMap;

use crate::hash::Hash;
use crate::outline::{KeyForm, Outline, SlotId};
use crate::plan::imports;
use crate::syntax::{Binding, Depth, FunctionId, Unreadable, VariableId};
use crate::text::{Lines, Span, excerpt};
use crate::{Failure, Source};

/// What a variable or a function is, whichever version declares it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Identity(u64);

impl Identity {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A variable that a closure captures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    File(Identity),
    /// The local of that name in that function, or in a top-level loop.
    Inner(Option<Identity>, Hash),
}

pub struct Version {
    pub source: Source,
    /// The addresses of the globals and of the other modules' fields that its top level reads.
    pub imports: Box<[Hash]>,
    /// A module that is never reloaded is never read in full.
    analysis: OnceLock<Box<Result<Analysis, Failure>>>,
    /// What it was found to be, if its analysis has been let go.
    identities: Option<Box<Identities>>,
}

type Identities = (Vec<Identity>, Vec<Identity>, Vec<(Hash, Identity)>);

pub struct Analysis {
    pub source: Source,
    pub outline: Outline,
    pub variables: Vec<Identity>,
    pub functions: Vec<Identity>,
    /// The labels of functions that earlier versions had, oldest first. Someone may still hold them.
    pub deleted: Vec<(Hash, Identity)>,
    lines: Lines,
}

impl Version {
    pub fn new(source: Source, imports: Box<[Hash]>) -> Self {
        Self {
            source,
            imports,
            analysis: OnceLock::new(),
            identities: None,
        }
    }

    pub fn analysis(&self) -> Result<&Analysis, Failure> {
        let analyse = || {
            let mut analysis = Analysis::new(self.source.clone())?;
            if let Some(known) = self.identities.clone() {
                (analysis.variables, analysis.functions, analysis.deleted) = *known;
            }
            Ok(analysis)
        };
        let analysis = self.analysis.get_or_init(|| Box::new(analyse()));
        (**analysis).as_ref().map_err(Failure::clone)
    }

    /// The same version without its outline, which is many times the size of the text.
    pub fn compacted(&self) -> Self {
        let identities = |it: &Analysis| {
            (
                it.variables.clone(),
                it.functions.clone(),
                it.deleted.clone(),
            )
        };
        Self {
            identities: self.analysis().ok().map(identities).map(Box::new),
            ..Self::new(self.source.clone(), self.imports.clone())
        }
    }
}

impl From<Analysis> for Version {
    fn from(analysis: Analysis) -> Self {
        let unread = Self::new(analysis.source.clone(), imports(&analysis.outline));
        Self {
            analysis: OnceLock::from(Box::new(Ok(analysis))),
            ..unread
        }
    }
}

impl Analysis {
    /// Everything in it is new until a plan says otherwise.
    pub fn new(source: Source) -> Result<Self, Failure> {
        let outline = read(&source, &FxHashMap::default())?;
        Ok(Self {
            variables: outline
                .variables
                .iter()
                .map(|_| Identity::fresh())
                .collect(),
            functions: outline
                .functions
                .iter()
                .map(|_| Identity::fresh())
                .collect(),
            deleted: Vec::new(),
            lines: Lines::new(source.code()),
            outline,
            source,
        })
    }

    pub fn text(&self, span: Span) -> &[u8] {
        span.of(self.source.code())
    }

    pub fn line(&self, span: Span) -> u32 {
        self.lines.at(span.start)
    }

    /// The start of a piece of the source, for a report.
    pub fn quote(&self, span: Span) -> String {
        excerpt(self.text(span), 60)
    }

    /// A slot as a script would spell it.
    pub fn slot_name(&self, slot: SlotId) -> String {
        let outline = &self.outline;
        let Some((table, key)) = outline.slots[slot].parent.zip(outline.key(slot)) else {
            return self.quote(outline.slots[slot].name);
        };
        let table = self.slot_name(table);
        match key.form {
            KeyForm::Word(word) if table == "return" => self.quote(word),
            KeyForm::Word(word) => format!("{table}.{}", self.quote(word)),
            KeyForm::Expression(key) => format!(
                "{}[{}]",
                table.trim_start_matches("return"),
                self.quote(key)
            ),
            KeyForm::Position(position) => {
                format!("{}[{position}]", table.trim_start_matches("return"))
            }
            KeyForm::Metatable => format!("getmetatable({table})"),
        }
    }

    pub fn function_name(&self, function: FunctionId) -> String {
        let function = &self.outline.functions[function];
        let own = match self.quote(function.name) {
            name if function.assigned => name,
            name if name == "return" => "the returned function".into(),
            name if name.is_empty() => "a function".into(),
            name => format!("the function given to {name}"),
        };
        match function.parent {
            Some(parent) => format!("{own} in {}", self.function_name(parent)),
            None => own,
        }
    }

    pub fn capture(&self, (name, binding): (Hash, Binding)) -> Capture {
        match binding {
            Binding::File(variable) => Capture::File(self.variables[variable]),
            Binding::Inner(owner) => Capture::Inner(owner.map(|owner| self.functions[owner]), name),
        }
    }
}

/// Reads a whole file, fingerprinting the variables in `aliases` under another name.
pub fn read(source: &Source, aliases: &FxHashMap<VariableId, Hash>) -> Result<Outline, Failure> {
    Outline::read(source.code(), Depth::Whole(aliases)).map_err(|Unreadable(at)| {
        let line = Lines::new(source.code()).at(at);
        source.failure(
            Some(line),
            "this is not standard Lua, so the file cannot be reloaded",
        )
    })
}
