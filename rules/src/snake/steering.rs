//! The queue of turns between whoever steers a snake and its ticks.

use heapless::Deque;

use crate::Direction;

const QUEUE_DEPTH: usize = 2;

#[derive(Clone)]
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

    /// Uses up the turn that [`Self::next`] shows.
    pub fn take(&mut self, heading: Direction) {
        self.aim = self.next(heading);
        self.turns.pop_front();
    }

    /// The way that the next tick will go, as things stand.
    pub fn next(&self, heading: Direction) -> Direction {
        // A turn queued behind one that was never made may point at the neck.
        let turn = self.turns.front().copied();
        turn.filter(|&turn| turn != heading.opposite())
            .unwrap_or(self.aim)
    }

    /// The way the snake will be going once every queued turn is made.
    pub fn last(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.aim)
    }
}
