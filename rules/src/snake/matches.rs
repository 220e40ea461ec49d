//! Matches: rounds between two to four snakes, until one has won three.

use super::{CellSet, Change, Field, Game, Kind, Layout, MAX_SNAKES, Outcome, Speed, Tick};

/// The frames before the walls first close in: a minute.
pub(super) const OPEN_FRAMES: u32 = 3584;
/// The frames from one ring of wall to the next, and for which a ring is marked before it comes.
const RING_FRAMES: u32 = 240;
const WARNING_FRAMES: u32 = 120;

/// A walled field that is the same from each of its four starts.
#[derive(Debug)]
pub struct Arena {
    /// The number that saves know it by.
    pub id: u8,
    pub name: &'static str,
    /// The index of the garden whose look it has.
    pub garden: u8,
    /// The first two starts are opposite corners.
    pub layout: Layout,
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub arena: &'static Arena,
    pub speed: Speed,
    snakes: usize,
    wins: [u8; MAX_SNAKES],
    rounds: u16,
}

impl Match {
    pub const ROUNDS_TO_WIN: u8 = 3;
    /// The length with which each snake starts.
    pub const LENGTH: u8 = 5;

    pub fn new(arena: &'static Arena, speed: Speed, snakes: usize) -> Self {
        Self {
            arena,
            speed,
            snakes: snakes.clamp(2, MAX_SNAKES),
            wins: [0; MAX_SNAKES],
            rounds: 0,
        }
    }

    /// The same match with this score, if that leaves it open.
    pub fn resumed(self, wins: [u8; MAX_SNAKES], rounds: u16) -> Option<Self> {
        Some(Self {
            wins,
            rounds,
            ..self
        })
        .filter(|resumed| resumed.winner().is_none())
    }

    /// The rounds that each seat has won.
    pub fn wins(&self) -> &[u8] {
        &self.wins[..self.snakes]
    }

    /// The rounds that have ended, with the draws.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    pub fn winner(&self) -> Option<usize> {
        let mut wins = self.wins.iter();
        wins.position(|&wins| wins >= Self::ROUNDS_TO_WIN)
    }

    /// The game of the next round.
    pub fn round(&self, seed: u64) -> Game {
        let layout = &self.arena.layout;
        let (kind, pace) = (Kind::Round(self.speed), self.speed.frames_per_tick());
        let mut game = Game::empty(kind, Field::of(layout, None), pace, seed);
        // Three corners of four are not alike, so three snakes take them in turn.
        let shift = if self.snakes == 3 { self.rounds } else { 0 };
        for seat in 0..self.snakes {
            let start = layout.starts[(seat + usize::from(shift)) % self.snakes];
            game.add_snake(start, Self::LENGTH);
        }
        for _ in 0..self.snakes {
            game.add_piece_if_short();
        }
        game
    }

    /// Counts a round that has ended.
    pub fn record(&mut self, outcome: Outcome) {
        self.rounds = self.rounds.saturating_add(1);
        if let Outcome::Survived(seat) = outcome {
            self.wins[seat] += 1;
        }
    }
}

impl Game {
    /// The frames until the walls next close in on a round.
    pub fn frames_to_walls(&self) -> u32 {
        let due = OPEN_FRAMES + u32::from(self.field.closed_rings) * RING_FRAMES;
        due.saturating_sub(self.clock)
    }

    /// Plays the rest of a round at the top speed, for when no person is left
    /// in it. Its clock keeps step, so the same moves have the same outcome.
    pub fn hurry(&mut self) {
        if matches!(self.kind, Kind::Round(_)) && self.frame == 0 {
            self.pace = Speed::Frantic.frames_per_tick();
        }
    }

    pub(super) fn tend_round(&mut self, speed: Speed, tick: &mut Tick) {
        self.add_piece_if_short();
        if tick.is_dash {
            return;
        }
        let skipped = speed.frames_per_tick() - self.pace;
        self.clock = self.clock.saturating_add(skipped.into());
        let left = self.frames_to_walls();
        let field = &mut self.field;
        if left == 0 {
            field.close_in();
            let open = &field.open;
            self.food.pieces.retain(|&piece| open.contains(piece));
            tick.change = Some(Change::WallsClosed);
        } else if left <= WARNING_FRAMES && field.looming == CellSet::EMPTY {
            field.loom();
            tick.change = Some(Change::WallsLoomed);
        }
    }

    /// There is a piece for each snake that is left.
    fn add_piece_if_short(&mut self) {
        if self.food.pieces.len() < self.snakes().count() {
            self.food.add_piece(&self.free_beds(), &mut self.random);
        }
    }
}
