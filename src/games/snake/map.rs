//! A miniature of a field, for the screens that choose one.

use heapless::Vec;

use super::tileset::{SPRITE, Tileset};
use crate::ui::{Colour, Interface, Picture, Rect, Scene};
use quadrille_rules::snake::{Cell, CellSet, Fruit, Grid, Layout, Meal, Opens, Stage, Start};

/// Where a plan is drawn.
#[derive(Clone, Copy)]
pub(super) struct Map {
    grid: Grid,
    rect: Rect,
    /// The side of a cell, in pixels.
    scale: i32,
}

impl Map {
    /// As large as fits in the middle of `room`.
    pub fn new(grid: Grid, room: Rect) -> Self {
        let (columns, rows) = (i32::from(grid.columns()), i32::from(grid.rows()));
        let scale = room.width / columns;
        let rect = room.inset(
            (room.width - columns * scale) / 2,
            (room.height - rows * scale) / 2,
        );
        Self { grid, rect, scale }
    }

    pub fn draw(self, walls: &[u32], portals: &[[Cell; 2]], ui: &mut Interface) {
        ui.fill(self.rect, Colour::Shade);
        self.draw_cells(walls, Colour::Muted, ui);
        for &portal in portals.as_flattened() {
            ui.rounded(self.cell(portal), Colour::Accent);
        }
    }

    fn draw_cells(self, rows: &[u32], colour: Colour, ui: &mut Interface) {
        let (Rect { x, y, .. }, columns) = (self.rect, self.grid.columns());
        // Each row in as many bytes as it needs.
        let mut bits: Vec<u8, { size_of::<CellSet>() }> = Vec::new();
        for row in &rows[..self.grid.rows().into()] {
            let bytes = &row.to_le_bytes()[..usize::from(columns).div_ceil(8)];
            bits.extend_from_slice(bytes).ok();
        }
        ui.bits(x, y, columns, self.scale as u8, colour, &bits);
    }

    /// With the player's start.
    pub fn draw_layout(self, layout: &Layout, ui: &mut Interface) {
        self.draw(layout.walls, layout.portals, ui);
        self.mark_snake(layout.starts[0], Stage::LENGTH, Colour::Good, ui);
    }

    /// All of a stage but what [`Self::stage_things`] adds.
    pub fn draw_stage(self, stage: &Stage, ui: &mut Interface) {
        self.draw_layout(&stage.layout, ui);
        for &plate in stage.plates {
            ui.fill(
                self.cell(plate).inset(self.scale / 5, self.scale / 5),
                Colour::Accent,
            );
        }
        for &rival in &stage.layout.starts[1..] {
            self.mark_snake(rival, Stage::LENGTH, Colour::Ink, ui);
        }
    }

    /// A stage's exit, gates, things and first food, in the smallest of their pictures.
    pub fn stage_things(self, stage: &Stage, scene: &mut Scene) {
        let tileset = Tileset::of(Grid::Large);
        let mut put = |picture: Picture, cell| {
            let (Rect { x, y, .. }, back) = (self.cell(cell), (SPRITE - self.scale) / 2);
            scene.front_sprite(picture, x - back, y - back);
        };
        put(tileset.exit(false, 0), stage.exit);
        for gate in stage.layout.gates {
            match gate.opens {
                Opens::ByPlate => put(tileset.plate_gate(), gate.cell),
                _ => put(tileset.shut_gate(), gate.cell),
            }
        }
        for &(cell, thing) in stage.things {
            put(tileset.thing(thing, 0), cell);
        }
        let unripe = if stage.fruit == Fruit::Ordered {
            Fruit::BUNCH - 1
        } else {
            0
        };
        for (index, &cell) in stage.food_order.iter().take(1 + unripe).enumerate() {
            match (stage.fruit, index) {
                (Fruit::Runaway, _) => put(tileset.runner(0), cell),
                (_, 0) => put(tileset.fruit(Meal::Food), cell),
                _ => put(tileset.fruit(Meal::Unripe), cell),
            }
        }
    }

    fn cell(self, Cell { x, y }: Cell) -> Rect {
        let Self { rect, scale, .. } = self;
        let along = |index: u8| i32::from(index) * scale;
        Rect::new(rect.x + along(x), rect.y + along(y), scale, scale)
    }

    pub fn mark_snake(self, start: Start, length: u8, colour: Colour, ui: &mut Interface) {
        let (head, behind) = (self.cell(start.head), (i32::from(length) - 1) * self.scale);
        let (across, down) = start.heading.offset();
        let body = Rect {
            x: head.x - across.max(0) * behind,
            y: head.y - down.max(0) * behind,
            width: head.width + across.abs() * behind,
            height: head.height + down.abs() * behind,
        };
        ui.fill(body, colour);
    }
}
