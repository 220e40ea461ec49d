//! The mazes, which the build compiles from `levels/mazes/`.

use super::{Cell, CellSet, Grid};

/// A layout of walls, drawn once for each grid.
#[derive(Debug)]
pub(crate) struct Maze {
    /// The number that saves know it by.
    pub id: u8,
    pub name: &'static str,
    plans: [Plan; Grid::ALL.len()],
}

#[derive(Debug)]
struct Plan {
    start: Cell,
    rows: &'static [u32],
}

pub(crate) static MAZES: &[Maze] = &include!(concat!(env!("OUT_DIR"), "/mazes.rs"));

impl Maze {
    pub fn with_id(id: u8) -> Option<&'static Self> {
        MAZES.iter().find(|maze| maze.id == id)
    }

    pub fn walls(&self, grid: Grid) -> CellSet {
        let rows = self.plans[grid as usize].rows;
        let mut walls = CellSet::EMPTY;
        walls.0[..rows.len()].copy_from_slice(rows);
        walls
    }

    /// Where the head starts, facing right.
    pub fn start(&self, grid: Grid) -> Cell {
        self.plans[grid as usize].start
    }
}
