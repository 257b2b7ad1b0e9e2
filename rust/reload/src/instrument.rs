//! Adds calls to a module's top level, so that running it tells us what a later reload must know.
//!
//! Function bodies and line numbers are left exactly as they are. The calls go to [`MARKER`], a
//! string constant that is replaced by a function once the text is compiled.

use std::io::Write as _;

use crate::outline::{Form, Init, KeyForm, Outline, SlotId, Target};
use crate::syntax::{ENV, FunctionId};
use crate::text::Span;

pub const MARKER: &[u8] = b"\0hotfix";
const CALL: &str = "('\\0hotfix')(";

/// The first argument of a call to the marker. The second is an index into the outline.
pub mod event {
    /// A closure over the variables of a hold follows.
    pub const HOLD: i64 = 0;
    /// A statement that may have effects starts.
    pub const START: i64 = 1;
    /// An `if` takes the arm whose number follows.
    pub const ARM: i64 = 2;
    /// The values of that many slots follow their count, and are passed through.
    pub const VALUES: i64 = 3;
    /// The same, where only the identity of the value matters.
    pub const ALIAS: i64 = 4;
    /// A survey's table follows, and its key if that is computed; or else its variable's value.
    pub const SURVEY: i64 = 5;
    /// The `_ENV` in which a slot has just set a global follows.
    pub const GLOBAL: i64 = 6;
}

/// The local through which a snippet's assignments are logged.
pub const WATCH: &str = "__hotfix_watch";

/// Replacements of spans, most of them empty. Those at one offset apply in the order given.
#[derive(Default)]
struct Edits {
    spans: Vec<(Span, Span)>,
    text: Vec<u8>,
}

impl Edits {
    fn replace(&mut self, span: Span, text: std::fmt::Arguments) {
        let start = self.text.len() as u32;
        self.text.write_fmt(text).expect("a Vec takes any text");
        self.spans
            .push((span, Span::new(start, self.text.len() as u32)));
    }

    fn insert(&mut self, at: u32, text: std::fmt::Arguments) {
        self.replace(Span::new(at, at), text);
    }

    fn record_values(&mut self, outline: &Outline, slots: std::ops::Range<usize>) {
        for (id, slot) in slots.clone().zip(&outline.slots[slots]) {
            if let Init::Computed {
                nth: 0, of, alias, ..
            } = slot.init
            {
                let event = if alias { event::ALIAS } else { event::VALUES };
                self.insert(slot.value.start, format_args!(" {CALL}{event},{id},{of},"));
                self.insert(slot.value.end, format_args!(")"));
            }
        }
    }

    fn apply(mut self, code: &[u8], within: Span, into: &mut Vec<u8>) {
        self.spans.sort_by_key(|(span, _)| span.start);
        into.reserve((within.end - within.start) as usize + self.text.len());
        let mut copied = within.start;
        for (span, text) in self.spans {
            into.extend(Span::new(copied, span.start).of(code));
            into.extend(text.of(&self.text));
            copied = span.end;
        }
        into.extend(Span::new(copied, within.end).of(code));
    }
}

/// The text that a module's first load runs.
pub fn module(code: &[u8], outline: &Outline) -> Vec<u8> {
    let mut edits = Edits::default();
    edits.record_values(outline, 0..outline.slots.len());
    let span = |slot: SlotId| outline.statements[outline.slots[slot].statement].span;
    for (id, &slot) in outline.history.globals.iter().enumerate() {
        edits.insert(
            span(slot).end,
            format_args!(";{CALL}{},{id},_ENV);", event::GLOBAL),
        );
    }
    for (id, hold) in outline.holds.iter().enumerate() {
        let names = hold
            .variables
            .iter()
            .map(|&variable| outline.variables[variable].name.of(code));
        let names = names.collect::<Vec<_>>().join(&b',');
        let (event, names) = (event::HOLD, String::from_utf8_lossy(&names));
        edits.insert(
            hold.at,
            format_args!(";{CALL}{event},{id},function()return {names} end);"),
        );
    }
    for (id, statement) in outline.statements.iter().enumerate() {
        if statement.acts {
            edits.insert(
                statement.span.start,
                format_args!(";{CALL}{},{id});", event::START),
            );
        }
        if let Form::Branch(_, arms) = &statement.form {
            for (arm, &start) in arms.iter().enumerate() {
                edits.insert(start, format_args!(";{CALL}{},{id},{arm});", event::ARM));
            }
        }
    }
    for (id, survey) in outline.history.surveys.iter().enumerate() {
        if let Some(place) = place(code, outline, survey.slots[0]) {
            let (at, event) = (span(survey.slots[0]).start, event::SURVEY);
            edits.insert(at, format_args!(";{CALL}{event},{id},{place});"));
        }
    }
    let mut text = Vec::new();
    edits.apply(code, Span::new(0, code.len() as u32), &mut text);
    text
}

/// The arguments of [`event::SURVEY`], unless a key cannot be repeated on one line.
fn place(code: &[u8], outline: &Outline, slot: SlotId) -> Option<String> {
    let text = |span: Span| {
        str::from_utf8(span.of(code))
            .ok()
            .filter(|it| !it.contains(['\n', '\r']))
    };
    let path = &outline.slots[slot].path;
    let mut place = match path.root {
        ENV => "_ENV".to_owned(),
        root => text(outline.variables[root].name)?.to_owned(),
    };
    for at in path.keys.clone() {
        place += &match (outline.keys[at].form, at + 1 == path.keys.end) {
            (KeyForm::Word(word), false) => format!(".{}", text(word)?),
            (KeyForm::Expression(key), false) => format!("[ {} ]", text(key)?),
            (KeyForm::Expression(key), true) => format!(",{}", text(key)?),
            _ => String::new(),
        };
    }
    Some(place)
}

/// For each function that the top level of [`module`]'s text makes: is it the file's, not a hold?
pub fn real_functions(outline: &Outline) -> Vec<bool> {
    let top = |id: &FunctionId| outline.functions[*id].parent.is_none();
    let functions = (0..outline.functions.len()).filter(top);
    let functions = functions.map(|id| (outline.functions[id].span.start, true));
    let mut all: Vec<_> = outline
        .holds
        .iter()
        .map(|hold| (hold.at, false))
        .chain(functions)
        .collect();
    all.sort_unstable();
    all.into_iter().map(|(_, real)| real).collect()
}

/// A piece of the top level, to be run by itself.
#[derive(Clone, Copy)]
pub enum Piece {
    Statement(Span),
    /// A condition or a key.
    Expression(Span),
    /// The value of a slot.
    Value(SlotId),
}

impl Piece {
    pub fn span(self, outline: &Outline) -> Span {
        match self {
            Self::Statement(span) | Self::Expression(span) => span,
            Self::Value(slot) => outline.slots[slot].value,
        }
    }
}

/// A chunk that returns `piece` as a function. The file's variables are that function's upvalues,
/// under their own names, and the piece starts on the chunk's first line.
pub fn snippet(code: &[u8], outline: &Outline, piece: Piece, variables: &[usize]) -> Vec<u8> {
    let span = piece.span(outline);
    let mut text = format!("local _ENV,{WATCH}").into_bytes();
    for &variable in variables.iter().filter(|&&variable| variable != ENV) {
        text.push(b',');
        text.extend(outline.variables[variable].name.of(code));
    }
    text.extend(b" return function(...) ");
    let mut edits = Edits::default();
    if !matches!(piece, Piece::Statement(_)) {
        text.extend(b"return ");
    }
    if let Piece::Value(slot) = piece {
        edits.record_values(outline, slot..outline.slots[slot].end);
    }
    for write in outline.writes_in(span) {
        let start = write.target.start;
        match (write.to, write.definition) {
            (Target::Variable(_), _) => {}
            (Target::Global, None) => edits.insert(start, format_args!(" {WATCH}(_ENV).")),
            (Target::Field(last), None) => {
                edits.insert(start, format_args!(" {WATCH}("));
                edits.insert(last, format_args!(")"));
            }
            (to, Some(statement)) => {
                let keyword = Span::new(statement.start, statement.start + "function".len() as u32);
                edits.replace(keyword, format_args!("do local {WATCH}={WATCH}("));
                match to {
                    Target::Field(last) => edits.insert(last, format_args!(")function {WATCH}")),
                    _ => edits.insert(start, format_args!("_ENV)function {WATCH}.")),
                }
                edits.insert(statement.end, format_args!(" end "));
            }
        }
    }
    edits.apply(code, span, &mut text);
    text.extend(b" end");
    text
}
