//! A level as the bytes that a save keeps: quick to make, and quick to check.
//!
//! They are the width, the height, the start's cell (255 for none), the draft
//! mark, the best count (two bytes, 0 for none), the tiles as the board holds
//! them, a fuse for each bomb, and three bytes for each character of the name.

use heapless::{String, Vec};

use super::board::{Board, Bomb, MAX_BOMBS, MAX_FUSE, TILE_BYTES};
use super::cell::{Cell, MAX_HEIGHT, MAX_WIDTH};
use super::level::{Level, MAX_NAME_CHARS};
use super::tile::Tile;

const HEAD_BYTES: usize = 6;
/// UTF-8 may take four, and 24 such names would not fit the save.
const LETTER_BYTES: usize = 3;
const NO_START: u8 = u8::MAX;

pub(crate) const MAX_PACKED: usize =
    HEAD_BYTES + TILE_BYTES + MAX_BOMBS + MAX_NAME_CHARS * LETTER_BYTES;

impl Level {
    pub(crate) fn pack(&self) -> Vec<u8, MAX_PACKED> {
        let board = &self.board;
        let start = self.start.map_or(NO_START, |cell| cell.0);
        let mut bytes = Vec::from_array([board.width, board.height, start, self.draft.into()]);
        bytes.extend(self.best.unwrap_or(0).to_le_bytes());
        bytes.extend(board.tiles);
        bytes.extend(board.bombs.iter().map(|bomb| bomb.fuse));
        for letter in self.name().chars() {
            let [low, middle, high, _] = u32::from(letter).to_le_bytes();
            bytes.extend([low, middle, high]);
        }
        bytes
    }

    /// `None` if any value is out of range.
    pub(crate) fn unpack(bytes: &[u8]) -> Option<Self> {
        let (&[width, height, start, draft, best @ ..], rest) =
            bytes.split_first_chunk::<HEAD_BYTES>()?;
        let (&tiles, mut rest) = rest.split_first_chunk()?;
        let board = unpack_board(width, height, tiles, &mut rest)?;
        let start = (start != NO_START).then_some(Cell(start));
        if start.is_some_and(|cell| board.tile(cell) != Tile::Floor) || draft > 1 {
            return None;
        }
        let (letters, []) = rest.as_chunks::<LETTER_BYTES>() else {
            return None;
        };
        let mut name = String::<{ MAX_NAME_CHARS * 4 }>::new();
        for &[low, middle, high] in letters {
            let letter = char::from_u32(u32::from_le_bytes([low, middle, high, 0]))?;
            name.push(letter).ok()?;
        }
        let is_complete = start.is_some() && board.find(Tile::Flag).is_some();
        let mut level = Self::untitled(board, start);
        level.set_name(&name).ok()?;
        level.best = Some(u16::from_le_bytes(best)).filter(|&best| best > 0);
        level.draft = draft == 1 || !is_complete;
        Some(level)
    }
}

/// Takes a fuse from the front of `fuses` for each bomb.
fn unpack_board(
    width: u8,
    height: u8,
    tiles: [u8; TILE_BYTES],
    fuses: &mut &[u8],
) -> Option<Board> {
    let mut board = Board {
        tiles,
        width,
        height,
        ..Board::EMPTY
    };
    let mut flags = 0;
    for cell in (0..Cell::COUNT as u8).map(Cell) {
        match Tile::from_code(tiles[cell.index() / 2] >> (cell.index() % 2 * 4) & 0xF)? {
            Tile::Wall => {}
            _ if !board.contains(cell) => return None,
            Tile::Coin => board.coins += 1,
            Tile::Flag => flags += 1,
            Tile::Bomb => {
                let &fuse = fuses.split_off_first()?;
                (1..=MAX_FUSE).contains(&fuse).then_some(())?;
                board.bombs.push(Bomb { cell, fuse }).ok()?;
            }
            _ => {}
        }
    }
    let fits = (1..=MAX_WIDTH).contains(&width) && (1..=MAX_HEIGHT).contains(&height);
    (fits && flags <= 1).then_some(board)
}
