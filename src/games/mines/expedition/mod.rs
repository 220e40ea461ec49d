//! The expedition: a road of stops, each a fixed puzzle or a challenge on a dealt board.

mod challenges;
mod finale;
mod map;
#[cfg(test)]
mod proofs;

use quadrille_rules::mines::puzzle::Puzzle;

use self::challenges::CHALLENGES;
pub(super) use self::challenges::{Aim, Challenge};
pub(super) use self::map::Map;
use super::built_in::REGIONS;

/// What each of a region's stops is: `P` a puzzle, and `C` a challenge.
const ROAD: &[u8] = b"PPPCPPPPCPCP";

/// In the order of the road. Everything but the save knows a stop by its index here.
pub(crate) static STOPS: [Stop; REGIONS.len() * ROAD.len()] = {
    let mut stops = [Stop::Challenge(&CHALLENGES[0]); _];
    let (mut puzzles, mut challenges) = (0, 0);
    while puzzles + challenges < stops.len() {
        let index = puzzles + challenges;
        if ROAD[index % ROAD.len()] == b'P' {
            let (_, region) = &REGIONS[index / ROAD.len()];
            stops[index] = Stop::Puzzle(&region[puzzles % region.len()]);
            puzzles += 1;
        } else {
            stops[index] = Stop::Challenge(&CHALLENGES[challenges]);
            challenges += 1;
        }
    }
    stops
};

#[derive(Clone, Copy)]
pub(crate) enum Stop {
    Puzzle(&'static Puzzle<'static>),
    Challenge(&'static Challenge),
}

impl Stop {
    /// What the save knows it by.
    pub fn id(self) -> u8 {
        match self {
            Self::Puzzle(puzzle) => puzzle.id,
            Self::Challenge(challenge) => challenge.id,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Puzzle(puzzle) => puzzle.name,
            Self::Challenge(challenge) => challenge.name,
        }
    }

    pub fn index_of(id: u8) -> Option<usize> {
        STOPS.iter().position(|stop| stop.id() == id)
    }
}

/// A puzzle's stars: for finishing, for no slip, and for no hint too.
pub(super) fn puzzle_stars(slips: u8, hints: u8) -> u8 {
    match (slips, hints) {
        (0, 0) => 3,
        (0, _) => 2,
        _ => 1,
    }
}
