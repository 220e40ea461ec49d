//! Swap's rows in the shell's menus.

use super::result;
use crate::shell::Report;
use quadrille_rules::swap::Size;

use super::book::number;
use super::built_in::{BOARDS, BOOK};
use super::play::Choice;
use super::{PageId, Swap, lessons, scenery};
use crate::save::Save;
use crate::shell::{
    Context, Go, MenuKind, Menus, Note, Scenery, ask_to_abandon, ask_to_see_solution, coach,
};
use crate::ui::{Dialog, Label, Picture, Rows, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play(Choice),
    /// The tutorial as the first choice. It is an item of its own so that the
    /// cursor stays behind, on the ladder, when the tutorial moves to the end.
    FirstVisit,
    Open(PageId),
    Again,
    Review,
    Watch,
    Coach,
}

const LADDER: Item = Item::Play(Choice::Rung(0));
const FIRST_LESSON: Choice = Choice::Tutorial(0);

impl Swap {
    /// A board that is picked again goes on from where it was left.
    fn would_resume(&self, choice: Choice) -> bool {
        matches!(choice, Choice::Board(_)) && self.unfinished == Some(choice)
    }

    fn offer_solution(&self, rows: &mut Rows<Item>) {
        if let Choice::Board(_) = self.play.choice {
            rows.button(Item::Watch, "See solution");
        }
    }

    fn result_rows(&self, rows: &mut Rows<Item>) {
        match self.play.choice {
            Choice::Rung(_) | Choice::Tutorial(_) => {
                let is_first = self.play.is_tutorial();
                rows.button(LADDER, if is_first { "Ladder" } else { "Climb again" });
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
        rows.button(Item::Again, "Play again");
        self.offer_solution(rows);
        rows.button(Item::Review, "Undo last move");
    }
}

impl Menus for Swap {
    const SCENERY: &Scenery = &scenery::THEATRE;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                let is_first_visit = self.is_first_visit();
                if is_first_visit {
                    rows.button(Item::FirstVisit, "Tutorial");
                }
                rows.button(LADDER, "Ladder");
                rows.button(Item::Open(PageId::Book), "Puzzle book");
                rows.button(Item::Open(PageId::Sizes), "Play a row");
                if !is_first_visit {
                    rows.button(Item::Play(FIRST_LESSON), "Tutorial");
                }
            }
            MenuKind::Pause => {
                self.offer_solution(rows);
                if !lessons::of(self.play.choice).is_empty() {
                    rows.button(Item::Coach, coach::pause_row(self.play.is_coached()));
                }
            }
            MenuKind::Result => self.result_rows(rows),
            MenuKind::Options => {}
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Play(Choice::Rung(_)) => art::CHOICE_LADDER,
            Item::Open(PageId::Book) => art::CHOICE_BOOK,
            Item::Open(_) => art::CHOICE_ROW,
            _ => art::CHOICE_SCHOOL,
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        match item {
            Item::Play(Choice::Rung(_)) => match self.best_time {
                Some(best) => label(format_args!("From 1+1 up to 7+7.\nBest {best}.")),
                None => label("From 1+1 up to 7+7, against the clock."),
            },
            Item::Open(PageId::Book) => label(format_args!(
                "Boards with a par. Next:\n{}",
                BOOK[self.picked].name
            )),
            Item::Open(_) => label("Pick any size of row, and see your marks."),
            _ => label("The rules and the one trick, with a coach and no clock."),
        }
    }

    fn question(&self, item: Item, _: &Save) -> Option<Dialog> {
        match item {
            Item::Play(choice) if !self.would_resume(choice) => {
                self.unfinished.map(|_| ask_to_abandon())
            }
            Item::Watch if !self.play.is_hinted && !self.play.game().is_won() => {
                Some(ask_to_see_solution())
            }
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Play(choice) if self.would_resume(choice) => self.take_up(choice, cx),
            Item::Play(choice) => self.start(choice, cx),
            Item::Open(page) => Go::To(page),
            Item::FirstVisit => self.start(FIRST_LESSON, cx),
            Item::Again => {
                let go = self.start(self.play.choice, cx);
                self.play.is_hinted |= self.has_watched;
                go
            }
            Item::Review => {
                self.play.is_hinted |= self.has_watched;
                self.play.undo(cx);
                Go::Back
            }
            Item::Watch if self.play.game().is_won() => {
                self.has_watched = true;
                Go::To(PageId::Watch)
            }
            Item::Watch => {
                self.play.is_hinted = true;
                Go::Instead(PageId::Watch)
            }
            Item::Coach if self.play.is_tutorial() => {
                self.end_tutorial(cx);
                Go::Leave
            }
            Item::Coach => {
                let is_coached = !self.play.is_coached();
                if is_coached {
                    self.play.restart();
                }
                self.play.set_coached(is_coached);
                Go::Play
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
            Choice::Tutorial(_) => return None,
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

    /// The ladder and the tutorial go from row to row with no result between.
    fn after_end(&mut self, cx: &mut Context) -> Go<Self> {
        match self.play.choice {
            Choice::Rung(_) if self.climb.rung == Size::RUNGS => Go::To(PageId::Finale),
            Choice::Rung(_) => self.start(Choice::Rung(self.climb.rung), cx),
            Choice::Tutorial(step) if step + 1 < lessons::STEPS => {
                self.start(Choice::Tutorial(step + 1), cx)
            }
            _ => Go::Result,
        }
    }

    fn report(&self) -> Report {
        result::report(self)
    }
}
