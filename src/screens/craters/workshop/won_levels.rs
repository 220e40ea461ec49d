//! Starts a level as a copy of one in the cartridge that the player has won.

use heapless::Vec;

use super::browser::Browser;
use super::shelf::Shelf;
use super::{Exit, Page};
use crate::levels::campaign::{BuiltIn, LEVELS, WORLDS};
use crate::save::Save;
use crate::save::craters::{MAX_WINS, Progress};
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, Dialog, Interface, Scene};
use quadrille_rules::craters::Level;

pub(super) struct WonLevels {
    won: Vec<&'static BuiltIn, MAX_WINS>,
    chosen: Option<Level>,
    browser: Browser,
}

impl WonLevels {
    pub const fn new() -> Self {
        Self {
            won: Vec::new(),
            chosen: None,
            browser: Browser::new(),
        }
    }

    pub fn enter(&mut self, save: &Save) {
        let progress = save.get_or_default::<Progress>();
        let won = LEVELS
            .iter()
            .filter(|level| progress.best(level.id).is_some());
        self.won = won.take(MAX_WINS).collect();
        self.browser.set_count(self.won.len());
        self.open_chosen();
    }

    fn open_chosen(&mut self) {
        self.chosen = self.won.get(self.browser.cursor).map(|level| level.level());
    }

    pub fn update(&mut self, shelf: &mut Shelf, cx: &mut Context) -> Option<Exit> {
        if cx.answer().is_some() {
            return Some(Exit::Back);
        }
        let Some(level) = &self.chosen else {
            cx.ask(Dialog::notice(
                "None won yet",
                "Each level that you win can be copied here, and changed as you like.",
            ));
            return None;
        };
        if cx.input.pressed(Action::Back) {
            cx.play(Cue::Back);
            return Some(Exit::Back);
        }
        if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Confirm);
            shelf.add(level.clone(), cx)?;
            return Some(Exit::Instead(Page::Editor));
        }
        if self.browser.update(cx) {
            self.open_chosen();
        }
        None
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        self.browser.stage(self.chosen.as_ref(), scene);
    }

    pub fn draw(&self, ui: &mut Interface) {
        ui.title_bar("Copy a level", format_args!("{} won", self.won.len()));
        if let Some(level) = self.won.get(self.browser.cursor) {
            Browser::draw_frame(ui, Colour::Clear);
            let text = WORLDS[level.world].name;
            Browser::draw_details(
                ui,
                Colour::Accent,
                format_args!("World {}", level.world + 1),
                text,
            );
            self.browser.draw_list(ui, |row| (self.won[row].name, ""));
        }
        ui.prompts("✚ Move    Ⓐ Copy    Ⓑ Back");
    }
}
