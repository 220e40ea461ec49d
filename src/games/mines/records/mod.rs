//! What Mines keeps: options, the latest game, the best replays, statistics,
//! the history, the school's grades and the expedition's stars.

mod custom_best;
mod form;
mod history;
mod origins;
mod passed_lessons;
mod recent_moves;
mod replay;
mod stars;
mod statistics;
#[cfg(test)]
mod tests;
mod trophies;

use crate::save::{Kind, kinds};
use serde::{Deserialize, Serialize};

pub use self::custom_best::CustomBest;
pub use self::form::Form;
pub use self::history::History;
pub(crate) use self::origins::Origins;
pub(crate) use self::passed_lessons::Grade;
pub use self::passed_lessons::PassedLessons;
pub(crate) use self::recent_moves::{GameSaver, RecentMoves};
pub use self::replay::Latest;
pub(crate) use self::replay::{BestBeginner, BestExpert, BestIntermediate, Replay};
pub use self::stars::{Stars, UnfinishedPuzzle};
pub use self::statistics::Statistics;
pub(crate) use self::statistics::{BEST_TIMES, Records};
#[cfg(test)]
pub(crate) use self::tests::fill;
pub(crate) use self::trophies::TROPHIES;
use crate::save::{Record, Region, Slots};
use quadrille_rules::mines::{Difficulty, Size, Style};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(1);
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![
    Options,
    Statistics,
    History,
    Latest,
    BestBeginner,
    BestIntermediate,
    BestExpert,
    Form,
    PassedLessons,
    RecentMoves,
    Stars,
    UnfinishedPuzzle,
    Origins,
    CustomBest
];

/// The choices on the game's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub difficulty: Difficulty,
    pub custom: Size,
    pub guess_free: bool,
    /// The style of guess-free boards. It is kept while they are turned off.
    pub logic: Style,
    pub question_marks: bool,
    pub tick: bool,
}

impl Options {
    pub const DEFAULT: Self = Self {
        difficulty: Difficulty::Beginner,
        custom: Difficulty::Custom.usual_size(),
        guess_free: true,
        logic: Style::Standard,
        question_marks: false,
        tick: false,
    };

    pub fn size(&self) -> Size {
        match self.difficulty {
            Difficulty::Custom => self.custom,
            standard => standard.usual_size(),
        }
    }

    pub fn style(&self) -> Style {
        if self.guess_free {
            self.logic
        } else {
            Style::Classic
        }
    }

    /// Sets the custom board to the nearest one that the chosen style can deal.
    pub fn set_custom(&mut self, width: u8, height: u8, mines: u16) {
        self.custom = self.style().nearest(width, height, mines);
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Record for Options {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 16);

    fn is_valid(&self) -> bool {
        self.logic != Style::Classic && self.style().offers(self.size())
    }
}
