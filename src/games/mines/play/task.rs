//! Why a board is being played.

use quadrille_rules::mines::puzzle::Puzzle;
use quadrille_rules::mines::{Size, Time};

use crate::games::mines::code::Tenths;
use crate::games::mines::expedition::{Challenge, STOPS, Stop};
use crate::games::mines::records::Origins;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::mines) enum Task {
    /// A dealt board, for its own sake.
    Free,
    /// A friend's board, with their time.
    Beat(Tenths),
    /// The expedition's stop with this index.
    Stop(usize),
    Lesson,
}

impl Task {
    /// That of the latest dealt board.
    pub fn of(origins: &Origins) -> Self {
        let stop = origins.challenge.and_then(Stop::index_of).map(Self::Stop);
        let stop = stop.filter(|it| it.challenge().is_some());
        stop.or(origins.to_beat.map(Self::Beat))
            .unwrap_or(Self::Free)
    }

    pub fn stop(self) -> Option<usize> {
        match self {
            Self::Stop(index) => Some(index),
            _ => None,
        }
    }

    pub fn puzzle(self) -> Option<&'static Puzzle<'static>> {
        match STOPS[self.stop()?] {
            Stop::Puzzle(puzzle) => Some(puzzle),
            Stop::Challenge(_) => None,
        }
    }

    pub fn challenge(self) -> Option<&'static Challenge> {
        match STOPS[self.stop()?] {
            Stop::Challenge(challenge) => Some(challenge),
            Stop::Puzzle(_) => None,
        }
    }

    pub fn to_beat(self) -> Option<Tenths> {
        match self {
            Self::Beat(time) => Some(time),
            _ => None,
        }
    }

    /// Whether the board is a fixed one, with a referee and no clock.
    pub fn is_refereed(self) -> bool {
        self == Self::Lesson || self.puzzle().is_some()
    }
}

/// The unfinished game in the save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::games::mines) struct Unfinished {
    pub task: Task,
    /// The size and the clock of a dealt board.
    pub dealt: Option<(Size, Time)>,
}
