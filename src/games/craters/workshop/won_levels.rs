//! Starts a level as a copy of one in the cartridge that the player has won.

use crate::cost::Cost;
use crate::shell::Work;
use heapless::Vec;

use super::browser::Browser;
use crate::games::craters::built_in::Library;
use crate::games::craters::my_levels::{Origin, Scores};
use crate::games::craters::records::MAX_WINS;
use crate::games::craters::{Craters, PageId};
use crate::save::Save;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Colour, Cue, Dialog, Interface, Scene, art};
use quadrille_rules::craters::Level;

pub(crate) struct WonLevels {
    /// Their numbers in the library.
    won: Vec<u16, MAX_WINS>,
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

    fn open_chosen(&mut self, library: &Library) {
        self.chosen = self
            .won
            .get(self.browser.list.cursor)
            .map(|&index| library.level(index.into()).level());
    }
}

impl Page<Craters> for WonLevels {
    fn enter(&mut self, game: &mut Craters, _: &mut Context) {
        let won = (0..game.campaign.library.level_count() as u16)
            .filter(|&index| game.campaign.stars(index.into()) > 0);
        self.won = won.take(MAX_WINS).collect();
        self.browser.set_count(self.won.len());
        self.open_chosen(&game.campaign.library);
    }

    fn update(&mut self, game: &mut Craters, cx: &mut Context) -> Go<Craters> {
        if cx.answer().is_some() {
            return Go::Back;
        }
        let Some(level) = &self.chosen else {
            cx.announce(Dialog::notice(
                "None won yet",
                "Each level that you win can be copied here, and changed as you like.",
            ));
            return Go::Nowhere;
        };
        if cx.backs_out() {
            return Go::Back;
        }
        if cx.input.pressed(Action::Confirm) {
            cx.play(Cue::Confirm);
            let origin = Origin::COPIED.of(level);
            if game
                .workshop
                .add(level.clone(), Scores::default(), origin, cx)
            {
                return Go::Instead(PageId::Editor);
            }
        }
        if self.browser.update(cx) {
            self.open_chosen(&game.campaign.library);
        }
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Craters, scene: &mut Scene) {
        scene.drifting_backdrop(art::BACKDROP_CRATERS);

        self.browser.stage(self.chosen.as_ref(), scene);
    }

    fn draw(&self, game: &Craters, ui: &mut Interface, _: &Save) {
        ui.title_bar("Copy a level", format_args!("{} won", self.won.len()));
        let library = &game.campaign.library;
        if let Some(&index) = self.won.get(self.browser.list.cursor) {
            let level = library.level(index.into());
            Browser::draw_frame(ui, Colour::Clear);
            let text = library.world(level.world).name;
            Browser::draw_details(
                ui,
                Colour::Accent,
                format_args!("World {}", level.world + 1),
                text,
            );
            self.browser
                .draw_list(ui, |row| (library.level(self.won[row].into()).name, ""));
        }
        ui.prompts("✚ Move    Ⓐ Copy    Ⓑ Back");
    }

    fn cost(&self, _: &Craters, work: Work) -> Option<Cost> {
        self.browser.cost(work)
    }
}
