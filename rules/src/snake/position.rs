//! A life of a stage or a round of a match at rest, for Continue. It holds no seed.
//!
//! It is the game as its last move left it, so rivals think their next turn afresh.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::game::Seat;
use super::packed_trail::{self, Extent};
use super::tick::AWAY_FRAMES;
use super::{Cell, CellSet, Game, Kind, MAX_SNAKES, PLAYER, PackedTrail, Snake};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Occupant {
    /// One that is not hungry, and has no cells to gain or lose.
    In(Extent),
    /// Where its head last was, and the frames until it may come back.
    Out(Cell, u8),
    /// With its hunger and its growth.
    Changing(Extent, u8, i8),
}

impl Occupant {
    fn of(seat: &Seat) -> Self {
        match (seat.is_out, seat.hunger, seat.growth) {
            (true, ..) => Self::Out(seat.snake.head, seat.wait),
            (_, 0, 0) => Self::In(Extent::of(&seat.snake)),
            (_, hunger, growth) => Self::Changing(Extent::of(&seat.snake), hunger, growth),
        }
    }

    fn extent(&self) -> Option<Extent> {
        match *self {
            Self::In(extent) | Self::Changing(extent, ..) => Some(extent),
            Self::Out(..) => None,
        }
    }
}

/// All that play has changed but the trail, which a save keeps as raw bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    clock: u32,
    ticks: u32,
    closed_rings: u8,
    is_looming: bool,
    seats: Vec<Occupant, MAX_SNAKES>,
    food: Vec<Cell, { super::food::MAX_FOOD }>,
}

impl Game {
    pub fn position(&self) -> (Position, PackedTrail) {
        // The time since the last tick is given back, unless a dash may have used it.
        let unused = if self.frame < self.pace / 2 {
            self.frame
        } else {
            0
        };
        let position = Position {
            clock: self.clock.saturating_sub(unused.into()),
            ticks: self.ticks,
            closed_rings: self.field.closed_rings,
            is_looming: self.field.looming != CellSet::EMPTY,
            seats: self.seats.iter().map(Occupant::of).collect(),
            food: self.food.pieces.clone(),
        };
        (position, self.packed_trail())
    }

    /// Moves a life or a round that has just been set out to `position`. If it
    /// could never have looked like that, it stays as it is and this gives `None`.
    pub fn take_up(&mut self, position: &Position, trail: &[u8]) -> Option<()> {
        let grid = self.field.grid;
        // A body may lie in a gate that has shut, or under a wall that has closed in.
        let mut room = self.field.open;
        let gates = self.stage().map_or(&[][..], |stage| stage.layout.gates);
        gates.iter().for_each(|gate| room.insert(gate.cell));
        for &piece in &position.food {
            (grid.contains(piece) && room.contains(piece)).then(|| room.remove(piece))?;
        }
        let extents = position.seats.iter().filter_map(Occupant::extent);
        let (trail, snakes) = packed_trail::unpack(trail, extents, room, &self.field)?;
        let is_possible = match self.kind {
            Kind::Round(_) => snakes.len() > 1 && position.closed_rings <= grid.rows(),
            _ => position.seats.first()?.extent().is_some() && position.closed_rings == 0,
        };
        let is_in_range = |seat: &Occupant| match *seat {
            Occupant::In(_) => true,
            Occupant::Changing(_, hunger, _) => hunger < self.ticks_a_meal(),
            Occupant::Out(head, wait) => grid.contains(head) && wait <= AWAY_FRAMES,
        };
        if !is_possible
            || position.seats.len() != self.seats.len()
            || !position.seats.iter().all(is_in_range)
        {
            return None;
        }

        let (score, mut snakes) = (self.score(PLAYER), snakes.into_iter());
        for (seat, occupant) in self.seats.iter_mut().zip(&position.seats) {
            match *occupant {
                Occupant::In(_) => *seat = Seat::new(snakes.next()?),
                Occupant::Changing(_, hunger, growth) => {
                    *seat = Seat::new(snakes.next()?);
                    (seat.hunger, seat.growth) = (hunger, growth);
                }
                Occupant::Out(head, wait) => {
                    seat.snake =
                        Snake::straight(head, seat.snake.heading, 1, &self.field, &mut self.trail);
                    (seat.is_out, seat.wait) = (true, wait);
                }
            }
        }
        self.seats[PLAYER].score = score;
        (self.trail, self.food.pieces) = (trail, position.food.clone());
        (self.clock, self.ticks) = (position.clock, position.ticks);
        (0..position.closed_rings).for_each(|_| self.field.close_in());
        if position.is_looming {
            self.field.loom();
        }
        if let Some(stage) = self.stage() {
            self.count_toward_goal(stage);
            self.set_gates(stage);
        }
        Some(())
    }
}
