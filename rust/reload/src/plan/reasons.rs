//! Why something was not applied as written.

pub const CHANGED: &str = "the game has changed it, so the live value stays";
pub const UNKNOWN: &str =
    "its value is too large to tell whether the game has changed it, so it stays";
pub const HOLDER: &str = "this table is the module or has its functions, so it is never replaced; restart to apply the edit";
pub const CALLED: &str = "it was computed by a call from a value that has changed, and an unchanged call does not run again";
pub const ADRIFT: &str =
    "the game has changed a value that it was computed from, so the live value stays";
pub const REKEYED: &str =
    "its key is computed from a variable that the file assigns more than once; restart to move it";
pub const OUTDATED: &str =
    "it ran with a value that has changed, and an unchanged statement does not run again";
pub const EFFECTS: &str = "it was edited or deleted, but what it did when it ran cannot be undone";
pub const LASTING: &str =
    "what it did when it ran cannot be undone, and it will run again if it is reloaded";
pub const INVOKED: &str = "it ran once, when the file was loaded; restart to apply the edit";
pub const FOREIGN: &str =
    "the assignment is gone, but other code may rely on a global or on another module's table";
pub const SKIPPED: &str = "a fresh start would no longer get here, but this has already run";
pub const LEAVES: &str = "a running module cannot return early or jump; restart to apply the edit";
pub const DOUBTFUL: &str = "it cannot be told from a similar statement that has run; save the edit and the addition separately, or restart";
pub const ORPHANED: &str =
    "it has no clear counterpart in the new text, so closures that exist keep their old code";

pub fn called_at(line: u32) -> String {
    format!("line {line} called it when the file was loaded, and that call does not run again")
}

pub fn filled(variable: &str) -> String {
    format!(
        "it was assigned in the table that `{variable}` named before, and an unchanged statement does not run again"
    )
}

pub fn uncaptured(variable: &str) -> String {
    format!(
        "it now uses `{variable}`, which closures that exist never captured, so they keep their old code"
    )
}
