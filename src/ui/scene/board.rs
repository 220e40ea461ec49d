//! The board layer's map, and which of its entries the screen lacks.

use crate::cost;
use crate::ui::art::TILES;
use crate::ui::frame::{BoardTile, Frame};

pub(super) const SIDE: usize = 32;

/// agb frees tiles after VBlank, in the time of the next frame, whose press may
/// need it. So a frame stops uploading once it has freed this many.
const MOST_FREED: u32 = 24;

/// Each entry is a palette bank in its top four bits and a tile below them.
pub(super) struct Board {
    wanted: [[u16; SIDE]; SIDE],
    shown: [[u16; SIDE]; SIDE],
    /// For each row, a bit for each entry that may differ between the two.
    dirty: [u32; SIDE],
    /// For each row, a bit for each entry that is shown and not blank.
    in_use: [u32; SIDE],
    /// How many shown entries use each tile of the art.
    uses: [u16; TILES.len()],
    freed: u32,
    is_uploaded: bool,
}

impl Board {
    pub const fn new() -> Self {
        Self {
            wanted: [[0; SIDE]; SIDE],
            shown: [[0; SIDE]; SIDE],
            dirty: [0; SIDE],
            in_use: [0; SIDE],
            uses: [0; _],
            freed: 0,
            is_uploaded: true,
        }
    }

    pub fn clear(&mut self) {
        self.wanted.as_flattened_mut().fill(0);
        self.dirty = self.in_use;
        self.is_uploaded = false;
    }

    #[inline(always)]
    pub fn set(&mut self, column: i32, row: i32, tile: u16, bank: u8) {
        let (column, row) = (column as usize % SIDE, row as usize % SIDE);
        let entry = if tile == 0 {
            0
        } else {
            u16::from(bank) << 12 | tile
        };
        if self.wanted[row][column] != entry {
            self.wanted[row][column] = entry;
            self.dirty[row] |= 1 << column;
            self.is_uploaded = false;
        }
    }

    pub fn is_uploaded(&self) -> bool {
        self.is_uploaded
    }

    /// Moves changed entries into `frame` while `cycles` last, and returns what is left.
    pub fn upload(&mut self, frame: &mut Frame, mut cycles: i32) -> i32 {
        self.freed = 0;
        for row in 0..SIDE {
            let mut dirty = self.dirty[row];
            let mut column = 0;
            while dirty != 0 {
                if dirty & 1 != 0 && self.wanted[row][column] != self.shown[row][column] {
                    if cycles <= 0 || frame.board.is_full() || self.freed == MOST_FREED {
                        self.dirty[row] = dirty << column;
                        return cycles;
                    }
                    cycles -= self.count_use(self.shown[row][column], self.wanted[row][column]);
                    frame.board.push(self.show(column, row)).ok();
                }
                dirty >>= 1;
                column += 1;
            }
            self.dirty[row] = 0;
        }
        self.is_uploaded = true;
        cycles
    }

    /// Notes that the entry `new` replaces `old`, and returns what that costs.
    fn count_use(&mut self, old: u16, new: u16) -> i32 {
        let (old, new) = (usize::from(old & 0xfff), usize::from(new & 0xfff));
        let mut cost = cost::UPLOAD_ENTRY;
        if new != 0 {
            self.uses[new] += 1;
            cost += if self.uses[new] == 1 {
                cost::LOAD_TILE
            } else {
                0
            };
        }
        if old != 0 {
            self.uses[old] -= 1;
            if self.uses[old] == 0 {
                self.freed += 1;
                cost += cost::FREE_TILE;
            }
        }
        cost
    }

    fn show(&mut self, column: usize, row: usize) -> BoardTile {
        let entry = self.wanted[row][column];
        self.shown[row][column] = entry;
        self.in_use[row] = self.in_use[row] & !(1 << column) | u32::from(entry != 0) << column;
        BoardTile {
            column: column as u8,
            row: row as u8,
            bank: (entry >> 12) as u8,
            tile: entry & 0xfff,
        }
    }

    /// The map's tiles, without their banks.
    #[cfg(test)]
    pub fn tiles(&self) -> impl Iterator<Item = u16> {
        self.wanted.as_flattened().iter().map(|entry| entry & 0xfff)
    }

    /// How many different tiles the map holds.
    #[cfg(test)]
    pub fn different_tiles(&self) -> usize {
        self.tiles().collect::<std::collections::HashSet<_>>().len()
    }
}
