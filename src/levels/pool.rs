//! The short Craters levels of `levels/medley/`, which spoil nothing of the campaign.

use quadrille_rules::craters::Position;

pub(crate) struct PoolLevel {
    pub name: &'static str,
    /// The letters of a shortest win.
    pub solution: &'static str,
    snapshot: &'static [u8],
}

/// In order of par.
pub(crate) static POOL: &[PoolLevel] = &include!(concat!(env!("OUT_DIR"), "/pool.rs"));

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

    #[cfg(test)]
    pub fn solution(self) -> impl Iterator<Item = quadrille_rules::Direction> {
        let moves = quadrille_rules::testing::craters::moves(self.level().solution);
        let reflect = move |way| quadrille_rules::craters::reflect(way, self.symmetry);
        moves.into_iter().map(reflect)
    }
}
