//! Swap's screens.

mod bars;
mod book;
pub(crate) mod built_in;
mod cost;
mod cursor;
mod explanation;
mod finale;
mod help;
mod layout;
mod lessons;
mod menus;
mod play;
pub(crate) mod records;
mod result;
mod round;
mod scenery;
mod session;
mod sizes;
mod stage;
#[cfg(test)]
mod tests;
mod watch;

use core::task::Poll;

use crate::shell::{FinalePage, SolutionPage};
use book::Book;
use menus::Item;
use play::{Choice, Play};
use quadrille_rules::Time;
use quadrille_rules::swap::Size;
use sizes::SizesPage;
use watch::Watch;

use crate::save::Save;
use crate::shell::trophies::TrophyShelf;
use crate::shell::{Game, Info, Picker, Races, WinResult, pages};
use crate::ui::{Label, Tune, art, label};
use built_in::BOARDS;
use records::{Climb, Ladder, Progress, REGION};

pages!(Swap {
    Book "swap-book" => book: Picker,
    Sizes "swap-sizes" => sizes: SizesPage,
    Watch "swap-solution" => watch: SolutionPage<Watch>,
    Finale "swap-curtain-call" => finale: FinalePage,
});

pub(crate) struct Swap {
    progress: Progress,
    /// Whether the save has that record. The tutorial writes it, even with no mark in it.
    has_progress: bool,
    book: Book,
    /// The board that the picker's cursor is on.
    picked: usize,
    /// The latest climb of the ladder.
    climb: Climb,
    /// Whether the power went while its clock ran.
    is_cut_off: bool,
    best_time: Option<Time>,
    /// Whether the latest climb set it.
    is_best_time: bool,
    play: Play,
    is_round: bool,
    /// What the save has a game of.
    unfinished: Option<Choice>,
    /// What became of the latest win of a board.
    win_result: WinResult,
    /// Whether its solution was watched after the win, which makes another try a hinted one.
    has_watched: bool,
}

impl Swap {
    pub const fn new() -> Self {
        Self {
            progress: Progress::NONE,
            has_progress: false,
            book: Book::NONE,
            picked: 0,
            climb: Climb::START,
            is_cut_off: false,
            best_time: None,
            is_best_time: false,
            play: Play::IDLE,
            is_round: false,
            unfinished: None,
            win_result: WinResult::First,
            has_watched: false,
        }
    }

    fn has_won_anything(&self) -> bool {
        self.progress.counts().0 > 0 || self.book.total_stars() > 0
    }

    fn is_first_visit(&self) -> bool {
        !self.has_progress && !self.has_won_anything() && self.unfinished.is_none()
    }
}

impl Game for Swap {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const RACES: Races = round::RACES;
    const COSTS: &'static [&'static cost::Entry] = cost::TABLE;
    const INFO: &'static Info = &Info {
        name: "swap",
        title: "Swap",
        tune: Tune::Swap,
        mascot: art::MASCOT_SWAP,
        emblem: art::PICTURE_SWAP,
        backdrop: art::BACKDROP_SWAP,
        region: REGION,
        more_data: &[],
        is_turn_based: true,
        hides_when_paused: false,
        can_undo_restart: true,
        controls: &[
            ("✚", "Choose a move"),
            ("`primary`", "Make it"),
            ("`secondary`", "Undo"),
            ("`next`", "Redo"),
            ("`previous`", "Restart"),
            ("`hint`", "Hint"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
        trophies: Some(TrophyShelf {
            list: crate::games::swap::records::TROPHIES,
            pictures: art::TROPHIES_SWAP,
        }),
    };
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn load(&mut self, save: &Save, _: &[u8], _: usize) -> Poll<()> {
        let (ladder, book) = (save.get_or_default::<Ladder>(), Book::load(save));
        let progress = save.get::<Progress>();
        (self.progress, self.has_progress) = (progress.unwrap_or_default(), progress.is_some());
        (self.picked, self.book) = (book.suggestion(), book);
        (self.climb, self.best_time) = (ladder.climb.unwrap_or(Climb::START), ladder.best);
        self.unfinished = session::find_unfinished(&ladder, save);
        Poll::Ready(())
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let (solved, _) = self.progress.counts();
        if !self.has_won_anything() {
            return [label("The stage"), label("is yours")];
        }
        [
            label(format_args!(
                "★ {} of {}",
                self.book.total_stars(),
                3 * BOARDS
            )),
            label(format_args!("✓ {solved} of {}", Size::MOST * Size::MOST)),
        ]
    }
}
