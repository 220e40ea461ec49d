//! Who wins a race, in which each console plays by itself.
//!
//! The first to say that it has finished need not have played the fewest frames.
//! So the others play on until they finish too, or their clocks pass that time.

use heapless::Vec;

use super::{SEATS, Symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// With this percentage done.
    Racing(u8),
    Beaten(u8),
    /// After this many frames.
    Finished(u32),
}

/// By seat.
pub(crate) struct Standings(Vec<Standing, SEATS>);

impl Standings {
    pub fn new(players: usize) -> Self {
        Self(
            (0..players.min(SEATS))
                .map(|_| Standing::Racing(0))
                .collect(),
        )
    }

    pub fn all(&self) -> &[Standing] {
        &self.0
    }

    /// Takes in a seat's progress, or its word that it is beaten.
    pub fn hear(&mut self, seat: usize, symbol: Symbol) {
        self.0[seat] = match (self.0[seat], symbol) {
            (Standing::Racing(_), Symbol::Data(percent)) => Standing::Racing(percent.min(100)),
            (Standing::Racing(percent), Symbol::Beaten) => Standing::Beaten(percent),
            (standing, _) => standing,
        };
    }

    pub fn finish(&mut self, seat: usize, frames: u32) {
        if let Standing::Racing(_) = self.0[seat] {
            self.0[seat] = Standing::Finished(frames);
        }
    }

    /// The best finish so far.
    pub fn to_beat(&self) -> Option<u32> {
        let times = self.0.iter().filter_map(|standing| match standing {
            Standing::Finished(frames) => Some(*frames),
            _ => None,
        });
        times.min()
    }

    pub fn is_over(&self) -> bool {
        !self.0.iter().any(|it| matches!(it, Standing::Racing(_)))
    }

    /// The seat with the best finish, unless two share it.
    pub fn winner(&self) -> Option<usize> {
        let best = Standing::Finished(self.to_beat()?);
        let mut seats = (0..self.0.len()).filter(|&seat| self.0[seat] == best);
        seats.next().filter(|_| seats.next().is_none())
    }
}
