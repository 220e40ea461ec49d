//! Takes a run's code from the on-screen keyboard.

use quadrille_rules::alphabet::{ALPHABET, symbol_of};

use super::menus::Item;
use super::records::Code;
use super::{Medley, web_link};
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page, TextEntry, Typed};
use crate::ui::{Colour, Cue, Interface, Keys, Rect, Style, WIDTH};

const FIELD: Rect = Rect::new(19, 22, 202, 66);
const BOX: Rect = Rect::new(WIDTH / 2 - 3 * PITCH + 1, FIELD.y + 8, PITCH - 2, 20);
const PITCH: i32 = 20;

pub(crate) struct CodeEntry(TextEntry<u8, { Code::SYMBOLS }>);

impl CodeEntry {
    pub const fn new() -> Self {
        Self(TextEntry::new(&Keys::CODE, symbol_of))
    }
}

impl Page<Medley> for CodeEntry {
    /// Its buttons type, and Start plays.
    fn is_menu(&self) -> bool {
        false
    }

    fn enter(&mut self, _: &mut Medley, _: &mut Context) {
        *self = Self::new();
    }

    fn code(&self, _: &Medley) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Asked(&web_link::RUN))
    }

    fn enter_code(&mut self, code: &str, _: &mut Context) -> Go<Medley> {
        let Ok(code) = web_link::read(code) else {
            return Go::Nowhere;
        };
        self.0.text = code.symbols().into();
        self.0.move_caret(Code::SYMBOLS);
        Go::Choose(Item::Practise(code))
    }

    fn update(&mut self, _: &mut Medley, cx: &mut Context) -> Go<Medley> {
        match self.0.update(cx) {
            Some(Typed::Leave) => return Go::Back,
            Some(Typed::Done) if let Some(code) = Code::read(&self.0.text) => {
                cx.play(Cue::Confirm);
                return Go::Choose(Item::Practise(code));
            }
            Some(Typed::Done) => cx.play(Cue::Refuse),
            Some(Typed::Edit) | None => {}
        }
        Go::Nowhere
    }

    fn draw(&self, _: &Medley, ui: &mut Interface, _: &Save) {
        ui.title_bar("A friend's run", "");
        ui.window(FIELD);
        for place in 0..Code::SYMBOLS {
            let x = BOX.x + place as i32 * PITCH;
            ui.rounded(Rect { x, ..BOX }, Colour::Shade);
            if place == self.0.caret {
                ui.fill(Rect::new(x, BOX.bottom() + 1, BOX.width, 2), Colour::Accent);
            }
            if let Some(&symbol) = self.0.text.get(place) {
                let letter = char::from(ALPHABET[usize::from(symbol)]);
                ui.text(x + BOX.width / 2, BOX.y + 5, Style::TITLE.centred(), letter);
            }
        }
        let note = Rect {
            y: BOX.bottom() + 9,
            ..FIELD.inset(6, 0)
        };
        let mut say = |colour, words: core::fmt::Arguments| {
            ui.paragraph(note, Style::TEXT.centred().colour(colour), words);
        };
        match Code::read(&self.0.text) {
            Some(code) => say(Colour::Good, format_args!("✓ {} run", code.length.name())),
            None if self.0.text.is_full() => say(
                Colour::Bad,
                format_args!(
                    "✗ A character is wrong, or the code is not from release {}.",
                    env!("CARGO_PKG_VERSION")
                ),
            ),
            None => say(
                Colour::Muted,
                format_args!("A run's code is on its result."),
            ),
        }
        self.0.keyboard.draw(ui, FIELD.bottom() + 3);
        ui.prompts("Ⓐ Type    Ⓑ Erase    Ⓣ Play    Ⓢ Leave");
    }
}
