//! The pictures for each size of cell, and where on the screen a cell is.

use crate::ui::art::*;
use crate::ui::{Picture, TOP_BAR};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, Grid, Meal, Thing};

/// The sides of a cell that something joins: a bit for each [`Direction`].
#[derive(Clone, Copy, Default)]
pub(super) struct Sides(u8);

impl FromIterator<Direction> for Sides {
    fn from_iter<I: IntoIterator<Item = Direction>>(ways: I) -> Self {
        Self(
            ways.into_iter()
                .fold(0, |sides, way| sides | 1 << way as u8),
        )
    }
}

impl Sides {
    pub fn wall_frame(self) -> usize {
        self.0.into()
    }

    /// Bodies and bulges are drawn in the order │ ─ └ ┌ ┐ ┘, and bodies go on
    /// with ╵ ╶ ╷ ╴ and bare ground.
    fn body_frame(self) -> usize {
        const LAWN: u8 = 10;
        const FRAMES: [u8; 16] = [
            LAWN, 6, 7, 2, 8, 0, 3, LAWN, 9, 5, 1, LAWN, 4, LAWN, LAWN, LAWN,
        ];
        FRAMES[usize::from(self.0)].into()
    }
}

/// A head's frames for each direction, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Ahead,
    LookingLeft,
    LookingRight,
    Gaping,
    Dazed,
}

/// Every sprite here is this wide and high, whatever the size of a cell.
pub(super) const SPRITE: i32 = 16;

pub(super) struct Tileset {
    /// The side of a cell, in pixels.
    pub cell: i32,
    /// The longest link: it reaches from a cell's middle to the next cell's tiles.
    pub reach: i32,
    /// From the middle of a head to the tip of its nose.
    pub nose: i32,
    /// By [`parity`].
    bodies: [Picture; 4],
    head: Picture,
    tail: Picture,
    link: Picture,
    bulge: Picture,
    fruit: Picture,
    portals: [Picture; 2],
    runner: Picture,
    gate: Picture,
    exit: Picture,
    things: Picture,
}

static KITS: [Tileset; Grid::ALL.len()] = [
    Tileset {
        cell: 16,
        reach: 8,
        nose: 8,
        bodies: [SNAKE_BODY_16; 4],
        head: SNAKE_HEAD_16,
        tail: SNAKE_TAIL_16,
        link: SNAKE_LINK_16,
        bulge: SNAKE_BULGE_16,
        fruit: SNAKE_FRUIT_16,
        portals: [SNAKE_ROUND_PORTAL_16, SNAKE_POINTED_PORTAL_16],
        runner: SNAKE_RUNNER_16,
        gate: SNAKE_GATE_16,
        exit: SNAKE_EXIT_16,
        things: SNAKE_THING_12,
    },
    Tileset {
        cell: 12,
        reach: 8,
        nose: 7,
        bodies: [
            SNAKE_BODY_12_EVEN_EVEN,
            SNAKE_BODY_12_ODD_EVEN,
            SNAKE_BODY_12_EVEN_ODD,
            SNAKE_BODY_12_ODD_ODD,
        ],
        head: SNAKE_HEAD_12,
        tail: SNAKE_TAIL_12,
        link: SNAKE_LINK_12,
        bulge: SNAKE_BULGE_12,
        fruit: SNAKE_FRUIT_12,
        portals: [SNAKE_ROUND_PORTAL_12, SNAKE_POINTED_PORTAL_12],
        runner: SNAKE_RUNNER_12,
        gate: SNAKE_GATE_12,
        exit: SNAKE_EXIT_12,
        things: SNAKE_THING_12,
    },
    Tileset {
        cell: 8,
        reach: 4,
        nose: 5,
        bodies: [SNAKE_BODY_8; 4],
        head: SNAKE_HEAD_8,
        tail: SNAKE_TAIL_8,
        link: SNAKE_LINK_8,
        bulge: SNAKE_BULGE_8,
        fruit: SNAKE_FRUIT_8,
        portals: [SNAKE_ROUND_PORTAL_8, SNAKE_POINTED_PORTAL_8],
        runner: SNAKE_RUNNER_8,
        gate: SNAKE_GATE_8,
        exit: SNAKE_EXIT_8,
        things: SNAKE_THING_8,
    },
];

impl Tileset {
    pub fn of(grid: Grid) -> &'static Self {
        &KITS[grid as usize]
    }

    /// How far the tiles are set in from the cells. A 12-pixel cell is not a
    /// whole number of tiles: an even one has a single tile at its middle, and
    /// an odd one has two, which lap 2 pixels over each neighbour.
    pub fn inset(&self) -> i32 {
        self.cell % 8 / 2
    }

    /// The first tile of a column or row of cells.
    pub fn tile(&self, cell: i32) -> i32 {
        (cell * self.cell) >> 3
    }

    pub fn middle(&self, cell: Cell) -> (i32, i32) {
        let along = |index: u8| i32::from(index) * self.cell + self.cell / 2;
        (along(cell.x), TOP_BAR.height + along(cell.y))
    }

    /// A piece of body or, with no sides, bare ground.
    pub fn body(&self, cell: Cell, sides: Sides) -> Picture {
        self.bodies[parity(cell)].frame(sides.body_frame())
    }

    pub fn head(&self, way: Direction, face: Face) -> Picture {
        self.head
            .frame(way as usize * (Face::Dazed as usize + 1) + face as usize)
    }

    /// Its root is on the edge that it is moving toward.
    pub fn tail(&self, way: Direction) -> Picture {
        self.tail.frame(way as usize)
    }

    /// A straight piece of body, `length` pixels long, from the top or left edge.
    pub fn link(&self, way: Direction, length: i32) -> Picture {
        self.link
            .frame((length as usize - 1) * 2 + way as usize % 2)
    }

    pub fn bulge(&self, sides: Sides) -> Picture {
        self.bulge.frame(sides.body_frame())
    }

    pub fn fruit(&self, meal: Meal) -> Picture {
        match meal {
            Meal::Food => self.fruit.frame(0),
            Meal::Bonus => self.fruit.frame(1),
            Meal::Unripe => self.fruit.frame(0).in_palette(SNAKE_UNRIPE_COLOURS),
            Meal::Toadstool => self.things.frame(0),
            Meal::Key => self.things.frame(1),
        }
    }

    pub fn thing(&self, thing: Thing, beat: u32) -> Picture {
        match thing {
            Thing::Fruit => self.fruit(Meal::Food),
            Thing::Toadstool => self.fruit(Meal::Toadstool),
            Thing::Key => self.fruit(Meal::Key),
            Thing::Butterfly => self.things.frame(2 + beat as usize % 2),
        }
    }

    pub fn plate(&self) -> Picture {
        self.things.frame(4)
    }

    /// The gate that a plate opens, while it is shut.
    pub fn plate_gate(&self) -> Picture {
        self.things.frame(5)
    }

    pub fn runner(&self, stride: u32) -> Picture {
        self.runner.frame(stride as usize % 2)
    }

    pub fn open_gate(&self, is_about_to_shut: bool) -> Picture {
        self.gate.frame(is_about_to_shut.into())
    }

    pub fn shut_gate(&self) -> Picture {
        self.gate.frame(2)
    }

    pub fn exit(&self, is_open: bool, frames: u32) -> Picture {
        self.exit.frame(if is_open {
            1 + frames as usize / 16 % 2
        } else {
            0
        })
    }

    pub fn portal(&self, pair: usize, frames: u32) -> Picture {
        self.portals[pair].frame(frames as usize / 8 % 4)
    }
}

/// Whether the column is odd, and twice whether the row is.
pub(super) fn parity(cell: Cell) -> usize {
    usize::from(cell.x % 2 + cell.y % 2 * 2)
}
