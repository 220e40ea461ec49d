//! The rules and solvers of Quadrille's games: no pixels, no buttons, and no
//! game knows another. The core, the build and the desktop tool share them.
//!
//! This crate is no stable interface: only what the examples of `quadrille` show is.

#![cfg_attr(not(any(test, feature = "std")), no_std)]
#![forbid(unsafe_code)]

pub mod alphabet;
mod clock;
pub mod craters;
mod day;
mod direction;
mod job;
mod medal;
pub mod mines;
pub mod random;
pub mod snake;
pub mod stars;
pub mod swap;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
pub mod text;
pub mod verdict;
pub mod web_link;

pub use clock::Time;
pub use day::{DateFault, Day};
pub use direction::Direction;
pub use job::Job;
pub use medal::Medal;

/// A ROM holds this once, followed by two little-endian words: where in the file the
/// bytes that were added to it are, and their length. It ends with their format's version.
/// Version 1 lacks the levels' identities, and is otherwise the same.
pub const ADDED_MARKER: [u8; 16] = *b"Quadrille packs2";
