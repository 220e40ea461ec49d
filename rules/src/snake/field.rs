//! The ground: the grid, its walls and its portals.

use heapless::Vec;

use super::{Cell, CellSet, Grid, Layout, Mode, Setup};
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

#[derive(Clone)]
pub struct Field {
    pub grid: Grid,
    pub walls: CellSet,
    pub portals: &'static [[Cell; 2]],
    /// Where a head may go: everywhere but walls, portals and what is shut.
    pub open: CellSet,
    /// Where a stage or a round sets out food.
    pub beds: CellSet,
    /// The cells that are about to become walls.
    pub looming: CellSet,
    /// The length that fills the board.
    pub area: u16,
    /// Whether there is a way round an edge.
    pub(super) wraps: bool,
    /// The cells before and beyond each step through a portal.
    pub(super) crossings: Vec<[Cell; 2], { Self::MAX_PAIRS * 8 }>,
    /// How often the walls have closed in.
    pub(super) closed_rings: u8,
}

impl Field {
    /// The most pairs of portals.
    pub const MAX_PAIRS: usize = 2;

    /// An endless game's.
    pub fn new(setup: Setup) -> Self {
        let grid = setup.grid;
        let mut walls = setup.maze().map_or(CellSet::EMPTY, |maze| maze.walls(grid));
        if setup.walls {
            walls = walls | &grid.rim();
        }
        let portals: &[[Cell; 2]] = match setup.mode {
            Mode::Portals => &PORTALS[grid as usize],
            _ => &[],
        };
        Self::with(grid, walls, portals, None)
    }

    /// A stage's or an arena's, with its gates open and any exit shut.
    pub fn of(layout: &Layout, exit: Option<Cell>) -> Self {
        let walls = CellSet::from_rows(layout.walls);
        let mut field = Self::with(layout.grid, walls, layout.portals, exit);
        field.beds = CellSet::from_rows(layout.beds);
        field
    }

    fn with(grid: Grid, walls: CellSet, portals: &'static [[Cell; 2]], exit: Option<Cell>) -> Self {
        let mouths = portals.as_flattened().iter().copied();
        let mut open = grid.cells().without(&walls);
        mouths
            .clone()
            .chain(exit)
            .for_each(|cell| open.remove(cell));
        let mut field = Self {
            grid,
            walls,
            portals,
            open,
            beds: open,
            looming: CellSet::EMPTY,
            area: open.count(),
            wraps: open & &grid.rim() != CellSet::EMPTY,
            crossings: Vec::new(),
            closed_rings: 0,
        };
        for mouth in mouths {
            for way in Direction::ALL {
                let before = grid.neighbour(mouth, way.opposite());
                if open.contains(before) {
                    field.crossings.push([before, field.step(before, way)]).ok();
                }
            }
        }
        field
    }

    /// Marks the outermost ring that is not yet a wall.
    pub(super) fn loom(&mut self) {
        self.looming = self.open.without(&self.grid.inside(self.closed_rings + 2));
        self.beds.remove_all(&self.looming);
    }

    /// Makes a wall of that ring. Like a gate, it stops only a head.
    pub(super) fn close_in(&mut self) {
        self.loom();
        self.walls = self.walls | &self.looming;
        self.open.remove_all(&self.looming);
        self.looming = CellSet::EMPTY;
        self.closed_rings += 1;
    }

    /// The walls of the ring that closed in last.
    pub fn newest_walls(&self) -> CellSet {
        self.walls & &self.grid.inside(self.closed_rings)
    }

    /// The steps between two cells if only the outer walls were in the way.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> u8 {
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        if !self.wraps {
            return across + down;
        }
        across.min(self.grid.columns() - across) + down.min(self.grid.rows() - down)
    }

    /// Where a step from `cell` lands: round the edge, or beyond a portal's twin.
    #[inline(always)]
    pub fn step(&self, cell: Cell, way: Direction) -> Cell {
        let next = self.grid.neighbour(cell, way);
        if self.open.contains(next) {
            return next;
        }
        self.beyond(next, way)
    }

    #[inline(never)]
    fn beyond(&self, cell: Cell, way: Direction) -> Cell {
        self.twin(cell)
            .map_or(cell, |twin| self.grid.neighbour(twin, way))
    }

    fn twin(&self, cell: Cell) -> Option<Cell> {
        self.portals.iter().find_map(|&[one, other]| match cell {
            _ if cell == one => Some(other),
            _ if cell == other => Some(one),
            _ => None,
        })
    }
}
