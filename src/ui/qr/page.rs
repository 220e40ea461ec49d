//! The screen that shows a QR code.

use super::Qr;
use crate::ui::{Colour, HEIGHT, Interface, Rect, Style, WIDTH};

/// The white square that holds the QR code, and the panel beside it.
const CARD: Rect = Rect::new(0, 0, HEIGHT, HEIGHT);
pub(crate) const PANEL: Rect = Rect::new(HEIGHT, 0, WIDTH - HEIGHT, HEIGHT);
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: i32 = 4;
/// What stands in the code's place meanwhile.
pub(crate) const WAITING: &str = "Making the code…";
pub(crate) const WAITING_Y: i32 = HEIGHT / 2 - 6;

/// The panel is free from 26 to 96 pixels down. `prompts` has two lines.
pub(crate) fn draw_page(qr: Option<&Qr>, prompts: &str, ui: &mut Interface) {
    ui.fill(CARD, Colour::White);
    if let Some(qr) = qr.filter(|qr| qr.is_done()) {
        let size = qr.size() as i32;
        let scale = CARD.width / (size + 2 * QUIET_ZONE);
        let margin = (CARD.width - size * scale) / 2;
        ui.bits(
            margin,
            margin,
            size as u8,
            scale as u8,
            Colour::Black,
            &qr.bits(),
        );
    } else {
        let style = Style::TEXT.colour(Colour::Black).centred();
        ui.text(CARD.centre_x(), WAITING_Y, style, WAITING);
    }
    ui.window(PANEL);
    let inside = PANEL.inset(7, 7);
    ui.text(
        inside.x,
        inside.y,
        Style::TITLE.colour(Colour::Accent),
        "Share",
    );
    let below = |y| Rect { y, ..inside };
    ui.paragraph(
        below(98),
        Style::TEXT.colour(Colour::Muted),
        "Scan it with a phone.",
    );
    ui.paragraph(below(132), Style::TEXT, prompts);
}
