//! Compares two versions of a module and says what to do about the difference.
//!
//! Nothing here touches a Lua state. Variables are paired first, then slots and statements, then
//! functions; the steps follow from those pairs.

mod describe;
mod dirty;
mod functions;
mod lists;
mod matching;
mod places;
mod preview;
pub mod reasons;
mod rebound;
mod removals;
mod slots;
mod statements;
mod steps;
mod variables;

use std::sync::Arc;

pub use describe::changed_functions;
pub use dirty::{Dirty, imports};
pub use matching::Pairs;
use places::Places;

use crate::hash::Hash;
use crate::outline::{Form, Init, Outline, SlotId, StatementId};
use crate::syntax::FunctionId;
use crate::text::Span;
use crate::version::{self, Analysis, Version};
use crate::{Failure, Note, Source};

pub struct Plan {
    pub old: Arc<Version>,
    pub new: Arc<Version>,
    pub variables: Pairs,
    pub slots: Pairs,
    /// For each new statement, the old one whose having run it inherits.
    pub statements: Vec<Option<StatementId>>,
    /// New statements that cannot be told from old ones, and so never run.
    pub doubtful: Vec<StatementId>,
    /// Old slots whose functions, given by their new index, are now assigned elsewhere.
    pub moved: Vec<(SlotId, FunctionId)>,
    /// Old slots whose values the new ones take over, because a variable has become something else.
    pub carried: Vec<(SlotId, SlotId)>,
    /// Done first, for a whole batch, so that what moves between modules survives.
    pub removals: Vec<Removal>,
    /// In the order of the new file.
    pub steps: Vec<Step>,
    /// The globals and the module's own fields whose values may change.
    pub exports: Vec<Hash>,
    /// Whether a step that fails is reported and left out, instead of refusing the reload.
    pub insists: bool,
    /// What has changed before the first step.
    pub dirty: Dirty,
    /// What is known not to apply, whatever the state of the game.
    pub notes: Vec<Note>,
}

/// Something of the old version that the new one does not have.
#[derive(Debug)]
pub enum Removal {
    /// `owned` says whether the file itself made the table that it is in.
    Slot {
        old: SlotId,
        owned: bool,
    },
    Statement(StatementId),
}

/// Steps that name an `old` slot apply only if its statement has run.
#[derive(Debug)]
pub enum Step {
    /// Take the same arm of an `if` as before, or test its conditions if it is new.
    Decide(StatementId),
    /// Run a statement, unless it has run.
    Run(StatementId),
    /// Stop here, if this early `return` was taken.
    Leave(StatementId),
    /// Give a place that is assigned more than once the value that it had at this slot.
    Enter(SlotId),
    /// Find the rows of a list, some of which are edited.
    Locate { table: SlotId, old: SlotId },
    /// Assign the slots of one statement that have no value from an earlier version.
    Define(Vec<SlotId>),
    /// Give an edited slot its new value, unless the game has changed it. A `holder` has functions.
    Replace {
        slot: SlotId,
        old: SlotId,
        holder: bool,
    },
    /// The same for a slot that is computed from one that may have been edited.
    Follow {
        slot: SlotId,
        old: SlotId,
        holder: bool,
    },
    /// Put a value under its key, which may have been edited. It is taken out before any step.
    Rekey { slot: SlotId, old: SlotId },
    /// Set a field that is new to the constructor `old`.
    Add { slot: SlotId, old: SlotId },
    /// Take a deleted field out of `table`.
    Prune { table: SlotId, old: SlotId },
    /// Move the rows of a list to their new places, making the new ones.
    Rearrange { table: SlotId, old: SlotId },
}

impl Step {
    /// The slot that it edits.
    pub fn slot(&self) -> Option<SlotId> {
        match *self {
            Self::Decide(_) | Self::Run(_) | Self::Leave(_) | Self::Define(_) => None,
            Self::Rekey { slot, .. }
            | Self::Enter(slot)
            | Self::Replace { slot, .. }
            | Self::Follow { slot, .. }
            | Self::Add { slot, .. }
            | Self::Locate { table: slot, .. }
            | Self::Prune { table: slot, .. }
            | Self::Rearrange { table: slot, .. } => Some(slot),
        }
    }

    pub fn statement(&self, outline: &Outline) -> StatementId {
        match self {
            Self::Decide(statement) | Self::Run(statement) | Self::Leave(statement) => *statement,
            Self::Define(slots) => outline.slots[slots[0]].statement,
            _ => outline.slots[self.slot().unwrap_or_default()].statement,
        }
    }
}

/// One version's side of a comparison.
#[derive(Clone, Copy)]
struct Side<'a> {
    outline: &'a Outline,
    code: &'a [u8],
}

impl Plan {
    /// `source` must already have been compiled, so that its mistakes get Lua's own messages.
    /// `dirty` is what has changed outside the file.
    pub fn new(
        old_version: Arc<Version>,
        source: Source,
        mut dirty: Dirty,
    ) -> Result<Self, Failure> {
        let before = old_version.analysis()?;
        let mut after = Analysis::new(source)?;
        refuse_if_cut_short(before, &after)?;
        let old = Side {
            outline: &before.outline,
            code: before.source.code(),
        };
        let mut new = Side {
            outline: &after.outline,
            code: after.source.code(),
        };

        let variables = variables::pair(old.outline, new.outline);
        let aliases = variables::renamed(old.outline, new.outline, &variables);
        let under_old_names;
        if !aliases.is_empty() {
            under_old_names = version::read(&after.source, &aliases)?;
            new.outline = &under_old_names;
        }
        let places = Places::new(old.outline, new.outline, &variables);
        let slots = slots::pair(old, new, &places);
        let (statements, doubtful) = statements::pair(old, new, &variables, &places, &slots);
        let functions = functions::pair(old, new, &slots, &statements);
        let carried = removals::carried(old.outline, new.outline, &variables, &slots);
        let removals = removals::derive(
            old.outline,
            new.outline,
            &places,
            &variables,
            &slots,
            &statements,
            &carried,
        );
        let deleted = removals::values(old.outline, &removals);
        let outlines = (old.outline, new.outline);
        dirty.rebound = rebound::reads(
            outlines,
            &places,
            [&variables, &slots, &statements],
            &deleted,
        );
        deleted
            .iter()
            .for_each(|&it| dirty.withdraw(old.outline, it));
        let (steps, exports) = steps::derive(
            old.outline,
            new.outline,
            &places,
            &slots,
            &statements,
            dirty.clone(),
        );
        let moved = functions::moved(old.outline, new.outline, &slots, &functions);
        let statements =
            statements::ancestors(old.outline, new.outline, &places, &slots, &statements);

        for (old, new) in variables.iter() {
            after.variables[new] = before.variables[old];
        }
        for (old, new) in functions.iter() {
            after.functions[new] = before.functions[old];
        }
        functions::revive(before, &mut after, &functions);
        let mut notes = describe::limits(&after, &statements, &doubtful);
        notes.extend(describe::spent_calls(
            before,
            &after,
            &functions,
            &statements,
        ));
        let new = Arc::new(after.into());
        Ok(Self {
            old: old_version,
            new,
            variables,
            slots,
            statements,
            doubtful,
            moved,
            carried,
            removals,
            steps,
            dirty,
            exports,
            insists: false,
            notes,
        })
    }
}

/// An editor that is in the middle of saving leaves a file that often compiles.
fn refuse_if_cut_short(old: &Analysis, new: &Analysis) -> Result<(), Failure> {
    let returns_value = |outline: &Outline| {
        let slots = outline
            .statements
            .iter()
            .filter(|statement| matches!(statement.form, Form::Return(_)));
        slots
            .map(|statement| &outline.slots[statement.slots().start])
            .any(|slot| slot.init != Init::Literal)
    };
    let returns = new
        .outline
        .statements
        .iter()
        .any(|statement| matches!(statement.form, Form::Return(_)));
    let cause = if new.source.code().trim_ascii().is_empty() {
        "the file is empty"
    } else if returns_value(&old.outline) && !returns && !new.source.is_absent() {
        "the file no longer ends by returning its module; is it cut short?"
    } else {
        return Ok(());
    };
    let end = new.source.code().trim_ascii_end().len() as u32;
    Err(new
        .source
        .failure(Some(new.line(Span::new(end, end))), cause))
}
