//! The regions of a level from which it can be won.

use serde::{Deserialize, Serialize};

use super::region::Key;
use crate::craters::Position;

/// A region's key, and how many exits it is from a win.
pub(super) type Row = [u8; 5];

pub(super) fn key_of(&[a, b, c, d, _]: &Row) -> u32 {
    u32::from_le_bytes([a, b, c, d])
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WinTable<'a> {
    /// Chosen so that no region that can be reached has the key of another in the table.
    pub salt: u8,
    /// Its rows, in the order of their keys.
    pub rows: &'a [u8],
}

impl WinTable<'_> {
    /// How many exits `position` is from a win, if the table has its region.
    pub fn distance(&self, position: &Position) -> Option<u8> {
        if position.is_won() {
            return Some(0);
        }
        let rows: &[Row] = self.rows.as_chunks().0;
        let key = Key::of(position, self.salt).high;
        let [.., distance] = rows[rows.binary_search_by_key(&key, key_of).ok()?];
        Some(distance)
    }
}
