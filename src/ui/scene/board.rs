//! The board layer's map, and which of its entries the screen lacks.

use crate::ui::frame::{BoardTile, Frame};

pub(super) const SIDE: usize = 32;

/// What uploading one entry costs on the console, in cycles, and how much more
/// if its tile must first be loaded into video memory.
const UPLOAD_COST: i32 = 700;
const LOAD_COST: i32 = 900;

/// Each entry is a palette bank in its top four bits and a tile below them.
pub(super) struct Board {
    wanted: [[u16; SIDE]; SIDE],
    shown: [[u16; SIDE]; SIDE],
    /// For each row, a bit for each entry that may differ between the two.
    dirty: [u32; SIDE],
    /// For each row, a bit for each entry that is shown and not blank.
    in_use: [u32; SIDE],
    /// A bit for each tile of the art that this screen has used.
    loaded: [u32; 4096 / 32],
    is_uploaded: bool,
}

impl Board {
    pub const fn new() -> Self {
        Self {
            wanted: [[0; SIDE]; SIDE],
            shown: [[0; SIDE]; SIDE],
            dirty: [0; SIDE],
            in_use: [0; SIDE],
            loaded: [0; _],
            is_uploaded: true,
        }
    }

    pub fn clear(&mut self) {
        self.wanted.as_flattened_mut().fill(0);
        self.dirty = self.in_use;
        self.loaded.fill(0);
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
        for row in 0..SIDE {
            let mut dirty = self.dirty[row];
            let mut column = 0;
            while dirty != 0 {
                if dirty & 1 != 0 && self.wanted[row][column] != self.shown[row][column] {
                    if cycles <= 0 || frame.board.is_full() {
                        self.dirty[row] = dirty << column;
                        return 0;
                    }
                    let entry = self.show(column, row);
                    cycles -= self.cost(entry.tile);
                    frame.board.push(entry).ok();
                }
                dirty >>= 1;
                column += 1;
            }
            self.dirty[row] = 0;
        }
        self.is_uploaded = true;
        cycles
    }

    fn cost(&mut self, tile: u16) -> i32 {
        let (loaded, bit) = (&mut self.loaded[usize::from(tile / 32)], 1 << (tile % 32));
        let is_new = *loaded & bit == 0;
        *loaded |= bit;
        UPLOAD_COST + i32::from(is_new) * LOAD_COST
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
