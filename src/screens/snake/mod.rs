//! Snake's screens, and its place in the shell.

mod arena;
mod demo;
mod figure;
mod help;
mod initials;
mod menus;
mod options;
mod play;
mod scoreboards;
mod session;
mod table;
#[cfg(test)]
mod tests;
mod tileset;

use demo::Demo;
use initials::InitialsPage;
use menus::Item;
use options::OptionsPage;
use play::Round;
use quadrille_rules::snake::{self as rules, Setup};
use scoreboards::ScoreboardsPage;

use super::Context;
use super::shell::{Game, Go, Info, pages};
use crate::cost;
use crate::save::Save;
use crate::save::snake::{Options, Overall, Placing, REGION, Scores, Unfinished};
use crate::ui::{Label, Tune, art, label};

pages!(Snake {
    Options "snake-options" => options: OptionsPage,
    Scoreboards "snake-scoreboards" => scoreboards: ScoreboardsPage,
    Initials "snake-initials" => initials: InitialsPage,
    Demo "demo" => demo: Demo,
});

pub(crate) struct Snake {
    options: Options,
    /// Kept here because the record is slow to read.
    scores: Scores,
    round: Option<Round>,
    /// Where the last game's score stands.
    placing: Placing,
    /// The combination whose board the scoreboards open at, if not the overall one.
    first_board: Option<Setup>,
}

impl Snake {
    pub const fn new() -> Self {
        Self {
            options: Options::DEFAULT,
            scores: Scores::new(),
            round: None,
            placing: Placing::NONE,
            first_board: None,
        }
    }

    /// The options of the game in play, which may not be those now selected.
    fn setup_in_play(&self) -> Setup {
        self.round
            .as_ref()
            .map_or(self.options.setup, |round| round.game.setup())
    }

    fn start(&mut self, setup: Setup, cx: &mut Context) -> Go<Self> {
        cx.save.remove::<Unfinished>();
        self.play(rules::Game::new(setup, cx.seed()))
    }

    fn play(&mut self, game: rules::Game) -> Go<Self> {
        self.round = Some(Round::new(game, self.options.skin));
        self.placing = Placing::NONE;
        Go::Play
    }

    fn save_scores(&self, cx: &mut Context) {
        cx.save.put(&self.scores);
        cx.budget.spend(cost::PUT_SCORES);
    }
}

impl Game for Snake {
    type Item = Item;
    type PageId = PageId;
    type Pages = Pages;

    const INFO: &'static Info = &Info {
        name: "snake",
        title: "Snake",
        tune: Tune::Snake,
        icon: art::ICON_SNAKE,
        emblem: art::PICTURE_SNAKE,
        backdrop: art::BACKDROP_SNAKE,
        region: REGION,
        more_data: &[],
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
    const DEMO: Option<PageId> = Some(PageId::Demo);
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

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
}
