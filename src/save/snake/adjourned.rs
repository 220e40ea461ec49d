//! A stage or a match that was left unfinished. It goes on from the start of a
//! life or a round, and leaves an unfinished endless game alone.

use quadrille_rules::snake::{Attempt, MAX_SNAKES, Match};
use serde::{Deserialize, Serialize};

use super::{MatchOptions, REGION};
use crate::levels::snake::STAGES;
use crate::save::{Record, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Adjourned {
    Stage {
        id: u8,
        lives: u8,
        eaten: u16,
        frames: u32,
    },
    Match {
        options: MatchOptions,
        wins: [u8; MAX_SNAKES],
        rounds: u16,
    },
}

pub(crate) enum Resumed {
    /// With the stage's place in the journey.
    Stage(usize, Attempt),
    Match(MatchOptions, Match),
}

impl Adjourned {
    pub fn of_match(options: MatchOptions, rules: &Match) -> Self {
        let mut wins = [0; MAX_SNAKES];
        wins[..rules.wins().len()].copy_from_slice(rules.wins());
        Self::Match {
            options,
            wins,
            rounds: rules.rounds(),
        }
    }

    /// What it stands for, if play could have left it so.
    pub fn resumed(self) -> Option<Resumed> {
        match self {
            Self::Stage {
                id,
                lives,
                eaten,
                frames,
            } => {
                let index = STAGES.iter().position(|stage| stage.id == id)?;
                let attempt = Attempt::resumed(&STAGES[index], lives, eaten, frames)?;
                Some(Resumed::Stage(index, attempt))
            }
            Self::Match {
                options,
                wins,
                rounds,
            } => {
                let rules = options.is_valid().then(|| options.new_match())?;
                Some(Resumed::Match(options, rules.resumed(wins, rounds)?))
            }
        }
    }
}

impl Record for Adjourned {
    type Index = ();

    const SLOTS: Slots = REGION.slots(5, 1, 24);

    fn is_valid(&self) -> bool {
        self.resumed().is_some()
    }
}
