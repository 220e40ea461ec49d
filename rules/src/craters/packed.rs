//! A level as the bytes that a save keeps: quick to make, and quick to check.
//!
//! They are a byte of marks, the best count (two bytes, 0 for none), the length
//! of a snapshot of the start, that snapshot, and three bytes for each
//! character of the name. A level with notes has [a denser form](super::packed_notes).

use heapless::Vec;

use super::packed_notes::{self, Body, NOTED};
use super::{Cell, Level, MAX_NAME_CHARS, Name, Position, SNAPSHOT_BYTES, Tile};

const HEAD_BYTES: usize = 4;
/// UTF-8 may take four, and 24 such names would not fit the save.
const LETTER_BYTES: usize = 3;

const DRAFT: u8 = 1;
/// A snapshot needs a player, who stands in the corner for want of a start.
const NO_START: u8 = 2;
pub(super) const CORNER: Cell = Cell::new(0, 0);

pub const MAX_NAMELESS: usize = HEAD_BYTES + SNAPSHOT_BYTES;
pub const MAX_PACKED: usize = MAX_NAMELESS + MAX_NAME_CHARS * LETTER_BYTES;

impl Level {
    /// If its notes do not all fit, the author and the idea are left out, or failing that the solution.
    pub fn pack(&self) -> Vec<u8, MAX_PACKED> {
        if self.has_notes()
            && let Some((bytes, _)) = packed_notes::pack(self, self.head())
        {
            return bytes;
        }
        let mut bytes = Vec::new();
        bytes.extend_from_slice(&self.pack_nameless()).ok();
        for letter in self.name().chars() {
            let letter = u32::from(letter).to_le_bytes();
            bytes.extend_from_slice(&letter[..LETTER_BYTES]).ok();
        }
        bytes
    }

    /// Whether [`pack`](Self::pack) leaves nothing out.
    pub fn fits_a_save(&self) -> bool {
        !self.has_notes()
            || packed_notes::pack(self, self.head()).is_some_and(|(_, is_whole)| is_whole)
    }

    fn head(&self) -> [u8; 3] {
        let marks = u8::from(self.draft) * DRAFT + u8::from(self.start().is_none()) * NO_START;
        let [low, high] = self.best.unwrap_or(0).to_le_bytes();
        [marks, low, high]
    }

    /// It unpacks as an untitled level with no notes.
    pub fn pack_nameless(&self) -> Vec<u8, MAX_NAMELESS> {
        let (board, player) = (self.board().clone(), self.start().unwrap_or(CORNER));
        let snapshot = Position { board, player }.snapshot();
        let [marks, low, high] = self.head();
        let mut bytes = Vec::from([marks, low, high, snapshot.len() as u8]);
        bytes.extend_from_slice(&snapshot).ok();
        bytes
    }

    /// `None` if any value is out of range.
    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let (name, best) = Self::name_and_best(bytes)?;
        let (&[marks, .., length], rest) = bytes.split_first_chunk::<HEAD_BYTES>()?;
        let (first, rest) = rest.split_at_checked(length.into())?;
        let body = match marks & NOTED {
            0 => None,
            _ => Some(Body::read(rest)?),
        };
        let start = body
            .as_ref()
            .map_or_else(|| Position::from_snapshot(first), Body::start);
        let mut level = Self::from(start?);
        if let Some(body) = &body {
            body.give_notes(&mut level)?;
        }
        if marks & NO_START != 0 && level.start() == Some(CORNER) {
            level.set_tile(CORNER, Tile::Floor).ok()?;
        }
        if !name.is_empty() {
            level.set_name(&name).ok()?;
        }
        level.best = best;
        level.draft = marks & DRAFT != 0 || level.position().is_err();
        (marks <= DRAFT + NO_START + NOTED).then_some(level)
    }

    /// The name and the best count alone, which is quick enough for a list.
    pub fn name_and_best(bytes: &[u8]) -> Option<(Name, Option<u16>)> {
        let (&[marks, low, high, length], rest) = bytes.split_first_chunk()?;
        let best = Some(u16::from_le_bytes([low, high])).filter(|&best| best > 0);
        if marks & NOTED != 0 {
            let name = str::from_utf8(rest.get(..length.into())?).ok()?;
            return Some((name.try_into().ok()?, best));
        }
        let (letters, []) = rest.get(length.into()..)?.as_chunks::<LETTER_BYTES>() else {
            return None;
        };
        let mut name = Name::new();
        for &[low, middle, high] in letters {
            let letter = char::from_u32(u32::from_le_bytes([low, middle, high, 0]))?;
            name.push(letter).ok()?;
        }
        (letters.len() <= MAX_NAME_CHARS).then_some((name, best))
    }
}
