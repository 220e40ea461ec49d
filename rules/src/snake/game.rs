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
    pub is_dashing: bool,
    /// The cells that it has yet to gain, or to lose.
    pub growth: i8,
    /// In ticks. It stays at 0 outside a contest.
    pub hunger: u8,
    pub score: u16,
}

impl Seat {
    pub fn new(snake: Snake) -> Self {
        Self {
            steering: Steering::new(snake.heading),
            snake,
            is_out: false,
            wait: 0,
            is_dashing: false,
            growth: 0,
            hunger: 0,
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
    /// A stage's, as in its [tally](super::Tally).
    pub(super) served: u16,
    pub(super) taken: u32,
    /// The frames from one tick to the next.
    pub(super) pace: u8,
    /// Frames since the last tick, and those for which a move has been held.
    pub(super) frame: u8,
    pub(super) grace: u8,
    /// A bit for each seat that moved on the last frame.
    pub(super) movers: u8,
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
            served: 0,
            taken: 0,
            pace,
            frame: 0,
            grace: 0,
            movers: 0,
            ticks: 0,
            clock: 0,
            outcome: None,
            random: Random::new(seed),
        }
    }

    /// A copy for a search to play on. Only a stage's stays the same game: its seed is lost.
    pub fn branch(&self) -> Self {
        Self {
            field: self.field.clone(),
            trail: self.trail.clone(),
            seats: self.seats.clone(),
            food: self.food.clone(),
            random: Random::new(0),
            ..*self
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

    /// A seat's points. On a stage they count toward the quota.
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

    /// Frames since the last tick, without those of grace.
    pub fn frame(&self) -> u8 {
        self.frame
    }

    /// Whether a move is waiting for a turn that saves a snake.
    pub fn is_held(&self) -> bool {
        self.grace > 0
    }

    /// Whether any snake moved on the last frame.
    pub fn has_just_moved(&self) -> bool {
        self.movers != 0
    }

    /// The frames until a seat's next move, as things stand.
    pub fn frames_to_move(&self, seat: usize) -> u8 {
        let is_in_time = self.is_dashing(seat) && self.frame < self.pace / 2;
        let due = if is_in_time { self.pace / 2 } else { self.pace };
        due.saturating_sub(self.frame).max(1)
    }

    pub fn is_dashing(&self, seat: usize) -> bool {
        self.seats[seat].is_dashing
    }

    /// The length that a seat's snake will have once its meals have taken effect.
    pub fn grown_length(&self, seat: usize) -> u16 {
        let seat = &self.seats[seat];
        seat.snake.length.saturating_add_signed(seat.growth.into())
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

    /// Holds or lets go of a seat's dash.
    pub fn dash(&mut self, seat: usize, is_held: bool) {
        if let Some(seat) = self.seats.get_mut(seat) {
            seat.is_dashing = is_held;
        }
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
