//! Bytes that are sent a symbol a step, with a check of their own.

use heapless::Vec;

use super::Symbol;
use super::packet::CHECK;

/// The longest letter, with its check. A longer one is not sent, and not read.
const CAPACITY: usize = 176;
const CHECK_BYTES: usize = 2;

/// Up to 174 bytes of it can be sent.
pub(crate) type Letter = Vec<u8, CAPACITY>;

#[derive(Default)]
pub(crate) struct Outbox {
    bytes: Letter,
    /// The place in `bytes` of the next, once the letter is open.
    next: Option<usize>,
    is_escaped: bool,
}

impl Outbox {
    /// Starts on `bytes`, in place of anything unsent.
    pub fn post(&mut self, bytes: &[u8]) {
        *self = Self::default();
        if bytes.len() + CHECK_BYTES <= CAPACITY {
            self.bytes.extend_from_slice(bytes).ok();
            let check = CHECK.checksum(bytes).to_be_bytes();
            self.bytes.extend_from_slice(&check).ok();
        }
    }

    /// The next symbol, unless all is sent. Other signals may go between two of them.
    pub fn take(&mut self) -> Option<Symbol> {
        if self.bytes.is_empty() {
            return None;
        }
        let Some(next) = &mut self.next else {
            self.next = Some(0);
            return Some(Symbol::Open);
        };
        let Some(&byte) = self.bytes.get(*next) else {
            self.bytes.clear();
            return Some(Symbol::Close);
        };
        let rest = byte.checked_sub(Symbol::DATA);
        self.is_escaped = rest.is_some() && !self.is_escaped;
        if self.is_escaped {
            return Some(Symbol::Escape);
        }
        *next += 1;
        Some(Symbol::Data(rest.unwrap_or(byte)))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    #[default]
    Empty,
    Open,
    Escaped,
    Closed,
}

/// Gathers a letter from one seat, and holds it unchanged until it is cleared.
#[derive(Default)]
pub(crate) struct Inbox {
    bytes: Letter,
    state: State,
}

impl Inbox {
    /// Takes in the sender's next symbol. Returns it if it is no part of a letter.
    pub fn sort(&mut self, symbol: Symbol) -> Option<Symbol> {
        self.state = match (self.state, symbol) {
            (State::Closed, _) => return Some(symbol),
            (_, Symbol::Open) => {
                self.bytes.clear();
                State::Open
            }
            (State::Open, Symbol::Escape) => State::Escaped,
            (State::Open | State::Escaped, Symbol::Data(byte)) => {
                let base = u8::from(self.state == State::Escaped) * Symbol::DATA;
                // What does not fit fails the check.
                self.bytes.push(base | byte).ok();
                State::Open
            }
            (State::Open | State::Escaped, Symbol::Close) => {
                let whole = self.bytes.split_last_chunk::<CHECK_BYTES>();
                let good =
                    whole.filter(|(bytes, sum)| CHECK.checksum(bytes).to_be_bytes() == **sum);
                let length = good.map_or(0, |(bytes, _)| bytes.len());
                self.bytes.truncate(length);
                State::Closed
            }
            _ => return Some(symbol),
        };
        None
    }

    pub fn is_filling(&self) -> bool {
        matches!(self.state, State::Open | State::Escaped)
    }

    /// The letter, once it has all come. One that failed its check is empty.
    pub fn letter(&self) -> Option<&[u8]> {
        (self.state == State::Closed).then_some(&self.bytes)
    }

    pub fn clear(&mut self) {
        self.state = State::Empty;
    }
}
