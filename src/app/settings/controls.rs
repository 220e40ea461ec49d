//! Chooses the button for each in-game job.

use crate::preferences::Mapping;
use crate::save::settings::Settings;
use crate::shell::Context;
use crate::ui::{Cue, Interface, Menu, MenuEvent, Rows};

/// Each job's name and what it does, in the order of [`Mapping`].
const JOBS: [(&str, &str); Mapping::JOBS] = [
    ("Open, move, dash", "Opens, moves a ball, dashes or paints."),
    ("Flag, undo", "Flags a cell, or takes back a move."),
    (
        "Zoom, restart",
        "Zooms in Mines, restarts a puzzle, picks the editor's previous tile.",
    ),
    (
        "Jump, redo",
        "Jumps in Mines, makes a move again, picks the editor's next tile.",
    ),
    ("Hint", "Gives a hint, or opens the editor's tools."),
    ("Pause", "Opens the pause menu."),
];

/// A job, or `None` for the row that resets them all.
type Item = Option<usize>;

pub(super) struct Controls {
    menu: Menu,
    /// The job that the next press will be given.
    listening_for: Option<usize>,
}

impl Controls {
    pub fn new() -> Self {
        Self {
            menu: Menu::new(),
            listening_for: None,
        }
    }

    pub fn is_listening(&self) -> bool {
        self.listening_for.is_some()
    }

    fn rows(listening_for: Option<usize>, mapping: Mapping) -> Rows<Item> {
        let mut rows = Rows::new();
        for (job, (name, _)) in JOBS.iter().enumerate() {
            if listening_for == Some(job) {
                rows.button_with(Some(job), name, "Press a button…");
            } else {
                rows.button_with(Some(job), name, mapping.name(job));
            }
        }
        rows.button(None, "Reset to the defaults");
        rows
    }

    /// Returns whether the player is done.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let mut mapping = cx.settings().mapping;
        if let Some(job) = self.listening_for {
            if !cx.input.any_pressed() {
                return false;
            }
            let is_assigned = mapping.assign(job, cx.input.pressed_buttons());
            cx.play(if is_assigned { Cue::Confirm } else { Cue::Back });
            cx.input.swallow();
            self.listening_for = None;
        } else {
            match cx.run_menu(&mut self.menu, || Self::rows(None, mapping)) {
                Some(MenuEvent::Chosen(None)) => mapping = Mapping::DEFAULT,
                Some(MenuEvent::Chosen(job)) => self.listening_for = job,
                event => return event == Some(MenuEvent::Back),
            }
        }
        cx.change_settings(Settings {
            mapping,
            ..*cx.settings()
        });
        false
    }

    pub fn draw(&self, ui: &mut Interface, mapping: Mapping) {
        let rows = Self::rows(self.listening_for, mapping);
        let note = match self.menu.selected(&rows).flatten() {
            Some(_) if self.is_listening() => {
                "If another job has that button, the two change places."
            }
            Some(job) => JOBS[job].1,
            None => "Menus always use Ⓐ and Ⓑ, whatever is chosen here.",
        };
        self.menu.draw_window(ui, "Buttons", &rows, note);
        ui.prompts(if self.is_listening() {
            "Press its new button    ✚ Cancel"
        } else {
            self.menu.prompts(&rows)
        });
    }
}
