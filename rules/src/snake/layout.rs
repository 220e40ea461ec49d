//! A field that is drawn whole: a stage's or an arena's. The build compiles
//! them from `levels/snake/`.

use super::{Cell, CellSet, Grid};
use crate::Direction;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub grid: Grid,
    /// A bit for each wall, row by row.
    pub walls: &'static [u32],
    /// A bit for each cell on which food may appear: none is in a dead end.
    pub beds: &'static [u32],
    pub portals: &'static [[Cell; 2]],
    pub gates: &'static [Gate],
    /// By seat.
    pub starts: &'static [Start],
}

/// A cell that is shut at times. It stops only a head: a body that is passing
/// through holds it open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub cell: Cell,
    pub opens: Opens,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opens {
    OnFirstBeat,
    OnSecondBeat,
    /// While the player lies on any plate.
    ByPlate,
}

impl Layout {
    /// Whether any gate keeps the beat.
    pub fn has_beat(&self) -> bool {
        self.gates.iter().any(|gate| gate.opens != Opens::ByPlate)
    }
}

impl Gate {
    /// The ticks of a beat.
    pub const BEAT: u8 = 16;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

impl Start {
    /// The steps that a new snake can take before it must turn.
    pub const RUN_UP: u8 = 2;

    /// Whether a snake this long and its `run_up` lie within `free`.
    pub fn fits(self, length: u8, run_up: u8, free: &CellSet, grid: Grid) -> bool {
        let is_clear = |way, steps| {
            let mut cell = self.head;
            (0..steps).all(|_| {
                cell = grid.neighbour(cell, way);
                free.contains(cell)
            })
        };
        free.contains(self.head)
            && is_clear(self.heading, run_up)
            && is_clear(self.heading.opposite(), length - 1)
    }
}
