//! Erases one game's data or all of it, after asking.

use heapless::Vec;

use crate::cost;
use crate::save::Region;
use crate::screens::games::Games;
use crate::screens::shell::Info;
use crate::screens::{Context, Exit};
use crate::ui::{Answer, Cue, Dialog, Interface, Menu, MenuEvent, Rows};

/// A region and its name, or `None` for everything.
type Item = Option<(Region, &'static str)>;

pub(super) struct Erase {
    games: [&'static Info; Games::COUNT],
    menu: Menu,
    /// Erased one a frame, so that no frame is late.
    doomed: Vec<Region, { Region::ALL.len() }>,
}

fn rows(games: &[&'static Info]) -> Rows<Item> {
    let mut rows = Rows::new();
    for game in games {
        rows.button(Some((game.region, game.title)), game.title);
    }
    rows.button(Some((Region::Shelf, "My Levels")), "My Levels");
    rows.button(None, "Everything");
    rows
}

fn contents(item: Item) -> &'static str {
    match item {
        None => "All progress, scores, levels and settings.",
        Some((Region::Shelf, _)) => "Every level that you have made or entered.",
        Some(_) => "Its progress, records, options and unfinished game.",
    }
}

impl Erase {
    pub fn new(games: [&'static Info; Games::COUNT]) -> Self {
        Self {
            games,
            menu: Menu::new(),
            doomed: Vec::new(),
        }
    }

    fn selected(&self) -> Item {
        self.menu.selected(&rows(&self.games)).flatten()
    }

    pub fn is_erasing(&self) -> bool {
        !self.doomed.is_empty()
    }

    /// Returns whether the player is done.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if cx.answer() == Some(Answer::Yes) {
            let chosen = self.selected().map(|(region, _)| region);
            self.doomed.extend(
                Region::ALL
                    .into_iter()
                    .filter(|&region| chosen.is_none_or(|chosen| chosen == region)),
            );
        }
        match cx.run_menu(&mut self.menu, |_| rows(&self.games)) {
            Some(MenuEvent::Chosen(item)) => {
                let name = item.map_or("Everything", |(_, name)| name);
                let text = format_args!("{name} will be erased for good. {}", contents(item));
                cx.ask(Dialog::question("Erase?", text, "Keep it", "Erase it"));
                false
            }
            event => event == Some(MenuEvent::Back),
        }
    }

    pub fn step(&mut self, cx: &mut Context) -> Option<Exit> {
        let region = self.doomed.pop()?;
        cx.save.erase(region);
        cx.load_settings();
        cx.budget.spend(cost::LOAD_GAME);
        if self.doomed.is_empty() {
            cx.play(Cue::Erase);
            cx.ask(Dialog::notice("Erased", "That data is gone."));
        }
        Some(Exit::Erased(region))
    }

    pub fn draw(&self, ui: &mut Interface) {
        self.menu.draw_screen(
            ui,
            "Erase data",
            &rows(&self.games),
            contents(self.selected()),
        );
    }
}
