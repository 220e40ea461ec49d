//! Snake's rows in the shell's menus.

use super::{PageId, Snake, options};
use crate::cost;
use crate::save::Save;
use crate::save::snake::{Placing, Unfinished};
use crate::screens::Context;
use crate::screens::shell::{Go, MenuKind, Menus, Note, ask_to_abandon};
use crate::ui::{Dialog, Label, Rows, Step, label};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    NewGame,
    Mode,
    Options,
    Scoreboards,
    PlayAgain,
    ThisScoreboard,
}

impl Menus for Snake {
    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>) {
        match menu {
            MenuKind::Main => {
                rows.button(Item::NewGame, "New game");
                rows.choice(Item::Mode, "Mode", self.options.setup.mode.name());
                rows.button(Item::Options, "Options");
                rows.button(Item::Scoreboards, "Scoreboards");
            }
            MenuKind::Pause => {}
            MenuKind::Result => {
                rows.button(Item::PlayAgain, "Play again");
                rows.button(Item::ThisScoreboard, "Scoreboard");
            }
        }
    }

    fn note(&self, item: Item, _: &Save) -> Note {
        let setup = self.options.setup;
        match item {
            Item::Mode => label(options::about(setup.mode)),
            Item::Options => label("Grid, speed, walls, food, length and colour."),
            Item::Scoreboards => label("The best five overall, and for each set of options."),
            _ => label(format_args!(
                "{}, {}, {}.\nFood scores {}.",
                setup.title(),
                setup.grid.name(),
                setup.speed.name(),
                setup.multiplier()
            )),
        }
    }

    fn question(&self, item: Item, save: &Save) -> Option<Dialog> {
        (item == Item::NewGame && self.unfinished(save).is_some()).then(ask_to_abandon)
    }

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Self> {
        match item {
            Item::NewGame => self.start(self.options.setup, cx),
            Item::PlayAgain => self.start(self.setup_in_play(), cx),
            Item::Options => Go::To(PageId::Options),
            Item::Scoreboards => {
                self.placing = Placing::NONE;
                self.first_board = None;
                Go::To(PageId::Scoreboards)
            }
            Item::ThisScoreboard => {
                self.first_board = Some(self.setup_in_play());
                Go::To(PageId::Scoreboards)
            }
            Item::Mode => Go::Nowhere,
        }
    }

    fn change(&mut self, _: Item, step: Step, cx: &mut Context) {
        options::change(&mut self.options, options::Row::Mode, step, cx);
    }

    fn unfinished(&self, save: &Save) -> Option<Label> {
        let Unfinished {
            setup, snapshot, ..
        } = save.get()?;
        Some(label(format_args!(
            "{}, score {}.",
            setup.title(),
            snapshot.score
        )))
    }

    fn resume(&mut self, cx: &mut Context) -> Go<Self> {
        let seed = cx.seed();
        let Some(game) = cx
            .save
            .get::<Unfinished>()
            .and_then(|saved| saved.restore(seed))
        else {
            cx.save.remove::<Unfinished>();
            cx.ask(Dialog::notice(
                "Sorry",
                "The unfinished game is damaged, and cannot be continued.",
            ));
            return Go::Menu;
        };
        cx.budget
            .spend(i32::from(game.player().length) * cost::RETRACE_SNAKE_CELL);
        self.play(game)
    }
}
