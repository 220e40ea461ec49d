//! What a move does.

use heapless::Vec;

use super::Direction;
use super::board::{Board, MAX_BOMBS};
use super::cell::Cell;
use super::tile::Tile;

/// A moment in a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The tiles, fuses and keys in hand.
    pub board: Board,
    /// Where the player stands.
    pub player: Cell,
}

/// Why a move was not a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The tile cannot be entered, or not yet, or not from this side.
    By(Tile),
    /// The thing cannot be pushed onto what is behind it.
    Stuck {
        /// What the player walked into.
        thing: Tile,
        /// What is in its way.
        behind: Tile,
    },
    /// The game is over.
    Won,
}

/// What happened in a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
// Aligned so that the console copies it by words, several times faster.
#[repr(align(4))]
pub struct Turn {
    /// What was on the cell that the player entered: that tile has been
    /// collected, opened, pushed or just walked on.
    pub entered: Tile,
    /// The pushed crate filled a crater.
    pub filled: bool,
    /// The cell that the player left became a crater.
    pub crumbled: bool,
    /// The bombs that went off.
    pub blasts: Vec<Blast, MAX_BOMBS, u8>,
}

/// A bomb going off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    /// Where the bomb was.
    pub cell: Cell,
    /// Whether it destroyed a crate on each side, in the order of [`Direction::ALL`].
    pub crates: [bool; 4],
}

impl Turn {
    /// Whether the player did nothing but change cell. Fuses may have burnt.
    pub fn is_walk(&self) -> bool {
        matches!(self.entered, Tile::Floor | Tile::OneWay(_) | Tile::Cracked)
            && !self.crumbled
            && self.blasts.is_empty()
    }
}

impl Position {
    /// A board of no cells, on which every move is blocked.
    pub const EMPTY: Self = Self {
        board: Board::EMPTY,
        player: Cell::new(0, 0),
    };

    /// Whether the player stands on the flag.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.board.tile(self.player) == Tile::Flag
    }

    /// The tile that a move would enter, or why it is blocked.
    #[inline]
    pub fn look(&self, direction: Direction) -> Result<Tile, Blocked> {
        if self.is_won() {
            return Err(Blocked::Won);
        }
        let target = self.player.step(direction);
        let tile = self.board.tile(target);
        let open = match tile {
            Tile::Floor | Tile::Coin | Tile::Key | Tile::Cracked => true,
            Tile::Wall | Tile::Crater => false,
            Tile::Door => self.board.keys > 0,
            Tile::Flag => self.board.coins == 0,
            Tile::OneWay(arrow) => arrow != direction.opposite(),
            Tile::Crate | Tile::Metal | Tile::Bomb => {
                return match (tile, self.board.tile(target.step(direction))) {
                    (_, Tile::Floor) | (Tile::Crate, Tile::Crater) => Ok(tile),
                    (thing, behind) => Err(Blocked::Stuck { thing, behind }),
                };
            }
        };
        open.then_some(tile).ok_or(Blocked::By(tile))
    }

    /// Plays one turn. A blocked move changes nothing.
    #[inline]
    pub fn step(&mut self, direction: Direction) -> Result<Turn, Blocked> {
        let entered = self.look(direction)?;
        let (from, to) = (self.player, self.player.step(direction));
        self.player = to;
        let board = &mut self.board;

        let mut filled = false;
        match entered {
            Tile::Coin => board.put(to, Tile::Floor),
            Tile::Key => {
                board.keys = board.keys.saturating_add(1);
                board.put(to, Tile::Floor);
            }
            Tile::Door => {
                board.keys -= 1;
                board.put(to, Tile::Floor);
            }
            thing if thing.is_pushable() => filled = push(board, to, direction),
            _ => {}
        }

        let crumbled = board.tile(from) == Tile::Cracked;
        if crumbled {
            board.put(from, Tile::Crater);
        }
        let mut turn = Turn {
            entered,
            filled,
            crumbled,
            blasts: Vec::new(),
        };
        burn_fuses(board, &mut turn.blasts);
        Ok(turn)
    }

    /// Makes each of `moves`, and returns how many of them were turns.
    pub fn play(&mut self, moves: impl IntoIterator<Item = Direction>) -> usize {
        let moves = moves.into_iter();
        moves.filter(|&step| self.step(step).is_ok()).count()
    }
}

/// Moves the thing on `from` one cell, and returns whether it filled a crater.
fn push(board: &mut Board, from: Cell, direction: Direction) -> bool {
    let (thing, fuse) = (board.tile(from), board.fuse(from));
    let to = from.step(direction);
    let fills = board.tile(to) == Tile::Crater;
    board.put(from, Tile::Floor);
    if let Some(fuse) = fuse {
        board.put_bomb(to, fuse);
    } else {
        board.put(to, if fills { Tile::Floor } else { thing });
    }
    fills
}

#[inline]
fn burn_fuses(board: &mut Board, blasts: &mut Vec<Blast, MAX_BOMBS, u8>) {
    for bomb in &mut board.bombs {
        bomb.fuse -= 1;
        if bomb.fuse == 0 {
            let (cell, crates) = (bomb.cell, [false; 4]);
            blasts.extend([Blast { cell, crates }]);
        }
    }
    if blasts.is_empty() {
        return;
    }
    // All at once, so that clearing each one's cell has no list to go through.
    let mut burning = core::mem::take(&mut board.bombs);
    burning.retain(|bomb| bomb.fuse > 0);
    for blast in blasts {
        board.put(blast.cell, Tile::Floor);
        for (destroyed, side) in blast.crates.iter_mut().zip(Direction::ALL) {
            let cell = blast.cell.step(side);
            *destroyed = board.tile(cell) == Tile::Crate;
            if *destroyed {
                board.put(cell, Tile::Floor);
            }
        }
    }
    board.bombs = burning;
}
