//! Walls inside the field. The build compiles them from `levels/mazes/`.

use super::{Cell, CellSet, Grid};

/// A layout of walls, drawn once for each grid.
#[derive(Debug)]
pub struct Maze {
    /// The number that saves know it by.
    pub id: u8,
    pub name: &'static str,
    pub plans: [Plan; Grid::ALL.len()],
}

/// A maze on one grid.
#[derive(Debug)]
pub struct Plan {
    pub start: Cell,
    /// A bit for each wall.
    pub rows: &'static [u32],
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Maze {}

impl Maze {
    pub fn with_id(id: u8, mazes: &[Self]) -> Option<&Self> {
        mazes.iter().find(|maze| maze.id == id)
    }

    pub fn walls(&self, grid: Grid) -> CellSet {
        CellSet::from_rows(self.plans[grid as usize].rows)
    }

    /// Where the head starts, facing right.
    pub fn start(&self, grid: Grid) -> Cell {
        self.plans[grid as usize].start
    }
}
