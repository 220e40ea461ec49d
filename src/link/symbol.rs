//! What a console sends on one step of lockstep.
//!
//! | symbol | means |
//! |---|---|
//! | below `0xF8` | data |
//! | `0xF8` to `0xFC` | nothing; pause; resume; rematch; beaten in a race |
//! | `0xFD`, `0xFF` | the start and end of a *letter*: up to 174 bytes and their CRC |
//! | `0xFE` | in a letter, the next byte has had `0xF8` taken from it |
//!
//! A game opens with a letter from each console: its wins, and three bytes of the seed.

/// One byte on the cable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A number below [`Self::DATA`].
    Data(u8),
    Idle,
    Pause,
    /// Ends the sender's pause. Play counts down again, even if there was none.
    Resume,
    /// The sender wants a rematch.
    Again,
    /// The sender has raced for longer than someone who has finished.
    Beaten,
    /// These three frame a [letter](super::letter).
    Open,
    Escape,
    Close,
}

impl Symbol {
    pub const DATA: u8 = 0xF8;
    const SIGNALS: [Self; 8] = [
        Self::Idle,
        Self::Pause,
        Self::Resume,
        Self::Again,
        Self::Beaten,
        Self::Open,
        Self::Escape,
        Self::Close,
    ];

    pub(super) fn of(byte: u8) -> Self {
        match byte.checked_sub(Self::DATA) {
            Some(signal) => Self::SIGNALS[usize::from(signal)],
            None => Self::Data(byte),
        }
    }

    pub(super) fn byte(self) -> u8 {
        match self {
            Self::Data(byte) => byte.min(Self::DATA - 1),
            signal => {
                let place = Self::SIGNALS.iter().position(|&other| other == signal);
                Self::DATA + place.unwrap_or(0) as u8
            }
        }
    }
}
