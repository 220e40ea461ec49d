//! The look of a field: its ground and its walls. A garden also has its music.

use super::built_in::garden_of;
use super::tileset::{Sides, parity};
use crate::shell::MapLook;
use crate::ui::art::*;
use crate::ui::{Palette, Picture, Tune};
use quadrille_rules::snake::{Cell, Grid, Mode, Setup, Stage};

/// The frame of a wall that is joined at the left and the right.
pub(super) const WALL_ACROSS: usize = 0b1010;

/// Walls for the small grid, their tops for the medium one by [`parity`], and walls for the large.
struct Material(Picture, [Picture; 4], Picture);

static BRICK: Material = Material(
    SNAKE_BRICK_16,
    [
        SNAKE_BRICK_12_EVEN_EVEN,
        SNAKE_BRICK_12_ODD_EVEN,
        SNAKE_BRICK_12_EVEN_ODD,
        SNAKE_BRICK_12_ODD_ODD,
    ],
    SNAKE_BRICK_8,
);
static HEDGE: Material = Material(
    SNAKE_HEDGE_16,
    [
        SNAKE_HEDGE_12_EVEN_EVEN,
        SNAKE_HEDGE_12_ODD_EVEN,
        SNAKE_HEDGE_12_EVEN_ODD,
        SNAKE_HEDGE_12_ODD_ODD,
    ],
    SNAKE_HEDGE_8,
);
static STONE: Material = Material(
    SNAKE_STONE_16,
    [
        SNAKE_STONE_12_EVEN_EVEN,
        SNAKE_STONE_12_ODD_EVEN,
        SNAKE_STONE_12_EVEN_ODD,
        SNAKE_STONE_12_ODD_ODD,
    ],
    SNAKE_STONE_8,
);

pub(super) struct Look {
    colours: Palette,
    /// The ground of the small grid, and of menus.
    pub chequer: Picture,
    patch: Picture,
    material: &'static Material,
    wall_colours: Palette,
    pub tune: Tune,
}

static LAWN: Look = Look {
    colours: SNAKE_LAWN_COLOURS,
    chequer: SNAKE_LAWN_16,
    patch: SNAKE_LAWN_PATCH,
    material: &BRICK,
    wall_colours: SNAKE_LAWN_WALL_COLOURS,
    tune: Tune::Snake,
};

/// In the order of the files in `levels/snake/`.
static GARDENS: [Look; 5] = [
    Look {
        colours: SNAKE_ORCHARD_COLOURS,
        chequer: SNAKE_ORCHARD_16,
        patch: SNAKE_ORCHARD_PATCH,
        material: &HEDGE,
        wall_colours: SNAKE_ORCHARD_WALL_COLOURS,
        tune: Tune::Snake,
    },
    Look {
        colours: SNAKE_POND_COLOURS,
        chequer: SNAKE_POND_16,
        patch: SNAKE_POND_PATCH,
        material: &STONE,
        wall_colours: SNAKE_POND_WALL_COLOURS,
        tune: Tune::Harbour,
    },
    Look {
        colours: SNAKE_COURT_COLOURS,
        chequer: SNAKE_COURT_16,
        patch: SNAKE_COURT_PATCH,
        material: &BRICK,
        wall_colours: SNAKE_COURT_WALL_COLOURS,
        tune: Tune::Cogs,
    },
    Look {
        colours: SNAKE_BERRY_COLOURS,
        chequer: SNAKE_BERRY_16,
        patch: SNAKE_BERRY_PATCH,
        material: &HEDGE,
        wall_colours: SNAKE_BERRY_WALL_COLOURS,
        tune: Tune::Polka,
    },
    Look {
        colours: SNAKE_MOON_COLOURS,
        chequer: SNAKE_MOON_16,
        patch: SNAKE_MOON_PATCH,
        material: &STONE,
        wall_colours: SNAKE_MOON_WALL_COLOURS,
        tune: Tune::Moon,
    },
];

impl Look {
    /// Gardens beyond the last look start again with the first.
    pub fn of_garden(index: usize) -> &'static Self {
        &GARDENS[index % GARDENS.len()]
    }

    pub fn of_stage(stage: &Stage) -> &'static Self {
        Self::of_garden(garden_of(stage))
    }

    /// Each mode borrows the garden that teaches it.
    pub fn of_endless(setup: Setup) -> &'static Self {
        match setup.mode {
            Mode::Classic => &LAWN,
            Mode::Maze(_) => &GARDENS[0],
            Mode::Portals => &GARDENS[1],
            Mode::Rival => &GARDENS[4],
        }
    }

    /// How its map looks.
    pub fn country(&self) -> MapLook {
        let wall = self.material.0.frame(WALL_ACROSS);
        MapLook {
            ground: self.chequer,
            border: wall.in_palette(self.wall_colours),
            landmarks: [FLOWERS.frame(0), SNAKE_FRUIT_16.frame(0)],
        }
    }

    pub fn backdrop(&self, grid: Grid) -> Picture {
        match grid {
            Grid::Small => self.chequer,
            Grid::Medium => SNAKE_GROUND_12.in_palette(self.colours),
            Grid::Large => SNAKE_GROUND_8.in_palette(self.colours),
        }
    }

    /// The tiles of a bare cell, if it has any.
    pub fn patch(&self, grid: Grid, cell: Cell) -> Option<Picture> {
        match (grid, parity(cell)) {
            (Grid::Medium, 0) => Some(self.patch),
            (Grid::Medium, 3) => Some(SNAKE_ODD_PATCH.in_palette(self.colours)),
            _ => None,
        }
    }

    pub fn wall(&self, grid: Grid, cell: Cell, sides: Sides) -> Picture {
        let Material(small, medium, large) = self.material;
        let walls = match grid {
            Grid::Small => small.frame(sides.wall_frame()),
            Grid::Medium => medium[parity(cell)],
            Grid::Large => large.frame(sides.wall_frame()),
        };
        walls.in_palette(self.wall_colours)
    }
}
