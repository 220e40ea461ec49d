//! Hunger, which makes a match or a duel a contest for food.

use super::{Game, Goal, Kind};

/// How full a snake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Belly {
    /// The ticks until it loses a cell, unless it eats or dashes.
    pub left: u8,
    /// The same, just after a meal.
    pub full: u8,
}

impl Belly {
    /// The ticks from one lost cell to the next.
    pub const TICKS_A_CELL: u8 = 8;
    /// The ticks that the extra move of a dash costs.
    pub const DASH: u8 = 3;

    pub const fn is_starving(self) -> bool {
        self.left <= Self::TICKS_A_CELL
    }
}

impl Game {
    /// Whether snakes go hungry, and the longer lives head to head.
    pub fn is_contest(&self) -> bool {
        match self.kind {
            Kind::Endless(_) => false,
            Kind::Stage(stage) => stage.goal == Goal::Duel && self.exit().is_none(),
            Kind::Round(_) => true,
        }
    }

    /// A meal lasts longer where the next is further away.
    pub(super) fn ticks_a_meal(&self) -> u8 {
        self.field.grid.columns() * 3 / 2
    }

    pub fn belly(&self, seat: usize) -> Belly {
        let full = self.ticks_a_meal();
        let left = full.saturating_sub(self.seats[seat].hunger);
        Belly { left, full }
    }

    /// A snake's hunger after a move, and whether that costs it a cell.
    pub(super) fn hunger_after(&self, hunger: u8, is_dash: bool, eats: bool) -> (u8, bool) {
        if eats || !self.is_contest() {
            return (0, false);
        }
        let hunger = hunger + if is_dash { Belly::DASH } else { 1 };
        match hunger >= self.ticks_a_meal() {
            true => (hunger - Belly::TICKS_A_CELL, true),
            false => (hunger, false),
        }
    }
}
