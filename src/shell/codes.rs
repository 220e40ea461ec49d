//! Codes that come and go as links to the web page, such as `#level=CODE`.

use heapless::String;

use super::Note;
use crate::ui::Label;
use crate::ui::qr::MAX_TEXT;

/// Why a code or a link is of no use, as a clause in lower case.
pub type Refusal = String<200>;

/// A kind of code that a game or a mode takes.
pub struct CodeKind {
    /// What stands before the code in a link.
    pub key: &'static str,
    /// What a player calls the thing that the code stands for.
    pub noun: &'static str,
    /// What stands for a code where links are explained.
    pub form: &'static str,
    /// It comes before anything is opened or entered, so a bad code disturbs nothing.
    pub(crate) check: fn(&str) -> Result<(), Refusal>,
}

/// What the screen has to do with a code.
pub enum CodeOnScreen {
    /// It shows this one, or plays it.
    Shown(&'static CodeKind, String<MAX_TEXT>),
    /// It shows how a game of this one went, in these lines.
    Result(&'static CodeKind, Label, Note),
    /// It waits for one to be typed.
    Asked(&'static CodeKind),
}
