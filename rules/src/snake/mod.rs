//! Snake.
//!
//! A [`Game`] is advanced once a frame and reports each [`Tick`]. Its snakes are
//! equals: each has a seat, and is steered only by [`Game::turn`] and [`Game::dash`],
//! whoever calls them. The endless game, a [`Stage`] and a round of a [`Match`] differ in what is
//! set out after a tick, and in what ends them.
//!
//! Sets of cells are bitboards and a snake is a trail of arrows from tail to
//! head, so nothing that a tick does depends on how long the snakes are.

mod attempt;
mod body;
mod cells;
mod endless;
mod field;
mod flood;
mod food;
mod game;
mod goals;
mod hunger;
mod layout;
mod matches;
mod maze;
mod medal;
mod packed_trail;
mod pilot;
mod position;
mod serving;
mod setup;
mod sizes;
mod snapshot;
mod stage;
mod steering;
mod tick;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Tally};
pub use body::{Move, Snake};
pub use cells::{Cell, CellSet, Grid, MAX_LENGTH};
pub use endless::MAX_SCORE;
pub use field::Field;
pub use flood::Flood;
pub use food::{Food, Meal};
pub use game::{Game, Kind, MAX_SNAKES, Outcome, PLAYER};
pub use hunger::Belly;
pub use layout::{Gate, Layout, Opens, Start};
pub use matches::{Arena, Match};
pub use maze::{Maze, Plan};
pub use packed_trail::{MOST_PACKED_CELLS, PackedTrail};
pub use pilot::{Crew, Pilot, Style};
pub use position::Position;
pub use setup::{Feeding, Mode, Setup, Speed, StartLength};
pub use sizes::{GRID_SIZES, START_LENGTHS};
pub use snapshot::Snapshot;
pub use stage::{Fruit, Goal, Stage, Thing};
pub use tick::{Change, Step, Tick};
