//! The example game's records: the best win, and the unfinished game.

use crate::save::{Kind, kinds};
use serde::{Deserialize, Serialize};

use super::rules::{Board, MOST_PRESSES};
use crate::save::{Record, Region, Slots};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(15);
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![Best, Unfinished];

/// The fewest presses that won.
#[derive(Serialize, Deserialize)]
pub(crate) struct Best(pub u16);

impl Record for Best {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 4);

    fn is_valid(&self) -> bool {
        self.0 <= MOST_PRESSES
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Unfinished(pub Board);

impl Record for Unfinished {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 12);

    fn is_valid(&self) -> bool {
        self.0.presses <= MOST_PRESSES && !self.0.is_won()
    }
}

/// The longest values, which the tests show on every screen.
#[cfg(test)]
pub(crate) fn fill(save: &mut crate::save::Save) {
    let mut board = Board::deal(0);
    board.presses = MOST_PRESSES;
    save.put(&Best(MOST_PRESSES));
    save.put(&Unfinished(board));
}
