//! What a reload did, as data. The log, Lua, Blueprint and the tests all read this.

use std::fmt;

use serde::Serialize;

/// The result of one reload, rollback or dry run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Report {
    /// What was asked for.
    pub action: Action,
    /// The modules that changed, in the order in which they were applied.
    pub modules: Vec<ModuleReport>,
}

/// The request behind a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// New text was applied.
    Reload,
    /// The previous text was brought back.
    Rollback,
    /// Nothing was applied.
    Plan,
}

/// What happened to one module.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ModuleReport {
    /// The name given to `require`.
    pub name: String,
    /// The file that it came from.
    pub file: String,
    /// Its added, changed and removed functions.
    pub functions: Vec<FunctionChange>,
    /// Everything else: statements, values, and what could not be applied.
    pub notes: Vec<Note>,
}

/// One added, changed or removed function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FunctionChange {
    /// The function as the file spells it, such as `Entity:PrintString`.
    pub name: String,
    /// The table field or global that the file's top level stores it under, such as `PrintString`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// Where it starts: in the new text, or in the old one if it was removed.
    pub line: u32,
    /// What the edit did to it.
    pub change: Change,
    /// What it is to the host. The host fills this in.
    pub kind: Kind,
    /// What the host did about it, per class.
    pub bindings: Vec<Binding>,
}

/// What an edit did to a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// It is new.
    Added,
    /// Its code differs.
    Changed,
    /// It is gone.
    Removed,
}

/// What a Lua function is to the engine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Only Lua calls it.
    #[default]
    Lua,
    /// It overrides a Blueprint function.
    Blueprint,
    /// It overrides a C++ UFunction.
    Cpp,
}

/// What the host did for one function on one class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Binding {
    /// The class's name.
    pub class: String,
    /// What was done there.
    pub action: BindingAction,
}

/// A change to an engine binding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum BindingAction {
    /// The original was duplicated and the Lua function bound in its place.
    Bound,
    /// It stays bound and runs the new code.
    Kept,
    /// The original runs again.
    Restored,
}

/// Something that happened, or could not happen, at one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    /// The line in the new text, or in the old one for what was deleted.
    pub line: u32,
    /// The variable, field, function or statement concerned.
    pub subject: String,
    /// What became of it.
    pub outcome: Outcome,
    /// Why, when the outcome is not what the new text says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

/// What became of a statement or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// A new statement ran.
    Ran,
    /// An edited value took effect.
    Updated,
    /// A deleted value was taken out.
    Removed,
    /// The live value stays.
    Kept,
    /// Closures that exist stay on their old code.
    Stale,
    /// The edit takes effect only after a restart.
    Restart,
    /// The edit took effect, with a limit that the reason gives.
    Caution,
}

impl Outcome {
    /// Whether the running game now differs from what the file says.
    pub fn is_warning(self) -> bool {
        !matches!(self, Self::Ran | Self::Updated | Self::Removed)
    }
}

impl Report {
    /// Whether some part of the edit was not applied as written.
    pub fn has_warnings(&self) -> bool {
        let mut notes = self.modules.iter().flat_map(|module| &module.notes);
        notes.any(|note| note.outcome.is_warning())
    }
}

/// `{:#}` leaves out the kinds of the functions, for when no host has filled them in.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.modules.is_empty() {
            return f.write_str("No loaded script has changed.");
        }
        let verb = match self.action {
            Action::Reload => "Reloaded",
            Action::Rollback => "Rolled back",
            Action::Plan => "Would reload",
        };
        for (index, module) in self.modules.iter().enumerate() {
            let gap = if index == 0 { "" } else { "\n" };
            write!(f, "{gap}{verb} {} ({})", module.name, module.file)?;
            for function in &module.functions {
                f.write_str("\n  ")?;
                function.fmt(f)?;
            }
            for note in &module.notes {
                write!(f, "\n  {note}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for FunctionChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let change = match self.change {
            Change::Added => "added",
            Change::Changed => "changed",
            Change::Removed => "removed",
        };
        let kind = match self.kind {
            Kind::Lua => "pure Lua",
            Kind::Blueprint => "Blueprint override",
            Kind::Cpp => "C++ override",
        };
        write!(f, "{change:<8}{} (line {})", self.name, self.line)?;
        if !f.alternate() {
            write!(f, ": {kind}")?;
        }
        for Binding { class, action } in &self.bindings {
            match action {
                BindingAction::Bound => write!(f, ", bound on {class}")?,
                BindingAction::Kept => write!(f, ", stays bound on {class}")?,
                BindingAction::Restored => write!(f, ", original restored on {class}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = match self.outcome {
            Outcome::Ran => "ran",
            Outcome::Updated => "updated",
            Outcome::Removed => "removed",
            Outcome::Kept => "kept",
            Outcome::Stale => "stale",
            Outcome::Restart => "restart",
            Outcome::Caution => "caution",
        };
        write!(f, "{outcome:<8}{} (line {})", self.subject, self.line)?;
        match &self.reason {
            Some(reason) => write!(f, ": {reason}"),
            None => Ok(()),
        }
    }
}
