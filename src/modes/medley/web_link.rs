//! A run's code in a link to the web page.

use heapless::Vec;
use quadrille_rules::alphabet::symbols_in;

use super::Medley;
use super::menus::Item;
use super::records::{Attempt, Code};
use crate::shell::{CodeKind, CodeOnScreen, Context, Go, Refusal};
use crate::ui::label;

pub(super) static RUN: CodeKind = CodeKind {
    key: "medley",
    noun: "run",
    check: |text| read(text).map(drop),
};

pub(super) fn read(text: &str) -> Result<Code, Refusal> {
    if let Some(typed) = symbols_in(text).find_map(Result::err) {
        return Err(label(format_args!(
            "no run's code has the character {typed:?}"
        )));
    }
    let (count, wanted) = (symbols_in(text).count(), Code::SYMBOLS);
    if count != wanted {
        return Err(label(format_args!(
            "a run's code has {wanted} characters, and this has {count}"
        )));
    }
    let symbols: Vec<u8, { Code::SYMBOLS }> = symbols_in(text).flatten().collect();
    Code::read(&symbols).ok_or_else(|| {
        label(concat!(
            "a character is wrong, or the code is not from release ",
            env!("CARGO_PKG_VERSION")
        ))
    })
}

impl Medley {
    pub(super) fn shown_code(&self) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Shown(&RUN, label(self.attempt.code)))
    }

    /// A link to the unfinished run continues it.
    pub(super) fn open_run(code: Code, cx: &Context) -> Go<Self> {
        match cx.save.get::<Attempt>() {
            Some(unfinished) if unfinished.code == code => Go::Continue,
            _ => Go::Choose(Item::Practise(code)),
        }
    }
}
