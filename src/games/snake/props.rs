//! The sprites of all that is not a snake: food, things, plates, gates, portals and the exit.

use super::tileset::{SPRITE, Tileset};
use crate::ui::art::{POINTER, SNAKE_NUMBER, SPARKLE};
use crate::ui::{Picture, Scene};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, Fruit, Game, Meal, Opens, Thing};

/// The bonus fruit blinks for this many ticks before it goes.
const BONUS_WARNING: u8 = 8;
/// Gates give a warning for this many ticks before they swing.
pub(super) const GATE_WARNING: u8 = 4;

pub(super) struct Props<'a> {
    pub scene: &'a mut Scene,
    pub game: &'a Game,
    pub tileset: &'static Tileset,
}

impl Props<'_> {
    /// Centres a sprite of the usual size on a cell, and then moves it.
    fn put(&mut self, picture: Picture, cell: Cell, (across, down): (i32, i32)) {
        let (x, y) = self.tileset.middle(cell);
        self.scene
            .sprite(picture, x - SPRITE / 2 + across, y - SPRITE / 2 + down);
    }

    /// `fled` is the cell from which a runaway fruit has come `pixels`.
    pub fn stage_food(&mut self, fled: Option<Cell>, pixels: i32) {
        let (frames, tileset) = (self.scene.frames(), self.tileset);
        let (pieces, fruit) = (&self.game.food().pieces, self.game.fruit());
        for (index, &cell) in pieces.iter().enumerate() {
            let hop = i32::from((frames / 8 + u32::from(cell.x + cell.y)) % 8 < 2);
            match fruit {
                Fruit::Plain => self.put(tileset.fruit(Meal::Food), cell, (0, -hop)),
                Fruit::Ordered => self.stage_numbered(cell, index, pieces.len()),
                Fruit::Runaway => {
                    let from = fled.unwrap_or(cell);
                    let lag = |from: u8, to: u8| {
                        (i32::from(from) - i32::from(to)) * (tileset.cell - pixels)
                    };
                    let stride = if fled.is_some() {
                        frames / 2
                    } else {
                        frames / 16
                    };
                    self.put(
                        tileset.runner(stride),
                        cell,
                        (lag(from.x, cell.x), lag(from.y, cell.y)),
                    );
                }
            }
        }
        let Some(bonus) = self.game.food().bonus else {
            return;
        };
        let blinks = bonus.ticks_left <= BONUS_WARNING && !self.scene.is_calm();
        if !(blinks && frames / 4 % 4 == 3) {
            self.put(tileset.fruit(Meal::Bonus), bonus.cell, (0, 0));
        }
        self.sparkle(bonus.cell);
    }

    fn sparkle(&mut self, cell: Cell) {
        let corner = (SPRITE - self.tileset.cell) / 2 - 2;
        let picture = SPARKLE.frame(self.scene.frames() as usize / 8 % 4);
        self.put(picture, cell, (corner, corner));
    }

    /// Only the ripe one is red, and it never keeps still.
    fn stage_numbered(&mut self, cell: Cell, index: usize, left: usize) {
        if index == 0 {
            let hop = (self.scene.frames() / 8 % 2) as i32;
            self.put(self.tileset.fruit(Meal::Food), cell, (0, -hop));
            self.sparkle(cell);
        } else {
            self.put(self.tileset.fruit(Meal::Unripe), cell, (0, 0));
        }
        let number = SNAKE_NUMBER.frame((Fruit::BUNCH + index).saturating_sub(left));
        let corner = SPRITE / 2 + 2;
        self.put(number, cell, (corner, corner - 1));
    }

    /// What lies on the ground of a stage, and is hidden by any snake that is on it. An open
    /// gate shows a warning before the beat shuts it, and a shut one rattles before it opens.
    pub fn stage_ground(&mut self) {
        let (game, tileset, frames) = (self.game, self.tileset, self.scene.frames());
        let Some(stage) = game.stage() else {
            return;
        };
        let is_bare = |cell| game.snakes().all(|(_, snake)| !snake.cells.contains(cell));
        for &plate in stage.plates {
            if !game.player().cells.contains(plate) {
                self.put(tileset.plate(), plate, (0, 0));
            }
        }
        for (_, cell, thing) in game.things().filter(|it| it.2 != Thing::Butterfly) {
            self.put(tileset.thing(thing, 0), cell, (0, 0));
        }
        let is_near_beat = game.ticks_to_beat() <= GATE_WARNING && game.outcome().is_none();
        let rattle = i32::from(is_near_beat) * (frames / 4 % 2) as i32;
        for gate in stage.layout.gates.iter().filter(|gate| is_bare(gate.cell)) {
            let (picture, lift) = match (game.field().open.contains(gate.cell), gate.opens) {
                (true, Opens::ByPlate) => (tileset.open_gate(false), 0),
                (false, Opens::ByPlate) => (tileset.plate_gate(), 0),
                (true, _) => (tileset.open_gate(is_near_beat), 0),
                (false, _) => (tileset.shut_gate(), rattle),
            };
            self.put(picture, gate.cell, (0, -lift));
        }
    }

    /// Portals, butterflies and the exit, which cover a snake.
    pub fn stage_overhead(&mut self) {
        let (game, frames) = (self.game, self.scene.frames());
        for (pair, mouths) in game.field().portals.iter().enumerate() {
            for &cell in mouths {
                self.put(self.tileset.portal(pair, frames), cell, (0, 0));
            }
        }
        let Some(stage) = game.stage() else {
            return;
        };
        for (_, cell, thing) in game.things().filter(|it| it.2 == Thing::Butterfly) {
            let beat = frames / 8 + u32::from(cell.x);
            self.put(
                self.tileset.thing(thing, beat),
                cell,
                (0, -((beat / 2 % 2) as i32)),
            );
        }
        let is_open = game.exit().is_some();
        self.put(self.tileset.exit(is_open, frames), stage.exit, (0, 0));
        if is_open && game.outcome().is_none() {
            let (grid, Cell { x, y }) = (stage.layout.grid, stage.exit);
            let way = match (x, y) {
                (0, _) => Direction::Left,
                (_, 0) => Direction::Up,
                _ if x + 1 == grid.columns() => Direction::Right,
                _ => Direction::Down,
            };
            let gap = self.tileset.cell / 2 + 9 + (frames / 8 % 3) as i32;
            let (across, down) = way.offset();
            self.put(
                POINTER.frame(way as usize),
                stage.exit,
                (-across * gap, -down * gap),
            );
        }
    }
}
