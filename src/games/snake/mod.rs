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
pub(crate) mod bot;
#[cfg(test)]
mod tests;

pub(crate) use body::{Move, Snake};
pub(crate) use cells::{Cell, CellSet, Grid, MAX_LENGTH};
pub(crate) use field::Field;
pub(crate) use food::Meal;
pub(crate) use game::{Ending, Game, MAX_SCORE, Step, Tick, Who};
pub(crate) use maze::{MAZES, Maze};
pub(crate) use pilot::Pilot;
pub(crate) use setup::{Feeding, Mode, Setup, Speed, StartLength};
pub(crate) use snapshot::Snapshot;
