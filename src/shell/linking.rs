//! What a game may offer over the link cable, beside the races that its rounds give it.

use heapless::String;

use super::Context;
use crate::link::moves::Claim;
use crate::link::{Letter, Seating, Symbol};
use crate::save::Save;
use crate::ui::Label;

/// Each of a match's three options has at most 16 values.
pub(crate) type MatchChoices = [u8; 3];

pub(crate) struct MatchOption {
    pub name: &'static str,
    /// How many values it has. The first is the usual one.
    pub values: u8,
    pub value_name: fn(u8) -> &'static str,
}

/// A game that every console plays for itself, from everyone's moves.
///
/// What happens may depend on the choices, the seed and the moves, and on nothing else.
/// It leaves the save alone. The game's [`PlayScreen`](super::PlayScreen) shows it, and after
/// a pause every console calls that one's `enter` before the same step.
pub(crate) trait LinkedMatch {
    fn begin(&mut self, seating: Seating, choices: MatchChoices, seed: u32);

    /// Notes the moves that this frame's input asks for. They wait if the cable is slow.
    fn read_input(&mut self, cx: &Context);

    /// The next of them, from 1 to 7, or 0 for none.
    fn take_move(&mut self) -> u8;

    /// Plays a frame, with the [move](crate::link::moves::played) in each person's symbol.
    fn step(&mut self, symbols: &[Symbol], cx: &mut Context);

    fn claim(&self) -> Claim;

    /// The name and the score of a seat. Those after the people's are the computer's.
    fn score(&self, seat: usize) -> Option<(&'static str, Label)>;
}

/// Levels of the player's own that can be sent to other consoles.
pub(crate) struct SharedLevels {
    pub title: &'static str,
    pub about: &'static str,
    /// What to say when there is nothing to send, and when there is no room for more.
    pub when_none: &'static str,
    pub when_full: &'static str,
    /// The places that they are kept in, up to 32.
    pub places: usize,
    /// The one in a place, if it is fit to send.
    pub pack: fn(&Save, usize) -> Option<Letter>,
    /// Says what any bytes hold, unless they are not fit to keep.
    pub inspect: fn(&[u8]) -> Option<Contents>,
    pub has_room: fn(&Save) -> bool,
    /// Keeps what has passed `inspect`, and returns whether there was room.
    pub keep: fn(&[u8], &mut Save) -> bool,
}

pub(crate) struct Contents {
    /// Up to 24 characters.
    pub name: String<96>,
    pub details: Label,
}

/// What to call the console in `seat`.
pub(crate) fn player_name(seat: usize, seating: Seating) -> &'static str {
    match seat == seating.seat {
        true => "You",
        false => ["Player 1", "Player 2", "Player 3", "Player 4"][seat % 4],
    }
}

/// The same, where four must fit on a line.
pub(crate) fn short_player_name(seat: usize, seating: Seating) -> &'static str {
    match seat == seating.seat {
        true => "You",
        false => ["1P", "2P", "3P", "4P"][seat % 4],
    }
}
