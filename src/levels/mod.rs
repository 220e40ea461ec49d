//! What the build compiles from `levels/`.

pub(crate) mod book;
pub(crate) mod campaign;
#[cfg(test)]
mod tests;

use quadrille_rules::snake::{Cell, Maze, Plan};

/// Snake's mazes, in the order of the options screen.
pub(crate) static MAZES: &[Maze] = &include!(concat!(env!("OUT_DIR"), "/mazes.rs"));
