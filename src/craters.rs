//! Craters: collect every coin, then stand on the flag.
//!
//! A [`Level`] is what a file or the editor makes. Its [`Position`] is what is
//! played, one [`Position::step`] at a time. [`read`] and `Display` turn
//! levels from and into text.

#[doc(inline)]
pub use quadrille_rules::craters::{
    Blast, Blocked, Board, Bomb, Cell, Code, CodeError, DeadEnd, Direction, Entry, Level,
    LevelError, MAX_BOMBS, MAX_FILE_MIB, MAX_FUSE, MAX_HEIGHT, MAX_NAME_CHARS, MAX_WIDTH, Moves,
    Naming, Position, Problem, Solution, Tile, Turn, read,
};
