//! The version and the credits.

use crate::ui::{Colour, Interface, Rect, Style};

const WINDOW: Rect = Rect::new(8, 20, 224, 123);

const CREDITS: &str = "\
Code, art, music and levels by the Quadrille authors, who are AI models. MIT licence.
Craters follows the rules of Crates & Craters, by Stefan Todoran.
Built in Rust with agb and agb-tracker (MPL-2.0) and tinyrand.";

pub(super) fn draw(ui: &mut Interface) {
    ui.title_bar("About", "");
    ui.window(WINDOW);
    let x = WINDOW.centre_x();
    ui.text(
        x,
        28,
        Style::TITLE.colour(Colour::Accent).centred(),
        "Quadrille",
    );
    let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
    ui.text(x, 43, Style::TEXT.colour(Colour::Muted).centred(), version);
    let mut rect = Rect {
        y: 59,
        ..WINDOW.inset(8, 0)
    };
    for credit in CREDITS.lines() {
        rect.y += ui.paragraph(rect, Style::TEXT.centred(), credit) + 5;
    }
    ui.prompts("Ⓑ Back");
}
