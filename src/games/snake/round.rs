//! Snake in a medley: a quota to eat.

use quadrille_rules::Day;
use quadrille_rules::snake::{Game, Grid, Mode, Setup, Speed};

use super::built_in::MAZES;
use super::play::Progress;
use super::records::Unfinished;
use super::session::Session;
use super::{Snake, demo};
use crate::shell::{Context, Course, GameEnd, LinkedMatch, Played, RoundPosition, Rounds, TIERS};
use crate::ui::{Label, label};

const fn setup(mode: Mode, grid: Grid, speed: Speed) -> Setup {
    Setup {
        mode,
        grid,
        speed,
        ..Setup::DEFAULT
    }
}

/// The field of each tier, and the pieces to eat on it.
const QUOTAS: [(Setup, u16); TIERS] = [
    (setup(Mode::Classic, Grid::Small, Speed::Steady), 8),
    (setup(Mode::Classic, Grid::Medium, Speed::Steady), 10),
    (
        setup(Mode::Maze(&MAZES[1]), Grid::Medium, Speed::Steady),
        10,
    ),
    (setup(Mode::Classic, Grid::Medium, Speed::Quick), 14),
];

/// The same for a date. Each week has another maze.
fn quota_of(day: Day) -> (Setup, u16) {
    let maze = Mode::Maze(&MAZES[day.week() % MAZES.len()]);
    let (mode, grid, speed, quota) = [
        (Mode::Classic, Grid::Small, Speed::Easy, 6),
        (Mode::Classic, Grid::Medium, Speed::Steady, 9),
        (Mode::Portals, Grid::Medium, Speed::Steady, 11),
        (maze, Grid::Medium, Speed::Steady, 11),
        (Mode::Classic, Grid::Small, Speed::Quick, 20),
        (Mode::Portals, Grid::Medium, Speed::Quick, 18),
        (maze, Grid::Medium, Speed::Quick, 18),
    ][day.weekday()];
    (setup(mode, grid, speed), quota)
}

impl Snake {
    /// Each piece makes the snake a cell longer.
    pub(super) fn eaten(&self) -> u16 {
        let length = self.round.as_ref().map(|round| round.game.player().length);
        length.map_or(0, |it| {
            it.saturating_sub(Setup::DEFAULT.length.cells().into())
        })
    }

    pub(super) fn follow_quota(&self, quota: u16, progress: Progress, has_moved: bool) -> Played {
        match progress {
            _ if self.eaten() >= quota => Played::Ended(GameEnd::Won),
            Progress::Ended(_) => Played::Ended(GameEnd::Lost),
            _ if has_moved => Played::Going,
            _ => Played::Waiting,
        }
    }
}

impl Rounds for Snake {
    fn begin_round(&mut self, course: Course, seed: u32, _: &mut Context) {
        let of_tier = |tier: usize| (tier, QUOTAS[tier]);
        let (tier, (setup, quota)) = match course {
            Course::Medley(tier) => of_tier(usize::from(tier).min(TIERS - 1)),
            Course::Day(day) => (0, quota_of(day)),
            Course::Race(_) => of_tier(TIERS - 1),
            Course::Demo(_) => {
                (self.round, self.session) =
                    (Some(demo::round(seed as u8)), Session::Quota(u16::MAX));
                return;
            }
        };
        let game = Game::new(setup, (tier as u64) << 32 | u64::from(seed));
        self.play(game);
        self.session = Session::Quota(quota);
    }

    fn restore_round(&mut self, cx: &mut Context) {
        let saved = RoundPosition::get::<Option<Unfinished>>(&cx.save).flatten();
        let saved = saved.filter(|saved| saved.setup == self.setup_in_play());
        if let Some(game) = saved.and_then(|saved| saved.restore(cx.entropy().into())) {
            let session = Session::Quota(self.round_progress().1);
            self.play(game);
            self.session = session;
            cx.refresh();
        }
    }

    fn round_goal(&self) -> Label {
        label(format_args!(
            "Eat {} pieces of fruit.",
            self.round_progress().1
        ))
    }

    fn round_progress(&self) -> (u16, u16) {
        match self.session {
            Session::Quota(quota) => (self.eaten(), quota),
            _ => (0, 1),
        }
    }

    fn linked_match(&mut self) -> Option<&mut dyn LinkedMatch> {
        Some(self)
    }

    #[cfg(test)]
    fn round_bot(&self) -> crate::Buttons {
        let way = self.round.as_ref().and_then(|round| {
            let (game, heading) = (&round.game, round.game.player().heading);
            let is_free = game.last_way(0) == heading && game.outcome().is_none();
            is_free
                .then(|| quadrille_rules::testing::snake::hunt(game))
                .filter(|&way| way != heading)
        });
        way.map_or(crate::Buttons::NONE, crate::testing::button)
    }
}
