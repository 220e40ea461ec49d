//! A game at rest, for Continue. It holds the position and no seed.

use serde::{Deserialize, Serialize};

use super::body::{TRAIL_BYTES, Trail};
use super::food::Food;
use super::game::RIVAL_AWAY_FRAMES;
use super::{Cell, CellSet, Field, Game, MAX_SCORE, Mode, Setup, Snake, StartLength};

/// With the trail, this is all it takes to retrace a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Extent {
    pub tail: Cell,
    pub length: u16,
}

/// Everything about a game but its options and its trail, which a save keeps as raw bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub score: u16,
    pub(super) player: Extent,
    pub(super) rival: Option<Extent>,
    pub(super) rival_wait: u8,
    pub(super) food: Food,
}

impl Snapshot {
    pub const TRAIL_BYTES: usize = TRAIL_BYTES;

    pub fn length(&self) -> u16 {
        self.player.length
    }

    /// The quick checks. Only [`Game::restore`] retraces the snakes.
    pub fn is_in_range(&self, setup: Setup) -> bool {
        let field = Field::new(setup);
        let lengths = u16::from(StartLength::Short.cells())..field.area;
        let fits =
            |snake: Extent| field.grid.contains(snake.tail) && lengths.contains(&snake.length);
        fits(self.player)
            && self
                .rival
                .is_none_or(|rival| fits(rival) && setup.mode == Mode::Rival)
            && self.rival_wait <= RIVAL_AWAY_FRAMES
            && self.score <= MAX_SCORE
            && self.food.fits(setup, &field.open)
    }
}

impl Game {
    pub fn snapshot(&self) -> (Snapshot, &[u8; TRAIL_BYTES]) {
        let extent = |snake: &Snake| Extent {
            tail: snake.tail,
            length: snake.length,
        };
        let snapshot = Snapshot {
            score: self.score,
            player: extent(&self.player),
            rival: self.rival.as_ref().map(extent),
            rival_wait: self.rival_wait,
            food: self.food.clone(),
        };
        (snapshot, &self.trail.0)
    }

    /// The game that was saved, unless no game could have looked like that.
    pub fn restore(
        setup: Setup,
        snapshot: &Snapshot,
        trail: &[u8; TRAIL_BYTES],
        seed: u64,
    ) -> Option<Self> {
        if !snapshot.is_in_range(setup) {
            return None;
        }
        let (field, trail) = (Field::new(setup), Trail(*trail));
        let retrace = |Extent { tail, length }, room: &CellSet| {
            Snake::retraced(tail, length, room, &field, &trail)
        };
        let room = field.open.without(&snapshot.food.cells().collect());
        let player = retrace(snapshot.player, &room)?;
        let rival = match snapshot.rival {
            Some(rival) => Some(retrace(rival, &room.without(&player.cells))?),
            None => None,
        };
        let mut game = Self::around(player, setup, field, trail, seed);
        game.rival = rival;
        game.rival_wait = snapshot.rival_wait;
        game.food = snapshot.food.clone();
        game.score = snapshot.score;
        Some(game)
    }
}
