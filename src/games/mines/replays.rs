//! The list of games that can be watched.

use core::task::Poll;

use heapless::Vec;
use quadrille_rules::Job;

use super::play::Task;
use super::records::{Latest, Replay};
use super::{Mines, PageId, cost};
use crate::save::Save;
use crate::shell::{Context, Game as _, Go, Page};
use crate::ui::{Action, Interface, Menu, MenuEvent, Rows, Scene};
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
    lengths: Lengths,
}

/// The length of each replay that exists, as far as they have been read.
struct Lengths(Vec<Option<Time>, { REPLAYS.len() }>);

impl Lengths {
    fn rows(&self) -> Rows<usize> {
        let mut rows = Rows::new();
        for (row, (length, (name, _))) in self.0.iter().zip(REPLAYS).enumerate() {
            match length {
                Some(length) => rows.button_with(row, name, length),
                None => rows.button_with(row, name, "None yet"),
            }
            rows.disable_if(length.is_none());
        }
        rows
    }
}

/// A slice reads one replay, by way of the game that it is given.
impl Job<(&Save, &mut Game)> for Lengths {
    type Output = ();

    #[inline(never)]
    fn work(&mut self, (save, game): (&Save, &mut Game)) -> Poll<()> {
        if !self.0.is_full() {
            let exists = load(self.0.len(), save, game);
            self.0.extend([game.moves.latest().filter(|_| exists)]);
        }
        if self.0.is_full() {
            Poll::Ready(())
        } else {
            Poll::Pending
        }
    }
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
            lengths: Lengths(Vec::new()),
        }
    }
}

impl Page<Mines> for ReplayList {
    fn enter(&mut self, game: &mut Mines, _: &mut Context) {
        (game.has_replay, game.play.task) = (true, Task::Free);
        self.lengths.0.clear();
    }

    /// Replays are loaded into the game of the play screen, which is idle while this page is open.
    fn update(&mut self, game: &mut Mines, cx: &mut Context) -> Go<Mines> {
        let game = &mut game.play.game;
        if !self.lengths.0.is_full() && !cx.input.pressed(Action::Back) {
            _ = cx
                .budget
                .run(&mut self.lengths, (&cx.save, game), cost::MINES_REPLAY_LIST);
            cx.redraw();
            return Go::Nowhere;
        }
        match cx.run_menu(&mut self.menu, || self.lengths.rows()) {
            Some(MenuEvent::Chosen(row)) if load(row, &cx.save, game) => Go::To(PageId::Viewer),
            Some(MenuEvent::Back) => Go::Back,
            _ => Go::Nowhere,
        }
    }

    fn stage(&mut self, _: &mut Mines, scene: &mut Scene) {
        if !self.lengths.0.is_full() {
            scene.hold();
        }
        scene.drifting_backdrop(Mines::INFO.backdrop);
    }

    fn draw(&self, _: &Mines, ui: &mut Interface, _: &Save) {
        let rows = self.lengths.rows();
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
