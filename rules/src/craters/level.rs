//! A named board with a start, and the ways to change one.

use core::fmt;

use super::board::{Board, MAX_BOMBS, MAX_FUSE};
use super::cell::Cell;
use super::rules::Position;
use super::solution::Solution;
use super::tile::Tile;

/// The most characters in a level's name.
pub const MAX_NAME_CHARS: usize = 24;

/// The most characters in its author's name.
pub const MAX_AUTHOR_CHARS: usize = 24;
/// The most in its idea: about what fits a line of the screen.
pub const MAX_IDEA_CHARS: usize = 44;

/// Room for any name: a character is at most four bytes.
pub type Name = heapless::String<{ MAX_NAME_CHARS * 4 }>;

pub type Author = heapless::String<{ MAX_AUTHOR_CHARS * 4 }>;
pub type Idea = heapless::String<{ MAX_IDEA_CHARS * 4 }>;

const UNTITLED: &str = "Untitled";

/// The fuse of a bomb that was placed without one.
const DEFAULT_FUSE: u8 = 5;

/// A puzzle, or a draft of one.
///
/// It always has a name, at most one flag and at most one start, which is on
/// floor. Any change to its board or start clears [`best`](Self::best)
/// and [`solution`](Self::solution).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: Name,
    author: Author,
    idea: Idea,
    board: Board,
    start: Option<Cell>,
    /// The fewest moves in which its maker has won it.
    pub best: Option<u16>,
    /// Moves that win it, or none. Those from a save or the cable have not been checked.
    pub solution: Solution,
    /// Unfinished work, which may lack a start, a flag or a way to win.
    pub draft: bool,
}

/// Why a level refused a change, or cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelError {
    /// The name is empty or longer than [`MAX_NAME_CHARS`].
    NameLength,
    /// The name holds a control character, or U+FFFD, which no file may.
    NameCharacter,
    /// The author's name is longer than [`MAX_AUTHOR_CHARS`].
    AuthorLength,
    /// The idea is longer than [`MAX_IDEA_CHARS`].
    IdeaLength,
    /// One of those holds a character that a name may not.
    TextCharacter,
    /// The cell is not on the board.
    OffBoard,
    /// There are [`MAX_BOMBS`] already.
    TooManyBombs,
    /// The fuse is 0 or longer than [`MAX_FUSE`].
    FuseLength,
    /// The level has no start.
    NoStart,
    /// The level has no flag.
    NoFlag,
}

impl Level {
    /// An untitled draft of bare floor. The size is clamped to what a board can be.
    pub fn new(width: u8, height: u8) -> Self {
        let mut board = Board::EMPTY;
        board.resize(width, height);
        Self::untitled(board, None)
    }

    fn untitled(board: Board, start: Option<Cell>) -> Self {
        Self {
            name: UNTITLED.try_into().unwrap_or_default(),
            author: Author::new(),
            idea: Idea::new(),
            board,
            start,
            best: None,
            solution: Solution::NONE,
            draft: true,
        }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Who made it, or nothing.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// What it is about, in a line, or nothing.
    pub fn idea(&self) -> &str {
        &self.idea
    }

    /// Whether it has a solution, an author or an idea, which the oldest formats have no room for.
    pub fn has_notes(&self) -> bool {
        self.has_words() || !self.solution.is_empty()
    }

    /// Whether it has an author or an idea.
    pub fn has_words(&self) -> bool {
        !(self.author.is_empty() && self.idea.is_empty())
    }

    /// Drops the author and the idea, or else the solution. `None` if it has none of them.
    pub(super) fn drop_a_note(&mut self) -> Option<()> {
        let had_notes = self.has_notes();
        if !self.has_words() {
            self.solution = Solution::NONE;
        }
        self.author.clear();
        self.idea.clear();
        had_notes.then_some(())
    }

    /// Whether it still has the name that a new level gets.
    pub fn is_untitled(&self) -> bool {
        self.name == UNTITLED
    }

    /// Scores and notes aside: winning a level again does not make it another.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        (&self.name, &self.board, self.start) == (&other.name, &other.board, other.start)
    }

    /// Its tiles and fuses.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Where the player starts.
    pub const fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The position that play starts from, or what the level lacks for that.
    pub fn position(&self) -> Result<Position, LevelError> {
        let player = self.start.ok_or(LevelError::NoStart)?;
        self.board.find(Tile::Flag).ok_or(LevelError::NoFlag)?;
        let board = self.board.clone();
        Ok(Position { board, player })
    }

    /// Renames it. Spaces around the name are dropped, as they are in a file.
    pub fn set_name(&mut self, name: &str) -> Result<(), LevelError> {
        if name.trim().is_empty() {
            return Err(LevelError::NameLength);
        }
        self.name = line(name, LevelError::NameLength, LevelError::NameCharacter)?;
        Ok(())
    }

    pub fn set_author(&mut self, author: &str) -> Result<(), LevelError> {
        self.author = line(author, LevelError::AuthorLength, LevelError::TextCharacter)?;
        Ok(())
    }

    pub fn set_idea(&mut self, idea: &str) -> Result<(), LevelError> {
        self.idea = line(idea, LevelError::IdeaLength, LevelError::TextCharacter)?;
        Ok(())
    }

    /// Takes the board, the start and the best count of `other`, and keeps its own words.
    pub fn take_board(&mut self, other: &Self) {
        self.forget_wins();
        (self.board, self.start) = (other.board.clone(), other.start);
        (self.best, self.draft) = (other.best, other.draft);
    }

    /// Puts `tile` on `cell`, in place of the start if that is there. A flag
    /// moves from where it was, and a new bomb gets a fuse of 5.
    pub fn set_tile(&mut self, cell: Cell, tile: Tile) -> Result<(), LevelError> {
        if tile == Tile::Bomb {
            return self.set_bomb(cell, self.board.fuse(cell).unwrap_or(DEFAULT_FUSE));
        }
        self.require(cell)?;
        if self.board.tile(cell) == tile && self.start != Some(cell) {
            return Ok(());
        }
        if tile == Tile::Flag
            && let Some(old) = self.board.find(Tile::Flag)
        {
            self.board.put(old, Tile::Floor);
        }
        self.board.put(cell, tile);
        self.painted(cell);
        Ok(())
    }

    /// Puts a bomb on `cell`, or changes the fuse of the one that is there.
    pub fn set_bomb(&mut self, cell: Cell, fuse: u8) -> Result<(), LevelError> {
        self.require(cell)?;
        if !(1..=MAX_FUSE).contains(&fuse) {
            return Err(LevelError::FuseLength);
        }
        if self.board.fuse(cell) == Some(fuse) {
            return Ok(());
        }
        if !self.board.put_bomb(cell, fuse) {
            return Err(LevelError::TooManyBombs);
        }
        self.painted(cell);
        Ok(())
    }

    /// Moves the start to `cell`, which becomes floor.
    pub fn set_start(&mut self, cell: Cell) -> Result<(), LevelError> {
        self.require(cell)?;
        if self.start != Some(cell) {
            self.board.put(cell, Tile::Floor);
            self.start = Some(cell);
            self.forget_wins();
        }
        Ok(())
    }

    /// Cuts cells off the right and bottom, or adds floor there. The size is
    /// clamped to what a board can be.
    pub fn resize(&mut self, width: u8, height: u8) {
        let before = (self.board.width, self.board.height);
        self.board.resize(width, height);
        if (self.board.width, self.board.height) != before {
            self.start = self.start.filter(|&start| self.board.contains(start));
            self.forget_wins();
        }
    }

    /// Moves everything right and down, wrapping at the edges.
    pub fn slide(&mut self, right: u8, down: u8) {
        let before = (self.board.clone(), self.start);
        self.board.slide(right, down);
        self.start = self.start.map(|start| self.board.slid(start, right, down));
        if (&self.board, self.start) != (&before.0, before.1) {
            self.forget_wins();
        }
    }

    fn require(&self, cell: Cell) -> Result<(), LevelError> {
        let on_board = self.board.contains(cell);
        on_board.then_some(()).ok_or(LevelError::OffBoard)
    }

    fn painted(&mut self, cell: Cell) {
        self.start = self.start.filter(|&start| start != cell);
        self.forget_wins();
    }

    fn forget_wins(&mut self) {
        self.best = None;
        if !self.solution.is_empty() {
            self.solution = Solution::NONE;
        }
    }
}

/// `text` without the spaces around it, if that is one line with a character for every four `BYTES`.
fn line<const BYTES: usize>(
    text: &str,
    too_long: LevelError,
    bad_character: LevelError,
) -> Result<heapless::String<BYTES>, LevelError> {
    let text = text.trim();
    if text.chars().nth(BYTES / 4).is_some() {
        return Err(too_long);
    }
    if text.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        return Err(bad_character);
    }
    text.try_into().map_err(|_| too_long)
}

/// An untitled draft that starts from `position`, with no keys in hand.
impl From<Position> for Level {
    fn from(Position { mut board, player }: Position) -> Self {
        board.keys = 0;
        let start = (board.tile(player) == Tile::Floor).then_some(player);
        Self::untitled(board, start)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NameLength => write!(f, "a name has 1 to {MAX_NAME_CHARS} characters"),
            Self::NameCharacter => f.write_str("a name cannot hold a tab or a control character"),
            Self::AuthorLength => write!(f, "an author has at most {MAX_AUTHOR_CHARS} characters"),
            Self::IdeaLength => write!(f, "an idea has at most {MAX_IDEA_CHARS} characters"),
            Self::TextCharacter => f.write_str("this cannot hold a tab or a control character"),
            Self::OffBoard => f.write_str("that cell is not on the board"),
            Self::TooManyBombs => write!(f, "a level has at most {MAX_BOMBS} bombs"),
            Self::FuseLength => write!(f, "a fuse is a number from 1 to {MAX_FUSE}"),
            Self::NoStart => f.write_str("the level has no start (`@`)"),
            Self::NoFlag => f.write_str("the level has no flag (`F`)"),
        }
    }
}

impl core::error::Error for LevelError {}
