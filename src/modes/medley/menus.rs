//! The medley's rows in the shell's menus, and its shelves of medals.

use crate::shell::Report;
use quadrille_rules::{Day, Medal};

use super::info::RACETRACK;
use super::records::{Attempt, Best, Code};
use super::{Medley, PageId, days};
use crate::modes::run::{Length, Run};
use crate::save::Save;
use crate::shell::{
    CodeKind, CodeOnScreen, Context, Go, MedalShelf, Medals, MedalsWon, MenuKind, Menus, Note,
    Scenery, TypedCode, ask_to_abandon,
};
use crate::ui::{Cue, Dialog, Label, Picture, Rows, art, label};

const LATER_TRIES: &str = "A later try at the day earns only bronze.";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    NewRun(Length),
    Practise(Code),
    Day(Day),
    Open(PageId),
    BestSplits(Length),
}

impl Menus for Medley {
    const SCENERY: &Scenery = &RACETRACK;
    const FRONT_PAGE: Option<PageId> = Some(PageId::Calendar);

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        let code = self.attempt.code;
        match menu {
            MenuKind::Main => {
                for length in Length::ALL {
                    rows.button(Item::NewRun(length), length.name());
                }
                rows.button(Item::Open(PageId::Code), "Code");
                rows.button(Item::Open(PageId::Records), "Records");
            }
            MenuKind::Pause | MenuKind::Options => {}
            MenuKind::Result if let Some(day) = code.day() => {
                rows.button(Item::Open(PageId::Share), "Share");
                rows.button(Item::Open(PageId::Splits), "Splits");
                rows.button(Item::Day(day), "Practise");
            }
            MenuKind::Result => {
                rows.button(Item::NewRun(code.length), "New run");
                rows.button(Item::Open(PageId::Splits), "Splits");
                rows.button(Item::Practise(code), "Same run");
            }
        }
    }

    fn picture(&self, item: Item) -> Picture {
        match item {
            Item::NewRun(length) => art::CHOICE_DIAL.frame(length as usize),
            Item::Open(PageId::Code) => art::CHOICE_TICKET,
            _ => art::CHOICE_MEDAL,
        }
    }

    fn note(&self, item: Item, save: &Save) -> Note {
        let length = match item {
            Item::NewRun(length) => length,
            Item::Open(PageId::Code) => return label("Play the same run as a friend did."),
            _ => return label("Your medals, best times and splits."),
        };
        let rounds = Run::medley(length, 0).rounds();
        match save.get_at::<Best>(length) {
            Some(best) => label(format_args!(
                "{rounds} rounds.\nYour best is {}.",
                best.time()
            )),
            None => {
                let limit = length.limit(Medal::Bronze).whole_seconds();
                label(format_args!(
                    "{rounds} rounds.\nWin in {limit} for a medal."
                ))
            }
        }
    }

    fn question(&self, item: Item, save: &Save) -> Option<Dialog> {
        match item {
            Item::Day(day) if let Some(question) = days::ask_for_room(day, save) => Some(question),
            Item::NewRun(_) | Item::Practise(_) | Item::Day(_) => {
                let Attempt {
                    code, is_practice, ..
                } = save.get()?;
                let Some(day) = code.day().filter(|_| !is_practice) else {
                    return Some(ask_to_abandon());
                };
                let text = format_args!("Your first try at {day} is unfinished. {LATER_TRIES}");
                Some(Dialog::question(
                    "Give it up?",
                    text,
                    "Keep it",
                    "Give it up",
                ))
            }
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::NewRun(length) => self.begin_new(length, cx),
            Item::Practise(code) => self.begin(Attempt::new(code, true), cx),
            Item::Day(day) => {
                self.begin_day(day, cx);
                return Go::Play;
            }
            Item::Open(page) => return Go::To(page),
            Item::BestSplits(length) => {
                let Some(Best { code, splits }) = cx.save.get_at(length) else {
                    cx.play(Cue::Refuse);
                    return Go::Nowhere;
                };
                self.attempt = Attempt {
                    splits,
                    ..Attempt::new(code, true)
                };
                self.rival = None;
                return Go::To(PageId::Splits);
            }
        }
        // The way back leads to the first screen, not to a code that has been used.
        Go::PlayFromMenu
    }

    fn unfinished(&self, save: &Save) -> Option<Label> {
        let Attempt { code, splits, .. } = save.get()?;
        let (length, round) = (code.length.name(), splits.len() + 1);
        Some(match code.day() {
            Some(day) => label(format_args!("{day}, round {round}.")),
            None => label(format_args!("{length} run, round {round}.")),
        })
    }

    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self> {
        let Some(attempt) = cx.save.get() else {
            return Go::Menu;
        };
        self.take_up(attempt, cx);
        self.is_cut_off = is_cut_off;
        Go::Play
    }

    fn price_of_restart(&self) -> Option<&'static str> {
        self.is_first_try().then_some(LATER_TRIES)
    }

    /// A run that counts must be new, so it starts again with other rounds.
    fn restart(&mut self, cx: &mut Context) {
        match self.attempt.code {
            code if let Some(day) = code.day() => self.begin_day(day, cx),
            code if self.attempt.is_practice => self.begin(Attempt::new(code, true), cx),
            code => self.begin_new(code.length, cx),
        }
    }

    fn report(&self) -> Report {
        let mut report = match self.attempt.code.day() {
            Some(day) => self.day_result(day),
            None => self.result(),
        };
        report.focus = crate::ui::HEIGHT / 2;
        report
    }

    fn open_code(&mut self, kind: &CodeKind, code: &str, cx: &mut Context) -> Go<Self> {
        // A link only turns to its day, since playing would use up the first try.
        if kind.key == days::DAY.key {
            (self.day, self.is_day_given) = (code.parse().ok(), true);
            return Go::Instead(PageId::Calendar);
        }
        Code::from_text(code).map_or(Go::Nowhere, |code| Self::open_run(code, cx))
    }

    fn code(&self, is_in_play: bool) -> Option<CodeOnScreen> {
        let is_on_first_card = self.run.shows_card() && self.attempt.splits.is_empty();
        self.shown_code()
            .filter(|_| !is_in_play || is_on_first_card)
    }
}

impl Medals for Medley {
    const SHELVES: &[MedalShelf; 3] = &[
        MedalShelf {
            name: Length::Short.name(),
            medals: &MedalShelf::timed(["2:30", "1:30", "1:00"]),
        },
        MedalShelf {
            name: Length::Medium.name(),
            medals: &MedalShelf::timed(["5:45", "3:45", "2:30"]),
        },
        MedalShelf {
            name: Length::Long.name(),
            medals: &MedalShelf::timed(["15:00", "10:00", "6:15"]),
        },
    ];

    fn standing(&self, shelf: usize, save: &Save) -> MedalsWon {
        let best = save.get_at::<Best>(Length::ALL[shelf]);
        MedalsWon::of_time(
            best.as_ref().and_then(Best::medal),
            best.as_ref().map(Best::time),
        )
    }

    fn tables(&self, rows: &mut Rows<Item>) {
        let names = ["Best short", "Best medium", "Best long"];
        for (length, name) in Length::ALL.into_iter().zip(names) {
            rows.button(Item::BestSplits(length), name);
        }
    }
}
