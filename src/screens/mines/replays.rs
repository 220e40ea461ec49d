//! The list of games that can be watched.

use heapless::Vec;

use super::Page;
use crate::cost;
use crate::save::Save;
use crate::save::mines::{Latest, Replay};
use crate::screens::Context;
use crate::screens::shell::Go;
use crate::ui::{Action, Interface, Menu, MenuEvent, Rows};
use quadrille_rules::mines::{Difficulty, Game, Time};

/// Each row's name, and the difficulty whose best game it is.
const REPLAYS: [(&str, Option<Difficulty>); 4] = [
    ("Last game", None),
    ("Best Beginner", Some(Difficulty::Beginner)),
    ("Best Intermediate", Some(Difficulty::Intermediate)),
    ("Best Expert", Some(Difficulty::Expert)),
];

pub(super) struct ReplayList {
    menu: Menu,
    /// The length of each replay that exists. They are read one a frame.
    lengths: Vec<Option<Time>, { REPLAYS.len() }>,
}

/// Returns whether there is such a replay.
fn load(row: usize, save: &Save, game: &mut Game) -> bool {
    match REPLAYS[row].1 {
        Some(difficulty) => Replay::load_best(save, difficulty, game),
        None => save
            .get::<Latest>()
            .is_some_and(|latest| latest.load_replay(game)),
    }
}

impl ReplayList {
    pub const fn new() -> Self {
        Self {
            menu: Menu::new(),
            lengths: Vec::new(),
        }
    }

    pub fn enter(&mut self) {
        self.lengths.clear();
    }

    pub fn is_ready(&self) -> bool {
        self.lengths.is_full()
    }

    fn rows(&self) -> Rows<usize> {
        let mut rows = Rows::new();
        for (row, (length, (name, _))) in self.lengths.iter().zip(REPLAYS).enumerate() {
            match length {
                Some(length) => rows.button_with(row, name, length),
                None => rows.button_with(row, name, "None yet"),
            }
            rows.disable_if(length.is_none());
        }
        rows
    }

    /// Loads replays into `game`, which is not in play while this page is open.
    pub fn update(&mut self, game: &mut Game, cx: &mut Context) -> Go<Page> {
        if !self.is_ready() && !cx.input.pressed(Action::Back) {
            let exists = load(self.lengths.len(), &cx.save, game);
            self.lengths
                .push(game.moves.latest().filter(|_| exists))
                .ok();
            cx.budget.spend(cost::MINES_REPLAY_LIST);
            cx.redraw();
            return Go::Nowhere;
        }
        let mut menu = self.menu;
        let event = cx.run_menu(&mut menu, |_| self.rows());
        self.menu = menu;
        match event {
            Some(MenuEvent::Chosen(row)) if load(row, &cx.save, game) => Go::To(Page::Viewer),
            Some(MenuEvent::Back) => Go::Back,
            _ => Go::Nowhere,
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        let rows = self.rows();
        let note = match self.menu.selected(&rows) {
            Some(0) => {
                "Your last game, once it is over.\nWhile watching, Ⓢ lets you try its board."
            }
            _ => {
                "Your fastest guess-free Standard game.\nWhile watching, Ⓢ lets you try its board."
            }
        };
        self.menu.draw_screen(ui, "Replays", &rows, note);
    }
}
