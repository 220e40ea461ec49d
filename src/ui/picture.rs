//! The types behind the tables that the build makes from `gfx/`.

use super::art::{PALETTE_COLOURS, TILE_IDS};
use crate::preferences::Theme;

/// Fifteen colours and transparency, with a version for each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Palette(pub(super) u8);

impl Palette {
    /// The colours in the GBA's form: five bits each of red, green and blue.
    pub fn colours(self, theme: Theme) -> &'static [u16; 16] {
        &PALETTE_COLOURS[usize::from(self.0)][theme as usize]
    }
}

/// A block of 8x8 tiles, and perhaps the first of several frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Picture {
    /// Where its tiles start in `TILE_IDS`: row by row, frame after frame.
    pub(super) first: u16,
    pub(super) columns: u8,
    pub(super) rows: u8,
    pub(super) frames: u8,
    pub(super) palette: Palette,
}

impl Picture {
    /// Frame `index`, or the last one if there are fewer.
    pub const fn frame(self, index: usize) -> Self {
        let last = self.frames as usize - 1;
        let index = if index < last { index } else { last };
        Self {
            first: self.first + (index * self.columns as usize * self.rows as usize) as u16,
            frames: 1,
            ..self
        }
    }

    /// The same pixels in another palette with the same keys.
    pub const fn in_palette(self, palette: Palette) -> Self {
        Self { palette, ..self }
    }

    pub const fn frames(self) -> usize {
        self.frames as usize
    }

    pub const fn width(self) -> i32 {
        self.columns as i32 * 8
    }

    pub const fn height(self) -> i32 {
        self.rows as i32 * 8
    }

    pub(crate) fn tile_ids(self) -> &'static [u16] {
        let count = usize::from(self.columns) * usize::from(self.rows);
        &TILE_IDS[usize::from(self.first)..][..count]
    }
}

/// A proportional one-colour font.
pub(crate) struct Font {
    pub(super) height: u8,
    /// At most 250. Glyph 0 is `?`, which stands for what the font lacks.
    pub(super) glyphs: &'static [Glyph],
    /// The glyph of each ASCII character.
    pub(super) ascii: [u8; 128],
    /// The glyphs of other characters, sorted by character.
    pub(super) others: &'static [(char, u8)],
    /// Eight pixels a word, leftmost in the low nibble, `0xF` where inked.
    pub(super) rows: &'static [u32],
}

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) struct Glyph {
    /// Where it starts in `rows`: `height` words for each 8 pixels of width.
    pub(super) first: u16,
    /// Without the one pixel of space that follows every glyph.
    pub(super) width: u8,
}
