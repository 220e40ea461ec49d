//! A question or a notice, which stops everything until it is answered.

use core::fmt::Display;

use heapless::String;

use super::{Menu, MenuEvent, Rows};
use crate::ui::geometry::HEIGHT;
use crate::ui::{Colour, Input, Interface, Rect, Sound, Style, label};

const FRAME: Rect = Rect::new(16, 0, 208, 0);
const MARGIN: i32 = 8;

/// What the player said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// The first choice.
    No,
    Yes,
    /// B.
    Cancel,
}

pub(crate) struct Dialog {
    title: &'static str,
    text: String<200>,
    no: &'static str,
    yes: Option<&'static str>,
    menu: Menu,
}

impl Dialog {
    /// The cursor starts on `no`, so a hasty press destroys nothing.
    pub fn question(
        title: &'static str,
        text: impl Display,
        no: &'static str,
        yes: &'static str,
    ) -> Self {
        Self {
            no,
            yes: Some(yes),
            ..Self::notice(title, text)
        }
    }

    /// With the cursor on `yes`, for a question that took a button of its own to ask.
    pub fn leaning_to_yes(mut self) -> Self {
        self.menu.select(&self.rows(), Answer::Yes);
        self
    }

    pub fn notice(title: &'static str, text: impl Display) -> Self {
        Self {
            title,
            text: label(text),
            no: "OK",
            yes: None,
            menu: Menu::new(),
        }
    }

    fn rows(&self) -> Rows<Answer> {
        let mut rows = Rows::new();
        rows.button(Answer::No, self.no);
        if let Some(yes) = self.yes {
            rows.button(Answer::Yes, yes);
        }
        rows
    }

    /// See [`Menu::follow_rest`].
    pub fn follow_rest(&mut self, input: &Input) -> bool {
        self.menu.follow_rest(input)
    }

    pub fn update(&mut self, input: &Input, sound: &mut Sound) -> Option<Answer> {
        if !input.any_repeats() {
            return None;
        }
        match self.menu.update(&self.rows(), input, sound)? {
            MenuEvent::Chosen(answer) => Some(answer),
            _ => Some(Answer::Cancel),
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let rows = self.rows();
        let inside = FRAME.inset(MARGIN, 0);
        let text_height = ui.paragraph_height(inside.width, Style::TEXT, &self.text);
        let height = 24 + text_height + 3 + rows.height() + MARGIN;
        let y = (HEIGHT + 2 - height) / 2;
        ui.window(Rect { y, height, ..FRAME });
        ui.text(
            inside.x,
            y + 7,
            Style::TITLE.colour(Colour::Accent),
            self.title,
        );
        ui.paragraph(
            Rect {
                y: y + 24,
                ..inside
            },
            Style::TEXT,
            &self.text,
        );
        let list = Rect {
            y: y + 27 + text_height,
            height: rows.height(),
            ..inside
        };
        self.menu.draw(ui, list, &rows);
        ui.prompts(if self.yes.is_some() {
            "Ⓐ Choose    Ⓑ Cancel"
        } else {
            "Ⓐ OK"
        });
    }
}
