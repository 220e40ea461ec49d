//! The interface as a list of shapes and lines of text.
//!
//! A screen describes its whole interface anew whenever something changes.
//! Comparing that list with the last one finds the few tiles to repaint.

use core::ops::Range;

use heapless::Vec;

use super::text::Face;
use crate::ui::colour::Colour;
use crate::ui::geometry::Rect;

/// Items past this many are left out, as is text past `POOL_BYTES`.
const MOST_ITEMS: usize = 128;
const POOL_BYTES: usize = 1280;

pub(super) const COLUMNS: usize = 30;
pub(super) const ROWS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Fill,
    /// A fill without its four corner pixels.
    Rounded,
    Window,
    /// Glyph numbers in the pool. With a pitch, each is centred in a cell that wide.
    Text {
        face: Face,
        pitch: u8,
    },
    /// Rows of bits in the pool, each bit a square of `scale` pixels.
    Bits {
        scale: u8,
        columns: u8,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    /// A bit for each row of tiles that it touches.
    pub rows: u32,
    /// Equal for items that look the same, wherever their bytes are in the pool.
    fingerprint: u32,
    x: i16,
    y: i16,
    width: i16,
    height: i16,
    pub start: u16,
    pub end: u16,
    pub shape: Shape,
    pub colour: Colour,
}

impl Item {
    #[inline(never)]
    fn mark(&self, dirty: &mut [u32; ROWS]) {
        let rect = self.rect();
        let columns = mask(tile_span(rect.x, rect.right(), COLUMNS));
        for row in &mut dirty[tile_span(rect.y, rect.bottom(), ROWS)] {
            *row |= columns;
        }
    }

    #[inline(always)]
    pub fn rect(&self) -> Rect {
        Rect::new(
            self.x as i32,
            self.y as i32,
            self.width as i32,
            self.height as i32,
        )
    }
}

fn mask(span: Range<usize>) -> u32 {
    (1 << span.end) - (1 << span.start)
}

/// Those of `count` tiles that pixels `start..end` touch.
fn tile_span(start: i32, end: i32, count: usize) -> Range<usize> {
    let first = (start >> 3).clamp(0, count as i32);
    let past = ((end + 7) >> 3).clamp(first, count as i32);
    first as usize..past as usize
}

/// One step of Jenkins's one-at-a-time hash, which needs no constant from ROM.
pub(super) fn mix(hash: u32, value: u32) -> u32 {
    let sum = hash.wrapping_add(value);
    let sum = sum.wrapping_add(sum << 10);
    sum ^ sum >> 6
}

/// The glyph numbers and bits of all items.
pub(super) struct Pool {
    pub bytes: [u8; POOL_BYTES],
    pub length: usize,
}

/// Where an item's bytes are in the pool, and their hash.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: usize,
    pub end: usize,
    pub hash: u32,
}

impl Pool {
    pub fn span(&self, start: usize, end: usize) -> Span {
        let bytes = self.bytes[start..end].iter();
        let hash = bytes.fold(0, |hash, &byte| mix(hash, byte.into()));
        Span { start, end, hash }
    }

    pub fn push(&mut self, byte: u8) -> Option<()> {
        *self.bytes.get_mut(self.length)? = byte;
        self.length += 1;
        Some(())
    }

    pub fn append(&mut self, bytes: &[u8]) -> Option<()> {
        let room = self.bytes.get_mut(self.length..self.length + bytes.len())?;
        room.copy_from_slice(bytes);
        self.length += bytes.len();
        Some(())
    }
}

pub(super) struct List {
    pub items: Vec<Item, MOST_ITEMS>,
    pub pool: Pool,
}

impl List {
    pub const fn new() -> Self {
        Self {
            items: Vec::new(),
            pool: Pool {
                bytes: [0; _],
                length: 0,
            },
        }
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.pool.length = 0;
    }

    #[inline(always)]
    pub fn push(&mut self, rect: Rect, shape: Shape, colour: Colour, span: Span) {
        if rect.width <= 0 || rect.height <= 0 {
            return;
        }
        let kind = match shape {
            Shape::Fill => 1,
            Shape::Rounded => 2,
            Shape::Window => 3,
            Shape::Bits { .. } => 4,
            Shape::Text { face, .. } => 5 + face as u32,
        };
        let mut fingerprint = mix(span.hash, kind << 4 | colour as u32);
        fingerprint = mix(fingerprint, (rect.x << 16 ^ rect.y) as u32);
        fingerprint = mix(fingerprint, (rect.width << 16 ^ rect.height) as u32);
        let item = Item {
            rows: mask(tile_span(rect.y, rect.bottom(), ROWS)),
            fingerprint,
            x: rect.x as i16,
            y: rect.y as i16,
            width: rect.width as i16,
            height: rect.height as i16,
            start: span.start as u16,
            end: span.end as u16,
            shape,
            colour,
        };
        self.items.push(item).ok();
    }

    /// Marks the tiles under every item that is in only one of the two lists,
    /// and returns how many such items there are.
    #[inline(never)]
    pub fn mark_differences(&self, old: &Self, dirty: &mut [u32; ROWS]) -> i32 {
        /// How far to look for an item after others were taken out before it.
        const LOOK_AHEAD: usize = 6;
        let mut count = 0;
        let mut mark = |items: &[Item]| {
            for item in items {
                item.mark(dirty);
                count += 1;
            }
        };
        let mut unmatched = old.items.as_slice();
        for item in &self.items {
            let nearby = &unmatched[..unmatched.len().min(LOOK_AHEAD)];
            let fingerprint = item.fingerprint;
            match nearby.iter().position(|old| old.fingerprint == fingerprint) {
                Some(gone) => {
                    mark(&unmatched[..gone]);
                    unmatched = &unmatched[gone + 1..];
                }
                None => mark(core::slice::from_ref(item)),
            }
        }
        mark(unmatched);
        count
    }
}
