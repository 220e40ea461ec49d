//! The options of Snake's matches, and how they have gone.

use quadrille_rules::snake::{Arena, Match, Speed, Style};
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::games::snake::built_in::ARENAS;
use crate::save::{Record, Slots};

/// The most wins or losses that are counted.
const MOST_RESULTS: u16 = 999;

/// From the weakest up. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Guzzle,
    Prudence,
    Snip,
}

impl Rival {
    pub const ALL: [Self; 3] = [Self::Guzzle, Self::Prudence, Self::Snip];

    pub const fn name(self) -> &'static str {
        ["Guzzle", "Prudence", "Snip"][self as usize]
    }

    pub const fn style(self) -> Style {
        [Style::Greedy, Style::Careful, Style::Cutthroat][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchOptions {
    /// By [`Rival`].
    pub is_in: [bool; Rival::ALL.len()],
    /// An arena's id.
    pub arena: u8,
    /// An index in [`Speed::FIXED`].
    pub speed: u8,
}

impl MatchOptions {
    pub fn rivals(self) -> impl Iterator<Item = Rival> {
        Rival::ALL
            .into_iter()
            .filter(move |&rival| self.is_in[rival as usize])
    }

    pub fn arena(self) -> &'static Arena {
        let arena = ARENAS.iter().find(|arena| arena.id == self.arena);
        arena.unwrap_or(&ARENAS[0])
    }

    pub fn speed(self) -> Speed {
        Speed::FIXED[usize::from(self.speed)]
    }

    pub fn new_match(self) -> Match {
        Match::new(self.arena(), self.speed(), 1 + self.rivals().count())
    }

    pub(super) fn is_valid(self) -> bool {
        self.is_in.contains(&true) && usize::from(self.speed) < Speed::FIXED.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    pub options: MatchOptions,
    /// By [`Rival`]: the matches with it that the player has won, and lost.
    pub results: [[u16; 2]; Rival::ALL.len()],
}

impl Matches {
    pub const DEFAULT: Self = Self {
        options: MatchOptions {
            is_in: [true, false, false],
            arena: ARENAS[0].id,
            speed: Speed::Steady as u8,
        },
        results: [[0; 2]; _],
    };

    pub fn record(&mut self, options: MatchOptions, is_won: bool) {
        for rival in options.rivals() {
            let count = &mut self.results[rival as usize][usize::from(!is_won)];
            *count = (*count + 1).min(MOST_RESULTS);
        }
    }
}

impl Default for Matches {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Record for Matches {
    type Index = ();

    const SLOTS: Slots = REGION.slots(4, 1, 24);

    fn is_valid(&self) -> bool {
        let mut counts = self.results.as_flattened().iter();
        self.options.is_valid() && counts.all(|&count| count <= MOST_RESULTS)
    }
}
