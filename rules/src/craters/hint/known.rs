//! The regions that are known to be winnable in a level that has no table: those on
//! the way of its maker's solution, and of the last win that the solver found.

use core::task::Poll;

use heapless::Vec;

use super::region::Key;
use crate::Job;
use crate::craters::{MAX_SOLUTION, Position, Solution, Tile};

/// A solution always fits. A way that the solver finds may not fit beside a very long one.
const MOST_REGIONS: usize = MAX_SOLUTION;
/// A unit is about a move without bombs. Finding a key takes three.
const WORK_PER_FRAME: u32 = 40;

/// Each region has an exit to a win, or to one that is before it in the list.
pub struct KnownWins {
    keys: Vec<Key, MOST_REGIONS>,
    /// How many of them are on the maker's way, once that has been learnt.
    makers: Option<usize>,
    /// The way that is being learnt, and how far it has been played.
    way: Solution,
    played: usize,
    position: Position,
    is_in_new_region: bool,
}

impl KnownWins {
    pub const NONE: Self = Self {
        keys: Vec::new(),
        makers: None,
        way: Solution::NONE,
        played: 0,
        position: Position::EMPTY,
        is_in_new_region: false,
    };

    /// Forgets all, and begins to learn a level's solution, which may be empty or wrong.
    pub fn begin(&mut self, start: &Position, solution: &Solution) {
        self.makers = None;
        self.learn(start, solution);
    }

    /// Begins to learn a way to a win or to the maker's way, in place of the last.
    pub(super) fn learn(&mut self, from: &Position, way: &Solution) {
        self.keys.truncate(self.makers.unwrap_or(0));
        (self.position, self.way) = (from.clone(), way.clone());
        (self.played, self.is_in_new_region) = (0, true);
    }

    pub(super) fn is_learning(&self) -> bool {
        self.makers.is_none() || !self.way.is_empty()
    }

    pub(super) fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// Only the maker's way outlasts the next one that is learnt, so a search may lead only to that.
    pub(super) fn makers(&self) -> &[Key] {
        &self.keys[..self.makers.unwrap_or(0)]
    }

    /// A number that falls with each exit on the way to the win, if `position` is on it.
    pub fn distance(&self, position: &Position) -> Option<u16> {
        if position.is_won() {
            return Some(0);
        }
        let key = Key::of(position, 0);
        Some(self.keys.iter().position(|&other| other == key)? as u16 + 1)
    }

    /// Plays the way's next move. `None` if there is none, or it cannot be played or kept.
    fn play(&mut self) -> Option<u32> {
        let direction = self.way.get(self.played)?;
        let (Position { board, player }, is_new) = (&self.position, self.is_in_new_region);
        if is_new {
            self.keys.push(Key::of(&self.position, 0)).ok()?;
        }
        let bombs = board.bombs().len() as u32;
        let was_free = bombs == 0 && board.tile(*player) == Tile::Floor;
        self.is_in_new_region =
            self.position.step(direction).ok()?.entered != Tile::Floor || !was_free;
        self.played += 1;
        Some(1 + bombs / 2 + 3 * u32::from(is_new))
    }

    fn finish(&mut self) {
        let first = self.makers.unwrap_or(0);
        let arrives = self.position.is_won() || self.makers.is_some();
        match arrives && self.played == self.way.len() {
            true => self.keys[first..].reverse(),
            false => self.keys.truncate(first),
        }
        self.makers.get_or_insert(self.keys.len());
        self.way = Solution::NONE;
    }
}

/// The learning.
impl Job for KnownWins {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, (): ()) -> Poll<()> {
        let mut done = 0;
        while done < WORK_PER_FRAME {
            let Some(cost) = self.play() else {
                self.finish();
                return Poll::Ready(());
            };
            done += cost;
        }
        Poll::Pending
    }
}
