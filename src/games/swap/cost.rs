//! The cycles that Swap charges for its own work, beside the [shared costs](crate::cost).

use quadrille_rules::swap::Board;

pub(super) use crate::cost::*;

/// With this many, a hint on any board of the book takes at most three frames.
pub(super) const HINT_SLICES_A_FRAME: usize = 3;

table! {
    Job {
        /// One position looked up in a table of wins.
        SWAP_HINT = 24_000;
        /// One position looked over for a jam.
        SWAP_JAM = 20_000;
    }
    Update {
        /// A move, made or taken back, with finding the next choices.
        SWAP_MOVE = 12_000;
        /// The same in a short row, with looking up which of the choices lose.
        SWAP_GUIDED_MOVE = 20_000;
        PACK_SWAP_GAME = 15_000;
    }
    Stage {
        /// Placing a cell of Swap's board, and its ball.
        STAGE_SWAP_CELL = 900;
    }
}

pub(super) fn stage(board: &Board) -> Cost {
    board.cells.count() as i32 * STAGE_SWAP_CELL
}
