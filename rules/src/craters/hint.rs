//! Leads a player along a level's known solution.
//!
//! A solution is a chain of legs: the player walks over an unchanging board to
//! a cell, and makes a move there that changes it. A game is on the solution
//! whenever its board is a leg's, and that cell is a walk away.

use core::task::Poll;

use heapless::{Deque, Vec};

use super::history::History;
use super::{Cell, Direction, Position, Tile};
use crate::Job;

/// A solution with more legs gets hints for the first this many.
const MAX_LEGS: usize = 256;
/// A longer route is cut short, and the next hint goes on from its end.
const MAX_ROUTE: usize = 128;
/// Moves of the solution that are studied in one frame.
const MOVES_A_FRAME: usize = 24;

/// Moves that are part of a win, first move first.
pub type Route = Vec<Direction, MAX_ROUTE, u8>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The way up to and including the next push, or else to the flag.
    Go(Route),
    /// The game left the solution after this many of the history's actions.
    Rewind(usize),
    /// The game left the solution longer ago than undo reaches.
    Restart,
}

#[derive(Clone, Copy)]
struct Leg {
    /// The fingerprint of its board.
    board: u32,
    /// Where its walk ends.
    exit: Cell,
    /// The index in the solution of the move made there.
    change: u16,
    /// The index of the first push from there on, once it is known.
    push: Option<u16>,
}

/// The job that finds hints for one level.
pub struct Guide {
    solution: &'static [Direction],
    legs: Vec<Leg, MAX_LEGS>,
    /// The moves of the solution that are in `legs`, and where they lead.
    studied: usize,
    position: Position,
    /// The count of the history's actions to look at next.
    candidate: usize,
    /// That moment, while the legs before this index are tried against it.
    trying: Option<(Position, usize)>,
}

impl Guide {
    pub const fn new() -> Self {
        Self {
            solution: &[],
            legs: Vec::new(),
            studied: 0,
            position: Position::EMPTY,
            candidate: 0,
            trying: None,
        }
    }

    /// Turns to another level.
    pub fn begin(&mut self, start: Position, solution: &'static [Direction]) {
        (self.position, self.solution, self.studied) = (start, solution, 0);
        self.legs.clear();
    }

    /// Starts to look for a hint. `history` must not change until it is found.
    pub fn ask(&mut self, history: &History) {
        (self.candidate, self.trying) = (history.done(), None);
    }

    /// The last of the first `count` legs that has the board of `position`.
    fn last_leg(&self, position: &Position, count: usize) -> Option<usize> {
        let board = position.board.fingerprint();
        self.legs[..count]
            .iter()
            .rposition(|leg| leg.board == board)
    }

    fn look_before(&mut self, done: usize) -> Poll<Hint> {
        let Some(earlier) = done.checked_sub(1) else {
            return Poll::Ready(Hint::Restart);
        };
        self.candidate = earlier;
        Poll::Pending
    }

    /// Plays some more of the solution, and notes its legs.
    fn study(&mut self) {
        for &direction in self.solution.iter().skip(self.studied).take(MOVES_A_FRAME) {
            let leg = Leg {
                board: self.position.board.fingerprint(),
                exit: self.position.player,
                change: self.studied as u16,
                push: None,
            };
            let burning = !self.position.board.bombs().is_empty();
            self.studied += 1;
            let Ok(turn) = self.position.step(direction) else {
                continue;
            };
            if (burning || !turn.is_walk()) && self.legs.push(leg).is_err() {
                return;
            }
            if turn.entered.is_pushable() {
                let waiting = self.legs.iter_mut().rev();
                for earlier in waiting.take_while(|earlier| earlier.push.is_none()) {
                    earlier.push = Some(leg.change);
                }
            }
        }
    }
}

impl Job<&History> for Guide {
    type Output = Hint;

    #[inline(never)]
    fn work(&mut self, history: &History) -> Poll<Hint> {
        if self.studied < self.solution.len() && !self.legs.is_full() {
            self.study();
            return Poll::Pending;
        }
        let Some((position, untried)) = self.trying.take() else {
            let (moment, walking_since) = history.moment(self.candidate);
            if self.last_leg(&moment.position, self.legs.len()).is_none() {
                return self.look_before(walking_since);
            }
            self.trying = Some((moment.position, self.legs.len()));
            return Poll::Pending;
        };
        let Some(index) = self.last_leg(&position, untried) else {
            return self.look_before(self.candidate);
        };
        let leg = self.legs[index];
        match walk(&position, leg.exit) {
            Some(_) if self.candidate < history.done() => Poll::Ready(Hint::Rewind(self.candidate)),
            Some(mut route) => {
                let last = leg.push.map_or(usize::MAX, |push| usize::from(push) + 1);
                let onward = self.solution.iter().take(last).skip(leg.change.into());
                route.extend(onward.take(MAX_ROUTE - route.len()).copied());
                Poll::Ready(Hint::Go(route))
            }
            // A board can recur, as when a crate is pushed aside and then back.
            None => {
                self.trying = Some((position, index));
                Poll::Pending
            }
        }
    }
}

/// The shortest walk to `goal` that leaves the board as it is.
fn walk(position: &Position, goal: Cell) -> Option<Route> {
    let (board, mut player) = (&position.board, position.player);
    if player != goal && !board.bombs().is_empty() {
        return None;
    }
    // The search runs from the goal, so each cell learns which way leads there.
    let mut onward = [None; Cell::COUNT];
    let mut queue = Deque::<Cell, { Cell::COUNT }>::new();
    let mut cell = goal;
    while cell != player {
        let tile = board.tile(cell);
        for side in Direction::ALL {
            let from = cell.step(side);
            if let Some(way @ None) = onward.get_mut(from.index())
                && from != goal
                && tile != Tile::OneWay(side)
                && matches!(board.tile(from), Tile::Floor | Tile::OneWay(_))
            {
                *way = Some(side.opposite());
                queue.push_back(from).ok()?;
            }
        }
        cell = queue.pop_front()?;
    }
    let steps = core::iter::from_fn(|| {
        let direction = (*onward.get(player.index())?)?;
        player = player.step(direction);
        Some(direction)
    });
    Some(steps.take(MAX_ROUTE).collect())
}
