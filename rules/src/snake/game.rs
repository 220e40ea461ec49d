//! A game in play: its seats, its clock and what can be asked of it.

use heapless::Vec;

use super::body::Trail;
use super::steering::Steering;
use super::{Cell, CellSet, Field, Food, Setup, Snake, Speed, Stage, Start};
use crate::Direction;
use crate::random::Random;

pub const MAX_SNAKES: usize = 4;
/// The seat whose crash ends an endless game or a life of a stage.
pub const PLAYER: usize = 0;

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Endless(Setup),
    Stage(&'static Stage),
    /// A round of a match.
    Round(Speed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Crashed,
    FilledTheBoard,
    /// The player left a stage by its exit.
    Escaped,
    /// This seat's snake is the last of a round.
    Survived(usize),
    Draw,
}

/// A snake and all that is its own.
#[derive(Clone)]
pub(super) struct Seat {
    /// While it is out, this is the snake as it last was.
    pub snake: Snake,
    pub is_out: bool,
    /// Frames until it may come back, in a game that lets it.
    pub wait: u8,
    pub steering: Steering,
    pub score: u16,
}

impl Seat {
    pub fn new(snake: Snake) -> Self {
        Self {
            steering: Steering::new(snake.heading),
            snake,
            is_out: false,
            wait: 0,
            score: 0,
        }
    }
}

pub struct Game {
    pub(super) kind: Kind,
    pub(super) field: Field,
    pub(super) trail: Trail,
    pub(super) seats: Vec<Seat, MAX_SNAKES>,
    pub(super) food: Food,
    /// The frames from one tick to the next.
    pub(super) pace: u8,
    /// Frames since the last tick.
    pub(super) frame: u8,
    pub(super) ticks: u32,
    /// Frames since the start.
    pub(super) clock: u32,
    pub(super) outcome: Option<Outcome>,
    pub(super) random: Random,
}

impl Game {
    /// A game with nothing on its field yet.
    pub(super) fn empty(kind: Kind, field: Field, pace: u8, seed: u64) -> Self {
        Self {
            kind,
            field,
            trail: Trail::BLANK,
            seats: Vec::new(),
            food: Food::default(),
            pace,
            frame: 0,
            ticks: 0,
            clock: 0,
            outcome: None,
            random: Random::new(seed),
        }
    }

    /// Lays a straight snake on the field, for a seat to take.
    pub(super) fn hatch(&mut self, start: Start, length: u8) -> Seat {
        let Start { head, heading } = start;
        let snake = Snake::straight(head, heading, length, &self.field, &mut self.trail);
        Seat::new(snake)
    }

    pub(super) fn add_snake(&mut self, start: Start, length: u8) {
        let seat = self.hatch(start, length);
        self.seats.push(seat).ok();
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn food(&self) -> &Food {
        &self.food
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How many snakes take part, in or out.
    pub fn seats(&self) -> usize {
        self.seats.len()
    }

    /// A seat's points. On a stage they are the pieces eaten toward the quota.
    pub fn score(&self, seat: usize) -> u16 {
        self.seats[seat].score
    }

    /// A seat's snake, unless it is out. Those whose crash ended the game stay on the field.
    pub fn snake(&self, seat: usize) -> Option<&Snake> {
        let seat = self.seats.get(seat)?;
        (!seat.is_out).then_some(&seat.snake)
    }

    /// A seat's snake as it is, or as it was when it crashed.
    pub fn last_seen(&self, seat: usize) -> &Snake {
        &self.seats[seat].snake
    }

    pub fn player(&self) -> &Snake {
        self.last_seen(PLAYER)
    }

    /// The snakes on the field, with their seats.
    pub fn snakes(&self) -> impl Iterator<Item = (usize, &Snake)> {
        let seats = self.seats.iter().enumerate();
        seats.filter_map(|(index, seat)| (!seat.is_out).then_some((index, &seat.snake)))
    }

    /// The way from a cell of a snake's body toward its head.
    pub fn onward(&self, cell: Cell) -> Direction {
        self.trail.get(cell)
    }

    /// The frames from one tick to the next.
    pub fn pace(&self) -> u8 {
        self.pace
    }

    /// Frames since the last tick. It passes the pace only in grace.
    pub fn frame(&self) -> u8 {
        self.frame
    }

    /// Frames since the start.
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// The way that a seat's next step will go, as things stand.
    pub fn next_way(&self, seat: usize) -> Direction {
        let seat = &self.seats[seat];
        seat.steering.next(seat.snake.heading)
    }

    /// The way that a seat's snake will be going once every queued turn is made.
    pub fn last_way(&self, seat: usize) -> Direction {
        self.seats[seat].steering.last()
    }

    /// Asks for a turn, and says whether it was queued.
    pub fn turn(&mut self, seat: usize, way: Direction) -> bool {
        let seat = self.seats.get_mut(seat).filter(|seat| !seat.is_out);
        self.outcome.is_none()
            && seat.is_some_and(|seat| seat.steering.push(way, seat.snake.heading))
    }

    /// The open cells that no snake is on.
    pub(super) fn vacant(&self) -> CellSet {
        vacant(&self.field, &self.seats)
    }
}

pub(super) fn vacant(field: &Field, seats: &[Seat]) -> CellSet {
    let mut vacant = field.open;
    for seat in seats.iter().filter(|seat| !seat.is_out) {
        vacant.remove_all(&seat.snake.cells);
    }
    vacant
}
