//! The board layer's map, and which of its entries the screen lacks.

use crate::cost::{self, Budget};
use crate::ui::art::TILES;
use crate::ui::frame::{BoardTile, Frame};

pub(super) const SIDE: usize = 32;

/// The cycles from the start of VBlank until the screen is drawn again.
const VBLANK: i32 = 83_776;
/// The interrupt that starts it, and sound's, which may come during it.
const INTERRUPTS: i32 = 2_500;
/// agb frees tiles in the time of the next frame, whose press may need it.
const MOST_FREED: i32 = 24;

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

    /// Moves changed entries into `frame`, until `budget` reaches `limit` or VBlank is full.
    #[inline(never)]
    pub fn upload(&mut self, limit: i32, budget: &mut Budget, frame: &mut Frame) {
        budget.spend(cost::UPLOAD);
        let mut commit = Budget::new();
        frame.charge_for_commit(&mut commit);
        let spare = VBLANK - INTERRUPTS - commit.spent() - cost::COPY_MAP.cycles;
        let most_freed = (spare / cost::FREE_TILE.cycles).min(MOST_FREED);
        for row in 0..SIDE {
            let mut dirty = self.dirty[row];
            if dirty == 0 {
                continue;
            }
            if budget.spent() >= limit {
                return;
            }
            budget.spend(cost::UPLOAD_ROW);
            let mut column = 0;
            while dirty != 0 {
                if dirty & 1 != 0 && self.wanted[row][column] != self.shown[row][column] {
                    if budget.spent() >= limit
                        || frame.board.is_full()
                        || frame.freed_tiles >= most_freed
                    {
                        self.dirty[row] = dirty << column;
                        return;
                    }
                    self.count_use(column, row, budget, frame);
                    frame.board.push(self.show(column, row)).ok();
                }
                dirty >>= 1;
                column += 1;
            }
            self.dirty[row] = 0;
        }
        self.is_uploaded = true;
    }

    /// Notes that an entry's wanted tile replaces its shown one, and charges for that.
    fn count_use(&mut self, column: usize, row: usize, budget: &mut Budget, frame: &mut Frame) {
        let old = usize::from(self.shown[row][column] & 0xfff);
        let new = usize::from(self.wanted[row][column] & 0xfff);
        budget.spend(cost::UPLOAD_ENTRY);
        if new != 0 {
            self.uses[new] += 1;
            if self.uses[new] == 1 {
                budget.spend(cost::LOAD_TILE);
            }
        }
        if old != 0 {
            self.uses[old] -= 1;
            frame.freed_tiles += i32::from(self.uses[old] == 0);
        }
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
