//! Paints the list into pixels, a row of tiles at a time.
//!
//! This is the hot loop of every menu, so the ROM runs it as ARM code from fast
//! RAM. All of it must inline into that one function: hence `inline(always)`,
//! and plain loops where an iterator's adaptors would stay behind as calls.

use super::list::{COLUMNS, Item, Shape};
use crate::cost;
use crate::ui::colour::Colour;
use crate::ui::frame::{InterfaceTile, Tile};
use crate::ui::geometry::Rect;
use crate::ui::picture::Font;

/// An edge of a part of the window frame: so far from the start of the window
/// if not negative, and otherwise that far before one past its end.
type Edge = i8;

/// The one window frame: left, top, right and bottom edges, and a colour.
/// `Clear` stands for the window's own colour.
static WINDOW: [([Edge; 4], Colour); 9] = [
    ([1, 1, -2, -3], Colour::Clear),
    ([2, 0, -3, 1], Colour::Edge),
    ([2, -3, -3, -1], Colour::Edge),
    ([0, 2, 1, -3], Colour::Edge),
    ([-2, 2, -1, -3], Colour::Edge),
    ([1, 1, -2, 2], Colour::Edge),
    ([2, 1, -3, 2], Colour::Shine),
    ([1, -4, 2, -2], Colour::Edge),
    ([-3, -4, -2, -2], Colour::Edge),
];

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
    /// What the painting has cost the console.
    pub(super) cycles: i32,
}

impl Band<'_> {
    /// Paints the band. See [`FastPaths`](crate::FastPaths).
    #[inline(always)]
    pub fn paint(&mut self) {
        let row = 1 << (self.top >> 3);
        let mut column = self.left >> 3;
        while column < self.right >> 3 {
            let tile = &mut self.tiles[column as usize & 31];
            (tile[0], tile[1], tile[2], tile[3]) = (0, 0, 0, 0);
            (tile[4], tile[5], tile[6], tile[7]) = (0, 0, 0, 0);
            column += 1;
        }
        let mut items = self.items;
        while let [item, rest @ ..] = items {
            items = rest;
            self.cycles += cost::PAINT_ITEM;
            if item.rows & row == 0 {
                continue;
            }
            let rect = item.rect();
            if rect.x >= self.right || rect.right() <= self.left {
                continue;
            }
            match item.shape {
                Shape::Text { face, pitch } => self.text(item, face.font(), pitch as i32),
                Shape::Bits { scale, columns } => self.bits(item, scale as i32, columns as i32),
                _ => self.boxes(item),
            }
        }
        self.copy_out();
    }

    #[inline(always)]
    fn copy_out(&mut self) {
        let (mut column, mut count) = ((self.left >> 3) as usize, 0);
        while self.wanted >> column != 0 {
            if self.wanted >> column & 1 != 0 {
                let (out, tile) = (&mut self.out[count], &self.tiles[column & 31]);
                out.index = (self.top >> 3) as usize * COLUMNS + column;
                // Word by word, because a copy of the array would be a call.
                let pixels = &mut out.pixels;
                (pixels[0], pixels[1], pixels[2], pixels[3]) = (tile[0], tile[1], tile[2], tile[3]);
                (pixels[4], pixels[5], pixels[6], pixels[7]) = (tile[4], tile[5], tile[6], tile[7]);
                count += 1;
            }
            column += 1;
        }
        self.cycles += count as i32 * cost::PAINT_TILE;
    }

    /// Paints a fill, a rounded fill or a window, each as a few rectangles.
    #[inline(always)]
    fn boxes(&mut self, item: &Item) {
        let rect = item.rect();
        let mut parts: &[([Edge; 4], Colour)] = match item.shape {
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
        let top = larger(rect.y - self.top, 0);
        let bottom = smaller(rect.bottom() - self.top, 8);
        let right = smaller(rect.right(), self.right);
        let mut x = larger(rect.x, self.left);
        let mut cycles = cost::PAINT_RECTANGLE;
        while x < right && top < bottom {
            let next = (x | 7) + 1;
            let mut mask = u32::MAX << ((x & 7) * 4);
            if right < next {
                mask &= u32::MAX >> ((next - right) * 4);
            }
            let tile = &mut self.tiles[(x >> 3) as usize & 31];
            if mask == u32::MAX && bottom - top == 8 {
                (tile[0], tile[1], tile[2], tile[3]) = (ink, ink, ink, ink);
                (tile[4], tile[5], tile[6], tile[7]) = (ink, ink, ink, ink);
            } else {
                cycles += (bottom - top) * cost::PAINT_FILLED_ROW;
                let mut y = top;
                while y < bottom {
                    let pixels = &mut tile[y as usize & 7];
                    *pixels ^= (*pixels ^ ink) & mask;
                    y += 1;
                }
            }
            cycles += cost::PAINT_FILLED_TILE;
            x = next;
        }
        self.cycles += cycles;
    }

    #[inline(always)]
    fn text(&mut self, item: &Item, font: &Font, pitch: i32) {
        let rect = item.rect();
        let ink = solid(item.colour);
        let top = larger(rect.y - self.top, 0);
        let bottom = smaller(rect.bottom() - self.top, 8);
        let (glyphs, rows, height) = (font.glyphs, font.rows, font.height as i32);
        let mut pen = rect.x;
        let mut index = item.start as usize;
        while index < item.end as usize && pen < self.right {
            let number = self.pool[index] as usize;
            index += 1;
            self.cycles += cost::PAINT_LETTER;
            if number >= glyphs.len() {
                continue;
            }
            let width = glyphs[number].width as i32;
            let mut x = if pitch == 0 {
                pen
            } else {
                pen + (pitch - width) / 2
            };
            let end = x + width;
            pen += if pitch == 0 { width + 1 } else { pitch };
            // The glyph's row for the band's first line, which may be above it.
            let mut source = glyphs[number].first as i32 + self.top - rect.y;
            while x < end {
                if x + 8 > self.left && x < self.right {
                    self.cycles += cost::PAINT_GLYPH + (bottom - top) * cost::PAINT_GLYPH_ROW;
                    let (column, shift) = ((x >> 3) as usize, (x & 7) * 4);
                    let mut y = top;
                    while y < bottom {
                        let mask = rows[(source + y) as usize];
                        let left = &mut self.tiles[column & 31][y as usize & 7];
                        *left ^= (*left ^ ink) & (mask << shift);
                        let right = &mut self.tiles[column.wrapping_add(1) & 31][y as usize & 7];
                        *right ^= (*right ^ ink) & (mask >> 1 >> (31 - shift));
                        y += 1;
                    }
                }
                x += 8;
                source += height;
            }
        }
    }

    #[inline(always)]
    fn bits(&mut self, item: &Item, scale: i32, columns: i32) {
        let rect = item.rect();
        let mut row_start = item.start as usize;
        let mut y = rect.y;
        while y < smaller(rect.bottom(), self.top + 8) && row_start < item.end as usize {
            let mut column = if y + scale > self.top { 0 } else { columns };
            while column < columns {
                if self.pool[row_start + (column >> 3) as usize] >> (column & 7) & 1 != 0 {
                    let square = Rect::new(rect.x + column * scale, y, scale, scale);
                    self.fill(square, solid(item.colour));
                }
                self.cycles += cost::PAINT_BIT;
                column += 1;
            }
            row_start += (columns as usize + 7) >> 3;
            y += scale;
        }
    }
}
