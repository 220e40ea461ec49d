//! A menu laid out in one line, for where height is dear.

use heapless::Vec;

use super::{Kind, MOST_ROWS, Menu, Rows};
use crate::ui::{Colour, Interface, Rect, Style};

/// On each side of a name.
const PADDING: i32 = 4;
/// The room for "Ⓐ " before the selected name, and for an arrow at an end.
const BADGE: i32 = 12;
const ARROW: i32 = 7;

/// A name, its width with its padding, and whether it is disabled.
type Button = (&'static str, i32, bool);

impl Menu {
    /// A menu of buttons for [`draw_strip`](Self::draw_strip), on which left and right move too.
    pub const fn strip() -> Self {
        Self {
            is_strip: true,
            ..Self::new()
        }
    }

    /// Draws the buttons that fit in `rect`, with an arrow at an end that has more.
    pub fn draw_strip<T>(&self, ui: &mut Interface, rect: Rect, rows: &Rows<T>) {
        let mut buttons = Vec::<Button, MOST_ROWS>::new();
        for row in &rows.0 {
            let width = ui.width(Style::TEXT, row.name) + 2 * PADDING;
            let button = (row.name, width, row.kind == Kind::Disabled);
            buttons.push(button).ok();
        }
        self.draw_buttons(ui, rect, &buttons);
    }

    fn draw_buttons(&self, ui: &mut Interface, rect: Rect, buttons: &[Button]) {
        let span = |buttons: &[Button]| BADGE + buttons.iter().map(|it| it.1).sum::<i32>();
        let cursor = self.cursor.min(buttons.len().saturating_sub(1));
        let (mut first, mut end, y) = (0, buttons.len(), rect.y + 3);
        if span(buttons) > rect.width {
            // The button after the cursor stays in view, to show that there is one.
            let kept = end.min(cursor + 2);
            while end - first > 1 && span(&buttons[first..end]) > rect.width - 2 * ARROW {
                if end > kept || first == cursor {
                    end -= 1;
                } else {
                    first += 1;
                }
            }
        }
        let muted = Style::TEXT.colour(Colour::Muted);
        if first > 0 {
            ui.text(rect.x + 1, y, muted, "◀");
        }
        if end < buttons.len() {
            ui.text(rect.right() - 1, y, muted.right(), "▶");
        }

        let mut x = rect.centre_x() - span(&buttons[first..end]) / 2;
        for (index, &(name, mut width, is_disabled)) in (first..).zip(&buttons[first..end]) {
            let mut style = if is_disabled { muted } else { Style::TEXT };
            if index == cursor {
                width += BADGE;
                let is_lit = !is_disabled && !self.is_waiting;
                let ground = if is_lit {
                    Colour::Accent
                } else {
                    Colour::Shade
                };
                ui.rounded(Rect { x, width, ..rect }, ground);
                if is_lit {
                    style = style.colour(Colour::OnAccent);
                }
                ui.text(x + PADDING - 1, y - 1, style, "Ⓐ");
            }
            x += width;
            ui.text(x - PADDING, y, style.right(), name);
        }
    }
}
