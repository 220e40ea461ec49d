//! The link cable's protocol, which knows no game. `packet` and `symbol` give the format.
//!
//! Consoles first meet in a [`Lobby`]. Once all are ready they go into lockstep:
//! on each step, every console gives one [`Symbol`] and is handed everyone's from
//! two steps before. All see the same symbols in the same order, so whatever they
//! work out from those alone, they agree on.
//!
//! - **In a match,** data is a move (3 bits) under a claim (5): four bits of a hash of the game so far, or its
//!   winner. All claims of a step must be equal, and a winner is named only when every console claims it.
//! - **In a race,** each console plays by itself, with no delay. Data is its percentage, and a letter its final time.
//!   A console whose clock passes the best time so far says that it is beaten.
//! - **A level** is a letter of the bytes that a save keeps, and is checked as they are. Data answers it: the
//!   sender's seat, over two bits for kept, declined, no room or unreadable.

mod letter;
mod lobby;
mod lockstep;
pub(crate) mod moves;
mod packet;
mod standings;
mod symbol;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use letter::{Inbox, Letter, Outbox};
pub(crate) use lobby::{Lobby, Presence, Trouble};
use lockstep::Lockstep;
pub(crate) use lockstep::Step;
use packet::{Packet, Reader, Recent};
pub(crate) use standings::{Standing, Standings};
pub(crate) use symbol::Symbol;

/// The most consoles that a cable joins.
pub(crate) const SEATS: usize = 4;
/// A game that has not moved for this many frames says that it is held.
const HELD_FRAMES: u16 = 12;
/// It is given up after ten seconds, and a little more for the first words to get through.
const LOST_FRAMES: u16 = 598 + HELD_FRAMES;
/// When a game ends, a console that did not quit repeats its last packet this long.
/// Its hello would otherwise tell a slower one that it was the one who left.
const REPEAT_FRAMES: u8 = 6;

/// The console's serial port, in the mode in which the parent has every console
/// swap a word with all the others, eight times a frame.
pub trait Cable {
    /// The transfers since the last call: each a word from every place on the
    /// cable, or `0xFFFF` from an empty one.
    fn receive(&mut self) -> &[[u16; SEATS]];

    /// This console's place, of which 0 is the parent's. It is right only while transfers go on.
    fn place(&self) -> usize;

    /// Sends `words` over and over, from the first if they have changed. `None` turns the port off.
    fn send(&mut self, words: Option<[u16; 4]>);
}

/// A port with nothing in it.
pub(crate) struct Unplugged;

impl Cable for Unplugged {
    fn receive(&mut self) -> &[[u16; SEATS]] {
        &[]
    }

    fn place(&self) -> usize {
        0
    }

    fn send(&mut self, _: Option<[u16; 4]>) {}
}

/// Who is in lockstep, in seats from 0 up, and which of them is this console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seating {
    pub players: usize,
    pub seat: usize,
}

impl Seating {
    pub fn others(self) -> impl Iterator<Item = usize> {
        (0..self.players).filter(move |&seat| seat != self.seat)
    }
}

/// The start or the end of lockstep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// All have agreed to the lobby's offer.
    Joined(Seating),
    /// The console in this seat has gone back to the lobby.
    Left(usize),
    Lost,
}

pub(crate) struct Link {
    pub lobby: Lobby,
    lockstep: Option<Lockstep>,
    /// By place on the cable.
    readers: [Reader; SEATS],
    /// That of the last game, while it is repeated.
    last_packet: Option<Recent>,
    frames_since_game: u8,
}

impl Link {
    pub const fn new() -> Self {
        Self {
            lobby: Lobby::new(),
            lockstep: None,
            readers: [Reader::NEW; SEATS],
            last_packet: None,
            frames_since_game: u8::MAX,
        }
    }

    /// Takes in what the cable has brought. Call it once a frame.
    pub fn listen(&mut self, cable: &mut dyn Cable) -> Option<News> {
        let own = cable.place();
        let transfers = cable.receive();
        let mut gone = None;
        self.frames_since_game = self.frames_since_game.saturating_add(1);
        if self.frames_since_game >= REPEAT_FRAMES {
            self.last_packet = None;
        }
        for (place, reader) in self.readers.iter_mut().enumerate() {
            // A port that has been reset forgets its place, so whoever was heard there must still fade.
            let transfers = if place == own { &[] } else { transfers };
            // Each packet repeats what those before it said, so the last is enough.
            let heard = reader.read(transfers.iter().map(|words| words[place]));
            match (&mut self.lockstep, heard) {
                // It is a repeat, and no sign of another game.
                (None, Ok(Packet::Recent(_))) if self.frames_since_game < 2 * REPEAT_FRAMES => {}
                (None, heard) => self.lobby.hear(place, own, heard),
                (Some(lockstep), Ok(packet)) => gone = gone.or(lockstep.hear(place, packet)),
                (Some(_), Err(_)) => {}
            }
        }
        let Some(lockstep) = &mut self.lockstep else {
            let (seating, session) = self.lobby.try_to_start()?;
            self.lockstep = Some(Lockstep::new(seating, session));
            return Some(News::Joined(seating));
        };
        lockstep.stalled += 1;
        let news = match (gone, LOST_FRAMES.saturating_sub(lockstep.stalled)) {
            // Another console may give up a moment sooner, which is not walking out.
            (_, 0) | (Some(_), ..HELD_FRAMES) => News::Lost,
            (gone, _) => News::Left(gone?),
        };
        self.end_game();
        Some(news)
    }

    /// Takes the next step, if everyone's symbol for it has come. Only then is `own` called.
    pub fn step(&mut self, own: impl FnOnce() -> Symbol) -> Option<Step> {
        self.lockstep.as_mut()?.step(own)
    }

    /// Gives the cable what there is to say.
    pub fn speak(&self, cable: &mut dyn Cable) {
        let recent = self.lockstep.as_ref().map(Lockstep::recent);
        let packet = match recent.or(self.last_packet) {
            Some(recent) => Packet::Recent(recent),
            None => Packet::Hello(self.lobby.hello()),
        };
        cable.send(Some(packet.words()));
    }

    /// Goes back to the lobby, for a reason that the others will see for themselves.
    pub fn end_game(&mut self) {
        self.last_packet = self.lockstep.take().map(|it| it.recent());
        self.frames_since_game = 0;
        self.lobby.start_again();
    }

    /// Goes back to the lobby. The others follow when they hear it there.
    pub fn quit(&mut self) {
        self.end_game();
        self.last_packet = None;
    }

    /// While the game is held for want of a symbol, the frames until it is given up.
    pub fn frames_to_wait(&self) -> Option<u16> {
        let stalled = self.lockstep.as_ref()?.stalled;
        (stalled >= HELD_FRAMES).then(|| LOST_FRAMES.saturating_sub(stalled))
    }
}
