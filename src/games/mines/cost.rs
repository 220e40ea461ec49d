//! The cycles that Mines charges for its own work, beside the [shared costs](crate::cost).

pub(super) use crate::cost::*;

table! {
    Job {
        DEAL = 118_000;
        /// The dealer's last slice, with opening its board and saving that.
        HAND_OVER_DEAL = 55_000;
        MINES_HINT = 95_000;
        MINES_SCORING = 80_000;
        MINES_SEEK = 70_000;
        MINES_REPLAY_LIST = 60_000;
    }
    Update {
        /// A move, and showing it.
        MINES_MOVE = 37_000;
        MINES_JUMP = 58_000;
        /// Showing a move of a replay.
        SHOW_MINES_MOVE = 12_000;
    }
    Stage {
        /// Looking for what lies beyond the edges of a Mines board.
        STAGE_MINES_SIGNS = 5_000;
        /// Finding the cells to mark in a lesson's example.
        STAGE_MINES_EXAMPLE = 12_000;
    }
}
