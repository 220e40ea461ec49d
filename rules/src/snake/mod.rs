//! Snake.
//!
//! A [`Game`] is advanced once a frame and reports each [`Tick`]. Sets of
//! cells are bitboards and a snake is a trail of arrows from tail to head, so
//! nothing that a tick does depends on how long the snakes are.

mod body;
mod cells;
mod field;
mod food;
mod game;
mod maze;
mod pilot;
mod setup;
mod sizes;
mod snapshot;
mod steering;

#[cfg(test)]
mod tests;

pub use body::{Move, Snake};
pub use cells::{Cell, CellSet, Grid, MAX_LENGTH};
pub use field::Field;
pub use food::Meal;
pub use game::{Game, MAX_SCORE, Outcome, Step, Tick, Who};
pub use maze::{Maze, Plan};
pub use pilot::Pilot;
pub use setup::{Feeding, Mode, Setup, Speed, StartLength};
pub use sizes::{GRID_SIZES, START_LENGTHS};
pub use snapshot::Snapshot;
