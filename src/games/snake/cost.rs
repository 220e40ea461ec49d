//! The cycles that Snake charges for its own work, beside the [shared costs](crate::cost).

pub(super) use crate::cost::*;

/// More for saving each cell of the snakes.
pub(super) const PACKED_CELL_CYCLES: i32 = 200;
/// More for a move on a stage, and for looking whether it has ringed a butterfly.
pub(super) const GOAL_CYCLES: i32 = 8_000;
pub(super) const RING_CYCLES: i32 = 50_000;
/// More for placing each of a stage's things, plates and gates.
pub(super) const PROP_CYCLES: i32 = 300;

table! {
    Job {
        SNAKE_PILOT = 96_000;
    }
    Update {
        /// Putting a game of Snake.
        SAVE_SNAKES = 10_000;
        /// Each snake of a tick, with the food that it may call for.
        MOVE_SNAKE = 8_000;
    }
    Stage {
        /// Choosing the tiles of one cell of Snake's field.
        STAGE_SNAKE_CELL = 1_300;
        /// Working out where the sprites of one snake go, and the cell that it may glide off.
        STAGE_SNAKE = 3_800;
        /// A row of tiles under the medium grid's walls.
        STAGE_FOOTINGS = 4_000;
    }
}
