//! Shows a level's code: as a QR code with its name, or as text without.

use core::task::Poll;

use heapless::String;

use super::code_view::{self, LINE_HEIGHT, SYMBOLS_A_ROW};
use super::{Exit, Page};
use crate::cost;
use crate::screens::Context;
use crate::ui::qr::{MAX_TEXT, Qr};
use crate::ui::{Action, Colour, Cue, Dialog, HEIGHT, Interface, Rect, Style, WIDTH, label};
use quadrille_rules::craters::code::{self, Encoder};
use quadrille_rules::craters::{Code, Level, Naming};

/// The white square that holds the QR code, and the panel beside it.
const CARD: Rect = Rect::new(0, 0, HEIGHT, HEIGHT);
const PANEL: Rect = Rect::new(HEIGHT, 0, WIDTH - HEIGHT, HEIGHT);
/// The white margin that a reader needs, in modules.
const QUIET_ZONE: i32 = 3;

/// The jobs run in the order of the fields, and each starts the next.
pub(super) struct Share {
    naming: Naming,
    encoder: Option<Encoder>,
    code: Option<Code>,
    qr: Option<Qr>,
}

impl Share {
    pub const fn new() -> Self {
        Self {
            naming: Naming::Named,
            encoder: None,
            code: None,
            qr: None,
        }
    }

    pub fn enter(&mut self, level: &Level, naming: Naming) {
        self.naming = naming;
        self.encoder = Some(Encoder::new(level.clone(), naming));
        self.code = None;
        self.qr = None;
    }

    /// A turns to the `other` way of showing the code.
    pub fn update(&mut self, other: Page, cx: &mut Context) -> Option<Exit> {
        if cx.input.pressed(Action::Back) || cx.answer().is_some() {
            cx.play(Cue::Back);
            return Some(Exit::Back);
        }
        if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Adjust);
            return Some(Exit::Instead(other));
        }
        self.work(cx);
        None
    }

    fn work(&mut self, cx: &mut Context) {
        match (&mut self.encoder, &self.code, &mut self.qr) {
            (Some(encoder), ..) => {
                if let Poll::Ready(outcome) = cx.budget.run(encoder, (), cost::ENCODE_LEVEL) {
                    self.encoder = None;
                    self.code = outcome.ok();
                    cx.redraw();
                }
            }
            (_, None, _) => cx.ask(Dialog::notice(
                "No code",
                "This level does not fit in a code. Try a shorter name.",
            )),
            (_, Some(code), None) if self.naming == Naming::Named => {
                let text: String<MAX_TEXT> = label(code);
                self.qr = Qr::start(&text);
                cx.budget.spend(cost::QR_CODE);
            }
            (.., Some(qr)) if !qr.is_done() => {
                if cx.budget.run(qr, (), cost::QR_CODE).is_ready() {
                    cx.redraw();
                }
            }
            _ => {}
        }
    }

    pub fn draw_qr(&self, level: &Level, ui: &mut Interface) {
        ui.fill(CARD, Colour::White);
        if let Some(qr) = self.qr.as_ref().filter(|qr| qr.is_done()) {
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
        let y = 26 + ui.paragraph(below(26), Style::TEXT, level.name());
        let best = level.best.unwrap_or_default();
        ui.paragraph(
            below(y + 4),
            Style::TEXT.colour(Colour::Good),
            format_args!("Best: {best}"),
        );
        ui.paragraph(
            below(98),
            Style::TEXT.colour(Colour::Muted),
            "Scan it with a phone.",
        );
        ui.paragraph(below(132), Style::TEXT, "Ⓐ As text\nⒷ Back");
    }

    pub fn draw_text(&self, level: &Level, ui: &mut Interface) {
        ui.title_bar(
            "Level code",
            format_args!("Best: {}", level.best.unwrap_or_default()),
        );
        if let Some(code) = &self.code {
            let rows = code.symbols.len().div_ceil(SYMBOLS_A_ROW) as i32;
            let has_room_for_advice = rows <= 6;
            let height = 30 + (rows + 2 * i32::from(has_room_for_advice)) * LINE_HEIGHT;
            let window = Rect::new(11, (HEIGHT + 2 - height) / 2, WIDTH - 22, height);
            ui.window(window);
            ui.text(
                WIDTH / 2,
                window.y + 8,
                Style::TEXT.colour(Colour::Accent).centred(),
                level.name(),
            );
            code_view::draw(ui, window.y + 24, &code.symbols);
            if has_room_for_advice {
                let advice = Rect {
                    y: window.bottom() - 27,
                    ..window.inset(8, 0)
                };
                let text = "On another cartridge, choose My Levels, New level, and Enter a code.";
                ui.paragraph(advice, Style::TEXT.colour(Colour::Muted).centred(), text);
            }
        }
        ui.prompts("Ⓐ As a QR code    Ⓑ Back");
    }
}

const _: () = assert!(code::MAX_TEXT <= MAX_TEXT, "a code must fit a QR code");
