//! Regions, and the keys that tell them apart.

use crate::craters::{Board, Cell, MAX_HEIGHT, Position, Tile};

const ROWS: usize = MAX_HEIGHT as usize;

/// A bit for each cell of a row. The first and last rows are off the board, and empty.
type Rows = [u32; ROWS + 2];

/// The cells between which the player can walk both ways, changing nothing.
///
/// Under a burning fuse every move changes the board, and a one-way or cracked
/// floor cannot be walked freely. There the region is the player's cell alone.
pub(super) struct Region(Rows);

/// Tells regions apart. `high` alone does in a [table](super::WinTable), which
/// is checked for that as it is made.
#[derive(Clone, Copy, PartialEq, Eq)]
// Six bytes, since hundreds are kept.
#[repr(Rust, packed(2))]
pub(super) struct Key {
    pub high: u32,
    pub low: u16,
}

/// A key while it is being made.
#[derive(Clone, Copy)]
struct Halves {
    high: u32,
    low: u32,
}

impl Key {
    pub fn of(position: &Position, salt: u8) -> Self {
        Self::of_anchored(&position.board, Region::of(position).anchor(), salt)
    }

    pub fn of_anchored(board: &Board, anchor: Cell, salt: u8) -> Self {
        Self::moves_ago(board, anchor, salt, 0)
    }

    /// The key that the board would have had `moves` ago, if only its fuses have changed.
    pub fn moves_ago(board: &Board, anchor: Cell, salt: u8, moves: u16) -> Self {
        let start = u32::from_le_bytes([anchor.0, board.keys, salt, 1]);
        let mut key = Halves { high: 0, low: 0 }.mixed(start);
        for &word in &board.tiles[..2 * usize::from(board.height)] {
            key = key.mixed(word);
        }
        for bomb in board.bombs() {
            key = key.mixed(u32::from(bomb.fuse) + u32::from(moves));
        }
        let Halves { high, low } = key.mixed(key.low);
        Self {
            high,
            low: (low >> 16) as u16,
        }
    }
}

impl Halves {
    /// The halves are mixed differently, so no change of a board cancels out in both.
    #[inline(always)]
    fn mixed(self, word: u32) -> Self {
        let high = (self.high ^ word).wrapping_mul(0x9E37_79B1);
        let low = self.low.wrapping_add(word).wrapping_mul(0x85EB_CA6B);
        Self {
            high: high ^ high >> 15,
            low: low ^ low >> 11,
        }
    }
}

/// The cells of `board` that hold `tile`.
fn cells_of(board: &Board, tile: Tile) -> Rows {
    let pattern = u32::from(tile.code()) * 0x1111_1111;
    // Finds the zero nibbles of a word, and gathers a bit for each.
    let eight = |word: u32| {
        let mut bits = word ^ pattern;
        bits |= bits >> 1;
        bits = !(bits | bits >> 2) & 0x1111_1111;
        bits = (bits | bits >> 3) & 0x0303_0303;
        bits |= bits >> 6;
        bits & 0xF | bits >> 12 & 0xF0
    };
    let mut rows = [0; _];
    let words = &board.tiles.as_chunks().0[..board.height.into()];
    for (row, &[left, right]) in rows[1..].iter_mut().zip(words) {
        *row = eight(left) | eight(right) << 8;
    }
    rows
}

/// Whether the player can take a step and come back, changing nothing.
#[inline(always)]
fn walks_freely(Position { board, player }: &Position) -> bool {
    board.bombs().is_empty() && board.tile(*player) == Tile::Floor
}

impl Region {
    pub fn of(position: &Position) -> Self {
        let Position { board, player } = position;
        let mut rows: Rows = [0; _];
        let mut y = usize::from(player.y()).min(ROWS - 1) + 1;
        if !walks_freely(position) {
            rows[y] = 1 << player.x();
            return Self(rows);
        }
        let floor = cells_of(board, Tile::Floor);
        let mut seeds = 1 << player.x();
        // After a row has grown, the one above it is tried again.
        while y <= ROWS {
            seeds |= (rows[y - 1] | rows[y + 1]) & floor[y] & !rows[y];
            if seeds == 0 {
                y += 1;
                continue;
            }
            while seeds != 0 {
                rows[y] |= seeds;
                seeds = (seeds << 1 | seeds >> 1) & floor[y] & !rows[y];
            }
            y = (y - 1).max(1);
        }
        Self(rows)
    }

    /// Its first cell, which stands for them all.
    pub fn anchor(&self) -> Cell {
        let y = self.0[1..].iter().position(|&row| row != 0).unwrap_or(0);
        Cell::new(lowest_bit(self.0[y + 1]), y as u8)
    }
}

/// The console has no instruction for this.
pub(super) fn lowest_bit(bits: u32) -> u8 {
    const PLACES: [u8; 16] = [0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12];
    PLACES[(((bits & bits.wrapping_neg()) * 0x09AF) >> 12) as usize & 15]
}

#[test]
fn the_lowest_bit_of_every_row_is_found() {
    assert!((1..=0xFFFF).all(|bits| u32::from(lowest_bit(bits)) == bits.trailing_zeros()));
}
