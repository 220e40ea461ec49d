//! Craters: collect every coin, then stand on the flag.
//!
//! A [`Level`] is what a file or the editor makes. Its [`Position`] is what is
//! played, one [`Position::step`] at a time. [`read`] and `Display` turn
//! levels from and into text.

mod board;
mod cell;
mod cell_set;
pub mod code;
mod dead_end;
pub mod hint;
pub mod history;
pub mod identity;
mod level;
pub mod pack;
mod packed;
mod packed_notes;
mod problem;
mod reader;
mod rules;
mod snapshot;
mod sokoban;
mod solution;
mod symmetry;
mod text;
mod tile;
mod untouched;
mod writer;

#[cfg(test)]
mod tests;

pub use super::Direction;
pub use super::text::MAX_FILE_MIB;
pub use board::{Board, Bomb, MAX_BOMBS, MAX_FUSE};
pub use cell::{Cell, MAX_HEIGHT, MAX_WIDTH};
pub use cell_set::CellSet;
pub use code::{Code, CodeError, Naming};
pub use dead_end::DeadEnd;
pub use dead_end::{DeadEndSearch, Loss, crates_blasted};
pub use level::{Author, Idea, Name};
pub use level::{Level, LevelError, MAX_AUTHOR_CHARS, MAX_IDEA_CHARS, MAX_NAME_CHARS};
pub use packed::{MAX_NAMELESS, MAX_PACKED};
pub use problem::Problem;
pub use reader::{Entry, read};
pub use rules::{Blast, Blocked, Position, Turn};
pub use snapshot::SNAPSHOT_BYTES;
pub use solution::{MAX_SOLUTION, Solution};
pub use symmetry::{SYMMETRIES, reflect};
pub use text::Moves;
pub use tile::Tile;
pub use untouched::Untouched;
