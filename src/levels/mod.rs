//! What the build compiles from `levels/`.

pub(crate) mod book;
pub(crate) mod campaign;
pub(crate) mod pool;
pub(crate) mod school;
pub(crate) mod snake;
#[cfg(test)]
mod tests;

use quadrille_rules::snake::{Cell, Maze, Plan};

/// Snake's mazes, in the order of the options screen.
pub(crate) static MAZES: &[Maze] = &include!(concat!(env!("OUT_DIR"), "/mazes.rs"));
