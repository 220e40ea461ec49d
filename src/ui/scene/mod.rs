//! Everything behind the interface: the backdrop, the board and the sprites.

mod board;
mod effects;
mod grid;
mod output;
mod sprites;

use board::Board;
pub(crate) use effects::Effects;
pub(crate) use grid::Grid;
use heapless::Vec;
pub(super) use output::Foreground;
use sprites::{Layer, Loaded};

use super::art::{CURSOR_CORNER, PALETTE_COLOURS, UI};
use super::frame::{
    BackdropRow, Frame, MOST_BACKDROP_ROWS, MOST_FRONT_SPRITES, MOST_SPRITES, View,
};
use super::geometry::{HEIGHT, Rect, WIDTH};
use super::interface::TOP_BAR;
use super::picture::{Palette, Picture};
use super::sprite_look::SpriteLook;
use crate::cost::{self, Budget, Cost, HARD_LIMIT, USUAL_LIMIT};
use crate::preferences::Theme;

/// How dark the scene is behind a pause menu or a question, of 16.
const DIMNESS: u8 = 7;

/// Tiles may be staged this far past the usual limit, so that they keep up during a job.
const TILES_OVERDRAFT: i32 = 30_000;
/// Flourishes leave this much of a frame for loading the sprites' pictures.
const FLOURISH_MARGIN: i32 = 30_000;

/// The hardware's positions wrap, so a far sprite would come back in.
#[inline(always)]
fn is_on_screen(picture: Picture, x: i32, y: i32) -> bool {
    x < WIDTH && y < HEIGHT && x + picture.width() > 0 && y + picture.height() > 0
}

/// The board and the backdrop stay until they are changed or a new screen
/// begins. Sprites, dimming and hiding last for one frame.
pub(crate) struct Scene {
    board: Board,
    /// The palette in each bank, and a bit for each that the screen lacks.
    banks: Vec<Palette, 16>,
    dirty_banks: u16,
    /// The bank of each palette on the board, or 0.
    bank_of: [u8; PALETTE_COLOURS.len()],
    backdrop: Option<Picture>,
    is_backdrop_dirty: bool,
    /// The rows that the screen lacks, and whether it has any.
    backdrop_rows: Vec<BackdropRow, MOST_BACKDROP_ROWS>,
    is_backdrop_rearranged: bool,
    sprites: Layer<MOST_SPRITES>,
    front_sprites: Layer<MOST_FRONT_SPRITES>,
    /// A hash of where the sprites behind the interface are.
    pose: u32,
    lift: i32,
    /// The count and the pose of the last frame's [first sprites](Self::first_sprites), if it showed any.
    first: Option<(usize, u32)>,
    loaded: Loaded,
    view: View,
    theme: Theme,
    is_calm: bool,
    is_fresh: bool,
    is_held: bool,
    is_top_bar_taken: bool,
    are_tiles_urgent: bool,
    frames: u32,
    /// The frame's budget, while it is being staged.
    budget: Budget,
    /// How many sprites the frame has been charged for showing.
    sprites_charged: i32,
}

impl Scene {
    pub(super) const fn new() -> Self {
        Self {
            board: Board::new(),
            banks: Vec::new(),
            dirty_banks: 0,
            bank_of: [0; _],
            backdrop: None,
            is_backdrop_dirty: false,
            backdrop_rows: Vec::new(),
            is_backdrop_rearranged: false,
            sprites: Layer::new(),
            front_sprites: Layer::new(),
            pose: 0,
            lift: 0,
            first: None,
            loaded: Loaded::new(),
            view: View::BLACK,
            theme: Theme::Light,
            is_calm: false,
            is_fresh: true,
            is_held: false,
            is_top_bar_taken: false,
            are_tiles_urgent: false,
            frames: 0,
            budget: Budget::new(),
            sprites_charged: 0,
        }
    }

    /// Whether the board has just been cleared, and must be drawn whole.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// The frames since this screen began, for idle animations.
    pub fn frames(&self) -> u32 {
        self.frames
    }

    /// Whether the player has turned off shake and flashes.
    pub fn is_calm(&self) -> bool {
        self.is_calm
    }

    /// Keeps a new screen dark for one more frame, because it is not all drawn yet.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    /// Charges for choosing what to draw.
    pub fn spend(&mut self, cost: Cost) {
        self.budget.spend(cost);
    }

    /// Lets this frame's tiles use all the time there is, because sprites or the player wait for them.
    pub fn hurry_tiles(&mut self) {
        self.are_tiles_urgent = true;
    }

    pub(super) fn take_tiles_urgency(&mut self) -> bool {
        core::mem::take(&mut self.are_tiles_urgent)
    }

    /// Whether the frame has time for another row of tiles. If not, leave them
    /// for the next, and [`hold`](Self::hold).
    pub fn has_time_for_tiles(&self) -> bool {
        self.budget.spent() < USUAL_LIMIT + TILES_OVERDRAFT
    }

    /// The same for tiles that take long to choose, which it charges for if there is time.
    pub fn take_time_for_tiles(&mut self, choosing: Cost) -> bool {
        let has_time = self.has_time_for_tiles();
        self.budget.spend_any(has_time.then_some(choosing));
        has_time
    }

    /// Whether the frame has time for a sprite that nobody would miss.
    pub fn has_time_for_flourish(&self) -> bool {
        let showing = self.sprite_count() * cost::SHOW_SPRITE;
        self.budget.spent() + showing.cycles < HARD_LIMIT - FLOURISH_MARGIN
    }

    /// Repeats a 32x32 picture behind everything, with a corner of it at `x`, `y`.
    pub fn backdrop(&mut self, picture: Picture, x: i32, y: i32) {
        self.view.backdrop_scroll = (-x, -y);
        if self.backdrop != Some(picture) {
            self.backdrop = Some(picture);
            self.is_backdrop_dirty = true;
            self.backdrop_rows.clear();
            self.banks[usize::from(Frame::BACKDROP_BANK)] = picture.palette;
            self.dirty_banks |= 1 << Frame::BACKDROP_BANK;
        }
    }

    pub fn has_room_for_backdrop_row(&self) -> bool {
        !self.backdrop_rows.is_full()
    }

    /// Sets out the backdrop's tiles in another order, until the backdrop is changed.
    pub fn rearrange_backdrop(&mut self, row: BackdropRow) {
        self.backdrop_rows.push(row).ok();
    }

    /// The backdrop of a menu, which drifts slowly.
    pub fn drifting_backdrop(&mut self, picture: Picture) {
        let drift = if self.is_calm {
            0
        } else {
            (self.frames / 4 % 32) as i32
        };
        self.backdrop(picture, -drift, -drift);
    }

    /// Puts the corner of the board's tile 0,0 at `x`, `y` on the screen.
    pub fn place_board(&mut self, x: i32, y: i32) {
        self.view.board_scroll = (-x, -y);
    }

    /// Slides all that is behind the interface up, for this frame. The interface
    /// must cover as much at the bottom, where there is nothing to show.
    pub fn lift(&mut self, pixels: i32) {
        self.lift = pixels;
    }

    /// Draws `picture` on the board, from a tile of its 32x32 map, which wraps.
    pub fn tiles(&mut self, column: i32, row: i32, picture: Picture) {
        let bank = match self.bank_of[usize::from(picture.palette.0)] {
            0 => self.add_bank(picture.palette),
            bank => bank,
        };
        let (mut x, mut y) = (0, row);
        let tiles = picture.tile_ids();
        self.spend(tiles.len() as i32 * cost::STAGE_TILE);
        for &tile in tiles {
            self.board.set(column + x, y, tile, bank);
            x += 1;
            if x == i32::from(picture.columns) {
                (x, y) = (0, y + 1);
            }
        }
    }

    /// Blanks a block of the board's tiles.
    pub fn clear_tiles(&mut self, column: i32, row: i32, columns: i32, rows: i32) {
        for y in row..row + rows {
            for x in column..column + columns {
                self.board.set(x, y, 0, 0);
            }
        }
        self.spend(columns * rows * cost::STAGE_TILE);
    }

    /// A sprite over the board and under the interface. Later ones cover earlier ones.
    #[inline(never)]
    pub fn sprite(&mut self, picture: Picture, x: i32, y: i32) {
        self.spend(cost::STAGE_SPRITE);
        self.pose = self.pose.rotate_left(5) ^ (x << 8 ^ y) as u32;
        let (look, at) = (SpriteLook::of(picture, self.theme), (x as i16, y as i16));
        if is_on_screen(picture, x, y) && !self.sprites.add_again(look, at.0, at.1) {
            self.sprites.add(picture, self.theme, look, at, false);
        }
    }

    /// Has `stage` set out the frame's first sprites, unless they `are_as_before`
    /// and the last frame's will do. A screen that calls it must do so on every frame.
    #[inline]
    pub fn first_sprites(&mut self, are_as_before: bool, stage: impl FnOnce(&mut Self)) {
        debug_assert_eq!(self.sprites.count(), 0);
        if let Some((count, pose)) = self.first.filter(|_| are_as_before && !self.is_fresh) {
            self.pose = pose;
            return self.sprites.keep(count);
        }
        stage(self);
        self.first = Some((self.sprites.count(), self.pose));
    }

    /// A sprite in front of the interface, such as a picture in a window.
    pub fn front_sprite(&mut self, picture: Picture, x: i32, y: i32) {
        self.add_front_sprite(picture, SpriteLook::of(picture, self.theme), x, y);
    }

    /// A cursor of four brackets in the corners of `rect`, in front of the interface.
    pub fn corners(&mut self, rect: Rect) {
        for (y, upside_down) in [(rect.y, false), (rect.bottom() - 8, true)] {
            for (x, mirrored) in [(rect.x, false), (rect.right() - 8, true)] {
                let look = SpriteLook::of(CURSOR_CORNER, self.theme).flipped(mirrored, upside_down);
                self.add_front_sprite(CURSOR_CORNER, look, x, y);
            }
        }
    }

    /// Darkens all but the interface, and takes away the front sprites so far.
    pub fn dim(&mut self) {
        self.view.darkness = DIMNESS;
        // What is dimmed gets no updates, so it might never stop holding.
        self.is_held = false;
        self.drop_front_sprites();
    }

    /// Takes away the front sprites so far, whose windows are gone.
    pub fn drop_front_sprites(&mut self) {
        self.front_sprites.clear();
    }

    /// Sets out what `stage` does but for its front sprites in the top bar, to make room for a message.
    pub fn without_top_bar(&mut self, stage: impl FnOnce(&mut Self)) {
        self.is_top_bar_taken = true;
        stage(self);
        self.is_top_bar_taken = false;
    }

    pub fn is_top_bar_taken(&self) -> bool {
        self.is_top_bar_taken
    }

    /// Hides the board, and takes away the sprites so far.
    pub fn hide_board(&mut self) {
        self.view.shows_board = false;
        self.first = None;
        self.sprites.clear();
        self.front_sprites.clear();
    }

    #[inline(never)]
    fn add_front_sprite(&mut self, picture: Picture, look: SpriteLook, x: i32, y: i32) {
        self.spend(cost::STAGE_SPRITE);
        if y < TOP_BAR.bottom() / 2 && self.is_top_bar_taken {
            return;
        }
        let at = (x as i16, y as i16);
        if is_on_screen(picture, x, y) && !self.front_sprites.add_again(look, at.0, at.1) {
            self.front_sprites.add(picture, self.theme, look, at, true);
        }
    }

    fn sprite_count(&self) -> i32 {
        (self.sprites.count() + self.front_sprites.count()) as i32
    }

    /// Gives `palette` a bank. With all in use, the last one has to do.
    #[cold]
    fn add_bank(&mut self, palette: Palette) -> u8 {
        let fitted = self.banks.push(palette).is_ok();
        debug_assert!(fitted, "too many palettes on the board");
        let bank = self.banks.len() as u8 - 1;
        self.dirty_banks |= 1 << bank;
        self.bank_of[usize::from(palette.0)] = bank;
        bank
    }

    pub(super) fn begin_screen(&mut self) {
        self.is_fresh = true;
    }

    /// Returns whether the theme changed.
    pub(super) fn set_look(&mut self, theme: Theme, is_calm: bool) -> bool {
        self.is_calm = is_calm;
        let changed = core::mem::replace(&mut self.theme, theme) != theme;
        if changed {
            (self.dirty_banks, self.first) = (u16::MAX, None);
        }
        changed
    }

    /// Has `stage` draw this frame's scene.
    #[inline(never)]
    pub(super) fn restage(&mut self, budget: &mut Budget, stage: impl FnOnce(&mut Self)) {
        self.budget.clone_from(budget);
        self.spend(cost::STAGE);
        if self.is_fresh {
            self.spend(cost::CLEAR_BOARD);
            self.board.clear();
            self.banks = Vec::from_array([UI, UI]);
            self.bank_of.fill(0);
            self.dirty_banks = u16::MAX;
            self.backdrop = None;
            self.view = View::BLACK;
            self.frames = 0;
        }
        self.sprites.clear();
        self.front_sprites.clear();
        (self.pose, self.lift) = (0, 0);
        self.view.shows_board = true;
        self.view.darkness = 0;
        self.is_held = false;
        stage(self);
        self.sprites.finish();
        self.front_sprites.finish();
        self.is_fresh = false;
        self.frames = self.frames.wrapping_add(1);
        budget.clone_from(&self.budget);
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.is_held && self.board.is_uploaded() && self.backdrop_rows.is_empty()
    }

    /// The board's tiles, whatever their palettes.
    #[cfg(test)]
    pub fn tiles_wanted(&self) -> std::vec::Vec<u16> {
        self.board.tiles().collect()
    }

    /// Which of the console's limits this scene passes, if any.
    #[cfg(test)]
    pub fn limit_fault(&self) -> Option<&'static str> {
        /// Video memory has room for twice this, the old screen's and the new one's.
        const MOST_DIFFERENT_TILES: usize = 200;
        if self.sprites.count() == MOST_SPRITES || self.front_sprites.count() == MOST_FRONT_SPRITES
        {
            Some("too many sprites")
        } else if !self.board.is_uploaded() && self.board.different_tiles() > MOST_DIFFERENT_TILES {
            Some("too many different tiles on the board")
        } else {
            (!self.is_fresh && self.backdrop.is_none()).then_some("no backdrop")
        }
    }
}
