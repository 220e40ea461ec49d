//! Applies the core's frames to agb's backgrounds.

use agb::display::tiled::{
    DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat, TileSet,
    TileSetting,
};
use agb::display::{Graphics, Priority};
use agb::fixnum::Num;
use alloc::vec::Vec;
use quadrille::{Frame, Tile};

use crate::palette::palette;
use crate::sprites::Sprites;

fn background(priority: Priority) -> RegularBackground {
    RegularBackground::new(
        priority,
        RegularBackgroundSize::Background32x32,
        TileFormat::FourBpp,
    )
}

/// A background whose map never changes: its tiles' pixels do instead, which
/// costs a fifth as much as `set_tile`.
struct Bitmap {
    background: RegularBackground,
    tiles: Vec<DynamicTile16>,
}

impl Bitmap {
    /// `size` tiles, repeated over `extent` of the map.
    fn new(priority: Priority, bank: u8, size: (usize, usize), extent: (usize, usize)) -> Self {
        let mut background = background(priority);
        let tiles: Vec<_> = (0..size.0 * size.1)
            .map(|_| DynamicTile16::new().fill_with(0))
            .collect();
        let effect = TileEffect::new(false, false, bank);
        for (y, row) in tiles.chunks(size.0).cycle().take(extent.1).enumerate() {
            for (x, tile) in row.iter().cycle().take(extent.0).enumerate() {
                background.set_tile_dynamic16((x as i32, y as i32), tile, effect);
            }
        }
        Self { background, tiles }
    }

    #[inline(always)]
    fn write(&mut self, index: usize, pixels: &Tile) {
        if let Some(tile) = self.tiles[index].data_mut().first_chunk_mut() {
            *tile = *pixels;
        }
    }
}

pub struct Video<'gba> {
    graphics: Graphics<'gba>,
    interface: Bitmap,
    board: RegularBackground,
    backdrop: Bitmap,
    art: TileSet,
    sprites: Sprites,
}

impl<'gba> Video<'gba> {
    #[inline(never)]
    pub fn new(graphics: Graphics<'gba>) -> Self {
        // SAFETY: the bytes are those of a slice of words, so they are aligned as agb needs.
        let art = unsafe {
            TileSet::new(
                bytemuck::cast_slice(quadrille::tiles()),
                TileFormat::FourBpp,
            )
        };
        Self {
            graphics,
            interface: Bitmap::new(Priority::P0, Frame::INTERFACE_BANK, (30, 20), (30, 20)),
            board: background(Priority::P2),
            // The map's whole width, which wraps, and one repeat more than the screen's height.
            backdrop: Bitmap::new(Priority::P3, Frame::BACKDROP_BANK, (4, 4), (32, 24)),
            art,
            sprites: Sprites::new(),
        }
    }

    /// Waits for VBlank, and has all of `frame` in place before the screen is drawn again.
    #[inline(never)]
    pub fn show_at_vblank(&mut self, frame: &Frame) {
        self.set_board(frame);
        self.commit(frame);
        self.write_pixels(frame);
    }

    /// agb keeps its own copy of the map, so this can be done ahead of VBlank.
    #[inline(never)]
    fn set_board(&mut self, frame: &Frame) {
        for entry in frame.board() {
            let setting = match entry.tile {
                0 => TileSetting::BLANK,
                tile => TileSetting::new(tile, TileEffect::new(false, false, entry.bank)),
            };
            self.board.set_tile(
                (i32::from(entry.column), i32::from(entry.row)),
                &self.art,
                setting,
            );
        }
    }

    #[inline(never)]
    fn commit(&mut self, frame: &Frame) {
        let view = frame.view();
        let (x, y) = view.backdrop_scroll;
        self.backdrop.background.set_scroll_pos((x & 31, y & 31));
        self.board.set_scroll_pos(view.board_scroll);

        let mut next = self.graphics.frame();
        let interface = self.interface.background.show(&mut next);
        let backdrop = self.backdrop.background.show(&mut next);
        let board = view.shows_board.then(|| self.board.show(&mut next));
        self.sprites.show(frame, &mut next);
        if view.darkness > 0 {
            let mut darken = next.blend().darken(Num::from_raw(view.darkness));
            darken.enable_object().enable_backdrop();
            let layers = [
                Some(backdrop),
                board,
                view.darkens_interface.then_some(interface),
            ];
            for layer in layers.into_iter().flatten() {
                darken.enable_background(layer);
            }
        }
        next.commit();
    }

    /// These go straight to video memory, so they wait until VBlank has begun.
    #[inline(never)]
    fn write_pixels(&mut self, frame: &Frame) {
        for &(bank, colours) in frame.palettes() {
            self.graphics
                .set_background_palette(bank, &palette(colours));
        }
        for (index, &tile) in frame.backdrop().unwrap_or_default().iter().enumerate() {
            self.backdrop
                .write(index, &quadrille::tiles()[usize::from(tile)]);
        }
        for tile in frame.interface() {
            self.interface.write(tile.index, &tile.pixels);
        }
    }
}
