//! What everything costs on the console, in cycles, and a frame's account of it.
//!
//! Nothing in the core reads a clock. Jobs, the canvas and the shell charge entries of
//! this table, or of a game's own, to the frame's [`Budget`]. Drawing and saving use what is left.
//! Each entry is an upper bound: the emulator test `costs` profiles the ROM, and
//! fails if a [`Part`] of any frame took longer than it was charged for.

use core::ops::Mul;
use core::task::Poll;

use quadrille_rules::Job;

/// The part of a frame's work that an entry is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A slice of a job.
    Job,
    /// What a screen's update does at once.
    Update,
    /// Setting out the scene.
    Stage,
    /// Listing the interface.
    List,
    /// Painting the interface.
    Paint,
    /// Handing the board's changes to agb.
    Board,
    /// Handing the sprites to agb.
    Sprites,
    /// Writing the frame before to video memory, in the VBlank that this one starts with.
    Commit,
    /// All else.
    Rest,
}

/// A line of the table.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The most that one takes.
    pub cycles: i32,
    /// What it is for.
    pub part: Part,
    /// The name of its constant.
    pub name: &'static str,
}

/// Makes a constant for each line, and lists them all in `TABLE`.
macro_rules! table {
    ($($part:ident { $($(#[$doc:meta])* $name:ident = $cycles:literal;)* })*) => {
        $($($(#[$doc])* pub(crate) const $name: Cost =
            Cost::of(&Entry { name: stringify!($name), part: Part::$part, cycles: $cycles });
        )*)*

        pub(crate) const TABLE: &[&Entry] = &[$($($name.entry,)*)*];
    };
}
pub(crate) use table;

table! {
    Job {
        /// One part of the proof of a trophy.
        TROPHY = 60_000;
        /// Copying a new session from ROM, and a part of its reading the save.
        MAKE_SESSION = 185_000;
        LOAD_GAME = 165_000;
        QR_CODE = 80_000;
        SAVE = 25_000;
        SAVE_TO_FLASH = 75_000;
    }
    Update {
        /// Any screen's update.
        UPDATE = 11_000;
        /// More on a frame with a press or a repeat.
        PRESS = 17_000;
        /// Handing the input to another screen, and more if that has a scene of its own.
        CHANGE_SCREEN = 14_000;
        NEW_SCREEN = 92_000;
        /// A game summing up its records, for its menu or the home screen.
        READ_PROGRESS = 45_000;
        /// Making a report, and laying it out.
        OPEN_RESULT = 36_000;
        ERASE = 75_000;
        /// Saving a game, or whether its clock runs, besides putting the bytes.
        AUTOSAVE = 8_000;
        /// Setting up a game or a round, or reading one from the save.
        BEGIN_PLAY = 100_000;
        /// A move of the idle demo.
        DEMO_MOVE = 55_000;
        /// Unpacking a level of the shelf, and starting on its thumbnail.
        OPEN_LEVEL = 30_000;
        /// A change in the lobby or in a linked game, such as a new offer.
        LINK_CHANGE = 20_000;
        /// Reading a month of the calendar.
        READ_MONTH = 25_000;
        /// Choosing which trophies to announce.
        ANNOUNCE_TROPHY = 15_000;
        /// Each byte of a record that is put.
        PUT_BYTE = 32;
    }
    Stage {
        /// Any screen's staging.
        STAGE = 7_000;
        /// Blanking the board for a new screen.
        CLEAR_BOARD = 12_000;
        STAGE_TILE = 330;
        STAGE_SPRITE = 600;
        /// Looking along a row of a board for the cells that have changed.
        STAGE_ROW = 2_000;
        /// Choosing the picture of one cell of a board or a thumbnail.
        STAGE_CELL = 350;
        /// Choosing the pictures of a level's preview.
        STAGE_PREVIEW = 10_000;
        /// Finding the trophies that sparkle.
        STAGE_NEW_TROPHIES = 12_000;
    }
    List {
        /// Any screen's list.
        LIST = 6_000;
        /// Making a report and its rows again.
        LIST_RESULT = 20_000;
        /// Working out the times of one row of splits.
        LIST_SPLIT = 6_000;
        /// Working out the days of the calendar.
        LIST_MONTH = 15_000;
        /// A shape or a line, even one that is left out, and more for text that is formatted.
        LIST_SHAPE = 800;
        LIST_TEXT = 1_000;
        LIST_GLYPH = 135;
        /// More for one that is not plain ASCII.
        LOOK_UP_GLYPH = 450;
        /// More for one in a paragraph.
        WRAP_GLYPH = 80;
        MARK_CHANGED_ITEM = 400;
    }
    Paint {
        /// Getting ready to paint.
        PAINT = 1_500;
        PAINT_BAND = 1_500;
        PAINT_ITEM = 32;
        PAINT_RECTANGLE = 160;
        /// A tile that a rectangle touches.
        PAINT_FILLED_TILE = 38;
        /// A row of pixels in a tile that a rectangle does not cover.
        PAINT_FILLED_ROW = 13;
        PAINT_LETTER = 155;
        PAINT_GLYPH_ROW = 58;
        PAINT_BIT = 20;
        /// Clearing a tile, and copying it out.
        PAINT_TILE = 125;
    }
    Board {
        /// Looking for the entries that have changed, and more for a row that may have some.
        UPLOAD = 3_500;
        UPLOAD_ROW = 1_350;
        UPLOAD_ENTRY = 940;
        /// More for an entry whose tile agb must load into video memory.
        LOAD_TILE = 800;
    }
    Sprites {
        /// Any list of sprites.
        SHOW_SPRITES = 3_400;
        SHOW_SPRITE = 580;
        /// agb lets go of each two frames later.
        RELEASE_SPRITE = 70;
        /// The first use of a picture on a screen, and each of its tiles.
        LOAD_SPRITE = 3_000;
        LOAD_SPRITE_TILE = 300;
        /// Letting a picture go, between screens.
        FORGET_SPRITE = 600;
    }
    Commit {
        COMMIT = 6_000;
        /// The board's map, if any entry changed. It allows for a long search of agb's table of tiles.
        COPY_MAP = 8_000;
        /// A tile of the board that has lost its last use.
        FREE_TILE = 1_400;
        /// A tile of the interface or the backdrop.
        COPY_TILE = 101;
        COPY_PALETTE = 600;
        /// Rearranging a row of the backdrop's map, and putting them all back.
        COPY_BACKDROP_ROW = 2_000;
        RESTORE_BACKDROP = 8_000;
    }
    Rest {
        /// Sound, interrupts, the buttons and the trace.
        REST = 66_000;
        /// The link cable, with its interrupts, while it is in use.
        LINK = 16_800;
    }
}

/// Drawing that can wait stops when the frame has been charged this much.
/// Charges are upper bounds, so such a frame is about 40% busy.
pub(crate) const USUAL_LIMIT: i32 = REST.cycles + 118_000;
/// Nothing is drawn that could take a frame's charges past this. A frame is 280,896 cycles.
pub(crate) const HARD_LIMIT: i32 = 278_000;

/// One of an entry, or several.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub entry: &'static Entry,
    pub cycles: i32,
}

impl Cost {
    pub const fn of(entry: &'static Entry) -> Self {
        Self {
            entry,
            cycles: entry.cycles,
        }
    }

    /// For an entry that grows with its input.
    pub const fn plus(self, cycles: i32) -> Self {
        Self {
            cycles: self.cycles + cycles,
            ..self
        }
    }
}

impl Mul<Cost> for i32 {
    type Output = Cost;

    fn mul(self, cost: Cost) -> Cost {
        Cost {
            cycles: self * cost.cycles,
            ..cost
        }
    }
}

/// The cycles that one frame's work has used so far.
#[derive(Clone)]
pub struct Budget {
    spent: i32,
    /// Whether jobs sit this frame out, because the interface cannot get in beside them.
    pub(crate) holds_jobs: bool,
    /// The same by entry, which only a desktop has time to keep.
    #[cfg(not(target_os = "none"))]
    charges: heapless::LinearMap<&'static Entry, i32, 128>,
}

impl Budget {
    pub(crate) const fn new() -> Self {
        Self {
            spent: 0,
            holds_jobs: false,
            #[cfg(not(target_os = "none"))]
            charges: heapless::LinearMap::new(),
        }
    }

    /// All that has been charged.
    pub fn spent(&self) -> i32 {
        self.spent
    }

    /// Each entry that has been charged, with its cycles.
    #[cfg(not(target_os = "none"))]
    pub fn charges(&self) -> impl Iterator<Item = (&'static Entry, i32)> {
        let charges = self.charges.iter().map(|(&entry, &cycles)| (entry, cycles));
        charges.filter(|&(_, cycles)| cycles > 0)
    }

    /// Charges for something that was done at once.
    #[inline]
    pub(crate) fn spend(&mut self, cost: Cost) {
        self.spent += cost.cycles;
        #[cfg(not(target_os = "none"))]
        match self.charges.get_mut(cost.entry) {
            Some(cycles) => *cycles += cost.cycles,
            None => _ = self.charges.insert(cost.entry, cost.cycles),
        }
    }

    #[inline]
    pub(crate) fn spend_any(&mut self, cost: Option<Cost>) {
        cost.into_iter().for_each(|cost| self.spend(cost));
    }

    /// Does a slice of `job`, and charges for it. Every job is run this way.
    pub(crate) fn run<I, J: Job<I>>(
        &mut self,
        job: &mut J,
        input: I,
        cost: Cost,
    ) -> Poll<J::Output> {
        if self.holds_jobs {
            return Poll::Pending;
        }
        self.spend(cost);
        Self::slice(job, input)
    }

    /// Not inlined, so that a profile shows all jobs under one name.
    #[inline(never)]
    fn slice<I, J: Job<I>>(job: &mut J, input: I) -> Poll<J::Output> {
        job.work(input)
    }
}
