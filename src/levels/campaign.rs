//! The levels in the cartridge, which the build makes from `levels/`, and how
//! they are opened and scored.

use core::ops::Range;

use quadrille_rules::Direction::{self, Down, Left, Right, Up};
use quadrille_rules::craters::{Level, Position};

/// Levels that are open before any is won.
const OPEN_AT_FIRST: usize = 3;

/// A level in the cartridge.
#[derive(Debug)]
pub(crate) struct BuiltIn {
    /// What saves know it by.
    pub id: u16,
    pub name: &'static str,
    /// Its index in [`WORLDS`].
    pub world: usize,
    /// The fewest moves known to win it.
    pub par: Option<u16>,
    /// Turns that win it, or none if its file gave no solution.
    pub solution: &'static [Direction],
    snapshot: &'static [u8],
}

/// A page of levels: one of the campaign's worlds, or part of an added pack.
#[derive(Debug)]
pub(crate) struct World {
    pub name: &'static str,
    /// Its part of [`LEVELS`]: at most nine.
    pub levels: Range<usize>,
}

// LEVELS and WORLDS, the campaign first, and the count CAMPAIGN_LEVELS.
include!(concat!(env!("OUT_DIR"), "/levels.rs"));

impl BuiltIn {
    pub fn start(&self) -> Position {
        Position::from_snapshot(self.snapshot).unwrap_or(Position::EMPTY)
    }

    /// A draft of it for the editor.
    pub fn level(&self) -> Level {
        let mut level = Level::from(self.start());
        // The reader has accepted the name already.
        level.set_name(self.name).ok();
        level
    }

    /// One for a win, two within a quarter of par (two moves at least), and
    /// three at par.
    pub fn stars(&self, moves: u16) -> u8 {
        match (self.par, self.two_star_moves()) {
            (Some(par), _) if moves <= par => 3,
            (_, Some(near)) if moves <= near => 2,
            _ => 1,
        }
    }

    /// The most moves that earn two stars.
    pub fn two_star_moves(&self) -> Option<u16> {
        self.par.map(|par| par.saturating_add((par / 4).max(2)))
    }
}

/// The index in [`LEVELS`] of the level with that id.
pub(crate) fn index_of(id: u16) -> Option<usize> {
    LEVELS.iter().position(|level| level.id == id)
}

/// How many of the campaign's levels are open after `wins` of them. It grows
/// faster than the wins, so hard levels that are left behind never block.
pub(crate) const fn open_levels(wins: usize) -> usize {
    OPEN_AT_FIRST + wins + wins / 4
}
