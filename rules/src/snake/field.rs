//! What never moves: the grid, its walls and its portals.

use super::{Cell, CellSet, Grid, Mode, Setup};
use crate::Direction;

/// Two pairs for each grid. None touches a wall or another portal, so every
/// way out of one leads to an open cell.
const PORTALS: [[[Cell; 2]; 2]; Grid::ALL.len()] = [
    crossed_pairs(Grid::Small, 3, 2),
    crossed_pairs(Grid::Medium, 4, 3),
    crossed_pairs(Grid::Large, 6, 4),
];

/// Joins opposite corners of a rectangle set in from the grid's edges.
const fn crossed_pairs(grid: Grid, left: u8, top: u8) -> [[Cell; 2]; 2] {
    let (right, bottom) = (grid.columns() - 1 - left, grid.rows() - 1 - top);
    [
        [Cell::new(left, top), Cell::new(right, bottom)],
        [Cell::new(right, top), Cell::new(left, bottom)],
    ]
}

pub struct Field {
    pub grid: Grid,
    pub walls: CellSet,
    pub portals: &'static [[Cell; 2]],
    /// Where a snake or food can be: everywhere but walls and portals.
    pub open: CellSet,
    /// The length that fills the board.
    pub area: u16,
    pub start: Cell,
}

impl Field {
    pub fn new(setup: Setup) -> Self {
        let grid = setup.grid;
        let maze = setup.maze();
        let mut walls = maze.map_or(CellSet::EMPTY, |maze| maze.walls(grid));
        if setup.walls {
            walls = walls | &grid.rim();
        }
        let portals: &[[Cell; 2]] = match setup.mode {
            Mode::Portals => &PORTALS[grid as usize],
            _ => &[],
        };
        let mouths = portals.as_flattened().iter().copied().collect();
        let open = grid.cells().without(&walls).without(&mouths);
        Self {
            grid,
            walls,
            portals,
            open,
            area: open.count(),
            start: maze.map_or(grid.centre(), |maze| maze.start(grid)),
        }
    }

    /// Where a step from `cell` lands: round the edge, or beyond a portal's twin.
    #[inline(always)]
    pub fn step(&self, cell: Cell, way: Direction) -> Cell {
        let next = self.grid.neighbour(cell, way);
        if self.open.contains(next) {
            return next;
        }
        self.twin(next)
            .map_or(next, |twin| self.grid.neighbour(twin, way))
    }

    fn twin(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find_map(|&[one, other]| match cell {
            _ if cell == one => Some(other),
            _ if cell == other => Some(one),
            _ => None,
        })
    }
}
