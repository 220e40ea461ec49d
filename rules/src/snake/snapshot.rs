//! An endless game at rest, for Continue. It holds the position and no seed.

use serde::{Deserialize, Serialize};

use super::body::{TRAIL_BYTES, Trail};
use super::endless::RIVAL;
use super::food::Food;
use super::game::Seat;
use super::tick::AWAY_FRAMES;
use super::{Cell, CellSet, Field, Game, MAX_SCORE, Mode, PLAYER, Setup, Snake, StartLength};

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
            && self.rival_wait <= AWAY_FRAMES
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
            score: self.score(PLAYER),
            player: extent(self.player()),
            rival: self.snake(RIVAL).map(extent),
            rival_wait: self.seats.get(RIVAL).map_or(0, |rival| rival.wait),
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
        let mut game = Self::bare(setup, seed);
        game.trail = Trail(*trail);
        game.food = snapshot.food.clone();
        let mut room: CellSet = game.field.open.without(&game.food.cells().collect());
        for Extent { tail, length } in [snapshot.player].into_iter().chain(snapshot.rival) {
            let snake = Snake::retraced(tail, length, &room, &game.field, &game.trail)?;
            room.remove_all(&snake.cells);
            game.seats.push(Seat::new(snake)).ok()?;
        }
        if setup.mode == Mode::Rival && snapshot.rival.is_none() {
            game.add_absent_rival(snapshot.rival_wait);
        }
        game.seats[PLAYER].score = snapshot.score;
        game.pace = setup.pace(snapshot.length());
        Some(game)
    }
}
