//! Snake's mazes, gardens, stages and arenas.

use core::ops::Range;

use quadrille_rules::snake::{
    Arena, Cell, Fruit, Gate, Goal, Grid, Layout, Maze, Opens, Plan, Stage, Start, Style, Thing,
};
use quadrille_rules::{Direction, Time};

pub(crate) struct Garden {
    pub name: &'static str,
    /// Its places in [`STAGES`].
    pub stages: Range<usize>,
}

/// In the order of the options screen.
pub(crate) static MAZES: &[Maze] = &include!(concat!(env!("OUT_DIR"), "/mazes.rs"));

include!(concat!(env!("OUT_DIR"), "/snake.rs"));

/// The index of the garden that a stage is in.
pub(crate) fn garden_of(stage: &Stage) -> usize {
    let holds = |garden: &Garden| {
        STAGES[garden.stages.clone()]
            .iter()
            .any(|other| other.id == stage.id)
    };
    GARDENS.iter().position(holds).unwrap_or(0)
}
