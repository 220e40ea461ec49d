//! The cycles that Craters charges for its own work, beside the [shared costs](crate::cost).

pub(super) use crate::cost::*;

/// More for a turn or an undo, for each bomb that the level starts with.
pub(super) const BOMB_CYCLES: i32 = 3_200;

table! {
    Job {
        CRATERS_JUDGE = 90_000;
        CRATERS_SOLVER = 170_000;
        CRATERS_TRAIL = 70_000;
        UNTOUCHED_PIECES = 60_000;
        CRATERS_RESUME = 55_000;
        DEAD_END_SEARCH = 32_000;
        ENCODE_LEVEL = 60_000;
        DECODE_LEVEL = 50_000;
    }
    Update {
        /// The moves of a frame, made or made again.
        CRATERS_TURN = 30_000;
        CRATERS_UNDO = 32_000;
        /// Reading the saved game, to mark it as hinted.
        READ_CRATERS_GAME = 45_000;
        PACK_CRATERS_GAME = 20_000;
        /// A winning move in a level of the shelf, with keeping the way there.
        KEEP_SOLUTION = 110_000;
        /// A change in the editor, with packing it for the save.
        EDIT_LEVEL = 35_000;
        /// A step of resizing or sliding a level, which may change every cell.
        RESHAPE_LEVEL = 60_000;
    }
    Stage {
        /// Finding what has changed on the board, which a rewind may change all over.
        STAGE_CRATERS = 10_000;
    }
}
