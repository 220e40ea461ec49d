//! My Levels: the shelf, the editor, and sharing by code.
//!
//! Every page works on the [`Workshop`]'s open level, and writes each change
//! straight back to the save.

mod browser;
mod check;
mod check_page;
mod code_entry;
mod code_view;
mod editor;
mod naming;
mod share;
mod shared_levels;
mod shelf;
#[cfg(test)]
mod tests;
mod won_levels;

pub(super) use check_page::CheckPage;
pub(super) use code_entry::CodeEntry;
pub(super) use editor::Editor;
pub(super) use naming::NameEntry;
use quadrille_rules::craters::Level;
pub(super) use share::{CodeText, QrPage};
pub(super) use shared_levels::SHARED_LEVELS;
pub(super) use shelf::ShelfPage;
pub(super) use won_levels::WonLevels;

use super::my_levels as records;
use super::my_levels::{Origin, SHELF_SIZE, Scores};
use crate::save::Save;
use crate::shell::Context;
use crate::ui::{Cue, Dialog, Label, label};

/// What the pages share.
pub(super) struct Workshop {
    /// The level under the shelf's cursor.
    open: Option<Open>,
    /// Whether the editor has it, with its cursor and its undo, until the shelf is back.
    is_editing: bool,
    /// Whether it is being checked, until the editor is back. That outlasts watching a win.
    is_checking: bool,
    encoding: share::Encoding,
}

/// A level, and its place on the shelf.
struct Open {
    place: usize,
    level: Level,
}

impl Open {
    fn read(place: usize, save: &Save) -> Option<Self> {
        Some(Self {
            place,
            level: records::level(save, place)?,
        })
    }

    fn save(&self, cx: &mut Context) {
        records::put(&mut cx.save, self.place, &self.level);
    }

    /// The name that it got for having none.
    fn numbered_name(&self) -> Label {
        label(format_args!("Level {}", self.place + 1))
    }
}

impl Workshop {
    pub const fn new() -> Self {
        Self {
            open: None,
            is_editing: false,
            is_checking: false,
            encoding: share::Encoding::IDLE,
        }
    }

    /// The open level as the save has it now: playing may have won it, and the
    /// settings may have erased it.
    fn reopen(&mut self, save: &Save) -> Option<&Open> {
        self.open = Open::read(self.open.as_ref()?.place, save);
        self.open.as_ref()
    }

    /// Shelves `level` and opens it, or says that there is no room.
    pub fn add(&mut self, level: Level, scores: Scores, origin: Origin, cx: &mut Context) -> bool {
        let Some(place) = free_place(cx) else {
            return false;
        };
        let open = self.open.insert(Open { place, level });
        if open.level.is_untitled() {
            open.level.set_name(&open.numbered_name()).ok();
        }
        open.save(cx);
        records::set_scores(&mut cx.save, place, scores);
        origin.put(&mut cx.save, place);
        true
    }
}

/// The first free place. If there is none, the player is told.
fn free_place(cx: &mut Context) -> Option<usize> {
    let place = records::free_place(&cx.save).ok();
    if place.is_none() {
        let text = format_args!("My Levels holds {SHELF_SIZE} levels. Delete one to make room.");
        cx.play(Cue::Refuse);
        cx.ask(Dialog::notice("The shelf is full", text));
    }
    place
}
