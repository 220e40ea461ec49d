//! The records of a save, for the desktop tool to report on. [`Save::get`](crate::save::Save::get) reads them.

pub use crate::save::Win;
pub use crate::save::settings::Settings;

/// Of Mines.
pub mod mines {
    pub use crate::games::mines::records::{
        CustomBest, Form, History, Latest, Options, PassedLessons, Stars, Statistics,
        UnfinishedPuzzle,
    };
}

/// Of Craters, and its built-in levels.
pub mod craters {
    pub use crate::games::craters::built_in::{COUNTED_LEVELS, LEVELS, Listing};
    pub use crate::games::craters::my_levels::{Scores, level, scores};
    pub use crate::games::craters::records::{Boards, Progress, Source, Unfinished};
}

/// Of Snake, and its stages.
pub mod snake {
    pub use crate::games::snake::built_in::STAGES;
    pub use crate::games::snake::records::{
        Adjourned, Entry, Journey, Matches, Options, Overall, Resumed, Rival, Scores, Unfinished,
    };
}

/// Of Swap, and its book.
pub mod swap {
    pub use crate::games::swap::built_in::BOOK;
    pub use crate::games::swap::records::{
        BookWins, Ladder, Mark, Progress, Unfinished, UnfinishedBoard,
    };
}

/// Of the medley.
pub mod medley {
    pub use crate::modes::medley::records::{Attempt, Best, Stamps};
    pub use crate::modes::run::Length;
}

pub use crate::modes::trophies::trophies;
