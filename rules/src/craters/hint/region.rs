//! The floor that the player can walk to, and the ways off it.

use crate::craters::{Board, Cell, Direction, MAX_HEIGHT, Position, Tile};

const ROWS: usize = MAX_HEIGHT as usize;

/// A bit for each cell of a row. The first and last rows are off the board, and empty.
type Rows = [u32; ROWS + 2];

/// The cells between which the player can walk both ways, changing nothing.
///
/// Under a burning fuse every move changes the board, and a one-way or cracked
/// floor cannot be walked freely. There the region is the player's cell alone.
pub(super) struct Region(Rows);

/// A move that leaves a region, unless it proves to be blocked.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub from: Cell,
    pub direction: Direction,
}

impl Exit {
    /// Walks there and makes the move. Returns the tile entered.
    pub fn take(self, position: &mut Position) -> Option<Tile> {
        position.player = self.from;
        Some(position.step(self.direction).ok()?.entered)
    }
}

/// Tells regions apart. `high` alone does in a [table](super::WinTable), which
/// is checked for that as it is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub high: u32,
    pub low: u32,
}

impl Key {
    pub fn of(position: &Position, salt: u8) -> Self {
        Self::of_anchored(&position.board, Region::of(position).anchor(), salt)
    }

    pub fn of_anchored(board: &Board, anchor: Cell, salt: u8) -> Self {
        let start = u32::from_le_bytes([anchor.0, board.keys, salt, 1]);
        let mut key = Self { high: 0, low: 0 }.mixed(start);
        for &word in &board.tiles[..2 * usize::from(board.height)] {
            key = key.mixed(word);
        }
        for bomb in board.bombs() {
            key = key.mixed(bomb.fuse.into());
        }
        key.mixed(key.low)
    }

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

    pub fn exits(&self, board: &Board) -> Exits {
        let (walls, craters) = (cells_of(board, Tile::Wall), cells_of(board, Tile::Crater));
        let mut open: Rows = [0; _];
        for y in 1..=usize::from(board.height) {
            open[y] = !(walls[y] | craters[y] | self.0[y]);
        }
        let mut exits = Exits::NONE;
        for y in 1..=ROWS {
            exits.from[y - 1] = self.beside(&open, y);
        }
        exits.next = 0;
        exits
    }

    /// For each direction, the cells of row `y` from which it leads to one of `cells`.
    #[inline(always)]
    fn beside(&self, cells: &Rows, y: usize) -> [u16; 4] {
        let sides = [cells[y - 1], cells[y] >> 1, cells[y + 1], cells[y] << 1];
        sides.map(|side| (self.0[y] & side) as u16)
    }

    /// Its first exit onto a coin or a key, alone.
    fn exit_to_prize(&self, board: &Board) -> Option<Exits> {
        let (coins, keys) = (cells_of(board, Tile::Coin), cells_of(board, Tile::Key));
        let prizes = core::array::from_fn(|y| coins[y] | keys[y]);
        (1..=usize::from(board.height)).find_map(|y| {
            let sides = self.beside(&prizes, y);
            let direction = sides.iter().position(|&cells| cells != 0)?;
            let mut one = Exits::NONE;
            one.from[y - 1][direction] = 1 << lowest_bit(sides[direction].into());
            one.next = 4 * (y - 1);
            Some(one)
        })
    }
}

/// The console has no instruction for this.
fn lowest_bit(bits: u32) -> u8 {
    const PLACES: [u8; 16] = [0, 1, 2, 5, 3, 9, 6, 11, 15, 4, 8, 10, 14, 7, 13, 12];
    PLACES[(((bits & bits.wrapping_neg()) * 0x09AF) >> 12) as usize & 15]
}

/// The exits of a region that have yet to be tried.
pub(super) struct Exits {
    /// For each row and direction, the cells to leave from.
    from: [[u16; 4]; ROWS],
    next: usize,
}

impl Exits {
    pub const NONE: Self = Self {
        from: [[0; 4]; ROWS],
        next: 4 * ROWS,
    };

    pub fn of(position: &Position) -> Self {
        Region::of(position).exits(&position.board)
    }

    /// Enough of them to find a win if there is one. A coin or key that can be
    /// fetched and walked back from harms nothing, so nothing else need be tried first.
    pub fn worth_trying(position: &Position) -> Self {
        let (board, region) = (&position.board, Region::of(position));
        if walks_freely(position)
            && let Some(to_prize) = region.exit_to_prize(board)
        {
            return to_prize;
        }
        region.exits(board)
    }
}

impl Iterator for Exits {
    type Item = Exit;

    fn next(&mut self) -> Option<Exit> {
        loop {
            let cells = self.from.as_flattened_mut().get_mut(self.next)?;
            if *cells != 0 {
                let from = Cell::new(lowest_bit((*cells).into()), (self.next / 4) as u8);
                *cells &= *cells - 1;
                return Some(Exit {
                    from,
                    direction: Direction::ALL[self.next % 4],
                });
            }
            self.next += 1;
        }
    }
}

#[test]
fn the_lowest_bit_of_every_row_is_found() {
    assert!((1..=0xFFFF).all(|bits| u32::from(lowest_bit(bits)) == bits.trailing_zeros()));
}
