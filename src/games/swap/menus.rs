//! Swap's rows in the shell's menus.

use super::result;
use crate::shell::Report;
use quadrille_rules::swap::Size;

use super::book::number;
use super::built_in::{BOARDS, BOOK};
use super::play::Choice;
use super::{PageId, Swap, scenery};
use crate::save::Save;
use crate::shell::{Context, Go, MenuKind, Menus, Note, Scenery, ask_to_abandon};
use crate::ui::{Dialog, Label, Picture, Rows, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play(Choice),
    Open(PageId),
    Review,
}

const LADDER: Item = Item::Play(Choice::Rung(0));

impl Swap {
    /// A board that is picked again goes on from where it was left.
    fn would_resume(&self, choice: Choice) -> bool {
        matches!(choice, Choice::Board(_)) && self.unfinished == Some(choice)
    }

    fn result_rows(&self, rows: &mut Rows<Item>) {
        match self.play.choice {
            Choice::Rung(_) => {
                rows.button(LADDER, "Climb again");
                return rows.button(
                    Item::Play(Choice::Board(self.book.suggestion())),
                    "Try a puzzle",
                );
            }
            Choice::Board(index) if index + 1 < BOARDS => {
                rows.button(Item::Play(Choice::Board(index + 1)), "Next board");
            }
            _ => {}
        }
        rows.button(Item::Play(self.play.choice), "Play again");
        rows.button(Item::Review, "Undo last move");
    }
}

impl Menus for Swap {
    const SCENERY: &Scenery = &scenery::THEATRE;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                rows.button(LADDER, "Ladder");
                rows.button(Item::Open(PageId::Book), "Puzzle book");
                rows.button(Item::Play(Choice::Row(self.progress.size)), "Play a row");
                rows.button(Item::Open(PageId::Sizes), "All sizes");
            }
            MenuKind::Result => self.result_rows(rows),
            MenuKind::Pause | MenuKind::Options => {}
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Play(Choice::Rung(_)) => art::CHOICE_LADDER,
            Item::Open(PageId::Book) => art::CHOICE_BOOK,
            Item::Open(_) => art::CHOICE_SIZES,
            _ => art::CHOICE_ROW,
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        match item {
            Item::Play(Choice::Rung(_)) => match self.best_time {
                Some(best) => label(format_args!("From 1+1 up to 7+7.\nBest {best}.")),
                None => label("From 1+1 up to 7+7, against the clock."),
            },
            Item::Play(Choice::Row(size)) => label(format_args!(
                "{size}: swap the two sides over, in {} moves.",
                size.moves_to_win()
            )),
            Item::Open(PageId::Book) => label(format_args!(
                "Boards with a par. Next:\n{}",
                BOOK[self.picked].name
            )),
            _ => label("See your marks, and pick any size of row."),
        }
    }

    fn question(&self, item: Item, _: &Save) -> Option<Dialog> {
        let is_new = matches!(item, Item::Play(choice) if !self.would_resume(choice));
        (is_new && self.unfinished.is_some()).then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Play(choice) if self.would_resume(choice) => self.take_up(choice, cx),
            Item::Play(choice) => self.start(choice, cx),
            Item::Open(page) => Go::To(page),
            Item::Review => {
                self.play.undo(cx);
                Go::Back
            }
        }
    }

    fn unfinished(&self, _: &Save) -> Option<Label> {
        Some(match self.unfinished? {
            Choice::Row(size) => label(format_args!("Your game of {size}.")),
            Choice::Rung(rung) => label(format_args!(
                "Your climb, at rung {} of {}.",
                rung + 1,
                Size::RUNGS
            )),
            Choice::Board(index) => label(format_args!("Your game of board {}.", number(index))),
        })
    }

    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self> {
        self.is_cut_off |= is_cut_off;
        self.unfinished
            .map_or(Go::Nowhere, |choice| self.take_up(choice, cx))
    }

    fn restart(&mut self, _: &mut Context) {
        self.play.restart();
    }

    /// The ladder goes from rung to rung with no result between.
    fn after_end(&mut self, cx: &mut Context) -> Go<Self> {
        match self.play.choice {
            Choice::Rung(_) if self.climb.rung == Size::RUNGS => Go::To(PageId::Finale),
            Choice::Rung(_) => self.start(Choice::Rung(self.climb.rung), cx),
            _ => Go::Result,
        }
    }

    fn report(&self) -> Report {
        result::report(self)
    }
}
