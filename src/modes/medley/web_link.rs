//! A run's code typed, or in a link to the web page.

use super::Medley;
use super::menus::Item;
use super::records::{Attempt, Code};
use crate::shell::{CodeKind, CodeOnScreen, Context, Go, Note, TypedCode};
use crate::ui::label;

pub(super) static RUN: CodeKind = CodeKind {
    key: "medley",
    noun: "run",
    form: "CODE",
    check: |text| Code::from_text(text).map(drop),
};

impl TypedCode<{ Code::SYMBOLS }> for Code {
    type Game = Medley;

    const KIND: &CodeKind = &RUN;
    const WRONG: &str = "a character is wrong";

    fn read(symbols: &[u8]) -> Option<Self> {
        Self::read(symbols)
    }

    fn describe(self) -> Note {
        label(format_args!("{} run", self.length.name()))
    }

    fn item(self) -> Item {
        Item::Practise(self)
    }
}

impl Medley {
    pub(super) fn shown_code(&self) -> Option<CodeOnScreen> {
        let code = self.attempt.code;
        Some(match code.day() {
            Some(day) => self.day_code(day),
            None => CodeOnScreen::Shown(&RUN, label(code)),
        })
    }

    /// A link to the unfinished run continues it.
    pub(super) fn open_run(code: Code, cx: &Context) -> Go<Self> {
        match cx.save.get::<Attempt>() {
            Some(unfinished) if unfinished.code == code => Go::Continue,
            _ => Go::Choose(Item::Practise(code)),
        }
    }
}
