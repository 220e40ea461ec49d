//! The interface layer: windows, fills and proportional text, over the board.

mod crash;
#[cfg(test)]
mod inspect;
mod list;
mod paint;
mod painter;
mod reading;
mod text;
mod typeface;

use core::fmt::{Display, Write};

pub use crash::draw_crash;
use list::{List, Shape, Span};
pub use paint::Band;
use painter::Painter;
use text::{Align, Encoder};
pub(crate) use text::{Label, Style, label};

use super::colour::Colour;
use super::frame::Frame;
use super::geometry::{HEIGHT, Rect, WIDTH};
use crate::cost::{self, Budget};
use crate::preferences::Mapping;

/// The bar at the top. Its last 11 pixels are kept for the save mark.
pub(crate) const TOP_BAR: Rect = Rect::new(0, 0, WIDTH, 16);
pub(crate) const BOTTOM_BAR: Rect = Rect::new(0, HEIGHT - 14, WIDTH, 14);

pub(crate) struct Interface {
    /// The list being shown, and the one before it.
    lists: [List; 2],
    current: usize,
    painter: Painter,
    is_shown: bool,
    mapping: Mapping,
    /// The frame's budget while a list is made, and the limit past which its text is left out.
    budget: Budget,
    limit: i32,
    /// Whatever reaches below this line is left out.
    floor: i32,
    /// Whether text that reaches into the top bar is left out.
    is_top_bar_taken: bool,
}

impl Interface {
    pub(super) const fn new() -> Self {
        Self {
            lists: [List::new(), List::new()],
            current: 0,
            painter: Painter::new(),
            is_shown: true,
            mapping: Mapping::DEFAULT,
            budget: Budget::new(),
            limit: 0,
            floor: i32::MAX,
            is_top_bar_taken: false,
        }
    }

    fn list(&mut self) -> &mut List {
        &mut self.lists[self.current & 1]
    }

    #[inline(never)]
    fn shape(&mut self, rect: Rect, shape: Shape, colour: Colour) {
        self.budget.spend(cost::LIST_SHAPE);
        self.push(rect, shape, colour, Span::default());
    }

    #[inline(always)]
    fn push(&mut self, rect: Rect, shape: Shape, colour: Colour, span: Span) {
        let is_covered = matches!(shape, Shape::Text { .. })
            && rect.y < TOP_BAR.bottom()
            && self.is_top_bar_taken;
        if rect.bottom() <= self.floor && !is_covered {
            self.list().push(rect, shape, colour, span);
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.shape(rect, Shape::Fill, colour);
    }

    /// A fill with soft corners, for selections and insets.
    pub fn rounded(&mut self, rect: Rect, colour: Colour) {
        self.shape(rect, Shape::Rounded, colour);
    }

    /// The one window frame, around `Paper`. Keep text 5 pixels inside it.
    pub fn window(&mut self, rect: Rect) {
        self.window_of(rect, Colour::Paper);
    }

    /// A window around another colour. `Clear` frames part of the board.
    pub fn window_of(&mut self, rect: Rect, colour: Colour) {
        self.shape(rect, Shape::Window, colour);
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
        let (glyphs, width) = self.encode(y, style, &text);
        self.line(x, y, width, style, glyphs)
    }

    /// A line of text on an outlined plate that fits it, 13 high, with its middle at `x`.
    pub fn plaque(&mut self, x: i32, y: i32, ground: Colour, ink: Colour, text: impl Display) {
        let style = Style::TEXT.colour(ink).centred();
        let (glyphs, width) = self.encode(y, style, &text);
        let plate = Rect::new(x - width / 2 - 4, y, width + 8, 13);
        self.rounded(plate, Colour::Edge);
        self.rounded(plate.inset(1, 1), ground);
        self.line(x, y + 3, width, style, glyphs);
    }

    /// Text wrapped to the width of `rect`, from its top. Returns the height used.
    pub fn paragraph(&mut self, rect: Rect, style: Style, text: impl Display) -> i32 {
        let (glyphs, _) = self.encode(rect.y, style, &text);
        self.wrap(rect, style, glyphs)
    }

    /// The height that `paragraph` would use, to size a window before drawing it.
    pub fn paragraph_height(&mut self, width: i32, style: Style, text: impl Display) -> i32 {
        let (Span { start, end, .. }, _) = self.encode(0, style, &text);
        let mut rest = &self.list().pool.bytes[start..end];
        let mut lines = 0;
        while !rest.is_empty() {
            rest = &rest[style.face.typeface().first_line(rest, width).2..];
            lines += 1;
        }
        self.list().pool.length = start;
        self.budget.spend((end - start) as i32 * cost::WRAP_GLYPH);
        lines * style.line_height()
    }

    /// The width that `text` would have.
    pub fn width(&mut self, style: Style, text: &str) -> i32 {
        self.budget.spend(text.len() as i32 * cost::LIST_GLYPH);
        style.width(text)
    }

    /// Charges for working out what to list.
    pub fn spend(&mut self, cost: cost::Cost) {
        self.budget.spend(cost);
    }

    /// Text in columns `pitch` wide, from `x`, with each character centred in one.
    pub fn spaced(&mut self, x: i32, y: i32, pitch: u8, style: Style, text: impl Display) {
        let (glyphs, _) = self.encode(y, style, &text);
        let width = (glyphs.end - glyphs.start) as i32 * i32::from(pitch);
        let rect = Rect::new(x, y, width, style.face.typeface().height());
        let shape = Shape::Text {
            face: style.face,
            pitch,
        };
        self.push(rect, shape, style.colour, glyphs);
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
            let span = list.pool.span(start, start + bits.len());
            self.push(rect, Shape::Bits { scale, columns }, colour, span);
            self.budget.spend(cost::LIST_SHAPE);
            self.budget.spend(bits.len() as i32 * cost::LIST_GLYPH);
        }
    }

    /// Draws only the part of what `draw` does that is in the top bar, to make
    /// room for a menu or a question.
    pub fn only_top_bar(&mut self, draw: impl FnOnce(&mut Self)) {
        let floor = core::mem::replace(&mut self.floor, TOP_BAR.bottom());
        draw(self);
        self.floor = floor;
    }

    /// Draws what `draw` does but for its text in the top bar, to make room for a message.
    pub fn without_top_bar(&mut self, draw: impl FnOnce(&mut Self)) {
        self.is_top_bar_taken = true;
        draw(self);
        self.is_top_bar_taken = false;
    }

    /// Appends the glyphs of `text`, whose top is at `y`, to the pool. Returns them, and their width.
    #[inline(never)]
    fn encode(&mut self, y: i32, style: Style, text: &dyn Display) -> (Span, i32) {
        self.budget.spend(cost::LIST_SHAPE);
        if y >= self.floor || self.budget.spent() > self.limit {
            return (Span::default(), 0);
        }
        let pool = &mut self.lists[self.current & 1].pool;
        let start = pool.length;
        let mut encoder = Encoder {
            typeface: style.face.typeface(),
            mapping: &self.mapping,
            pool,
            advance: 0,
            hash: 0,
            look_ups: 0,
        };
        // A full pool cuts the text short, which the layout tests report.
        write!(encoder, "{text}").ok();
        let (end, hash) = (encoder.pool.length, encoder.hash);
        self.budget.spend(cost::LIST_TEXT);
        self.budget.spend((end - start) as i32 * cost::LIST_GLYPH);
        self.budget.spend(encoder.look_ups * cost::LOOK_UP_GLYPH);
        (Span { start, end, hash }, encoder.advance - 1)
    }

    #[inline(never)]
    fn line(&mut self, x: i32, y: i32, width: i32, style: Style, glyphs: Span) -> Rect {
        let left = match style.align {
            Align::Left => x,
            Align::Centre => x - width / 2,
            Align::Right => x - width,
        };
        let rect = Rect::new(left, y, width.max(0), style.face.typeface().height());
        self.push(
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

    fn wrap(&mut self, rect: Rect, style: Style, glyphs: Span) -> i32 {
        let Span { mut start, end, .. } = glyphs;
        self.budget.spend((end - start) as i32 * cost::WRAP_GLYPH);
        let x = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.centre_x(),
            Align::Right => rect.right(),
        };
        let mut y = rect.y;
        while start < end {
            let glyphs = &self.list().pool.bytes[start..end];
            let (length, width, next) = style.face.typeface().first_line(glyphs, rect.width);
            let line = self.list().pool.span(start, start + length);
            self.line(x, y, width, style, line);
            self.budget.spend(cost::LIST_SHAPE);
            start += next;
            y += style.line_height();
        }
        y - rect.y
    }

    /// Replaces the list with what `draw` adds. The screen goes on showing what it did.
    ///
    /// What a list costs is known only once it is made. If `budget` passes
    /// `limit` on the way, the old list stays, and this returns false.
    #[inline(never)]
    pub(super) fn redraw(
        &mut self,
        mapping: Mapping,
        budget: &mut Budget,
        limit: i32,
        draw: impl FnOnce(&mut Self),
    ) -> bool {
        budget.spend(cost::LIST);
        (self.mapping, self.budget, self.limit) = (mapping, budget.clone(), limit);
        self.current ^= 1;
        self.list().clear();
        draw(self);
        budget.clone_from(&self.budget);
        if budget.spent() > limit {
            self.current ^= 1;
            return false;
        }
        let (new, old) = (
            &self.lists[self.current & 1],
            &self.lists[!self.current & 1],
        );
        let changes = new.mark_differences(old, &mut self.painter.stale);
        budget.spend(changes * cost::MARK_CHANGED_ITEM);
        if changes > 0 {
            self.painter.start_again();
            self.is_shown = false;
        }
        true
    }

    /// Whether the screen shows the list.
    pub(super) fn is_shown(&self) -> bool {
        self.is_shown
    }

    /// Paints out of sight until `budget` reaches `limit`. Returns whether all is painted.
    pub(super) fn paint(
        &mut self,
        frame: &mut Frame,
        budget: &mut Budget,
        limit: i32,
        paint: fn(&mut Band),
    ) -> bool {
        let list = &self.lists[self.current & 1];
        self.painter.paint(list, frame, budget, limit, paint)
    }

    /// Has `frame` show the list, which must all be painted.
    pub(super) fn hand_over(&mut self, frame: &mut Frame) {
        self.painter.hand_over(frame);
        self.is_shown = true;
    }
}
