//! A stage or a match that was left unfinished. It leaves an unfinished endless game alone.

use quadrille_rules::snake::{Attempt, Game, Goal, MAX_SNAKES, Match, Position, Snapshot, Tally};
use serde::{Deserialize, Serialize};

use super::{MatchOptions, REGION};
use crate::games::snake::built_in::STAGES;
use crate::save::{Blob, Record, Save, Slots};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Adjourned {
    /// A stage as it was up to version 1.1, when each asked for meals. It is only read.
    EarlierStage {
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
    Stage {
        id: u8,
        lives: u8,
        tally: Tally,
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

    /// Whether its position is of any use: not on a stage that has since been given another goal.
    pub fn keeps_position(self) -> bool {
        match (self, self.resumed()) {
            (Self::EarlierStage { .. }, Some(Resumed::Stage(_, it))) => it.stage.goal == Goal::Eat,
            _ => true,
        }
    }

    /// What it stands for, if play could have left it so.
    pub fn resumed(self) -> Option<Resumed> {
        let index_of = |id| STAGES.iter().position(|stage| stage.id == id);
        match self {
            Self::EarlierStage {
                id,
                lives,
                eaten,
                frames,
            } => {
                let stage = &STAGES[index_of(id)?];
                let most = if stage.goal == Goal::Eat {
                    stage.quota
                } else {
                    0
                };
                let served = eaten.min(most.into());
                let tally = Tally {
                    score: served as u8,
                    served,
                    taken: 0,
                    frames,
                };
                Self::Stage { id, lives, tally }.resumed()
            }
            Self::Stage { id, lives, tally } => {
                let index = index_of(id)?;
                let attempt = Attempt::resumed(&STAGES[index], lives, tally)?;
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
