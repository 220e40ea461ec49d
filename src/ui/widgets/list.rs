//! A cursor among rows that may be more than fit, and their scroll bar.

use super::{ROW_HEIGHT, Step, wrap};
use crate::ui::{Colour, Cue, Input, Interface, Rect, Sound};

const SHORTEST_THUMB: i32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct List {
    pub cursor: usize,
    pub count: usize,
}

impl List {
    pub const EMPTY: Self = Self {
        cursor: 0,
        count: 0,
    };

    /// The cursor stays where it is, if it can.
    pub fn set_count(&mut self, count: usize) {
        (self.cursor, self.count) = (self.cursor.min(count.saturating_sub(1)), count);
    }

    /// Up and down move a row, and left, right, L and R a `page` of rows. Returns whether the cursor moved.
    pub fn update(&mut self, page: usize, input: &Input, sound: &mut Sound) -> bool {
        let (before, last) = (self.cursor, self.count.saturating_sub(1));
        self.cursor = match (input.step().1, input.pages().signum()) {
            (0, 0) => return false,
            (0, by) => {
                let is_at_end = before == if by < 0 { 0 } else { last };
                let by = if is_at_end { by } else { by * page as i32 };
                let is_held = !input.any_pressed();
                Step { by, is_held }.within(0..=last as i32, before as i32) as usize
            }
            (down, _) => wrap(before, down, self.count),
        };
        if self.cursor != before {
            sound.play(Cue::Cursor);
        }
        self.cursor != before
    }

    /// Has `draw_row` draw each row that fits in `rect`, given its index and its place.
    pub fn draw(
        self,
        ui: &mut Interface,
        mut rect: Rect,
        draw_row: &mut dyn FnMut(&mut Interface, usize, Rect),
    ) {
        let Self { cursor, count } = self;
        let visible = (rect.height / ROW_HEIGHT).max(1) as usize;
        let first = (cursor + 2)
            .saturating_sub(visible)
            .min(count.saturating_sub(visible));
        if count > visible {
            rect.width -= 5;
            let share = |rows: usize| rect.height * rows as i32 / count as i32;
            let track = Rect::new(rect.right() + 2, rect.y, 3, rect.height);
            let height = share(visible).max(SHORTEST_THUMB);
            let y = rect.y + share(first).min(rect.height - height);
            ui.rounded(track, Colour::Shade);
            ui.rounded(Rect { y, height, ..track }, Colour::Muted);
        }
        rect.height = ROW_HEIGHT;
        for index in first..count.min(first + visible) {
            draw_row(ui, index, rect);
            rect.y += ROW_HEIGHT;
        }
    }
}
