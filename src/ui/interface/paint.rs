//! Paints the list into pixels, a row of tiles at a time.
//!
//! This is the hot loop of every menu, so the ROM runs it as ARM code from fast
//! RAM. All of it must inline into that one function: hence `inline(always)`,
//! and plain loops where an iterator's adaptors would stay behind as calls.

use super::list::{COLUMNS, Item, Shape};
use super::typeface::Typeface;
use crate::cost::{self, Budget};
use crate::ui::colour::Colour;
use crate::ui::frame::{InterfaceTile, Tile};
use crate::ui::geometry::Rect;

/// An edge of a part of the window frame: so far from the start of the window
/// if not negative, and otherwise that far before one past its end.
type Edge = i8;

/// The one window frame: left, top, right and bottom edges, and a colour.
/// `Clear` stands for the window's own colour.
static WINDOW: [([Edge; 4], Colour); 9] = [
    ([1, 1, -2, -3], Colour::Clear),
    ([0, 2, 1, -3], Colour::Edge),
    ([-2, 2, -1, -3], Colour::Edge),
    ([2, 0, -3, 1], Colour::Edge),
    ([2, -3, -3, -1], Colour::Edge),
    ([1, 1, -2, 2], Colour::Edge),
    ([2, 1, -3, 2], Colour::Shine),
    ([1, -4, 2, -2], Colour::Edge),
    ([-3, -4, -2, -2], Colour::Edge),
];

/// A window away from its top and bottom, where it has only its first three parts.
static WINDOW_SIDES: [([Edge; 4], Colour); 3] = [WINDOW[0], WINDOW[1], WINDOW[2]];

#[inline(always)]
fn larger(a: i32, b: i32) -> i32 {
    if a > b { a } else { b }
}

#[inline(always)]
fn smaller(a: i32, b: i32) -> i32 {
    if a < b { a } else { b }
}

#[inline(always)]
fn place(edge: Edge, start: i32, end: i32) -> i32 {
    edge as i32 + if edge < 0 { end + 1 } else { start }
}

/// Eight pixels of one colour.
#[inline(always)]
fn solid(colour: Colour) -> u32 {
    colour as u32 * 0x1111_1111
}

/// Word by word, because assigning the array would be a call.
#[inline(always)]
fn cover(tile: &mut Tile, ink: u32) {
    (tile[0], tile[1], tile[2], tile[3]) = (ink, ink, ink, ink);
    (tile[4], tile[5], tile[6], tile[7]) = (ink, ink, ink, ink);
}

#[inline(always)]
fn stencil(pixels: &mut u32, mask: u32, ink: u32) {
    *pixels ^= (*pixels ^ ink) & mask;
}

/// What painting a band took, in the units of the table of costs.
#[derive(Default)]
pub(super) struct Tally {
    rectangles: i32,
    filled_tiles: i32,
    filled_rows: i32,
    letters: i32,
    glyph_rows: i32,
    bits: i32,
}

/// Part of one row of the interface's tiles, to be painted.
pub struct Band<'a> {
    pub(super) items: &'a [Item],
    pub(super) pool: &'a [u8],
    /// The top edge, and the left and right ones, in pixels.
    pub(super) top: i32,
    pub(super) left: i32,
    pub(super) right: i32,
    /// The screen's columns and two more, for glyphs that spill over either edge.
    pub(super) tiles: &'a mut [Tile; COLUMNS + 2],
    /// A bit for each column whose tile is wanted, and where those tiles go.
    pub(super) wanted: u32,
    pub(super) out: &'a mut [InterfaceTile],
    pub(super) tally: Tally,
}

impl Band<'_> {
    /// Paints the band. See [`FastPaths`](crate::FastPaths).
    #[inline(always)]
    pub fn paint(&mut self) {
        let row = 1 << (self.top >> 3);
        let mut column = self.left >> 3;
        while column < self.right >> 3 {
            cover(&mut self.tiles[column as usize & 31], 0);
            column += 1;
        }
        let mut items = self.items;
        while let [item, rest @ ..] = items {
            items = rest;
            if item.rows & row == 0 {
                continue;
            }
            let rect = item.rect();
            if rect.x >= self.right || rect.right() <= self.left {
                continue;
            }
            match item.shape {
                Shape::Text { face, pitch } => self.text(item, face.typeface(), pitch as i32),
                Shape::Bits { scale, columns } => self.bits(item, scale as i32, columns as i32),
                _ => self.boxes(item),
            }
        }
        self.copy_out();
    }

    /// Charges for the band, once it is painted.
    pub(super) fn charge(&self, budget: &mut Budget) {
        let tally = &self.tally;
        budget.spend(cost::PAINT_BAND);
        budget.spend(self.items.len() as i32 * cost::PAINT_ITEM);
        budget.spend(tally.rectangles * cost::PAINT_RECTANGLE);
        budget.spend(tally.filled_tiles * cost::PAINT_FILLED_TILE);
        budget.spend(tally.filled_rows * cost::PAINT_FILLED_ROW);
        budget.spend(tally.letters * cost::PAINT_LETTER);
        budget.spend(tally.glyph_rows * cost::PAINT_GLYPH_ROW);
        budget.spend(tally.bits * cost::PAINT_BIT);
        budget.spend(((self.right - self.left) >> 3) * cost::PAINT_TILE);
    }

    #[inline(always)]
    fn copy_out(&mut self) {
        let (out, tiles) = (&mut *self.out, &*self.tiles);
        let first = (self.top >> 3) as usize * COLUMNS;
        let (mut column, mut count) = ((self.left >> 3) as usize, 0);
        let mut wanted = self.wanted >> column;
        while wanted != 0 {
            if wanted & 1 != 0 {
                let (out, tile) = (&mut out[count], &tiles[column & 31]);
                out.index = first + column;
                // Word by word, because a copy of the array would be a call.
                let pixels = &mut out.pixels;
                (pixels[0], pixels[1], pixels[2], pixels[3]) = (tile[0], tile[1], tile[2], tile[3]);
                (pixels[4], pixels[5], pixels[6], pixels[7]) = (tile[4], tile[5], tile[6], tile[7]);
                count += 1;
            }
            wanted >>= 1;
            column += 1;
        }
    }

    /// Paints a fill, a rounded fill or a window, each as a few rectangles.
    #[inline(always)]
    fn boxes(&mut self, item: &Item) {
        let rect = item.rect();
        let is_midway = rect.y + 2 <= self.top && self.top + 8 <= rect.bottom() - 3;
        let mut parts: &[([Edge; 4], Colour)] = match item.shape {
            Shape::Window if is_midway => &WINDOW_SIDES,
            Shape::Window => &WINDOW,
            Shape::Rounded => &[
                ([1, 0, -2, -1], Colour::Clear),
                ([0, 1, 1, -2], Colour::Clear),
                ([-2, 1, -1, -2], Colour::Clear),
            ],
            _ => &[([0, 0, -1, -1], Colour::Clear)],
        };
        while let [([left, top, right, bottom], colour), rest @ ..] = parts {
            parts = rest;
            let x = place(*left, rect.x, rect.right());
            let y = place(*top, rect.y, rect.bottom());
            let width = place(*right, rect.x, rect.right()) - x;
            let height = place(*bottom, rect.y, rect.bottom()) - y;
            let colour = if matches!(colour, Colour::Clear) {
                item.colour
            } else {
                *colour
            };
            self.fill(Rect::new(x, y, width, height), solid(colour));
        }
    }

    #[inline(always)]
    fn fill(&mut self, rect: Rect, ink: u32) {
        self.tally.rectangles += 1;
        let top = larger(rect.y - self.top, 0);
        let bottom = smaller(rect.bottom() - self.top, 8);
        let left = larger(rect.x, self.left);
        let right = smaller(rect.right(), self.right);
        if top >= bottom || left >= right {
            return;
        }
        let (mut column, last) = (left >> 3, (right - 1) >> 3);
        let count = last - column + 1;
        self.tally.filled_tiles += count;
        let is_tall = bottom - top == 8;
        self.tally.filled_rows += (bottom - top) * if is_tall { smaller(count, 2) } else { count };

        let tiles = &mut *self.tiles;
        let mut mask = u32::MAX << ((left & 7) * 4);
        while column <= last {
            if column == last {
                mask &= u32::MAX >> ((-right & 7) * 4);
            }
            let tile = &mut tiles[column as usize & 31];
            if mask == u32::MAX && is_tall {
                cover(tile, ink);
            } else {
                let mut y = top;
                while y < bottom {
                    stencil(&mut tile[y as usize], mask, ink);
                    y += 1;
                }
            }
            mask = u32::MAX;
            column += 1;
        }
    }

    #[inline(always)]
    fn text(&mut self, item: &Item, typeface: &Typeface, pitch: i32) {
        let rect = item.rect();
        let ink = solid(item.colour);
        let (rows, height) = (typeface.font.rows, typeface.font.height as i32);
        let (pool, tiles, left, right) = (self.pool, &mut *self.tiles, self.left, self.right);
        // Where the line's top is in the band. It may be above it.
        let line = rect.y - self.top;
        let mut pen = rect.x;
        let (mut index, end) = (item.start as usize, item.end as usize);
        let mut glyph_rows = 0;
        while index < end && pen < right {
            let letter = typeface.letters[pool[index] as usize];
            index += 1;
            let width = letter.advance as i32 - 1;
            let mut x = pen;
            if pitch == 0 {
                pen += width + 1;
            } else {
                x += (pitch - width) / 2;
                pen += pitch;
            }
            let top = larger(line + (letter.margins >> 4) as i32, 0);
            let bottom = smaller(line + height - (letter.margins & 15) as i32, 8);
            if top >= bottom {
                continue;
            }
            let past = smaller(x + width, right);
            let mut source = letter.first as i32 - line;
            while x < past {
                if x + 8 > left {
                    glyph_rows += bottom - top;
                    let (column, shift) = ((x >> 3) as usize, (x & 7) * 4);
                    let spills = past > (x | 7) + 1;
                    let mut y = top;
                    while y < bottom {
                        let mask = rows[(source + y) as usize];
                        stencil(&mut tiles[column & 31][y as usize], mask << shift, ink);
                        if spills {
                            let next = &mut tiles[column.wrapping_add(1) & 31];
                            stencil(&mut next[y as usize], mask >> 1 >> (31 - shift), ink);
                        }
                        y += 1;
                    }
                }
                x += 8;
                source += height;
            }
        }
        self.tally.letters += (index - item.start as usize) as i32;
        self.tally.glyph_rows += glyph_rows;
    }

    /// Paints each run of set bits as one rectangle.
    #[inline(always)]
    fn bits(&mut self, item: &Item, scale: i32, columns: i32) {
        let rect = item.rect();
        let mut row_start = item.start as usize;
        let mut y = rect.y;
        while y < smaller(rect.bottom(), self.top + 8) && row_start < item.end as usize {
            let (mut column, mut run) = (0, 0);
            while y + scale > self.top && column <= columns {
                if column < columns
                    && self.pool[row_start + (column >> 3) as usize] >> (column & 7) & 1 != 0
                {
                    run += scale;
                } else if run > 0 {
                    let bar = Rect::new(rect.x + column * scale - run, y, run, scale);
                    self.fill(bar, solid(item.colour));
                    run = 0;
                }
                column += 1;
            }
            self.tally.bits += column + 1;
            row_start += (columns as usize + 7) >> 3;
            y += scale;
        }
    }
}
