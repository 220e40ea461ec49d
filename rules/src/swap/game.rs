//! A game: a line of moves, of which the first few have been made.

use heapless::Vec;

use super::{Board, Move, Position};

/// The build refuses a board on which play could go on for longer.
pub const MOST_MOVES: usize = 96;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<'a> {
    board: &'a Board,
    position: Position,
    line: Vec<Move, MOST_MOVES>,
    made: usize,
}

impl<'a> Game<'a> {
    pub const fn new(board: &'a Board) -> Self {
        Self {
            board,
            position: board.start,
            line: Vec::new(),
            made: 0,
        }
    }

    /// Replays moves from their [codes](Move::code), as far as they are legal,
    /// and takes back all but the first `made`.
    pub fn from_codes(board: &'a Board, codes: &[u8], made: usize) -> Self {
        let mut game = Self::new(board);
        for &code in codes {
            let Some(next) = board.decode(&game.position, code) else {
                break;
            };
            game.play(next);
        }
        game.go_back_to(made);
        game
    }

    pub fn board(&self) -> &'a Board {
        self.board
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves made, and then those that can be redone.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub fn moves_made(&self) -> usize {
        self.made
    }

    pub fn is_won(&self) -> bool {
        self.position == self.board.goal
    }

    /// The moves that can be made.
    pub fn choices(&self) -> impl Iterator<Item = Move> + use<> {
        self.board.moves(&self.position)
    }

    /// The position after the first `count` of the moves made.
    pub fn position_after(&self, count: usize) -> Position {
        let mut position = self.position;
        for &made in self.line[count.min(self.made)..self.made].iter() {
            position.toggle(made);
        }
        position
    }

    /// Makes one of the [choices](Self::choices), and drops what could be redone.
    pub fn play(&mut self, chosen: Move) -> Option<Move> {
        self.line.truncate(self.made);
        self.line.push(chosen).ok()?;
        self.redo()
    }

    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.line.get(self.made)?;
        self.position.toggle(next);
        self.made += 1;
        Some(next)
    }

    /// Takes back a move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        let last = self.line[self.made];
        self.position.toggle(last);
        Some(last)
    }

    /// Takes back all but the first `count` moves. They can be redone.
    pub fn go_back_to(&mut self, count: usize) {
        self.position = self.position_after(count);
        self.made = self.made.min(count);
    }
}
