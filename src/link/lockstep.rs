//! Steps that every console takes alike, each with a symbol from all of them.
//!
//! Nothing is acknowledged. No console can get more than four symbols ahead of
//! what another has heard, and every packet has the sender's last four.

use heapless::Vec;

use super::packet::{Packet, Recent};
use super::{SEATS, Seating, Symbol};

/// The steps between giving a symbol and being handed it.
const DELAY: u8 = 2;
const WINDOW: u8 = 2 * DELAY;

/// Everyone's symbols for one step, by seat.
pub(crate) type Step = Vec<Symbol, SEATS>;

pub(super) struct Lockstep {
    seating: Seating,
    session: u8,
    /// The steps taken. It wraps, as do the counts.
    steps: u8,
    /// By seat: how many symbols have come, and the last four.
    counts: [u8; SEATS],
    symbols: [[u8; WINDOW as usize]; SEATS],
    has_started: [bool; SEATS],
    /// The frames since the last step.
    pub stalled: u16,
}

impl Lockstep {
    pub fn new(seating: Seating, session: u8) -> Self {
        Self {
            seating,
            session,
            steps: 0,
            counts: [DELAY; SEATS],
            symbols: [[Symbol::Idle.byte(); _]; SEATS],
            has_started: [false; SEATS],
            stalled: 0,
        }
    }

    /// Takes in a packet from `place`. Returns its sender's seat if that has gone back to the lobby.
    pub fn hear(&mut self, place: usize, packet: Packet) -> Option<usize> {
        let is_other = |seat| seat < self.seating.players && seat != self.seating.seat;
        match packet {
            Packet::Recent(recent) if is_other(recent.seat) && recent.session == self.session => {
                self.take(recent);
                None
            }
            // A console that has just been plugged in takes itself for the parent.
            Packet::Hello(hello) if is_other(hello.seat) && hello.seat == place => {
                let is_coming = hello.is_ready && hello.terms.session == self.session;
                (self.has_started[hello.seat] || !is_coming).then_some(hello.seat)
            }
            _ => None,
        }
    }

    fn take(&mut self, recent: Recent) {
        let count = &mut self.counts[recent.seat];
        let new = recent.count.wrapping_sub(*count) & 31;
        if new + count.wrapping_sub(self.steps) <= WINDOW {
            for _ in 0..new {
                let slot = usize::from(*count % WINDOW);
                self.symbols[recent.seat][slot] = recent.symbols[slot];
                *count = count.wrapping_add(1);
            }
        }
        self.has_started[recent.seat] = true;
    }

    pub fn step(&mut self, own: impl FnOnce() -> Symbol) -> Option<Step> {
        let Seating { players, seat } = self.seating;
        if self.counts[..players].contains(&self.steps) {
            return None;
        }
        let slot = usize::from(self.steps % WINDOW);
        let all = self.symbols[..players].iter();
        let step = all.map(|symbols| Symbol::of(symbols[slot])).collect();
        self.symbols[seat][usize::from(self.counts[seat] % WINDOW)] = own().byte();
        self.counts[seat] = self.counts[seat].wrapping_add(1);
        (self.steps, self.stalled) = (self.steps.wrapping_add(1), 0);
        Some(step)
    }

    pub fn recent(&self) -> Recent {
        let seat = self.seating.seat;
        Recent {
            seat,
            session: self.session,
            count: self.counts[seat] & 31,
            symbols: self.symbols[seat],
        }
    }
}
