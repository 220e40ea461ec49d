//! The tiles and fuses of a board.

use heapless::Vec;

use super::cell::{Cell, MAX_HEIGHT, MAX_WIDTH};
use super::tile::Tile;

/// The most bombs on a board.
pub const MAX_BOMBS: usize = 16;
/// The longest fuse, in turns.
pub const MAX_FUSE: u8 = 99;

/// Tiles are packed eight to a word: undo keeps dozens of boards, and the
/// solver millions.
pub(super) const TILE_WORDS: usize = Cell::COUNT / 8;

/// A bomb that has not gone off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bomb {
    /// Where it is.
    pub cell: Cell,
    /// It goes off at the end of this many more turns.
    pub fuse: u8,
}

/// Everything about a game but where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// Every cell beyond the width and height is a wall.
    pub(super) tiles: [u32; TILE_WORDS],
    /// In reading order, so that boards that look the same are equal.
    pub(super) bombs: Vec<Bomb, MAX_BOMBS, u8>,
    pub(super) width: u8,
    pub(super) height: u8,
    pub(super) coins: u8,
    pub(super) keys: u8,
}

impl Board {
    /// A board of no cells.
    pub const EMPTY: Self = Self {
        tiles: [Tile::Wall.code() as u32 * 0x1111_1111; TILE_WORDS],
        bombs: Vec::new(),
        width: 0,
        height: 0,
        coins: 0,
        keys: 0,
    };

    /// The number of columns.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The coins still to collect.
    pub const fn coins(&self) -> u8 {
        self.coins
    }

    /// The keys that the player holds.
    pub const fn keys(&self) -> u8 {
        self.keys
    }

    /// The bombs, in reading order.
    pub fn bombs(&self) -> &[Bomb] {
        &self.bombs
    }

    /// The fuse of the bomb on `cell`.
    pub fn fuse(&self, cell: Cell) -> Option<u8> {
        let bomb = self.bombs.iter().find(|bomb| bomb.cell == cell)?;
        Some(bomb.fuse)
    }

    /// Whether `cell` is on the board.
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    /// The tile on `cell`: a wall if that is off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.checked_tile(cell).unwrap_or(Tile::Wall)
    }

    /// The [code](Tile::code) of that tile, which is quicker to get.
    #[inline(always)]
    pub(super) fn code(&self, cell: Cell) -> u8 {
        let word = self.tiles.get(cell.index() / 8);
        word.map_or(Tile::Wall.code(), |word| (word >> shift(cell)) as u8 & 0xF)
    }

    /// `None` past the last row, and for the one code that no tile has.
    #[inline]
    pub(super) fn checked_tile(&self, cell: Cell) -> Option<Tile> {
        let word = self.tiles.get(cell.index() / 8)?;
        Tile::from_code((word >> shift(cell)) as u8 & 0xF)
    }

    /// The first cell that holds `tile`.
    pub fn find(&self, tile: Tile) -> Option<Cell> {
        // Most words do not hold it, and a zero nibble can be found in all eight at once.
        let has_zero = |word: u32| word.wrapping_sub(0x1111_1111) & !word & 0x8888_8888 != 0;
        let pattern = u32::from(tile.code()) * 0x1111_1111;
        (0..TILE_WORDS as u8)
            .filter(|&word| has_zero(self.tiles[usize::from(word)] ^ pattern))
            .flat_map(|word| (word * 8..word * 8 + 8).map(Cell))
            .find(|&cell| self.contains(cell) && self.tile(cell) == tile)
    }

    /// How many cells hold `tile`, which is not a wall.
    pub(super) fn count(&self, tile: Tile) -> u8 {
        let pattern = u32::from(tile.code()) * 0x1111_1111;
        let matches = |word: &u32| {
            let differs = word ^ pattern;
            let differs = differs | differs >> 1;
            // The product's top nibble is the sum of all eight.
            ((!(differs | differs >> 2) & 0x1111_1111).wrapping_mul(0x1111_1111) >> 28) as u8
        };
        self.tiles.iter().map(matches).sum()
    }

    /// Calls `changed` with each cell whose tile is not the same on `other`.
    pub fn compare(&self, other: &Self, mut changed: impl FnMut(Cell)) {
        for (word, (ours, theirs)) in (0..).zip(self.tiles.iter().zip(&other.tiles)) {
            if ours != theirs {
                let cells = (word * 8..word * 8 + 8).map(Cell);
                cells
                    .filter(|&cell| (ours ^ theirs) >> shift(cell) & 0xF != 0)
                    .for_each(&mut changed);
            }
        }
    }

    /// A number that other boards are most unlikely to share. Saves store it.
    pub fn fingerprint(&self) -> u32 {
        let fuses = self.bombs.iter().map(|bomb| u32::from(bomb.fuse));
        let words = self.tiles.iter().copied().chain(fuses);
        words.fold(self.keys.into(), |mixed, word| {
            (mixed ^ word).wrapping_mul(0x9E37_79B1).rotate_left(15)
        })
    }

    /// Changes a tile, and keeps the coins and bombs in step. Bombs are added
    /// by [`put_bomb`](Self::put_bomb).
    pub(super) fn put(&mut self, cell: Cell, tile: Tile) {
        match self.tile(cell) {
            Tile::Coin => self.coins -= 1,
            Tile::Bomb => self.bombs.retain(|bomb| bomb.cell != cell),
            _ => {}
        }
        if let Some(word) = self.tiles.get_mut(cell.index() / 8) {
            *word = (*word & !(0xF << shift(cell))) | (u32::from(tile.code()) << shift(cell));
            self.coins += u8::from(tile == Tile::Coin);
        }
    }

    /// Adds a bomb or changes its fuse. With no room, returns false and
    /// changes nothing.
    pub(super) fn put_bomb(&mut self, cell: Cell, fuse: u8) -> bool {
        if self.bombs.is_full() && self.tile(cell) != Tile::Bomb {
            return false;
        }
        self.put(cell, Tile::Bomb);
        let place = self.bombs.partition_point(|bomb| bomb.cell < cell);
        self.bombs.insert(place, Bomb { cell, fuse }).is_ok()
    }

    /// Where `cell` is after a [`slide`](Self::slide).
    pub(super) fn slid(&self, cell: Cell, right: u8, down: u8) -> Cell {
        let wrap =
            |at: u8, by: u8, side: u8| ((u16::from(at) + u16::from(by)) % u16::from(side)) as u8;
        Cell::new(
            wrap(cell.x(), right, self.width),
            wrap(cell.y(), down, self.height),
        )
    }

    /// Moves everything right and down, wrapping at the edges. It shifts whole
    /// rows, because cell by cell would take the console most of a frame.
    pub(super) fn slide(&mut self, right: u8, down: u8) {
        let (row_bits, shift) = (self.width * 4, right % self.width * 4);
        let on_board = (1 << row_bits) - 1;
        let rows = &mut self.tiles.as_chunks_mut().0[..self.height.into()];
        rows.rotate_right((down % self.height).into());
        for [low, high] in rows {
            let row = u64::from(*high) << 32 | u64::from(*low);
            let turned = row << shift | (row & on_board) >> (row_bits - shift);
            let row = turned & on_board | row & !on_board;
            (*low, *high) = (row as u32, (row >> 32) as u32);
        }
        for Bomb { cell, fuse } in core::mem::take(&mut self.bombs) {
            self.put_bomb(self.slid(cell, right, down), fuse);
        }
    }

    /// Cuts cells off the right and bottom, or adds floor there.
    pub(super) fn resize(&mut self, width: u8, height: u8) {
        let (width, height) = (width.clamp(1, MAX_WIDTH), height.clamp(1, MAX_HEIGHT));
        for y in 0..height.max(self.height) {
            for x in 0..width.max(self.width) {
                let cell = Cell::new(x, y);
                if x >= width || y >= height {
                    self.put(cell, Tile::Wall);
                } else if !self.contains(cell) {
                    self.put(cell, Tile::Floor);
                }
            }
        }
        (self.width, self.height) = (width, height);
    }
}

/// Where a cell's four bits are in its word.
const fn shift(cell: Cell) -> usize {
    cell.index() % 8 * 4
}
