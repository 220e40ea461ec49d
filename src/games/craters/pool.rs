//! The short Craters levels of `levels/medley/`, which spoil nothing of the campaign.

use quadrille_rules::Direction;
use quadrille_rules::craters::{Moves, Position, reflect};

pub(crate) struct PoolLevel {
    pub name: &'static str,
    /// The letters of a shortest win.
    pub solution: &'static str,
    snapshot: &'static [u8],
}

// The POOL, whose first MEDLEY_LEVELS are those of medleys and races, in order of par.
// The rest are for the calendar alone, which has all of them BY_PAR.
include!(concat!(env!("OUT_DIR"), "/pool.rs"));

/// A level of the pool, mirrored and turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub index: usize,
    pub symmetry: u8,
}

impl Variant {
    pub fn level(self) -> &'static PoolLevel {
        &POOL[self.index]
    }

    pub fn start(self) -> Option<Position> {
        Position::from_snapshot(self.level().snapshot)?.reflected(self.symmetry)
    }

    pub fn solution(self) -> impl Iterator<Item = Direction> {
        let moves = Moves::new(self.level().solution).into_iter();
        moves
            .flat_map(|it| it.iter())
            .map(move |way| reflect(way, self.symmetry))
    }
}
