//! Takes a short code from the on-screen keyboard, or from pasted text.

use heapless::Vec;
use quadrille_rules::alphabet::{ALPHABET, symbol_of, symbols_in};

use super::{CodeKind, CodeOnScreen, Context, Game, Go, Note, Page, Refusal, TextEntry, Typed};
use crate::save::Save;
use crate::ui::{Colour, Cue, Interface, Keys, Rect, Style, WIDTH, label};

const FIELD: Rect = Rect::new(11, 22, 218, 66);
/// The top and the height of the boxes, and the room between groups of them.
const BOXES: (i32, i32) = (FIELD.y + 8, 20);
const GAP: i32 = 4;

/// A code of up to `N` symbols, which are places in the [`ALPHABET`].
pub(crate) trait TypedCode<const N: usize>: Copy {
    type Game: Game;

    const KIND: &'static CodeKind;
    /// How many symbols are written together.
    const GROUP: usize = N;
    /// Why a code of the right length is refused, as a clause in lower case.
    const WRONG: &'static str;

    /// The length of a code that starts with `symbols`.
    fn length(_symbols: &[u8]) -> usize {
        N
    }

    fn read(symbols: &[u8]) -> Option<Self>;
    /// What it holds, in a line or two.
    fn describe(self) -> Note;
    /// The row of a menu that plays it.
    fn item(self) -> <Self::Game as Game>::Item;

    fn from_text(text: &str) -> Result<Self, Refusal> {
        let noun = Self::KIND.noun;
        if let Some(typed) = symbols_in(text).find_map(Result::err) {
            return Err(label(format_args!(
                "no {noun}'s code has the character {typed:?}"
            )));
        }
        let symbols: Vec<u8, N> = symbols_in(text).flatten().take(N).collect();
        let (count, wanted) = (symbols_in(text).count(), Self::length(&symbols));
        if count != wanted {
            return Err(label(format_args!(
                "a {noun}'s code has {wanted} characters, and this has {count}"
            )));
        }
        Self::read(&symbols).ok_or_else(|| label(Self::WRONG))
    }
}

pub(crate) struct CodePage<C, const N: usize> {
    entry: TextEntry<u8, N>,
    /// What the text is the code of, once it is one.
    code: Option<C>,
}

impl<C, const N: usize> CodePage<C, N> {
    pub const fn new() -> Self {
        Self {
            entry: TextEntry::new(&Keys::CODE, symbol_of),
            code: None,
        }
    }
}

impl<C: TypedCode<N>, const N: usize> CodePage<C, N> {
    fn draw_boxes(&self, ui: &mut Interface) {
        let text = &self.entry.text;
        let (count, group) = (C::length(text).max(text.len()) as i32, C::GROUP as i32);
        let gaps = (count - 1) / group * GAP;
        let pitch = ((FIELD.width - 8 - gaps) / count).min(20);
        let style = if pitch > 12 {
            Style::TITLE
        } else {
            Style::TEXT
        };
        let (mut x, (y, height)) = ((WIDTH - count * pitch - gaps) / 2 + 1, BOXES);
        for place in 0..count as usize {
            let frame = Rect::new(x, y, pitch - 2, height);
            ui.rounded(frame, Colour::Shade);
            if place == self.entry.caret {
                ui.fill(Rect::new(x, y + height + 1, frame.width, 2), Colour::Accent);
            }
            if let Some(&symbol) = text.get(place) {
                let letter = char::from(ALPHABET[usize::from(symbol)]);
                ui.text(frame.centre_x(), y + 5, style.centred(), letter);
            }
            x += pitch + i32::from((place + 1).is_multiple_of(C::GROUP)) * GAP;
        }
    }
}

impl<C: TypedCode<N>, const N: usize> Page<C::Game> for CodePage<C, N> {
    /// Its buttons type, and Start plays.
    fn is_menu(&self) -> bool {
        false
    }

    fn enter(&mut self, _: &mut C::Game, _: &mut Context) {
        *self = Self::new();
    }

    fn code(&self, _: &C::Game) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Asked(C::KIND))
    }

    fn enter_code(&mut self, text: &str, _: &mut Context) -> Go<C::Game> {
        self.entry.text = symbols_in(text).flatten().take(N).collect();
        self.entry.move_caret(N);
        self.code = C::read(&self.entry.text);
        self.code
            .map_or(Go::Nowhere, |code| Go::Choose(code.item()))
    }

    fn update(&mut self, _: &mut C::Game, cx: &mut Context) -> Go<C::Game> {
        match (self.entry.update(cx), self.code) {
            (Some(Typed::Leave), _) => return Go::Back,
            (Some(Typed::Done), Some(code)) => {
                cx.play(Cue::Confirm);
                return Go::Choose(code.item());
            }
            (Some(Typed::Done), None) => cx.play(Cue::Refuse),
            (Some(Typed::Edit), _) => self.code = C::read(&self.entry.text),
            (None, _) => {}
        }
        Go::Nowhere
    }

    fn draw(&self, _: &C::Game, ui: &mut Interface, _: &Save) {
        let (text, noun) = (&self.entry.text, C::KIND.noun);
        ui.title_bar(format_args!("A friend's {noun}"), "");
        ui.window(FIELD);
        self.draw_boxes(ui);
        let note = Rect {
            y: BOXES.0 + BOXES.1 + 9,
            ..FIELD.inset(6, 0)
        };
        let mut say = |colour, words: core::fmt::Arguments| {
            ui.paragraph(note, Style::TEXT.centred().colour(colour), words);
        };
        match self.code {
            Some(code) => say(Colour::Good, format_args!("✓ {}", code.describe())),
            None if text.len() >= C::length(text) => {
                let (first, rest) = C::WRONG.split_at(1);
                let first = char::from(first.as_bytes()[0].to_ascii_uppercase());
                say(Colour::Bad, format_args!("✗ {first}{rest}."));
            }
            None => say(
                Colour::Muted,
                format_args!("A {noun}'s code is on its result."),
            ),
        }
        self.entry.keyboard.draw(ui, FIELD.bottom() + 3);
        ui.prompts("Ⓐ Type    Ⓑ Erase    Ⓣ Play    Ⓢ Leave");
    }
}
