//! The game's rows in the shell's menus.

use super::Lamps;
use super::records::Unfinished;
use super::rules::Board;
use crate::save::Save;
use crate::shell::Report;
use crate::shell::{Context, Go, MenuKind, Menus, Note, ask_to_abandon};
use crate::ui::{Dialog, Label, Rows, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    NewGame,
}

impl Menus for Lamps {
    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => rows.button(Item::NewGame, "New game"),
            MenuKind::Pause | MenuKind::Options => {}
            MenuKind::Result => rows.button(Item::NewGame, "Play again"),
        }
    }

    fn note(&self, _: Item, _: &Save) -> Note {
        label("Put out every lamp.")
    }

    fn question(&self, _: Item, save: &Save) -> Option<Dialog> {
        self.unfinished(save).map(|_| ask_to_abandon())
    }

    fn choose(&mut self, _: Item, cx: &mut Context) -> Go<Self> {
        cx.save.remove::<Unfinished>();
        self.board = Board::deal(cx.seed());
        Go::Play
    }

    fn unfinished(&self, save: &Save) -> Option<Label> {
        let Unfinished(board) = save.get()?;
        Some(label(format_args!("Presses so far: {}.", board.presses)))
    }

    fn resume(&mut self, _: bool, cx: &mut Context) -> Go<Self> {
        let Some(Unfinished(board)) = cx.save.get() else {
            return Go::Menu;
        };
        self.board = board;
        Go::Play
    }

    fn restart(&mut self, _: &mut Context) {
        self.board.restart();
    }

    fn report(&self) -> Report {
        let mut report = Report::new("All out!", true);
        report.figure("Presses", self.board.presses, self.is_record);
        report
    }
}
