//! Takes a level code from the on-screen keyboard.

use crate::cost::Cost;
use crate::shell::Work;
use core::task::Poll;

use super::Workshop;
use super::code_view::{self, SYMBOLS_A_ROW};
use crate::games::craters::my_levels::{Origin, Scores};
use crate::games::craters::{Craters, cost, web_link};
use crate::save::Save;
use crate::shell::{CodeOnScreen, Context, Go, Page, TextEntry, Typed};
use crate::ui::{Colour, Cue, Interface, Keys, Rect, Style, WIDTH};
use quadrille_rules::alphabet::symbol_of;
use quadrille_rules::craters::code::{Decoder, MAX_SYMBOLS, Slip};
use quadrille_rules::craters::{Code, CodeError, Level};

const FIELD: Rect = Rect::new(11, 19, 218, 72);
const VISIBLE_ROWS: usize = 4;

/// What has been typed stays, even after leaving, until it gives a level or another game is opened.
pub(crate) struct CodeEntry {
    entry: TextEntry<u8, MAX_SYMBOLS>,
    decoder: Option<Decoder>,
    error: Option<CodeError>,
    /// What would explain the error, if no one character does.
    slip: Option<Slip>,
}

impl CodeEntry {
    pub const fn new() -> Self {
        Self {
            entry: TextEntry::new(&Keys::CODE, symbol_of),
            decoder: None,
            error: None,
            slip: None,
        }
    }

    fn code(&self) -> Code {
        let symbols = self.entry.text.clone();
        Code { symbols }
    }

    fn check(&mut self, cx: &mut Context) {
        (self.error, self.slip) = (None, None);
        match Decoder::new(&self.code()) {
            Ok(decoder) => self.decoder = Some(decoder),
            Err(error) => self.refuse(error, cx),
        }
    }

    fn decode(&mut self, workshop: &mut Workshop, cx: &mut Context) -> Go<Craters> {
        let progress = self
            .decoder
            .as_mut()
            .map(|decoder| cx.budget.run(decoder, (), cost::DECODE_LEVEL));
        let Some(Poll::Ready(outcome)) = progress else {
            return Go::Nowhere;
        };
        self.decoder = None;
        let add = |level: Level| {
            let (scores, origin) = (Scores::on_arrival(&level), Origin::RECEIVED.of(&level));
            workshop.add(level, scores, origin, cx)
        };
        match outcome.map(add) {
            Ok(true) => {
                cx.play(Cue::Unlock);
                *self = Self::new();
                return Go::Back;
            }
            Ok(false) => {}
            Err(error) => self.refuse(error, cx),
        }
        Go::Nowhere
    }

    /// Leaves the caret just after a suspect, so that B erases it, or where one is missing.
    fn refuse(&mut self, error: CodeError, cx: &mut Context) {
        self.slip = self.code().slip();
        self.entry.caret = match (error, self.slip) {
            (CodeError::Mistyped { suspect: Some(at) }, _) | (_, Some(Slip::Extra { at })) => {
                at + 1
            }
            (_, Some(Slip::Dropped { before })) => before,
            _ => self.entry.caret,
        };
        self.error = Some(error);
        cx.play(Cue::Refuse);
        cx.redraw();
    }
}

impl Page<Craters> for CodeEntry {
    fn is_menu(&self) -> bool {
        false
    }

    fn code(&self, _: &Craters) -> Option<CodeOnScreen> {
        Some(CodeOnScreen::Asked(&web_link::LEVEL))
    }

    fn enter_code(&mut self, code: &str, cx: &mut Context) -> Go<Craters> {
        self.entry.text = code.parse::<Code>().unwrap_or_default().symbols;
        self.entry.move_caret(MAX_SYMBOLS);
        self.check(cx);
        Go::Nowhere
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        if self.decoder.is_some() {
            return self.decode(&mut game.workshop, cx);
        }
        let Some(typed) = self.entry.update(cx) else {
            return Go::Nowhere;
        };
        match typed {
            Typed::Leave => return Go::Back,
            Typed::Edit => (self.error, self.slip) = (None, None),
            Typed::Done => self.check(cx),
        }
        Go::Nowhere
    }

    fn draw(&self, _: &Craters, ui: &mut Interface, _: &Save) {
        let symbols = &self.entry.text;
        ui.title_bar("Enter a code", format_args!("{} typed", symbols.len()));
        ui.window(FIELD);
        let top = FIELD.y + 7;
        let (marked, colour) = match (self.error, self.slip) {
            (Some(CodeError::Mistyped { suspect: Some(at) }), _)
            | (_, Some(Slip::Extra { at } | Slip::Dropped { before: at })) => (at, Colour::Bad),
            _ => (self.entry.caret, Colour::Accent),
        };
        let first = (marked / SYMBOLS_A_ROW + 1).saturating_sub(VISIBLE_ROWS) * SYMBOLS_A_ROW;
        ui.fill(code_view::underline(top, marked - first), colour);
        let end = symbols.len().min(first + VISIBLE_ROWS * SYMBOLS_A_ROW);
        code_view::draw(ui, top, &symbols[first..end]);

        let (colour, advice) = match self.error {
            _ if matches!(self.slip, Some(Slip::Extra { .. })) => {
                (Colour::Bad, "That one is extra. Ⓑ erases it.")
            }
            _ if self.slip.is_some() => (Colour::Bad, "One is missing here. Type it in."),
            None => (Colour::Muted, "Type 0 for O, and 1 for I or L."),
            Some(CodeError::Mistyped { suspect: Some(_) }) => {
                (Colour::Bad, "Check the underlined character.")
            }
            Some(CodeError::Mistyped { .. }) => (Colour::Bad, "Something is mistyped or missing."),
            Some(CodeError::TooShort) => (Colour::Bad, "That is too short for a code."),
            Some(CodeError::Newer) => (Colour::Bad, "That code needs a newer Quadrille."),
            Some(_) => (Colour::Bad, "That code does not hold a level."),
        };
        ui.text(
            WIDTH / 2,
            FIELD.bottom() - 14,
            Style::TEXT.colour(colour).centred(),
            advice,
        );
        self.entry.keyboard.draw(ui, FIELD.bottom() + 1);
        ui.prompts("Ⓑ Erase   ⓁⓇ Move   Ⓢ Back   Ⓣ Done");
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        let has_checked = self.decoder.is_some() || self.error.is_some();
        matches!(work, Work::Update(cx) if has_checked && cx.input.any_pressed())
            .then_some(cost::DECODE_LEVEL)
    }
}
