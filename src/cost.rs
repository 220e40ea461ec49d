//! What everything costs on the console, in cycles, and a frame's account of it.
//!
//! Nothing in the core reads a clock. Whatever takes long charges its entry in
//! this table to the frame's [`Budget`], and drawing and saving use what is left.

use core::task::Poll;

use quadrille_rules::Job;

// A slice of a job.
pub const DEAL: i32 = 100_000;
/// The dealer's last slice, which only hands the board over.
pub const HAND_OVER_DEAL: i32 = 10_000;
pub const MINES_HINT: i32 = 70_000;
pub const MINES_SCORING: i32 = 70_000;
pub const MINES_SEEK: i32 = 70_000;
pub const MINES_REPLAY_LIST: i32 = 60_000;
pub const CRATERS_JUDGE: i32 = 90_000;
pub const CRATERS_SOLVER: i32 = 110_000;
pub const CRATERS_TRAIL: i32 = 70_000;
pub const CRATERS_RESUME: i32 = 45_000;
pub const DEAD_END_SEARCH: i32 = 25_000;
pub const ENCODE_LEVEL: i32 = 60_000;
pub const DECODE_LEVEL: i32 = 50_000;
pub const QR_CODE: i32 = 60_000;
pub const SNAKE_PILOT: i32 = 30_000;
pub const SAVE: i32 = 22_000;
pub const SAVE_TO_FLASH: i32 = 75_000;

// Done at once.
pub const MINES_MOVE: i32 = 25_000;
pub const CRATERS_UNDO: i32 = 22_500;
/// Unpacking a level of the shelf, and starting on its thumbnail.
pub const OPEN_LEVEL: i32 = 30_000;
/// A change in the editor, with packing it for the save.
pub const EDIT_LEVEL: i32 = 35_000;
/// A step of resizing or sliding a level, which may change every cell.
pub const RESHAPE_LEVEL: i32 = 60_000;
/// Putting Snake's scoreboards, when all are in use.
pub const PUT_SCORES: i32 = 60_000;
/// A game reading its records again.
pub const LOAD_GAME: i32 = 100_000;
/// Each byte of a record that is put.
pub const PUT_BYTE: i32 = 32;
/// Each cell of a saved snake that is retraced.
pub const RETRACE_SNAKE_CELL: i32 = 200;

// Setting out the scene.
/// A tile, with the choice of its picture.
pub const STAGE_TILE: i32 = 350;
pub const STAGE_SPRITE: i32 = 1000;
/// Choosing the tiles of one cell of Snake's field.
pub const STAGE_SNAKE_CELL: i32 = 1200;

// Uploading the board.
pub const UPLOAD_ENTRY: i32 = 720;
/// More for an entry whose tile agb must load into video memory.
pub const LOAD_TILE: i32 = 900;
/// More for an entry that replaces the last use of a tile.
pub const FREE_TILE: i32 = 850;

// Listing the interface.
pub const LIST_ITEM: i32 = 1400;
pub const LIST_GLYPH: i32 = 170;
pub const MARK_CHANGED_ITEM: i32 = 300;

// Painting the interface.
pub const PAINT_BAND: i32 = 700;
pub const PAINT_ITEM: i32 = 30;
pub const PAINT_RECTANGLE: i32 = 90;
pub const PAINT_FILLED_TILE: i32 = 62;
pub const PAINT_FILLED_ROW: i32 = 14;
pub const PAINT_LETTER: i32 = 75;
pub const PAINT_GLYPH: i32 = 70;
pub const PAINT_GLYPH_ROW: i32 = 36;
pub const PAINT_BIT: i32 = 20;
/// Clearing a tile, copying it out, and the ROM's copy to video memory.
pub const PAINT_TILE: i32 = 210;

/// The cycles that one frame's work has used so far.
pub(crate) struct Budget {
    spent: i32,
}

impl Budget {
    pub const fn new() -> Self {
        Self { spent: 0 }
    }

    pub fn spent(&self) -> i32 {
        self.spent
    }

    /// Charges for something that was done at once.
    pub fn spend(&mut self, cycles: i32) {
        self.spent += cycles;
    }

    /// Does a slice of `job`, and charges for it. Every job is run this way.
    pub fn run<I, J: Job<I>>(&mut self, job: &mut J, input: I, cycles: i32) -> Poll<J::Output> {
        self.spend(cycles);
        job.work(input)
    }
}
