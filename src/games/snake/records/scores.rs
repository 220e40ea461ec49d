//! The scoreboards: one for each combination of options, and one overall.
//!
//! They are a single record, so that a score reaches both of its boards or neither.

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::setup_key;
use crate::games::snake::built_in::MAZES;
use crate::save::{Blob, Save};
use quadrille_rules::snake::{MAX_LENGTH, MAX_SCORE, Setup};

/// The scores on a board.
pub(crate) const PLACES: usize = 5;
/// The combinations that keep a board. One more is held while the player is
/// asked which must go, so that a power cut during the question loses nothing.
pub(crate) const MAX_BOARDS: usize = 40;

const KEY_BYTES: usize = 2;
const ENTRY_BYTES: usize = 7;
const BOARD_BYTES: usize = KEY_BYTES + PLACES * ENTRY_BYTES;

/// A combination's key, then its entries, best first and padded with zeros.
type PackedBoard = [u8; BOARD_BYTES];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Initials(pub [u8; 3]);

impl Initials {
    pub const DEFAULT: Self = Self(*b"AAA");
    /// Every character that [`Self::is_valid`] accepts.
    pub const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.";

    pub fn is_valid(self) -> bool {
        self.0
            .iter()
            .all(|letter| matches!(letter, b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'.'))
    }
}

impl fmt::Display for Initials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).unwrap_or_default())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u16,
    pub length: u16,
    pub initials: Initials,
}

impl Entry {
    fn is_valid(self) -> bool {
        (1..=MAX_SCORE).contains(&self.score)
            && self.length <= MAX_LENGTH
            && self.initials.is_valid()
    }

    fn pack(self) -> [u8; ENTRY_BYTES] {
        let ([s0, s1], [l0, l1]) = (self.score.to_le_bytes(), self.length.to_le_bytes());
        let [first, second, third] = self.initials.0;
        [s0, s1, l0, l1, first, second, third]
    }

    fn unpack(&[s0, s1, l0, l1, first, second, third]: &[u8; ENTRY_BYTES]) -> Self {
        Self {
            score: u16::from_le_bytes([s0, s1]),
            length: u16::from_le_bytes([l0, l1]),
            initials: Initials([first, second, third]),
        }
    }
}

/// A score on the overall board, and the options that it was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overall(pub Entry, #[serde(with = "setup_key")] pub Setup);

/// Where a score stands on each of its boards, from 0, if it made them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub own: Option<usize>,
    pub overall: Option<usize>,
}

impl Placing {
    pub const NONE: Self = Self {
        own: None,
        overall: None,
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores {
    overall: Vec<Overall, PLACES>,
    /// The most recently played first. Packed, because serde would take most
    /// of a frame over them.
    boards: Blob<{ (MAX_BOARDS + 1) * BOARD_BYTES }>,
}

/// The top score of a board.
#[derive(Clone, Copy)]
pub(super) struct Best {
    key: u16,
    pub score: u16,
}

impl Best {
    pub fn is_in_a_maze(self) -> bool {
        Setup::from_key(self.key, MAZES).is_some_and(|setup| setup.maze().is_some())
    }
}

impl Scores {
    /// Those of the boards in `save`, read in place: the whole record takes most of a frame.
    pub(super) fn saved_bests(save: &Save) -> impl Iterator<Item = Best> {
        let read = |bytes| postcard::from_bytes::<(Vec<Overall, PLACES>, &[u8])>(bytes).ok();
        let boards = save.encoded::<Self>(()).and_then(read).map(|it| it.1);
        let (boards, _) = boards.unwrap_or_default().as_chunks();
        boards.iter().map(|board| Best {
            key: key(board),
            score: entries(board).next().map_or(0, |entry| entry.score),
        })
    }

    pub const fn new() -> Self {
        Self {
            overall: Vec::new(),
            boards: Blob::new(),
        }
    }

    pub fn overall(&self) -> &[Overall] {
        &self.overall
    }

    /// The combinations that have a board, the most recently played first.
    pub fn setups(&self) -> impl Iterator<Item = Setup> {
        (0..self.board_count()).filter_map(|index| self.setup(index))
    }

    pub fn setup(&self, index: usize) -> Option<Setup> {
        Setup::from_key(key(self.packed().get(index)?), MAZES)
    }

    pub fn board_count(&self) -> usize {
        self.packed().len()
    }

    /// A combination's scores, best first.
    pub fn board(&self, setup: Setup) -> impl Iterator<Item = Entry> {
        self.position(setup)
            .into_iter()
            .flat_map(|index| entries(&self.packed()[index]))
    }

    pub fn best(&self, setup: Setup) -> Option<Entry> {
        self.board(setup).next()
    }

    /// Marks a combination's board, if it has one, as the most recently played.
    pub fn touch(&mut self, setup: Setup) {
        if let Some(index) = self.position(setup) {
            let board = self.packed()[index];
            self.boards.copy_within(..index * BOARD_BYTES, BOARD_BYTES);
            self.packed_mut()[0] = board;
        }
    }

    /// Enters a score wherever it is good enough. It goes below its equals, and
    /// a score of nothing goes nowhere.
    pub(crate) fn add(&mut self, setup: Setup, entry: Entry) -> Placing {
        if !entry.is_valid() {
            return Placing::NONE;
        }
        let overall = place_among(self.overall.iter().map(|&Overall(other, _)| other), entry);
        if let Some(place) = overall {
            self.overall.truncate(PLACES - 1);
            self.overall.extend([Overall(entry, setup)]);
            self.overall[place..].rotate_right(1);
        }
        Placing {
            own: self.add_to_own_board(setup, entry),
            overall,
        }
    }

    fn add_to_own_board(&mut self, setup: Setup, entry: Entry) -> Option<usize> {
        if self.position(setup).is_none() {
            let mut board = [0; BOARD_BYTES];
            board[..KEY_BYTES].copy_from_slice(&setup.key().to_le_bytes());
            self.boards.extend_from_slice(&board).ok()?;
        }
        self.touch(setup);
        let place = place_among(self.board(setup), entry)?;
        let rows = &mut rows_mut(&mut self.packed_mut()[0])[place..];
        rows.rotate_right(1);
        rows[0] = entry.pack();
        Some(place)
    }

    /// Changes the initials of the score that [`Self::add`] last placed.
    pub(crate) fn sign(&mut self, placing: Placing, initials: Initials) {
        if let Some(Overall(entry, _)) = placing
            .overall
            .and_then(|place| self.overall.get_mut(place))
        {
            entry.initials = initials;
        }
        if let Some((board, place)) = self.packed_mut().first_mut().zip(placing.own) {
            let row = &mut rows_mut(board)[place];
            *row = Entry {
                initials,
                ..Entry::unpack(row)
            }
            .pack();
        }
    }

    /// With one board too many: the newest, and the least recently played.
    pub fn contenders(&self) -> Option<(Setup, Setup)> {
        let oldest = self.setup(MAX_BOARDS)?;
        Some((self.setup(0)?, oldest))
    }

    /// Drops a combination's board. Its scores stay on the overall board.
    pub fn drop_board(&mut self, setup: Setup) {
        if let Some(index) = self.position(setup) {
            self.boards
                .drain(index * BOARD_BYTES..(index + 1) * BOARD_BYTES);
        }
    }

    /// Whether every board is a real combination's, with valid scores from the best down.
    pub(super) fn is_in_order(&self) -> bool {
        let (boards, rest) = self.boards.as_chunks();
        rest.is_empty()
            && is_ranked(self.overall.iter().map(|&Overall(entry, _)| entry))
            && boards.iter().all(|board| {
                Setup::from_key(key(board), MAZES).is_some() && is_ranked(entries(board))
            })
    }

    fn packed(&self) -> &[PackedBoard] {
        self.boards.as_chunks().0
    }

    fn packed_mut(&mut self) -> &mut [PackedBoard] {
        self.boards.as_chunks_mut().0
    }

    /// Where a combination comes in [`Self::setups`].
    pub fn position(&self, setup: Setup) -> Option<usize> {
        let wanted = setup.key();
        self.packed().iter().position(|board| key(board) == wanted)
    }
}

fn key(board: &PackedBoard) -> u16 {
    u16::from_le_bytes([board[0], board[1]])
}

fn entries(board: &PackedBoard) -> impl Iterator<Item = Entry> {
    let (rows, _) = board[KEY_BYTES..].as_chunks();
    rows.iter()
        .map(Entry::unpack)
        .filter(|entry| entry.score != 0)
}

fn rows_mut(board: &mut PackedBoard) -> &mut [[u8; ENTRY_BYTES]] {
    board[KEY_BYTES..].as_chunks_mut().0
}

fn place_among(ranked: impl Iterator<Item = Entry>, entry: Entry) -> Option<usize> {
    let place = ranked
        .take_while(|other| other.score >= entry.score)
        .count();
    (place < PLACES).then_some(place)
}

fn is_ranked(mut entries: impl Iterator<Item = Entry>) -> bool {
    let mut above = MAX_SCORE;
    entries
        .all(|entry| entry.is_valid() && entry.score <= core::mem::replace(&mut above, entry.score))
}
