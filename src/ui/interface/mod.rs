//! The interface layer: windows, fills and proportional text, over the board.

mod crash;
#[cfg(test)]
mod inspect;
mod list;
mod paint;
mod text;

use core::fmt::{Display, Write};

pub use crash::draw_crash;
use list::{COLUMNS, List, ROWS, Shape};
pub use paint::Band;
use text::{Align, Encoder};
pub(crate) use text::{Label, Style, label};

use super::colour::Colour;
use super::frame::Frame;
use super::geometry::{HEIGHT, Rect, WIDTH};
use crate::cost;
use crate::preferences::Mapping;

/// The bar at the top. Its last 11 pixels are kept for the save mark.
pub(crate) const TOP_BAR: Rect = Rect::new(0, 0, WIDTH, 16);
pub(crate) const BOTTOM_BAR: Rect = Rect::new(0, HEIGHT - 14, WIDTH, 14);

pub(crate) struct Interface {
    /// The list being shown, and the one before it.
    lists: [List; 2],
    current: usize,
    /// For each row, a bit for each tile that the screen does not show yet.
    dirty: [u32; ROWS],
    is_painted: bool,
    mapping: Mapping,
}

impl Interface {
    pub(super) const fn new() -> Self {
        Self {
            lists: [List::new(), List::new()],
            current: 0,
            dirty: [0; ROWS],
            is_painted: true,
            mapping: Mapping::DEFAULT,
        }
    }

    fn list(&mut self) -> &mut List {
        &mut self.lists[self.current & 1]
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.list().push(rect, Shape::Fill, colour, (0, 0));
    }

    /// A fill with soft corners, for selections and insets.
    pub fn rounded(&mut self, rect: Rect, colour: Colour) {
        self.list().push(rect, Shape::Rounded, colour, (0, 0));
    }

    /// The one window frame, around `Paper`. Keep text 5 pixels inside it.
    pub fn window(&mut self, rect: Rect) {
        self.window_of(rect, Colour::Paper);
    }

    /// A window around another colour. `Clear` frames part of the board.
    pub fn window_of(&mut self, rect: Rect, colour: Colour) {
        self.list().push(rect, Shape::Window, colour, (0, 0));
    }

    /// The top bar, for a game to put its status on in `OnBar`, at a `y` of 3.
    pub fn status_bar(&mut self) {
        self.fill(
            Rect {
                height: TOP_BAR.height - 1,
                ..TOP_BAR
            },
            Colour::Bar,
        );
        self.fill(Rect::new(0, TOP_BAR.height - 1, WIDTH, 1), Colour::Edge);
    }

    /// The top bar with a title at the left and an aside at the right.
    pub fn title_bar(&mut self, title: impl Display, aside: impl Display) {
        self.status_bar();
        self.text(6, 2, Style::TITLE.colour(Colour::OnBar), title);
        self.text(
            WIDTH - 13,
            4,
            Style::TEXT.colour(Colour::OnBar).right(),
            aside,
        );
    }

    /// The bottom bar, which names the buttons: `"Ⓐ Play   Ⓑ Back"`.
    pub fn prompts(&mut self, prompts: impl Display) {
        let Rect { y, height, .. } = BOTTOM_BAR;
        self.fill(Rect::new(0, y, WIDTH, 1), Colour::Edge);
        self.fill(Rect::new(0, y + 1, WIDTH, height - 1), Colour::Bar);
        self.text(
            WIDTH / 2,
            y + 3,
            Style::TEXT.colour(Colour::OnBar).centred(),
            prompts,
        );
    }

    /// One line of text with its top at `y`. Returns where it is.
    pub fn text(&mut self, x: i32, y: i32, style: Style, text: impl Display) -> Rect {
        let (start, end) = self.encode(style, &text);
        let width = style.face.font().width(&self.list().pool.bytes[start..end]);
        self.line(x, y, width, style, (start, end))
    }

    /// Text wrapped to the width of `rect`, from its top. Returns the height used.
    pub fn paragraph(&mut self, rect: Rect, style: Style, text: impl Display) -> i32 {
        let glyphs = self.encode(style, &text);
        self.wrap(rect, style, glyphs)
    }

    /// The height that `paragraph` would use, to size a window before drawing it.
    pub fn paragraph_height(&mut self, width: i32, style: Style, text: impl Display) -> i32 {
        let (start, end) = self.encode(style, &text);
        let mut rest = &self.list().pool.bytes[start..end];
        let mut lines = 0;
        while !rest.is_empty() {
            rest = &rest[style.face.font().first_line(rest, width).2..];
            lines += 1;
        }
        self.list().pool.length = start;
        lines * style.line_height()
    }

    /// Text in columns `pitch` wide, from `x`, with each character centred in one.
    pub fn spaced(&mut self, x: i32, y: i32, pitch: u8, style: Style, text: impl Display) {
        let (start, end) = self.encode(style, &text);
        let width = (end - start) as i32 * i32::from(pitch);
        let rect = Rect::new(x, y, width, style.face.font().height.into());
        let shape = Shape::Text {
            face: style.face,
            pitch,
        };
        self.list().push(rect, shape, style.colour, (start, end));
    }

    /// A square of `scale` pixels for each set bit. Each row of `columns` bits
    /// starts on a new byte, with the leftmost in the lowest bit.
    pub fn bits(&mut self, x: i32, y: i32, columns: u8, scale: u8, colour: Colour, bits: &[u8]) {
        let rows = bits.len() / usize::from(columns).div_ceil(8).max(1);
        let list = self.list();
        let start = list.pool.length;
        if list.pool.append(bits).is_some() {
            let size = |count| count * i32::from(scale);
            let rect = Rect::new(x, y, size(columns.into()), size(rows as i32));
            list.push(
                rect,
                Shape::Bits { scale, columns },
                colour,
                (start, start + bits.len()),
            );
        }
    }

    /// Takes away everything but the top bar, to make room for a menu or a question.
    pub fn keep_only_top_bar(&mut self) {
        self.list()
            .items
            .retain(|item| item.rect().bottom() <= TOP_BAR.bottom());
    }

    fn encode(&mut self, style: Style, text: &dyn Display) -> (usize, usize) {
        let mapping = self.mapping;
        let pool = &mut self.list().pool;
        let start = pool.length;
        let mut encoder = Encoder {
            font: style.face.font(),
            mapping,
            pool,
        };
        // A full pool cuts the text short, which the layout tests report.
        write!(encoder, "{text}").ok();
        (start, encoder.pool.length)
    }

    fn line(&mut self, x: i32, y: i32, width: i32, style: Style, glyphs: (usize, usize)) -> Rect {
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let rect = Rect::new(left, y, width.max(0), style.face.font().height.into());
        self.list().push(
            rect,
            Shape::Text {
                face: style.face,
                pitch: 0,
            },
            style.colour,
            glyphs,
        );
        rect
    }

    fn wrap(&mut self, rect: Rect, style: Style, (mut start, end): (usize, usize)) -> i32 {
        let x = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.centre_x(),
            Align::Right => rect.right(),
        };
        let mut y = rect.y;
        while start < end {
            let glyphs = &self.list().pool.bytes[start..end];
            let (length, width, next) = style.face.font().first_line(glyphs, rect.width);
            self.line(x, y, width, style, (start, start + length));
            start += next;
            y += style.line_height();
        }
        y - rect.y
    }

    /// Replaces the list with what `draw` adds. Returns the cycles that took.
    pub(super) fn redraw(&mut self, mapping: Mapping, draw: impl FnOnce(&mut Self)) -> i32 {
        self.mapping = mapping;
        self.current ^= 1;
        self.list().clear();
        draw(self);
        let (new, old) = (
            &self.lists[self.current & 1],
            &self.lists[!self.current & 1],
        );
        let changes = new.mark_differences(old, &mut self.dirty);
        self.is_painted &= changes == 0;
        changes * cost::MARK_CHANGED_ITEM
            + new.items.len() as i32 * cost::LIST_ITEM
            + new.pool.length as i32 * cost::LIST_GLYPH
    }

    pub(super) fn is_painted(&self) -> bool {
        self.is_painted
    }

    /// Paints changed tiles into `frame`, from the top, until `cycles` run out.
    // Not inlined, so that only frames that paint have a band on the stack.
    #[inline(never)]
    pub(super) fn paint(&mut self, frame: &mut Frame, mut cycles: i32, paint: fn(&mut Band)) {
        let list = &self.lists[self.current & 1];
        let mut tiles = [[0; 8]; COLUMNS + 2];
        let mut last_cost = 0;
        for (row, dirty) in self.dirty.iter_mut().enumerate() {
            if *dirty == 0 {
                continue;
            }
            let count = dirty.count_ones() as usize;
            let room = &mut frame.interface[frame.interface_count..];
            // The next band will cost about what the last did: stop at the nearer end of it.
            if cycles <= last_cost / 2 || room.len() < count {
                return;
            }
            let mut band = Band {
                items: &list.items,
                pool: &list.pool.bytes,
                top: row as i32 * 8,
                left: dirty.trailing_zeros() as i32 * 8,
                right: (dirty.ilog2() as i32 + 1) * 8,
                tiles: &mut tiles,
                wanted: *dirty,
                out: room,
                cycles: cost::PAINT_BAND,
            };
            paint(&mut band);
            last_cost = band.cycles;
            cycles -= last_cost;
            frame.interface_count += count;
            *dirty = 0;
        }
        self.is_painted = true;
    }
}
