//! Swap: two colours of ball change sides through one gap.
//!
//! At most one ball of each side can move, so a [`Side`] names a move, and a
//! whole game fits in the bits of one number.

mod row;
#[cfg(test)]
mod tests;

pub use row::{Move, Row, Side, Size};
use serde::{Deserialize, Serialize};

/// What a hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Move(Side),
    /// The game was last winnable this many moves ago.
    GoBack(u8),
}

/// A starting size and a list of moves, of which the first few have been made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub size: Size,
    /// A bit for each move, from the lowest: set if a right ball made it.
    sides: u64,
    listed: u8,
    made: u8,
}

impl Moves {
    fn side(&self, index: u8) -> Side {
        if self.sides >> index & 1 == 0 {
            Side::Left
        } else {
            Side::Right
        }
    }

    /// The row after `count` moves, if they are legal.
    fn row_after(&self, count: u8) -> Option<Row> {
        (0..count).try_fold(Row::new(self.size), |row, index| {
            row.after(self.side(index))
        })
    }

    pub fn is_valid(&self) -> bool {
        self.size.is_valid()
            && self.made <= self.listed
            && self.listed <= self.size.moves_to_win()
            && self.row_after(self.listed).is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    moves: Moves,
    row: Row,
}

impl Game {
    pub const fn new(size: Size) -> Self {
        Self {
            moves: Moves {
                size,
                sides: 0,
                listed: 0,
                made: 0,
            },
            row: Row::new(size),
        }
    }

    pub fn from_moves(moves: Moves) -> Option<Self> {
        Some(Self {
            moves,
            row: moves.row_after(moves.made)?,
        })
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    pub fn size(&self) -> Size {
        self.moves.size
    }

    pub fn row(&self) -> Row {
        self.row
    }

    pub fn moves_made(&self) -> u8 {
        self.moves.made
    }

    /// Moves the ball of `side` that can move, and drops what could be redone.
    pub fn play(&mut self, side: Side) -> Option<Move> {
        self.row.move_of(side)?;
        let moves = &mut self.moves;
        moves.sides = moves.sides & ((1 << moves.made) - 1) | (side as u64) << moves.made;
        moves.listed = moves.made + 1;
        self.redo()
    }

    pub fn redo(&mut self) -> Option<Move> {
        if self.moves.made == self.moves.listed {
            return None;
        }
        let made = self.row.move_of(self.moves.side(self.moves.made))?;
        self.row = self.row.after(made.side)?;
        self.moves.made += 1;
        Some(made)
    }

    /// Takes back a move, and returns the way that the ball goes back.
    pub fn undo(&mut self) -> Option<Move> {
        self.moves.made = self.moves.made.checked_sub(1)?;
        self.row = self.moves.row_after(self.moves.made)?;
        let undone = self.row.move_of(self.moves.side(self.moves.made))?;
        Some(Move {
            from: undone.to,
            to: undone.from,
            ..undone
        })
    }

    /// Takes back every move. They can all be redone.
    pub fn rewind(&mut self) {
        self.moves.made = 0;
        self.row = Row::new(self.moves.size);
    }

    /// How to win from here, unless the game is won.
    pub fn advice(&self) -> Option<Advice> {
        if self.row.is_winnable() {
            return self.row.best_side().map(Advice::Move);
        }
        // A game that is lost stays lost, so the mistake is found by halving.
        let (mut winnable, mut lost) = (0_u8, self.moves.made);
        while lost - winnable > 1 {
            let middle = winnable.midpoint(lost);
            if self.moves.row_after(middle)?.is_winnable() {
                winnable = middle;
            } else {
                lost = middle;
            }
        }
        Some(Advice::GoBack(self.moves.made - winnable))
    }
}
