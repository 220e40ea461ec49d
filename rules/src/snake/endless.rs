//! The endless game: its score, its food and its returning rival.

use super::game::{Seat, vacant};
use super::{
    Cell, Change, Field, Game, Kind, Meal, Mode, Outcome, PLAYER, Setup, Start, Step, Tick,
};
use crate::Direction;

/// More than any board can yield, and as much as the status bar can show.
pub const MAX_SCORE: u16 = 9999;
/// The seat of the computer snake in an endless game or a stage.
pub(super) const RIVAL: usize = 1;
const RIVAL_LENGTH: u8 = 3;
/// The fewest steps between the player's head and a returning rival's.
pub(super) const RIVAL_CLEARANCE: u8 = 6;

impl Game {
    /// An endless game.
    pub fn new(setup: Setup, seed: u64) -> Self {
        let mut game = Self::bare(setup, seed);
        let start = Start {
            head: setup.start(),
            heading: Direction::Right,
        };
        game.add_snake(start, setup.length.cells());
        if setup.mode == Mode::Rival {
            game.add_absent_rival(0);
            game.bring_rival_to_a_corner();
        }
        game.food.add_piece(&game.vacant(), &mut game.random);
        game
    }

    /// An endless game with nothing on its field yet.
    pub(super) fn bare(setup: Setup, seed: u64) -> Self {
        let pace = setup.pace(setup.length.cells().into());
        Self::empty(Kind::Endless(setup), Field::new(setup), pace, seed)
    }

    pub(super) fn add_absent_rival(&mut self, wait: u8) {
        let seat = Seat {
            is_out: true,
            wait,
            ..Seat::new(self.player().clone())
        };
        self.seats.push(seat).ok();
    }

    /// The options, if this is an endless game.
    pub fn setup(&self) -> Option<Setup> {
        match self.kind {
            Kind::Endless(setup) => Some(setup),
            _ => None,
        }
    }

    pub(super) fn tend_endless(&mut self, setup: Setup, tick: &mut Tick) {
        for (index, seat) in self.seats.iter_mut().enumerate() {
            if let Some(meal) = tick.meal(index) {
                seat.score = (seat.score + meal.worth() * setup.multiplier()).min(MAX_SCORE);
            }
        }
        if tick.meal(PLAYER) == Some(Meal::Food) {
            self.food.count_toward_bonus();
        }
        self.pace = setup.pace(self.player().length);
        if self.is_rival_due() && self.bring_rival_to_a_corner() {
            tick.steps[RIVAL] = Step::Arrived;
        }
        if self.player().length == self.field.area {
            self.outcome = Some(Outcome::FilledTheBoard);
        }
        let vacant = || vacant(&self.field, &self.seats);
        let food = &mut self.food;
        if food.restock(setup, tick.is_dash, vacant, &mut self.random) {
            tick.change = Some(Change::BonusAppeared);
        }
    }

    pub(super) fn is_rival_due(&self) -> bool {
        let rival = self.seats.get(RIVAL);
        rival.is_some_and(|rival| rival.is_out && rival.wait == 0)
    }

    fn bring_rival_to_a_corner(&mut self) -> bool {
        let grid = self.field.grid;
        let (left, right) = (RIVAL_LENGTH, grid.columns() - 1 - RIVAL_LENGTH);
        let (top, bottom) = (1, grid.rows() - 2);
        let corners = [
            (left, top, Direction::Right),
            (right, top, Direction::Left),
            (left, bottom, Direction::Right),
            (right, bottom, Direction::Left),
        ];
        let starts = corners.map(|(x, y, heading)| Start {
            head: Cell::new(x, y),
            heading,
        });
        self.bring_rival(&starts, RIVAL_LENGTH)
    }

    /// Puts the rival on the clear start that is furthest from the player, if
    /// any is far enough, and says whether one was.
    pub(super) fn bring_rival(&mut self, starts: &[Start], length: u8) -> bool {
        let free = self.vacant().without(&self.food.cells().collect());
        let clearance = |start: &&Start| self.field.distance(self.player().head, start.head);
        let start = starts
            .iter()
            .filter(|start| start.fits(length, Start::RUN_UP, &free, self.field.grid))
            .max_by_key(clearance)
            .filter(|start| clearance(start) >= RIVAL_CLEARANCE);
        if let Some(&start) = start {
            self.seats[RIVAL] = self.hatch(start, length);
        }
        start.is_some()
    }
}
