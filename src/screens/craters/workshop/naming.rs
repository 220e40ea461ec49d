//! Names a level on the on-screen keyboard.

use heapless::Vec;

use super::{Exit, Open};
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, Interface, Key, Keyboard, Keys, Rect, Style};
use quadrille_rules::craters::{Level, MAX_NAME_CHARS, Name};

const FIELD: Rect = Rect::new(11, 30, 218, 32);
/// Each letter has a column of its own, so that the caret needs no measuring.
const PITCH: i32 = 8;

pub(super) struct NameEntry {
    letters: Vec<char, MAX_NAME_CHARS>,
    caret: usize,
    keyboard: Keyboard,
}

impl NameEntry {
    pub const fn new() -> Self {
        Self {
            letters: Vec::new(),
            caret: 0,
            keyboard: Keyboard::new(&Keys::NAME),
        }
    }

    pub fn enter(&mut self, level: &Level) {
        *self = Self::new();
        self.letters = level.name().chars().collect();
        self.move_caret(self.letters.len());
    }

    /// A name starts with a capital, unless the player says otherwise.
    fn move_caret(&mut self, caret: usize) {
        self.caret = caret;
        self.keyboard.is_shifted = caret == 0;
    }

    fn name(&self) -> Name {
        self.letters.iter().collect()
    }

    pub fn update(&mut self, open: &mut Open, cx: &mut Context) -> Option<Exit> {
        let cue = match cx.run_keyboard(&mut self.keyboard)? {
            Key::Character(letter) if self.letters.insert(self.caret, letter).is_ok() => {
                self.caret += 1;
                self.keyboard.is_shifted &= self.caret > 1;
                Cue::Type
            }
            Key::Erase if self.caret > 0 => {
                self.letters.remove(self.caret - 1);
                self.move_caret(self.caret - 1);
                Cue::Erase
            }
            // A held B stops at the empty field; a new press leaves, and keeps the old name.
            Key::Erase if !cx.input.pressed(Action::Back) => return None,
            Key::Erase => {
                cx.play(Cue::Back);
                return Some(Exit::Back);
            }
            Key::Caret(step) => {
                self.move_caret(
                    self.caret
                        .saturating_add_signed(step as isize)
                        .min(self.letters.len()),
                );
                Cue::Cursor
            }
            Key::Done if open.level.set_name(&self.name()).is_ok() => {
                open.keep(cx);
                cx.play(Cue::Confirm);
                return Some(Exit::Back);
            }
            Key::Character(_) | Key::Done => Cue::Refuse,
        };
        cx.play(cue);
        None
    }

    pub fn draw(&self, ui: &mut Interface) {
        ui.title_bar(
            "Name",
            format_args!("{} of {MAX_NAME_CHARS}", self.letters.len()),
        );
        ui.window(FIELD);
        let line = FIELD.inset(8, 7);
        let x = line.centre_x() - PITCH * (MAX_NAME_CHARS as i32 + 1) / 2;
        ui.rounded(line, Colour::Shade);
        let caret = Rect::new(x + self.caret as i32 * PITCH, line.y + 15, PITCH - 1, 2);
        ui.fill(caret, Colour::Accent);
        ui.spaced(x, line.y + 5, PITCH as u8, Style::TEXT, self.name());
        self.keyboard.draw(ui, 70);
        let back = if self.caret == 0 { "Cancel" } else { "Erase" };
        ui.prompts(format_args!("Ⓑ {back}   ⓁⓇ Move   Ⓢ Shift   Ⓣ Done"));
    }
}
