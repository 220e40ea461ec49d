//! What a result says.

use core::fmt::Display;

use heapless::{String, Vec};
use quadrille_rules::Medal;

use crate::ui::{Label, label};

/// A few short lines.
pub(crate) type Note = String<128>;

pub(super) const MOST_FIGURES: usize = 5;

pub(super) struct Figure {
    pub name: &'static str,
    pub value: Label,
    pub is_record: bool,
    /// Whether the player made it in this game, so that it counts up.
    pub is_earned: bool,
}

pub(crate) struct Report {
    /// At most 160 pixels of the title font.
    pub(super) title: &'static str,
    pub(super) is_win: bool,
    /// From 0 to 3, if the game gives stars.
    pub stars: Option<u8>,
    pub medal: Option<Medal>,
    /// Up to three lines under the figures.
    pub note: Note,
    /// The line of the screen that is most worth seeing, which is slid clear of the panel.
    pub focus: i32,
    pub(super) figures: Vec<Figure, MOST_FIGURES>,
}

impl Report {
    pub fn new(title: &'static str, is_win: bool) -> Self {
        Self {
            title,
            is_win,
            stars: None,
            medal: None,
            note: Note::new(),
            focus: 0,
            figures: Vec::new(),
        }
    }

    pub(super) fn has_record(&self) -> bool {
        self.figures.iter().any(|figure| figure.is_record)
    }

    /// A record is good news, even from a game that can only end in a crash.
    pub(super) fn is_good_news(&self) -> bool {
        self.is_win || self.has_record()
    }

    pub(super) fn headline(&self) -> &'static str {
        if !self.is_win && self.has_record() {
            "New record!"
        } else {
            self.title
        }
    }

    /// Adds one of up to five figures. It counts up, and a record is starred.
    pub fn figure(&mut self, name: &'static str, value: impl Display, is_record: bool) {
        self.add(name, &value, is_record, true);
    }

    /// Adds a figure that was so before the game, such as a par. It does not count up.
    pub fn fact(&mut self, name: &'static str, value: impl Display) {
        self.add(name, &value, false, false);
    }

    fn add(&mut self, name: &'static str, value: &dyn Display, is_record: bool, is_earned: bool) {
        let figure = Figure {
            name,
            value: label(value),
            is_record,
            is_earned,
        };
        let fitted = self.figures.push(figure).is_ok();
        debug_assert!(fitted, "no room for the figure {name}");
    }
}
