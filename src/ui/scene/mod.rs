//! Everything behind the interface: the backdrop, the board and the sprites.

mod board;
mod effects;
mod grid;

use board::Board;
pub(crate) use effects::Effects;
pub(crate) use grid::Grid;
use heapless::Vec;

use super::art::{CURSOR_CORNER, UI};
use super::frame::{Frame, MOST_SPRITES, Sprite, View};
use super::geometry::{HEIGHT, Rect, WIDTH};
use super::picture::{Palette, Picture};
use crate::cost;
use crate::preferences::Theme;

/// How dark the scene is behind a pause menu or a question, of 16.
const DIMNESS: u8 = 7;

/// Which ways a sprite is turned over.
#[derive(Clone, Copy, Default)]
struct Flip {
    mirrored: bool,
    upside_down: bool,
}

/// The board and the backdrop stay until they are changed or a new screen
/// begins. Sprites, dimming and hiding last for one frame.
pub(crate) struct Scene {
    board: Board,
    /// The palette in each bank, and a bit for each that the screen lacks.
    banks: Vec<Palette, 16>,
    dirty_banks: u16,
    backdrop: Option<Picture>,
    is_backdrop_dirty: bool,
    sprites: Vec<Sprite, MOST_SPRITES>,
    view: View,
    theme: Theme,
    is_calm: bool,
    is_fresh: bool,
    is_held: bool,
    frames: u32,
    /// The cycles that this frame's drawing has cost.
    spent: i32,
}

impl Scene {
    pub(super) const fn new() -> Self {
        Self {
            board: Board::new(),
            banks: Vec::new(),
            dirty_banks: 0,
            backdrop: None,
            is_backdrop_dirty: false,
            sprites: Vec::new(),
            view: View::BLACK,
            theme: Theme::Light,
            is_calm: false,
            is_fresh: true,
            is_held: false,
            frames: 0,
            spent: 0,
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

    /// Says that choosing what to draw took about this many cycles, so that uploading makes room.
    pub fn spend(&mut self, cycles: i32) {
        self.spent += cycles;
    }

    /// Repeats a 32x32 picture behind everything, with a corner of it at `x`, `y`.
    pub fn backdrop(&mut self, picture: Picture, x: i32, y: i32) {
        self.view.backdrop_scroll = (-x, -y);
        if self.backdrop != Some(picture) {
            self.backdrop = Some(picture);
            self.is_backdrop_dirty = true;
            self.banks[usize::from(Frame::BACKDROP_BANK)] = picture.palette;
            self.dirty_banks |= 1 << Frame::BACKDROP_BANK;
        }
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

    /// Draws `picture` on the board, from a tile of its 32x32 map, which wraps.
    pub fn tiles(&mut self, column: i32, row: i32, picture: Picture) {
        let bank = self.bank(picture.palette);
        let (mut x, mut y) = (0, row);
        for &tile in picture.tile_ids() {
            self.board.set(column + x, y, tile, bank);
            self.spent += cost::STAGE_TILE;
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
        self.spent += columns * rows * cost::STAGE_TILE;
    }

    /// A sprite over the board and under the interface. Later ones cover earlier ones.
    pub fn sprite(&mut self, picture: Picture, x: i32, y: i32) {
        self.add_sprite(picture, x, y, Flip::default(), false);
    }

    /// A sprite in front of the interface, such as a picture in a window.
    pub fn front_sprite(&mut self, picture: Picture, x: i32, y: i32) {
        self.add_sprite(picture, x, y, Flip::default(), true);
    }

    /// A cursor of four brackets in the corners of `rect`, in front of the interface.
    pub fn corners(&mut self, rect: Rect) {
        for (y, upside_down) in [(rect.y, false), (rect.bottom() - 8, true)] {
            for (x, mirrored) in [(rect.x, false), (rect.right() - 8, true)] {
                self.add_sprite(
                    CURSOR_CORNER,
                    x,
                    y,
                    Flip {
                        mirrored,
                        upside_down,
                    },
                    true,
                );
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
        self.sprites.retain(|sprite| !sprite.in_front);
    }

    /// Hides the board, and takes away the sprites so far.
    pub fn hide_board(&mut self) {
        self.view.shows_board = false;
        self.sprites.clear();
    }

    fn add_sprite(&mut self, picture: Picture, x: i32, y: i32, flip: Flip, in_front: bool) {
        // The hardware's positions wrap, so a far sprite would come back in.
        if x >= WIDTH || y >= HEIGHT || x + picture.width() <= 0 || y + picture.height() <= 0 {
            return;
        }
        let sprite = Sprite {
            x: x as i16,
            y: y as i16,
            columns: picture.columns,
            mirrored: flip.mirrored,
            upside_down: flip.upside_down,
            in_front,
            tiles: picture.tile_ids(),
            colours: picture.palette.colours(self.theme),
        };
        self.sprites.push(sprite).ok();
        self.spent += cost::STAGE_SPRITE;
    }

    /// The bank that holds `palette`. With all in use, the last one has to do.
    fn bank(&mut self, palette: Palette) -> u8 {
        let first = usize::from(Frame::BACKDROP_BANK) + 1;
        let found = self.banks[first..].iter().position(|&held| held == palette);
        let bank = found
            .map_or(self.banks.len(), |index| first + index)
            .min(15);
        if found.is_none() && self.banks.push(palette).is_ok() {
            self.dirty_banks |= 1 << bank;
        }
        debug_assert_eq!(self.banks[bank], palette, "too many palettes on the board");
        bank as u8
    }

    pub(super) fn begin_screen(&mut self) {
        self.is_fresh = true;
    }

    /// Returns whether the theme changed.
    pub(super) fn set_look(&mut self, theme: Theme, is_calm: bool) -> bool {
        self.is_calm = is_calm;
        let changed = core::mem::replace(&mut self.theme, theme) != theme;
        if changed {
            self.dirty_banks = u16::MAX;
        }
        changed
    }

    /// Has `stage` draw this frame's scene. Returns the cycles that took.
    pub(super) fn restage(&mut self, stage: impl FnOnce(&mut Self)) -> i32 {
        if self.is_fresh {
            self.board.clear();
            self.banks = Vec::from_array([UI, UI]);
            self.dirty_banks = u16::MAX;
            self.backdrop = None;
            self.view = View::BLACK;
            self.frames = 0;
        }
        self.sprites.clear();
        self.view.shows_board = true;
        self.view.darkness = 0;
        self.view.darkens_interface = false;
        self.is_held = false;
        self.spent = 0;
        stage(self);
        self.is_fresh = false;
        self.frames = self.frames.wrapping_add(1);
        self.spent
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.is_held && self.board.is_uploaded()
    }

    /// Moves changes into `frame` while `cycles` last, and returns what is left.
    pub(super) fn upload(&mut self, frame: &mut Frame, cycles: i32) -> i32 {
        if self.dirty_banks != 0 {
            for (bank, palette) in self.banks.iter().enumerate() {
                if self.dirty_banks >> bank & 1 != 0 {
                    frame
                        .palettes
                        .push((bank as u8, palette.colours(self.theme)))
                        .ok();
                }
            }
            self.dirty_banks = 0;
        }
        if core::mem::take(&mut self.is_backdrop_dirty) {
            frame.backdrop = self.backdrop;
        }
        if self.board.is_uploaded() {
            cycles
        } else {
            self.board.upload(frame, cycles)
        }
    }

    /// Gives `frame` the sprites and the view, all but the front sprites moved by `shake`.
    pub(super) fn show(&self, frame: &mut Frame, (x, y): (i32, i32)) {
        frame.sprites.clear();
        frame.sprites.extend_from_slice(&self.sprites).ok();
        frame.view = self.view;
        if (x, y) != (0, 0) {
            for sprite in frame.sprites.iter_mut().filter(|sprite| !sprite.in_front) {
                sprite.x += x as i16;
                sprite.y += y as i16;
            }
            for scroll in [
                &mut frame.view.board_scroll,
                &mut frame.view.backdrop_scroll,
            ] {
                *scroll = (scroll.0 - x, scroll.1 - y);
            }
        }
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
        if self.sprites.is_full() {
            Some("too many sprites")
        } else if !self.board.is_uploaded() && self.board.different_tiles() > MOST_DIFFERENT_TILES {
            Some("too many different tiles on the board")
        } else {
            (!self.is_fresh && self.backdrop.is_none()).then_some("no backdrop")
        }
    }
}
