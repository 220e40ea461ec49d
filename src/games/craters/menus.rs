//! Craters' rows in the shell's menus.

use super::built_in::CAMPAIGN_LEVELS;
use super::play::is_tutorial;
use super::puzzle::Choice;
use super::result;
use super::{Craters, PageId, scenery};
use crate::save::Save;
use crate::shell::Report;
use crate::shell::WinResult;
use crate::shell::{
    CodeKind, CodeOnScreen, Context, Go, MenuKind, Menus, Note, Scenery, ask_to_abandon,
    ask_to_see_solution, coach,
};
use crate::ui::{Dialog, Label, Picture, Rows, Step, art, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    Play(Choice),
    /// The level at this index, with its coach even if it is won.
    Tutorial(usize),
    Open(PageId),
    Watch,
    Coach,
    Again,
    /// Shelves the level that a link has opened.
    Keep,
    DeadEnds,
}

impl Craters {
    /// Whether playing `choice` would lose the unfinished game of another level.
    fn would_abandon(&self, choice: Choice) -> bool {
        !matches!(choice, Choice::Test(_)) && self.unfinished.is_some_and(|other| other != choice)
    }

    fn result_rows(&self, rows: &mut Rows<Item>) {
        if self.play.puzzle().is_test() {
            rows.button(Item::Open(PageId::Qr), "Share");
            return rows.button(Item::Open(PageId::Name), "Name");
        }
        if let Choice::BuiltIn(index) = self.play.puzzle().choice {
            let mut lessons = (index + 1..CAMPAIGN_LEVELS).filter(|&next| is_tutorial(next));
            if let Some(next) = self
                .is_touring
                .then(|| lessons.next())
                .flatten()
                .filter(|&next| self.campaign.is_open(next))
            {
                rows.button(Item::Tutorial(next), "Next lesson");
            } else if let Some(next) = self.campaign.after(index, self.win_result) {
                rows.button(Item::Play(Choice::BuiltIn(next)), "Next level");
            } else {
                rows.button(Item::Open(PageId::Picker), "All levels");
            }
        } else if let Some(place) = self.next_on_shelf {
            rows.button(Item::Play(Choice::Shelf(place)), "Next level");
        }
        self.offer_to_keep(rows);
        rows.button(Item::Again, "Play again");
        if self.play.puzzle().has_solution() {
            rows.button(Item::Watch, "See solution");
        }
    }
}

impl Menus for Craters {
    const SCENERY: &Scenery = &scenery::DIG;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                let next = self.campaign.suggestion();
                if self.unfinished != Some(Choice::BuiltIn(next)) {
                    rows.button(Item::Play(Choice::BuiltIn(next)), "Play");
                }
                rows.button(Item::Open(PageId::Picker), "Choose a level");
                rows.button(Item::Open(PageId::Shelf), "My Levels");
                rows.button(Item::Tutorial(0), "Tutorial");
            }
            MenuKind::Pause => {
                self.offer_to_keep(rows);
                if self.play.puzzle().has_solution() {
                    rows.button(Item::Watch, "See solution");
                }
                if matches!(self.play.puzzle().choice, Choice::BuiltIn(index) if is_tutorial(index))
                {
                    rows.button(Item::Coach, coach::pause_row(self.play.is_coached()));
                }
            }
            MenuKind::Result => self.result_rows(rows),
            MenuKind::Options => {
                let tells = self.campaign.options.tells_of_dead_ends;
                rows.switch(Item::DeadEnds, "Dead-end notice", tells);
            }
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::Open(PageId::Picker) => art::CHOICE_MAP,
            Item::Open(_) => art::CHOICE_PLAN,
            Item::Tutorial(_) => art::CHOICE_SCHOOL,
            _ => art::CHOICE_PICK,
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        label(match item {
            Item::Play(Choice::BuiltIn(index)) => {
                let name = self.campaign.library.level(index).name;
                return label(format_args!(
                    "Level {}:\n{name}",
                    self.campaign.library.number(index)
                ));
            }
            Item::Tutorial(_) => "The lessons that you have reached, with a coach.",
            Item::Open(PageId::Shelf) => "Make your own levels, and share them.",
            Item::DeadEnds => "Tells you at once when a level is plainly lost.",
            _ => "Every world, with your stars.",
        })
    }

    fn question(&self, item: Item, _: &Save) -> Option<Dialog> {
        match item {
            Item::Play(choice) => self.would_abandon(choice).then(ask_to_abandon),
            Item::Tutorial(index) => self
                .would_abandon(Choice::BuiltIn(index))
                .then(ask_to_abandon),
            Item::Watch if !self.play.is_hinted() && !self.play.is_won() => {
                Some(ask_to_see_solution())
            }
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::Play(choice) => {
                self.is_touring = false;
                self.start(choice, cx)
            }
            Item::Tutorial(index) => {
                self.is_touring = true;
                self.start(Choice::BuiltIn(index), cx)
            }
            Item::Open(page) => Go::To(page),
            Item::Again => {
                let go = match self.play.puzzle().choice {
                    Choice::FromLink => self.start_from_link(),
                    choice => self.start(choice, cx),
                };
                if self.has_watched {
                    self.play.mark_hinted();
                }
                go
            }
            Item::Watch if self.play.is_won() => {
                self.has_watched = true;
                Go::To(PageId::Watch)
            }
            Item::Watch => {
                self.play.mark_hinted();
                Go::Instead(PageId::Watch)
            }
            Item::Keep => {
                self.keep_from_link(cx);
                Go::Nowhere
            }
            Item::DeadEnds => Go::Nowhere,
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

    fn change(&mut self, _: Item, _: Step, cx: &mut Context) {
        self.campaign.options.tells_of_dead_ends ^= true;
        cx.save.put(&self.campaign.options);
    }

    fn unfinished(&self, _: &Save) -> Option<Label> {
        Some(match self.unfinished? {
            Choice::BuiltIn(index) => label(format_args!(
                "Your game of level {}.",
                self.campaign.library.number(index)
            )),
            _ => label("Your game of one of My Levels."),
        })
    }

    fn resume(&mut self, _: bool, cx: &mut Context) -> Go<Self> {
        self.is_touring = false;
        self.unfinished
            .map_or(Go::Menu, |choice| self.start(choice, cx))
    }

    fn restart(&mut self, _: &mut Context) {
        self.play.restart();
    }

    fn after_end(&mut self, _: &mut Context) -> Go<Self> {
        match self.play.puzzle().choice {
            Choice::BuiltIn(index) if index + 1 == CAMPAIGN_LEVELS => Go::To(PageId::Finale),
            Choice::BuiltIn(index)
                if self.win_result == WinResult::First
                    && self.campaign.stars_of_cleared_world(index).is_some() =>
            {
                Go::To(PageId::WorldCard)
            }
            _ => Go::Result,
        }
    }

    fn report(&self) -> Report {
        result::report(&self.play, self.win_result)
    }

    fn open_code(&mut self, _: &CodeKind, code: &str, cx: &mut Context) -> Go<Self> {
        self.open_link(code, cx)
    }

    fn code(&self, is_in_play: bool) -> Option<CodeOnScreen> {
        self.code_of_link().filter(|_| !is_in_play)
    }
}
