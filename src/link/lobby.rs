//! Who is on the cable, and whether all agree to start.
//!
//! Each console says over and over where it stands, so a lost word costs nothing.
//!
//! Children repeat the parent's offer, number of players and session, which counts up whenever they change. The
//! parent goes into lockstep when every child is ready on those terms, and a child when it hears that. A hello from
//! a console that was in lockstep means that it has left. The others repeat their last packet for 6 frames before they
//! follow, so that all name the same one.

use super::packet::{Hello, Packet, Terms, Unheard};
use super::{SEATS, Seating};

/// Consoles play together only if this is the same, since a seed may deal differently in another.
pub(super) const RELEASE: u16 = number(env!("CARGO_PKG_VERSION_MAJOR")) << 12
    | number(env!("CARGO_PKG_VERSION_MINOR")) << 6
    | number(env!("CARGO_PKG_VERSION_PATCH"));

/// A console that has sent no packet for this many frames has gone.
const GONE_FRAMES: u8 = 30;

const fn number(text: &str) -> u16 {
    match u16::from_str_radix(text, 10) {
        Ok(number @ ..64) => number,
        _ => panic!("a part of the version is over 63"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Absent,
    Choosing,
    Ready,
    /// It is in lockstep with others.
    Busy,
    OtherRelease,
    /// It sends words that are no packets.
    Garbled,
}

/// Why no game can start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Alone,
    /// The console in this seat cannot join in, or is missing from between others.
    With(usize, Presence),
}

#[derive(Clone, Copy)]
struct Peer {
    /// Its last packet, while that is fresh.
    packet: Option<Packet>,
    frames_unheard: u8,
    frames_of_noise: u8,
}

const NOBODY: Peer = Peer {
    packet: None,
    frames_unheard: 0,
    frames_of_noise: 0,
};

pub(crate) struct Lobby {
    seat: usize,
    /// By seat.
    peers: [Peer; SEATS],
    presences: [Presence; SEATS],
    /// The parent's own, or a child's copy of the parent's.
    terms: Terms,
    is_ready: bool,
}

impl Lobby {
    pub const fn new() -> Self {
        Self {
            seat: 0,
            peers: [NOBODY; SEATS],
            presences: [Presence::Absent; SEATS],
            terms: Terms {
                offer: 0,
                players: 1,
                session: 0,
            },
            is_ready: false,
        }
    }

    /// This console's seat. One that is alone counts as the parent.
    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn offer(&self) -> u16 {
        self.terms.offer
    }

    /// Only the parent's offer counts. Nobody is ready for a new one.
    pub fn make_offer(&mut self, offer: u16) {
        if self.seat == 0 && offer != self.terms.offer {
            self.terms.offer = offer;
            self.start_again();
        }
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.is_ready = is_ready && self.trouble().is_none();
    }

    fn presence(&self, seat: usize) -> Presence {
        let ready_if = |is_ready| match is_ready {
            true => Presence::Ready,
            false => Presence::Choosing,
        };
        let peer = &self.peers[seat];
        match peer.packet {
            _ if seat == self.seat => ready_if(self.is_ready),
            Some(Packet::Hello(hello)) if hello.release != RELEASE => Presence::OtherRelease,
            Some(Packet::Hello(hello)) => {
                ready_if(hello.is_ready && hello.terms.offer == self.terms.offer)
            }
            Some(Packet::Recent(_)) => Presence::Busy,
            None if peer.frames_of_noise >= GONE_FRAMES => Presence::Garbled,
            None => Presence::Absent,
        }
    }

    /// By seat, as of the end of the last frame.
    pub fn presences(&self) -> [Presence; SEATS] {
        self.presences
    }

    /// How many seats there are, up to the last that is taken.
    pub fn players(&self) -> usize {
        let last = self
            .presences
            .iter()
            .rposition(|&it| it != Presence::Absent);
        last.map_or(1, |last| last + 1)
    }

    pub fn trouble(&self) -> Option<Trouble> {
        let players = self.players();
        let mut seats = self.presences.into_iter().enumerate().take(players);
        let odd = seats.find(|(_, it)| !matches!(it, Presence::Choosing | Presence::Ready));
        let odd = odd.map(|(seat, presence)| Trouble::With(seat, presence));
        odd.or((players == 1).then_some(Trouble::Alone))
    }

    pub(super) fn start_again(&mut self) {
        self.is_ready = false;
        if self.seat == 0 {
            self.terms.session = (self.terms.session + 1) & 7;
        }
    }

    pub(super) fn hello(&self) -> Hello {
        Hello {
            seat: self.seat,
            release: RELEASE,
            terms: self.terms,
            is_ready: self.is_ready,
        }
    }

    /// Takes in a frame's words from `place`, while this console is at `own`.
    pub(super) fn hear(&mut self, place: usize, own: usize, heard: Result<Packet, Unheard>) {
        let peer = &mut self.peers[place];
        match heard {
            Ok(packet) => {
                *peer = Peer {
                    packet: Some(packet),
                    ..NOBODY
                };
                // Only a packet proves that there are transfers, and so that `own` is right.
                self.take_seat(own % SEATS);
                return;
            }
            Err(Unheard::Noise) => {
                peer.frames_of_noise = (peer.frames_of_noise + 1).min(2 * GONE_FRAMES)
            }
            Err(Unheard::Silence) => peer.frames_of_noise = peer.frames_of_noise.saturating_sub(1),
        }
        peer.frames_unheard = peer.frames_unheard.saturating_add(1);
        if peer.frames_unheard >= GONE_FRAMES {
            peer.packet = None;
        }
    }

    fn take_seat(&mut self, seat: usize) {
        self.is_ready &= seat == self.seat;
        self.seat = seat;
        self.peers[seat] = NOBODY;
    }

    /// Ends a frame. Returns the seating and the session's number if lockstep starts.
    pub(super) fn try_to_start(&mut self) -> Option<(Seating, u8)> {
        if self.peers.iter().all(|peer| peer.packet.is_none()) {
            self.take_seat(0);
            self.is_ready = false;
        }
        self.presences = core::array::from_fn(|seat| self.presence(seat));
        let starts = match self.seat {
            0 => self.confer_as_parent(),
            _ => self.follow_parents_start(),
        };
        let seating = Seating {
            players: self.terms.players.into(),
            seat: self.seat,
        };
        let has_seat = (seating.seat + 1..=SEATS).contains(&seating.players);
        (starts && self.is_ready && has_seat && seating.players > 1).then(|| {
            // By the time that the lobby is seen again, all this will be stale.
            let choosing = Packet::Hello(Hello {
                is_ready: false,
                ..self.hello()
            });
            for peer in &mut self.peers {
                peer.packet = peer.packet.and(Some(choosing));
            }
            (seating, self.terms.session)
        })
    }

    /// The parent starts when every child has said that it is ready on the parent's own terms.
    fn confer_as_parent(&mut self) -> bool {
        let players = self.players();
        if players != usize::from(self.terms.players) {
            self.terms.players = players as u8;
            self.terms.session = (self.terms.session + 1) & 7;
        }
        self.is_ready
            && (1..players).all(|seat| {
                let agreed = Hello {
                    seat,
                    ..self.hello()
                };
                self.peers[seat].packet == Some(Packet::Hello(agreed))
            })
    }

    /// A child starts when the parent has.
    fn follow_parents_start(&mut self) -> bool {
        match self.peers[0].packet {
            Some(Packet::Hello(hello)) if hello.release == RELEASE => {
                self.is_ready &= hello.terms.offer == self.terms.offer;
                self.terms = hello.terms;
                false
            }
            Some(Packet::Recent(recent)) => recent.session == self.terms.session,
            _ => false,
        }
    }
}
