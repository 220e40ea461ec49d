//! The queue of turns between the player's presses and the snake's ticks.

use heapless::Deque;

use crate::Direction;

const QUEUE_DEPTH: usize = 2;

pub(super) struct Steering {
    /// Where the coming tick goes. It differs from the snake's heading only
    /// while a turn that would crash is waiting out its grace.
    aim: Direction,
    turns: Deque<Direction, QUEUE_DEPTH>,
}

impl Steering {
    pub fn new(heading: Direction) -> Self {
        Self {
            aim: heading,
            turns: Deque::new(),
        }
    }

    /// Queues a turn, unless it is a repeat, a reversal, or one too many.
    pub fn push(&mut self, turn: Direction, heading: Direction) -> bool {
        let before = self.turns.back().copied();
        let repeats = turn == before.unwrap_or(self.aim);
        let reverses = turn == before.unwrap_or(heading).opposite();
        !repeats && !reverses && self.turns.push_back(turn).is_ok()
    }

    /// The way to go now, which uses up one turn.
    pub fn take(&mut self, heading: Direction) -> Direction {
        // A turn queued behind one that was never made may point at the neck.
        if let Some(turn) = self
            .turns
            .pop_front()
            .filter(|&turn| turn != heading.opposite())
        {
            self.aim = turn;
        }
        self.aim
    }

    /// The way that the next tick will go, as things stand.
    pub fn next(&self) -> Direction {
        self.turns.front().copied().unwrap_or(self.aim)
    }

    /// The way the snake will be going once every queued turn is made.
    pub fn last(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.aim)
    }
}
