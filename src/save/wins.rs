//! The best win of each level, in any game that has levels.

use serde::{Deserialize, Serialize};

use super::Blob;

/// A level's id, then its moves with [`HINTED`] added, both little-endian.
type WinBytes = [u8; WIN_BYTES];
pub(crate) const WIN_BYTES: usize = 4;
const HINTED: u16 = 0x8000;

/// The best win of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub moves: u16,
    pub hinted: bool,
}

impl Win {
    fn decode(&[id_low, id_high, low, high]: &WinBytes) -> (u16, Self) {
        let value = u16::from_le_bytes([low, high]);
        let (moves, hinted) = (value & !HINTED, value & HINTED != 0);
        (
            u16::from_le_bytes([id_low, id_high]),
            Self { moves, hinted },
        )
    }

    fn encode(self, id: u16) -> WinBytes {
        let value = self.moves | if self.hinted { HINTED } else { 0 };
        (u32::from(value) << 16 | u32::from(id)).to_le_bytes()
    }

    /// Fewer moves beat more, and on a tie no hints beat hints.
    pub fn beats(self, other: Self) -> bool {
        (self.moves, self.hinted) < (other.moves, other.hinted)
    }
}

/// In order of id, in [`WIN_BYTES`] each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins<const BYTES: usize>(pub(crate) Blob<BYTES>);

impl<const BYTES: usize> Wins<BYTES> {
    pub const NONE: Self = Self(Blob::new());

    pub fn is_valid(&self, most_moves: u16) -> bool {
        let mut previous = None;
        let is_next = |(id, win): (u16, Win)| {
            previous.replace(id) < Some(id) && (1..=most_moves).contains(&win.moves)
        };
        self.0.len().is_multiple_of(WIN_BYTES) && self.iter().all(is_next)
    }

    /// Each level's id, and its win.
    pub fn iter(&self) -> impl Iterator<Item = (u16, Win)> {
        self.rows().iter().map(Win::decode)
    }

    /// The best win of the level with that id.
    pub fn best(&self, id: u16) -> Option<Win> {
        Some(Win::decode(&self.rows()[self.place(id).ok()?]).1)
    }

    /// Keeps `win` if it is the level's best. Returns false if there is no room.
    pub fn record(&mut self, id: u16, win: Win) -> bool {
        if self.best(id).is_none() && self.0.is_full() {
            return false;
        }
        match self.place(id) {
            Ok(row) if win.beats(Win::decode(&self.rows()[row]).1) => {
                self.0[row * WIN_BYTES..][..WIN_BYTES].copy_from_slice(&win.encode(id));
            }
            Ok(_) => {}
            Err(row) => self.0.insert_slice(row * WIN_BYTES, &win.encode(id)),
        }
        true
    }

    pub fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// How many wins have a lower id than this one, if it has a win.
    pub fn row(&self, id: u16) -> Option<usize> {
        self.place(id).ok()
    }

    pub fn forget(&mut self, id: u16) {
        if let Some(row) = self.row(id) {
            self.0.drain(row * WIN_BYTES..(row + 1) * WIN_BYTES);
        }
    }

    /// Makes room by forgetting a level that is not among `ids`, if there is one.
    pub fn forget_a_missing_level(&mut self, ids: impl Iterator<Item = u16>) -> bool {
        let mut present = [false; BYTES];
        for row in ids.filter_map(|id| self.place(id).ok()) {
            present[row] = true;
        }
        let missing = present[..self.rows().len()]
            .iter()
            .position(|&present| !present);
        missing.is_some_and(|row| self.0.drain(row * WIN_BYTES..(row + 1) * WIN_BYTES).count() > 0)
    }

    fn rows(&self) -> &[WinBytes] {
        self.0.as_chunks().0
    }

    fn place(&self, id: u16) -> Result<usize, usize> {
        self.rows()
            .binary_search_by_key(&id, |row| Win::decode(row).0)
    }
}
