//! Snake's screens, and its place in the shell.

mod arena;
mod demo;
mod figure;
mod help;
mod options;
mod play;
mod scoreboard;
mod signing;
mod table;
#[cfg(test)]
mod tests;
mod tileset;

use demo::Demo;
use play::{Progress, Round};

use super::Context;
use super::shell::{self, Game, Go, Info, MenuKind, Note, Report, ask_to_abandon};
use crate::cost;
use crate::save::snake::{Entry, Options, Overall, Placing, Scores, Unfinished};
use crate::save::{Region, Save};
use crate::ui::{Cue, Dialog, Interface, Label, Menu, Rows, Scene, Tune, art, label};
use quadrille_rules::snake::{self as rules, Outcome, Setup};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Item {
    NewGame,
    Mode,
    Options,
    Scoreboards,
    PlayAgain,
    ThisScoreboard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Page {
    Options,
    Scoreboards,
    Initials,
    Demo,
}

impl shell::Page for Page {
    fn name(self) -> &'static str {
        match self {
            Self::Options => "snake-options",
            Self::Scoreboards => "snake-scoreboards",
            Self::Initials => "snake-initials",
            Self::Demo => "demo",
        }
    }
}

pub(crate) struct Snake {
    options: Options,
    /// Kept here because the record is slow to read.
    scores: Scores,
    round: Option<Round>,
    /// Where the last game's score stands.
    placing: Placing,
    options_menu: Menu,
    /// 0 for the overall board, and then the combinations' in their order.
    scoreboard: usize,
    /// The initial being chosen, until all are.
    caret: Option<usize>,
    demo: Demo,
}

impl Snake {
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            scores: Scores::new(),
            round: None,
            placing: Placing::NONE,
            options_menu: Menu::new(),
            scoreboard: 0,
            caret: None,
            demo: Demo::new(),
        }
    }

    /// The options of the game in play, which may not be those now selected.
    fn setup_in_play(&self) -> Setup {
        self.round
            .as_ref()
            .map_or(self.options.setup, |round| round.game.setup())
    }

    fn start(&mut self, setup: Setup, cx: &mut Context) -> Go<Page> {
        cx.save.remove::<Unfinished>();
        self.play(rules::Game::new(setup, cx.seed()))
    }

    fn play(&mut self, game: rules::Game) -> Go<Page> {
        self.round = Some(Round::new(game, self.options.skin));
        self.placing = Placing::NONE;
        Go::Play
    }

    fn save_scores(&self, cx: &mut Context) {
        cx.save.put(&self.scores);
        cx.budget.spend(cost::PUT_SCORES);
    }

    /// Saves the score at once, so that the power may go before it is signed.
    fn record(&mut self, setup: Setup, entry: Entry, cx: &mut Context) {
        self.placing = self.scores.add(setup, entry);
        self.save_scores(cx);
        cx.save.remove::<Unfinished>();
        self.options.games = self.options.games.saturating_add(1);
        cx.save.put(&self.options);
    }

    fn open_scoreboard(&mut self, setup: Option<Setup>) -> Go<Page> {
        self.scoreboard = setup
            .and_then(|setup| self.scores.position(setup))
            .map_or(0, |index| index + 1);
        Go::To(Page::Scoreboards)
    }
}

impl Game for Snake {
    type Item = Item;
    type Page = Page;

    const INFO: &'static Info = &Info {
        name: "snake",
        title: "Snake",
        tune: Tune::Snake,
        icon: art::ICON_SNAKE,
        emblem: art::PICTURE_SNAKE,
        backdrop: art::BACKDROP_SNAKE,
        region: Region::Snake,
        is_turn_based: false,
        hides_when_paused: false,
        can_undo_restart: false,
        controls: &[
            ("✚", "Turn"),
            ("✚ ✚", "Two taps: U-turn"),
            ("`pause`", "Pause"),
        ],
        help: help::PAGES,
    };
    const DEMO: Option<Page> = Some(Page::Demo);

    fn load(&mut self, save: &Save) {
        self.options = save.get_or_default::<Options>();
        self.scores = save.get_or_default::<Scores>();
        self.round = None;
    }

    fn progress(&self, _: &Save) -> [Label; 2] {
        let best = match self.scores.overall().first() {
            Some(Overall(entry, _)) => label(format_args!("Best {}", entry.score)),
            None => label("No score yet"),
        };
        let games = match self.options.games {
            0 => Label::new(),
            1 => label("1 game"),
            games => label(format_args!("{games} games")),
        };
        [best, games]
    }

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Item>, _: &Save) {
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

    fn choose(&mut self, item: Item, cx: &mut Context) -> Go<Page> {
        match item {
            Item::NewGame => self.start(self.options.setup, cx),
            Item::PlayAgain => self.start(self.setup_in_play(), cx),
            Item::Options => Go::To(Page::Options),
            Item::Scoreboards => {
                self.placing = Placing::NONE;
                self.open_scoreboard(None)
            }
            Item::ThisScoreboard => self.open_scoreboard(Some(self.setup_in_play())),
            Item::Mode => Go::Nowhere,
        }
    }

    fn change(&mut self, _: Item, step: i32, cx: &mut Context) {
        self.change_option(options::Row::Mode, step, cx);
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

    fn resume(&mut self, cx: &mut Context) -> Go<Page> {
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

    fn keep(&mut self, cx: &mut Context) {
        if let Some(round) = self
            .round
            .as_ref()
            .filter(|round| round.game.outcome().is_none())
        {
            cx.save.put(&Unfinished::of(&round.game));
        }
    }

    fn restart(&mut self, cx: &mut Context) {
        self.start(self.setup_in_play(), cx);
    }

    fn enter_play(&mut self, _: &mut Context) {
        if let Some(round) = &mut self.round {
            round.count_down();
        }
    }

    fn can_pause(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.game.outcome().is_none())
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<Page> {
        // A question that the power cut short is settled before the next score needs its place.
        if self.can_pause() && self.ask_which_board_goes(cx) {
            return Go::Nowhere;
        }
        let Some(round) = &mut self.round else {
            return Go::Leave;
        };
        let setup = round.game.setup();
        match round.update(cx) {
            Progress::Going => {}
            Progress::SetOff => {
                if self.scores.position(setup).is_some_and(|index| index > 0) {
                    self.scores.touch(setup);
                    self.save_scores(cx);
                }
            }
            Progress::Ended => {
                let (score, length) = (round.game.score(), round.game.player().length);
                self.record(
                    setup,
                    Entry {
                        score,
                        length,
                        initials: self.options.initials,
                    },
                    cx,
                );
            }
            Progress::Done if self.placing == Placing::NONE => return Go::Result,
            Progress::Done => {
                cx.play(Cue::Record);
                self.caret = Some(0);
                return Go::To(Page::Initials);
            }
        }
        Go::Nowhere
    }

    fn stage_play(&mut self, scene: &mut Scene) {
        if let Some(round) = &mut self.round {
            round.stage(scene);
        }
    }

    fn draw_play(&self, ui: &mut Interface, _: &Save) {
        if let Some(round) = &self.round {
            round.draw(ui, self.scores.best(round.game.setup()));
        }
    }

    fn report(&self, _: &Save) -> Report {
        let Some(Round { game, .. }) = &self.round else {
            return Report::new("Game over", false);
        };
        let Placing { own, overall } = self.placing;
        let mut report = match game.outcome() {
            Some(Outcome::FilledTheBoard) => Report::new("You filled the board!", true),
            _ => Report::new("Game over", false),
        };
        report.figure("Score", game.score(), own == Some(0));
        report.figure("Length", game.player().length, false);
        if let Some(best) = self.scores.best(game.setup()) {
            report.figure("Best", best.score, false);
        }
        for (name, place) in [("This board", own), ("Overall", overall)] {
            if let Some(place) = place {
                report.figure(name, table::ORDINALS[place], place == 0);
            }
        }
        report.note = label(game.setup());
        report
    }

    fn enter_page(&mut self, page: Page, _: &mut Context) {
        if page == Page::Demo {
            self.round = Some(self.demo.next_round());
        }
    }

    fn keep_page(&mut self, page: Page, cx: &mut Context) {
        if page == Page::Initials {
            self.save_initials(cx);
        }
    }

    fn update_page(&mut self, page: Page, cx: &mut Context) -> Go<Page> {
        match page {
            Page::Options => self.update_options(cx),
            Page::Scoreboards => self.update_scoreboards(cx),
            Page::Initials => self.update_signing(cx),
            Page::Demo => {
                if let Some(round) = &mut self.round {
                    self.demo.update(round, cx);
                }
                Go::Nowhere
            }
        }
    }

    fn stage_page(&mut self, page: Page, scene: &mut Scene) {
        if page == Page::Demo {
            return self.stage_play(scene);
        }
        scene.drifting_backdrop(Self::INFO.backdrop);
        match page {
            Page::Options => options::stage(scene, self.options.skin),
            _ => scoreboard::stage(scene),
        }
    }

    fn draw_page(&self, page: Page, ui: &mut Interface, _: &Save) {
        match page {
            Page::Options => self.draw_options(ui),
            Page::Scoreboards => self.draw_scoreboards(ui),
            Page::Initials => self.draw_signing(ui),
            Page::Demo => ui.title_bar("Quadrille", "Press any button"),
        }
    }
}
