//! Food and the bonus fruit: when they appear, where, and what they are worth.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Cell, CellSet, Feeding, Grid, Setup, Stage};
use crate::random::Random;

/// While this many pieces lie about, timed food skips its turn.
pub(super) const MAX_FOOD: usize = 8;
pub(super) const TICKS_PER_PIECE: u8 = 20;
pub(super) const PIECES_PER_BONUS: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Food,
    Bonus,
    /// Ordered fruit, out of its turn. It only makes a snake longer.
    Unripe,
    Toadstool,
    Key,
}

impl Meal {
    /// Points, before the multiplier.
    pub const fn worth(self) -> u16 {
        match self {
            Self::Food => 1,
            Self::Bonus => 5,
            Self::Unripe | Self::Toadstool | Self::Key => 0,
        }
    }

    /// The cells that it adds to a snake, one on each move.
    pub fn growth(self, stage: Option<&Stage>) -> i8 {
        match self {
            Self::Food | Self::Bonus | Self::Unripe => stage.map_or(1, |stage| stage.growth),
            Self::Toadstool => -4,
            Self::Key => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub cell: Cell,
    pub ticks_left: u8,
}

impl Bonus {
    /// Long enough to cross the grid from corner to corner.
    pub const fn lifetime(grid: Grid) -> u8 {
        grid.columns() + grid.rows()
    }
}

/// Everything on the field that can be eaten.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Food {
    pub pieces: Vec<Cell, MAX_FOOD>,
    pub bonus: Option<Bonus>,
    pub(super) ticks_since_piece: u8,
    /// The pieces that the player has eaten toward the next bonus fruit.
    pub(super) streak: u8,
}

impl Food {
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.pieces
            .iter()
            .copied()
            .chain(self.bonus.map(|bonus| bonus.cell))
    }

    pub(super) fn meal_at(&self, cell: Cell) -> Option<Meal> {
        if self.pieces.contains(&cell) {
            return Some(Meal::Food);
        }
        self.bonus
            .filter(|bonus| bonus.cell == cell)
            .map(|_| Meal::Bonus)
    }

    pub(super) fn eat(&mut self, cell: Cell) {
        self.pieces.retain(|&piece| piece != cell);
        self.bonus.take_if(|bonus| bonus.cell == cell);
    }

    pub(super) fn count_toward_bonus(&mut self) {
        self.streak = (self.streak + 1).min(PIECES_PER_BONUS);
    }

    /// Lets a tick pass, unless this `is_dash`, and sets out what is due on the
    /// cells that `vacant` gives. Returns whether a bonus fruit appeared.
    pub(super) fn restock(
        &mut self,
        setup: Setup,
        is_dash: bool,
        vacant: impl Fn() -> CellSet,
        random: &mut Random,
    ) -> bool {
        let ticks = u8::from(!is_dash);
        self.bonus.take_if(|bonus| {
            bonus.ticks_left -= ticks;
            bonus.ticks_left == 0
        });
        self.ticks_since_piece += ticks;
        let on_the_interval = self.ticks_since_piece == TICKS_PER_PIECE;
        if on_the_interval {
            self.ticks_since_piece = 0;
        }
        if self.pieces.is_empty() || on_the_interval && setup.feeding == Feeding::Timed {
            self.add_piece(&vacant(), random);
        }
        if self.streak < PIECES_PER_BONUS || self.bonus.is_some() {
            return false;
        }
        self.streak = 0;
        let ticks_left = Bonus::lifetime(setup.grid);
        self.bonus = self
            .pick(&vacant(), random)
            .map(|cell| Bonus { cell, ticks_left });
        self.bonus.is_some()
    }

    pub(super) fn add_piece(&mut self, vacant: &CellSet, random: &mut Random) {
        let mut cell = self.pick(vacant, random);
        if cell.is_none() && self.pieces.is_empty() {
            // There must be food, so the last cell cannot be left to the bonus.
            cell = self.bonus.take().map(|bonus| bonus.cell);
        }
        if !self.pieces.is_full() {
            self.pieces.extend(cell);
        }
    }

    /// Counting to a random free cell takes the same time on a nearly full
    /// board, where trying cells until one is free would not.
    fn pick(&self, vacant: &CellSet, random: &mut Random) -> Option<Cell> {
        let free = vacant.without(&self.cells().collect());
        free.nth(random.below(free.count()))
    }

    /// Whether play could have left things like this, with food only on `vacant`.
    pub(super) fn fits(&self, setup: Setup, vacant: &CellSet) -> bool {
        let mut free = *vacant;
        let claim = |cell| {
            let was_free = setup.grid.contains(cell) && free.contains(cell);
            if was_free {
                free.remove(cell);
            }
            was_free
        };
        let lifetimes = 1..=Bonus::lifetime(setup.grid);
        self.cells().all(claim)
            && (setup.feeding == Feeding::Timed || self.pieces.len() <= 1)
            && self
                .bonus
                .is_none_or(|bonus| lifetimes.contains(&bonus.ticks_left))
            && self.ticks_since_piece < TICKS_PER_PIECE
            && self.streak <= PIECES_PER_BONUS
    }
}
