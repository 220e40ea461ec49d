//! The packed form of a level that has a solution, an author or an idea. The save
//! has no more room for such a level than for any other, so the rest is denser.
//!
//! It has the usual marks and best count, the length of its name, that name in
//! UTF-8, and a [`Body`] in postcard's encoding.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::packed::{CORNER, MAX_PACKED};
use super::{Board, Level, MAX_BOMBS, Position, SNAPSHOT_BYTES, Solution, Tile};

/// The mark that tells this form.
pub(super) const NOTED: u8 = 4;

const WALL: u8 = Tile::Wall.code();
const FLOOR: u8 = Tile::Floor.code();

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Body<'a> {
    width: u8,
    height: u8,
    player: u8,
    /// In reading order, from the lowest bit: 0 for a wall, 1 and 0 for floor,
    /// and for any other tile 1, 1 and its code.
    tiles: &'a [u8],
    fuses: &'a [u8],
    move_count: u16,
    moves: &'a [u8],
    author: &'a str,
    idea: &'a str,
}

/// The bytes, and whether they hold all the notes. `None` if none fit.
pub(super) fn pack(
    level: &Level,
    [marks, low, high]: [u8; 3],
) -> Option<(Vec<u8, MAX_PACKED>, bool)> {
    let (board, name) = (level.board(), level.name().as_bytes());
    let fuses: Vec<u8, MAX_BOMBS> = board.bombs().iter().map(|bomb| bomb.fuse).collect();
    let whole = Body {
        width: board.width,
        height: board.height,
        player: level.start().unwrap_or(CORNER).0,
        tiles: &pack_tiles(board),
        fuses: &fuses,
        move_count: level.solution.len() as u16,
        moves: level.solution.bytes(),
        author: level.author(),
        idea: level.idea(),
    };
    let (author, idea, move_count, moves) = Default::default();
    let without_words = Body {
        author,
        idea,
        ..whole
    };
    let without_moves = Body {
        move_count,
        moves,
        ..whole
    };
    let mut bytes = Vec::from([marks | NOTED, low, high, name.len() as u8]);
    bytes.extend_from_slice(name).ok()?;
    let head = bytes.len();
    bytes.resize(MAX_PACKED, 0).ok()?;
    let (length, is_whole) = [
        (whole, true),
        (without_words, false),
        (without_moves, false),
    ]
    .iter()
    .filter(|(body, _)| body.moves.len() + body.author.len() + body.idea.len() > 0)
    .find_map(|(body, is_whole)| {
        Some((
            postcard::to_slice(body, &mut bytes[head..]).ok()?.len(),
            *is_whole,
        ))
    })?;
    bytes.truncate(head + length);
    Some((bytes, is_whole))
}

impl<'a> Body<'a> {
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (body, rest) = postcard::take_from_bytes(bytes).ok()?;
        rest.is_empty().then_some(body)
    }

    /// It goes by way of a snapshot, which knows what to check.
    #[inline(never)]
    pub fn start(&self) -> Option<Position> {
        let mut snapshot =
            Vec::<_, SNAPSHOT_BYTES>::from([self.width, self.height, self.player, 0]);
        snapshot
            .resize(SNAPSHOT_BYTES - MAX_BOMBS, WALL * 0x11)
            .ok()?;
        unpack_tiles(self, &mut snapshot[4..])?;
        snapshot.extend_from_slice(self.fuses).ok()?;
        Position::from_snapshot(&snapshot)
    }

    #[inline(never)]
    pub fn give_notes(&self, level: &mut Level) -> Option<()> {
        level.set_author(self.author).ok()?;
        level.set_idea(self.idea).ok()?;
        level.solution = Solution::from_bytes(self.moves, self.move_count)?;
        Some(())
    }
}

fn pack_tiles(board: &Board) -> Vec<u8, MAX_PACKED> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for &[left, right] in &board.tiles.as_chunks().0[..board.height.into()] {
        for x in 0..u32::from(board.width) {
            let (value, length) =
                match (if x < 8 { left } else { right } >> (x % 8 * 4)) as u8 & 0xF {
                    WALL => (0, 1),
                    FLOOR => (1, 2),
                    code => (u32::from(code) << 2 | 3, 6),
                };
            (bits, count) = (bits | value << count, count + length);
            if count >= 8 {
                bytes.push(bits as u8).ok();
                (bits, count) = (bits >> 8, count - 8);
            }
        }
    }
    bytes.extend((count > 0).then_some(bits as u8));
    bytes
}

/// Writes over `nibbles`, which are all walls, eight bytes to a row.
fn unpack_tiles(body: &Body, nibbles: &mut [u8]) -> Option<()> {
    let (mut bytes, mut bits, mut count) = (body.tiles.iter(), 0_u32, 0);
    for row in nibbles
        .as_chunks_mut::<8>()
        .0
        .get_mut(..body.height.into())?
    {
        for x in 0..usize::from(body.width) {
            if count < 6 {
                bits |= u32::from(bytes.next().copied().unwrap_or(0)) << count;
                count += 8;
            }
            let (code, length) = match bits & 3 {
                1 => (FLOOR, 2),
                3 => ((bits >> 2) as u8 & 0xF, 6),
                _ => (WALL, 1),
            };
            (bits, count) = (bits >> length, count - length);
            *row.get_mut(x / 2)? ^= (code ^ WALL) << (x % 2 * 4);
        }
    }
    Some(())
}
