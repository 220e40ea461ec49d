//! The food that a stage serves. Nothing about it is random.

use super::{Cell, CellSet, Fruit, Game, Meal, Stage, Tick};
use crate::Direction;

/// Runaway fruit bolts from a head that is this near.
const FRIGHT: u8 = 4;

impl Game {
    pub fn fruit(&self) -> Fruit {
        self.stage().map_or(Fruit::Plain, |stage| stage.fruit)
    }

    /// The cells on which food may appear now.
    pub(super) fn free_beds(&self) -> CellSet {
        self.vacant() & &self.field.beds
    }

    /// `wanted` or, if that is taken, the next free bed in reading order, round and round.
    fn place_for(&self, wanted: Cell) -> Option<Cell> {
        let mut free = self.free_beds();
        self.food.cells().for_each(|piece| free.remove(piece));
        free.first_from(wanted)
    }

    /// With no food left, sets out the next piece, or the rest of a bunch.
    pub(super) fn serve(&mut self, stage: &Stage) {
        if !self.food.pieces.is_empty() || stage.food_order.is_empty() {
            return;
        }
        let first = usize::from(self.served);
        let count = match stage.fruit {
            Fruit::Ordered => Fruit::BUNCH - first % Fruit::BUNCH,
            _ => 1,
        };
        for number in first..first + count {
            let place = self.place_for(stage.food_order[number % stage.food_order.len()]);
            self.food.pieces.extend(place);
        }
    }

    pub(super) fn tend_served_food(&mut self, stage: &Stage, tick: &mut Tick) {
        for seat in 0..self.seats.len() {
            match tick.meal(seat) {
                Some(Meal::Food) => self.served = self.served.wrapping_add(1),
                Some(Meal::Unripe) => self.move_unripe(self.last_seen(seat).head),
                _ => {}
            }
        }
        if stage.fruit == Fruit::Runaway && !tick.is_dash && self.ticks.is_multiple_of(2) {
            tick.fled = self.flee();
        }
    }

    /// It goes to the opposite place on the grid, out of the biter's way.
    fn move_unripe(&mut self, bitten: Cell) {
        let grid = self.field.grid;
        let opposite = Cell::new(grid.columns() - 1 - bitten.x, grid.rows() - 1 - bitten.y);
        let place = self.place_for(opposite);
        match (self.food.pieces.iter_mut().find(|it| **it == bitten), place) {
            (Some(piece), Some(place)) => *piece = place,
            _ => self.food.eat(bitten),
        }
    }

    /// Moves the fruit a cell further from the player, if it is frightened and
    /// has one to go to. Returns the cell that it left.
    fn flee(&mut self) -> Option<Cell> {
        let from = *self.food.pieces.first()?;
        let lead = |cell| self.field.distance(self.player().head, cell);
        if lead(from) > FRIGHT {
            return None;
        }
        let (beds, heading) = (self.free_beds(), self.player().heading);
        // Running straight ahead of the snake gives it a fair chase.
        let ways: [Direction; 4] = [0, 1, 3, 2].map(|quarters| heading.turned(quarters));
        let cells = ways.map(|way| self.field.grid.neighbour(from, way));
        let is_escape = |&cell: &Cell| beds.contains(cell) && lead(cell) > lead(from);
        self.food.pieces[0] = cells.into_iter().find(is_escape)?;
        Some(from)
    }
}
