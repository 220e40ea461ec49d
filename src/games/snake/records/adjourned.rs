//! A stage or a match that was left unfinished. It leaves an unfinished endless game alone.

use quadrille_rules::snake::{Attempt, Game, MAX_SNAKES, Match, Position, Snapshot};
use serde::{Deserialize, Serialize};

use super::{MatchOptions, REGION};
use crate::games::snake::built_in::STAGES;
use crate::save::{Blob, Record, Save, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Adjourned {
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

pub enum Resumed {
    /// With the stage's place in the journey.
    Stage(usize, Attempt),
    Match(MatchOptions, Match),
}

/// The life or the round that was in play. Without one, the next begins.
#[derive(Serialize, Deserialize)]
pub(crate) struct AdjournedPosition {
    position: Position,
    trail: Blob<{ Snapshot::TRAIL_BYTES }>,
}

impl AdjournedPosition {
    pub(super) fn put(game: &Game, save: &mut Save) {
        let (position, trail) = game.position();
        let trail = Blob(trail);
        save.put(&Self { position, trail });
    }

    /// Moves `game`, which has just been set out, to the saved position.
    pub fn restore(save: &Save, game: &mut Game) {
        if let Some(Self { position, trail }) = save.get() {
            game.take_up(&position, &trail);
        }
    }
}

impl Record for AdjournedPosition {
    type Index = ();

    const SLOTS: Slots = REGION.slots(6, 1, 200);

    /// It is checked as it is taken up, since a later release may have changed the field.
    fn is_valid(&self) -> bool {
        true
    }
}

impl Adjourned {
    /// Saves it, with the position of `game` unless that has ended.
    pub fn put(self, game: &Game, save: &mut Save) {
        save.put(&self);
        match game.outcome() {
            Some(_) => save.remove::<AdjournedPosition>(),
            None => AdjournedPosition::put(game, save),
        }
    }

    pub fn remove(save: &mut Save) {
        save.remove::<Self>();
        save.remove::<AdjournedPosition>();
    }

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
