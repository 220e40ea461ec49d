//! Moves a staged scene into a frame.

use core::mem::take;

use heapless::Vec;

use super::Scene;
use crate::cost::{self, Budget};
use crate::ui::frame::{Frame, MOST_FRONT_SPRITES, Sprite};

fn replace<const N: usize>(sprites: &mut Vec<Sprite, N>, with: &[Sprite]) {
    sprites.clear();
    sprites.extend_from_slice(with).ok();
}

/// The parts of a scene that belong to the interface's windows, and change with them.
pub(in crate::ui) struct Foreground {
    sprites: Vec<Sprite, MOST_FRONT_SPRITES>,
    shows_board: bool,
}

impl Foreground {
    pub const fn new() -> Self {
        Self {
            sprites: Vec::new(),
            shows_board: true,
        }
    }
}

impl Scene {
    pub(in crate::ui) fn darkness(&self) -> u8 {
        self.view.darkness
    }

    /// It changes when a sprite behind the interface moves.
    pub(in crate::ui) fn pose(&self) -> u32 {
        self.pose
    }

    /// Has the console let go of the sprites' pictures.
    pub(in crate::ui) fn forget_sprites(&mut self, frame: &mut Frame) {
        frame.forgets_sprites = true;
        self.loaded.forget();
        (self.sprites.is_lacking, self.front_sprites.is_lacking) = (true, true);
    }

    /// Takes all sprites off the screen, until they are shown again.
    pub(in crate::ui) fn hide_sprites(&mut self, frame: &mut Frame) {
        frame.sprites.clear();
        frame.front_sprites.clear();
        (self.sprites.is_changed, self.front_sprites.is_changed) = (true, true);
        self.forget_sprites(frame);
    }

    /// Charges for the sprites ahead of showing them, so that the interface leaves them time.
    pub(in crate::ui) fn reserve_for_sprites(&mut self, budget: &mut Budget, frame: &Frame) {
        self.sprites_charged = self.sprite_count();
        budget.spend(self.sprites_charged * cost::SHOW_SPRITE);
        self.load_sprites(budget, frame);
    }

    /// Those behind the interface are loaded only once their board is showing.
    pub(in crate::ui) fn load_sprites(&mut self, budget: &mut Budget, frame: &Frame) {
        if frame.view.shows_board == self.view.shows_board && take(&mut self.sprites.is_lacking) {
            self.loaded.load(self.sprites.sprites(), budget);
        }
    }

    /// Charges for whatever of the sprites of `frame` was not reserved for.
    pub(in crate::ui) fn charge_for_sprites(&mut self, budget: &mut Budget, frame: &Frame) {
        let more = frame.sprite_count() - take(&mut self.sprites_charged);
        budget.spend(cost::SHOW_SPRITES);
        budget.spend(more.max(0) * cost::SHOW_SPRITE);
        self.loaded.charge_for_releases(budget);
        if frame.forgets_sprites {
            self.loaded.load(&frame.sprites, budget);
            self.loaded.load(&frame.front_sprites, budget);
        }
    }

    /// Notes what became of `frame`, once it is all drawn.
    pub(in crate::ui) fn end_frame(&mut self, frame: &Frame) {
        if frame.moves_layers() {
            self.loaded.commit(frame.sprite_count());
        }
    }

    pub(in crate::ui) fn copy_foreground(&self, copy: &mut Foreground) {
        replace(&mut copy.sprites, self.front_sprites.sprites());
        copy.shows_board = self.view.shows_board;
    }

    /// Gives `frame` the foreground as it is.
    #[inline(never)]
    pub(in crate::ui) fn show_foreground(&mut self, budget: &mut Budget, frame: &mut Frame) {
        frame.view.shows_board = self.view.shows_board;
        let layer = &mut self.front_sprites;
        if take(&mut layer.is_changed) {
            replace(&mut frame.front_sprites, layer.sprites());
            frame.has_new_sprites = true;
        }
        if take(&mut layer.is_lacking) {
            self.loaded.load(layer.sprites(), budget);
        }
    }

    /// Gives `frame` the foreground as it was `earlier`.
    pub(in crate::ui) fn show_earlier_foreground(
        &mut self,
        earlier: &Foreground,
        budget: &mut Budget,
        frame: &mut Frame,
    ) {
        frame.view.shows_board = earlier.shows_board;
        replace(&mut frame.front_sprites, &earlier.sprites);
        (frame.has_new_sprites, self.front_sprites.is_changed) = (true, true);
        self.loaded.load(&earlier.sprites, budget);
    }

    /// Gives `frame` the view and the sprites behind the interface, moved by `shake` and any lift.
    #[inline(never)]
    pub(in crate::ui) fn show(&mut self, shake: (i32, i32), frame: &mut Frame) {
        let (x, y) = (shake.0, shake.1 - self.lift);
        let (shows_board, is_shaken) = (frame.view.shows_board, (x, y) != (0, 0));
        // They come and go with the board.
        if shows_board == self.view.shows_board && (self.sprites.is_changed || is_shaken) {
            replace(&mut frame.sprites, self.sprites.sprites());
            (frame.has_new_sprites, self.sprites.is_changed) = (true, is_shaken);
            if is_shaken {
                for sprite in &mut frame.sprites {
                    sprite.x += x as i16;
                    sprite.y += y as i16;
                }
            }
        }
        let moved = |scroll: (i32, i32)| (scroll.0 - x, scroll.1 - y);
        frame.view.board_scroll = moved(self.view.board_scroll);
        frame.view.backdrop_scroll = moved(self.view.backdrop_scroll);
        frame.view.darkness = self.view.darkness;
        frame.view.darkens_interface = false;
    }

    /// Moves changes of the tile layers into `frame`, until `budget` reaches `limit`.
    pub(in crate::ui) fn upload(&mut self, limit: i32, budget: &mut Budget, frame: &mut Frame) {
        if self.dirty_banks != 0 {
            for (bank, palette) in self.banks.iter().enumerate() {
                if self.dirty_banks >> bank & 1 != 0 {
                    let colours = palette.colours(self.theme);
                    frame.palettes.push((bank as u8, colours)).ok();
                }
            }
            self.dirty_banks = 0;
        }
        if core::mem::take(&mut self.is_backdrop_dirty) {
            frame.backdrop = self.backdrop;
            frame.restores_backdrop = take(&mut self.is_backdrop_rearranged);
        }
        if !self.backdrop_rows.is_empty() {
            frame.backdrop_rows = take(&mut self.backdrop_rows);
            self.is_backdrop_rearranged = true;
        }
        if !self.board.is_uploaded() {
            self.board.upload(limit, budget, frame);
        }
    }
}
