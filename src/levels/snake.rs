//! Snake's gardens, stages and arenas.

use core::ops::Range;

use quadrille_rules::Direction;
use quadrille_rules::snake::{Arena, Cell, Fruit, Gate, Grid, Layout, Stage, Start, Style};

pub(crate) struct Garden {
    pub name: &'static str,
    /// Its places in [`STAGES`].
    pub stages: Range<usize>,
}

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
