//! One try at a stage, over three lives.

use serde::{Deserialize, Serialize};

use super::{Field, Game, Goal, Kind, PLAYER, Stage};

/// How far a stage has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// The count toward the quota.
    pub score: u8,
    /// The pieces that have been served and eaten, by anyone.
    pub served: u16,
    /// A bit for each of the stage's things.
    pub taken: u32,
    /// The clock, which outlasts a life.
    pub frames: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub stage: &'static Stage,
    /// With the one being lived.
    pub lives: u8,
    tally: Tally,
}

impl Attempt {
    pub const LIVES: u8 = 3;

    pub fn new(stage: &'static Stage) -> Self {
        Self {
            stage,
            lives: Self::LIVES,
            tally: Tally::default(),
        }
    }

    /// A try that has come this far, if one can.
    pub fn resumed(stage: &'static Stage, lives: u8, tally: Tally) -> Option<Self> {
        let is_possible = (1..=Self::LIVES).contains(&lives) && tally.score <= stage.quota;
        is_possible.then_some(Self {
            stage,
            lives,
            tally,
        })
    }

    /// Where the next life starts from.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// The game of the next life.
    pub fn life(&self) -> Game {
        let (stage, tally) = (self.stage, self.tally);
        let field = Field::of(&stage.layout, Some(stage.exit));
        let mut game = Game::empty(Kind::Stage(stage), field, stage.pace, 0);
        for &start in stage.layout.starts {
            game.add_snake(start, Stage::LENGTH);
        }
        (game.served, game.taken, game.clock) = (tally.served, tally.taken, tally.frames);
        // What was eaten grows back, or a crash would be a way to stay short.
        let eaten = if stage.goal == Goal::Eat {
            tally.score
        } else {
            0
        };
        let regrowth = (eaten as i8).saturating_mul(stage.growth);
        let player = &mut game.seats[PLAYER];
        player.score = tally.score.into();
        player.growth = regrowth.saturating_add((stage.length - Stage::LENGTH) as i8);
        game.count_toward_goal(stage);
        game.set_gates(stage);
        game.serve_or_open_exit(stage);
        game
    }

    /// Takes the life that `game` has lost. Meals and knockouts are kept. Any
    /// other goal starts again, since it may be out of a new snake's reach.
    pub fn lose_life(&mut self, game: &Game) {
        self.lives = self.lives.saturating_sub(1);
        self.tally = match self.stage.goal {
            Goal::Eat | Goal::Duel => game.tally(),
            _ => Tally {
                frames: game.clock,
                ..Tally::default()
            },
        };
    }
}

impl Game {
    pub fn tally(&self) -> Tally {
        Tally {
            score: self.score(PLAYER) as u8,
            served: self.served,
            taken: self.taken,
            frames: self.clock,
        }
    }
}
