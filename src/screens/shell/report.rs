//! What the result screen says.

use core::fmt::Display;

use heapless::{String, Vec};

use crate::ui::{Label, label};

/// Up to two short lines.
pub(crate) type Note = String<96>;

pub(crate) struct Report {
    pub(super) title: &'static str,
    pub(super) is_win: bool,
    /// From 0 to 3, if the game gives stars.
    pub stars: Option<u8>,
    /// Up to two lines under the figures.
    pub note: Note,
    pub(super) figures: Vec<(&'static str, Label, bool), 5>,
}

impl Report {
    pub fn new(title: &'static str, is_win: bool) -> Self {
        Self {
            title,
            is_win,
            stars: None,
            note: Note::new(),
            figures: Vec::new(),
        }
    }

    pub(super) fn has_record(&self) -> bool {
        self.figures.iter().any(|&(.., is_record)| is_record)
    }

    /// Adds one of up to five lines of figures. A record is starred.
    pub fn figure(&mut self, name: &'static str, value: impl Display, is_record: bool) {
        let fitted = self.figures.push((name, label(value), is_record)).is_ok();
        debug_assert!(fitted, "no room for the figure {name}");
    }
}
