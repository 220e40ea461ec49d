//! Applies the core's frames to agb's backgrounds.

use core::arch::asm;

use agb::display::tiled::{
    DynamicTile16, RegularBackground, RegularBackgroundSize, TileEffect, TileFormat, TileSet,
    TileSetting,
};
use agb::display::{Graphics, GraphicsFrame, Priority};
use agb::fixnum::Num;
use agb::interrupt::VBlank;
use alloc::vec::Vec;
use quadrille::{BackdropRow, Frame, InterfaceTile};

use crate::backdrop::BackdropMap;
use crate::palette::palette;
use crate::sprites::Sprites;

/// The interface's tiles, and after them the backdrop's.
const DYNAMIC_TILES: usize = INTERFACE_TILES + 4 * 4;
const INTERFACE_TILES: usize = 30 * 20;

fn background(priority: Priority) -> RegularBackground {
    RegularBackground::new(
        priority,
        RegularBackgroundSize::Background32x32,
        TileFormat::FourBpp,
    )
}

/// A background whose map never changes: its tiles' pixels do instead, which
/// costs a fifth as much as `set_tile`. Rows of `width` tiles repeat over `extent`.
fn bitmap(
    priority: Priority,
    bank: u8,
    tiles: &[DynamicTile16],
    width: usize,
    extent: (usize, usize),
) -> RegularBackground {
    let mut background = background(priority);
    let effect = TileEffect::new(false, false, bank);
    for (y, row) in tiles.chunks(width).cycle().take(extent.1).enumerate() {
        for (x, tile) in row.iter().cycle().take(extent.0).enumerate() {
            background.set_tile_dynamic16((x as i32, y as i32), tile, effect);
        }
    }
    background
}

/// Copies new pixels to video memory, quickly enough for all 600 tiles to fit in VBlank.
#[unsafe(link_section = ".iwram.copy_tiles")]
#[instruction_set(arm::a32)]
#[inline(never)]
fn copy_tiles(mut changes: &[InterfaceTile], tiles: &mut [DynamicTile16]) {
    while let [change, rest @ ..] = changes {
        changes = rest;
        let pixels = tiles[change.index].data_mut();
        // SAFETY: both are a tile of eight words. The compiler would copy them one at a time.
        unsafe {
            asm!(
                ".rept 2",
                "ldmia {from}!, {{r2, r3, r4, r5}}",
                "stmia {to}!, {{r2, r3, r4, r5}}",
                ".endr",
                from = inout(reg) &raw const change.pixels => _,
                to = inout(reg) pixels as *mut [u32] as *mut u32 => _,
                out("r2") _, out("r3") _, out("r4") _, out("r5") _,
                options(nostack),
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum LastFrame {
    None,
    Committed,
    /// Nothing on the screen moved, so agb was not told of it.
    Skipped,
}

pub struct Video<'gba> {
    graphics: Graphics<'gba>,
    tiles: Vec<DynamicTile16>,
    interface: RegularBackground,
    board: RegularBackground,
    backdrop: RegularBackground,
    backdrop_map: BackdropMap,
    art: TileSet,
    sprites: Sprites,
    last_frame: LastFrame,
}

impl<'gba> Video<'gba> {
    #[inline(never)]
    pub fn new(graphics: Graphics<'gba>) -> Self {
        let tiles = Vec::from_iter((0..DYNAMIC_TILES).map(|_| DynamicTile16::new().fill_with(0)));
        // SAFETY: the bytes are those of a slice of words, so they are aligned as agb needs.
        let art = unsafe {
            TileSet::new(
                bytemuck::cast_slice(quadrille::tiles()),
                TileFormat::FourBpp,
            )
        };
        let (interface, backdrop) = tiles.split_at(INTERFACE_TILES);
        Self {
            graphics,
            interface: bitmap(Priority::P0, Frame::INTERFACE_BANK, interface, 30, (30, 20)),
            board: background(Priority::P2),
            // The map's whole width, which wraps, and one repeat more than the screen's height.
            backdrop: bitmap(
                Priority::P3,
                Frame::BACKDROP_BANK,
                backdrop,
                4,
                (32, BackdropRow::ROWS),
            ),
            backdrop_map: BackdropMap::default(),
            tiles,
            art,
            sprites: Sprites::new(),
            last_frame: LastFrame::None,
        }
    }

    /// Waits for VBlank, and has all of `frame` in place before the screen is drawn again.
    #[inline(never)]
    pub fn show_at_vblank(&mut self, frame: &Frame) {
        if !frame.board().is_empty() {
            self.set_board(frame);
        }
        let last = self.last_frame;
        if frame.moves_layers() || self.sprites.are_lacking || last == LastFrame::None {
            commit(self.show_layers(frame), last);
            self.last_frame = LastFrame::Committed;
        } else {
            VBlank::get().wait_for_vblank();
            self.last_frame = LastFrame::Skipped;
        }
        self.write_pixels(frame);
    }

    /// Leaves the screen as it is for a frame, whose VBlank the caller waits for.
    pub fn skip_frame(&mut self) {
        self.last_frame = LastFrame::Skipped;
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
    fn show_layers(&mut self, frame: &Frame) -> GraphicsFrame<'_> {
        let view = frame.view();
        let (x, y) = view.backdrop_scroll;
        let repeats = self.backdrop_map.repeats() || frame.restores_backdrop();
        self.backdrop
            .set_scroll_pos((x & 31, if repeats { y & 31 } else { y }));
        self.board.set_scroll_pos(view.board_scroll);

        let mut next = self.graphics.frame();
        let interface = self.interface.show(&mut next);
        // Second, where `backdrop.rs` looks for it.
        let backdrop = self.backdrop.show(&mut next);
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
        next
    }

    /// These go straight to video memory, so they wait until VBlank has begun.
    #[inline(never)]
    fn write_pixels(&mut self, frame: &Frame) {
        for &(bank, colours) in frame.palettes() {
            self.graphics
                .set_background_palette(bank, &palette(colours));
        }
        let backdrop = frame.backdrop().unwrap_or_default();
        for (tile, &id) in self.tiles[INTERFACE_TILES..].iter_mut().zip(backdrop) {
            if let Some(pixels) = tile.data_mut().first_chunk_mut() {
                *pixels = quadrille::tiles()[usize::from(id)];
            }
        }
        if frame.restores_backdrop() {
            self.backdrop_map.restore();
        }
        for row in frame.backdrop_rows() {
            self.backdrop_map.rearrange(row);
        }
        if !frame.interface().is_empty() {
            copy_tiles(frame.interface(), &mut self.tiles);
        }
    }
}

/// Waits for VBlank. Not inlined, so that a profile tells what follows it from what came before.
#[inline(never)]
fn commit(next: GraphicsFrame, last: LastFrame) {
    // After a VBlank with no commit, agb takes the next for late, and does not wait.
    if last == LastFrame::Skipped {
        VBlank::get().wait_for_vblank();
    }
    next.commit();
}
