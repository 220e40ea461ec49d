//! Shows a level's code: as a QR code with its name and notes, or as text without.

use core::task::Poll;

use heapless::String;

use super::code_view::{self, LINE_HEIGHT, SYMBOLS_A_ROW};
use super::{Open, Workshop};
use crate::games::craters::{Craters, PageId, cost, web_link};
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page};
use crate::ui::qr::{self, MAX_PREFIX, MAX_TEXT, Qr, WAITING, WAITING_Y};
use crate::ui::{Action, Colour, Cue, Dialog, HEIGHT, Interface, Rect, Style, WIDTH, label};
use quadrille_rules::craters::code::{self, Encoder};
use quadrille_rules::craters::{Code, Level, Naming};
use quadrille_rules::web_link::WebLink;

/// The making of the open level's code, which both pages begin with.
pub(super) struct Encoding {
    encoder: Option<Encoder>,
    code: Option<Code>,
}

impl Encoding {
    pub const IDLE: Self = Self {
        encoder: None,
        code: None,
    };

    fn begin(encoder: fn(Level) -> Encoder, workshop: &mut Workshop, save: &Save) {
        let open = workshop.reopen(save);
        workshop.encoding.encoder = open.map(|open| encoder(open.level.clone()));
        workshop.encoding.code = None;
    }

    /// Answers the buttons, of which A turns to the `other` page, or else does a
    /// slice. Returns `None` if there was neither to do.
    fn update(&mut self, other: PageId, cx: &mut Context) -> Option<Go<Craters>> {
        if cx.input.pressed(Action::Back) || cx.answer().is_some() {
            cx.play(Cue::Back);
            return Some(Go::Back);
        }
        if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Adjust);
            return Some(Go::Instead(other));
        }
        match (&mut self.encoder, &self.code) {
            (Some(encoder), _) => {
                if let Poll::Ready(outcome) = cx.budget.run(encoder, (), cost::ENCODE_LEVEL) {
                    (self.encoder, self.code) = (None, outcome.ok());
                    cx.redraw();
                }
            }
            (None, None) => cx.announce(Dialog::notice(
                "No code",
                "This level does not fit in a code. Try a shorter name.",
            )),
            (None, Some(_)) => return None,
        }
        Some(Go::Nowhere)
    }
}

/// It is empty if no site is known, which leaves the bare code.
fn link_before_code(cx: &Context) -> String<MAX_PREFIX> {
    let (key, code) = (code::LINK_KEY, "");
    let link = |address| label(format_args!("{address}{}", WebLink { key, code }));
    cx.platform.site.address().map(link).unwrap_or_default()
}

pub(crate) struct QrPage {
    qr: Option<Qr>,
}

impl QrPage {
    pub const fn new() -> Self {
        Self { qr: None }
    }
}

impl Page<Craters> for QrPage {
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        Encoding::begin(Encoder::whole, &mut game.workshop, &cx.save);
        self.qr = None;
    }

    fn code(&self, game: &Craters) -> Option<CodeOnScreen> {
        web_link::shown_code(&game.workshop.open.as_ref()?.level)
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        if let Some(go) = game.workshop.encoding.update(PageId::CodeText, cx) {
            return go;
        }
        match (&game.workshop.encoding.code, &mut self.qr) {
            (Some(code), None) => {
                _ = cx.run_once(cost::QR_CODE, |cx| {
                    let text: String<MAX_TEXT> = label(code);
                    self.qr = Qr::start(&link_before_code(cx), &text);
                });
            }
            (_, Some(qr)) => cx.make_qr(qr),
            _ => {}
        }
        Go::Nowhere
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        let Some(Open { level, .. }) = &game.workshop.open else {
            return;
        };
        qr::draw_page(self.qr.as_ref(), "Ⓐ As text\nⒷ Back", ui);
        let below = |y| Rect {
            y,
            ..qr::PANEL.inset(7, 7)
        };
        let y = 26 + ui.paragraph(below(26), Style::TEXT, level.name());
        let best = level.best.unwrap_or_default();
        ui.paragraph(
            below(y + 4),
            Style::TEXT.colour(Colour::Good),
            format_args!("Best: {best}"),
        );
    }
}

pub(crate) struct CodeText;

impl CodeText {
    pub const fn new() -> Self {
        Self
    }
}

impl Page<Craters> for CodeText {
    fn enter(&mut self, game: &mut Craters, cx: &mut Context) {
        let shortest = |level| Encoder::new(level, Naming::Nameless);
        Encoding::begin(shortest, &mut game.workshop, &cx.save);
    }

    fn code(&self, game: &Craters) -> Option<CodeOnScreen> {
        web_link::shown_code(&game.workshop.open.as_ref()?.level)
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        game.workshop
            .encoding
            .update(PageId::Qr, cx)
            .unwrap_or(Go::Nowhere)
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        let Some(Open { level, .. }) = &game.workshop.open else {
            return;
        };
        ui.title_bar(
            "Level code",
            format_args!("Best: {}", level.best.unwrap_or_default()),
        );
        if let Some(code) = &game.workshop.encoding.code {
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
        } else {
            ui.plaque(WIDTH / 2, WAITING_Y, Colour::Paper, Colour::Ink, WAITING);
        }
        ui.prompts("Ⓐ As a QR code    Ⓑ Back");
    }
}

const _: () = assert!(code::MAX_TEXT <= MAX_TEXT, "a code must fit a QR code");
