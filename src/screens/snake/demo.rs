//! The computer at play, for the idle home screen. It is silent and saves nothing.

use super::play::Round;
use super::{Snake, endless};
use crate::levels::MAZES;
use crate::save::Save;
use crate::save::snake::Skin;
use crate::screens::Context;
use crate::screens::shell::{Go, Page};
use crate::ui::{Interface, Scene};
use quadrille_rules::snake::{Game, Grid, Mode, PLAYER, Setup, Speed, StartLength, Style};

/// A show lasts forty seconds, or until a second after its crash.
const SHOW_FRAMES: u16 = 40 * 60;
const CRASH_FRAMES: u16 = 60;

const BRISK: Setup = Setup {
    speed: Speed::Quick,
    length: StartLength::Long,
    ..Setup::DEFAULT
};
const SHOWS: [Setup; 4] = [
    Setup {
        mode: Mode::Rival,
        ..BRISK
    },
    Setup {
        grid: Grid::Small,
        walls: false,
        ..BRISK
    },
    Setup {
        mode: Mode::Maze(&MAZES[0]),
        ..BRISK
    },
    Setup {
        mode: Mode::Rival,
        grid: Grid::Large,
        ..BRISK
    },
];

pub(super) struct Demo {
    /// The shows so far, which also seeds the next: asking for a seed would write to the save.
    shown: u8,
    frames_left: u16,
}

impl Demo {
    pub const fn new() -> Self {
        Self {
            shown: 0,
            frames_left: 0,
        }
    }

    fn play(&mut self, round: &mut Round, cx: &mut Context) {
        if self.frames_left == 0 {
            *round = self.next_round();
            return cx.refresh();
        }
        self.frames_left -= 1;
        round.advance(cx);
        if round.game.outcome().is_some() {
            self.frames_left = self.frames_left.min(CRASH_FRAMES);
        }
    }

    fn next_round(&mut self) -> Round {
        let show = usize::from(self.shown);
        *self = Self {
            shown: self.shown.wrapping_add(1),
            frames_left: SHOW_FRAMES,
        };
        let game = Game::new(SHOWS[show % SHOWS.len()], self.shown.into());
        let mut round = endless::round(game, Skin::ALL[show % Skin::ALL.len()]);
        round.crew.add(PLAYER, Style::Stray);
        round.skip_countdown();
        round
    }
}

impl Page<Snake> for Demo {
    fn enter(&mut self, game: &mut Snake, _: &mut Context) {
        game.round = Some(self.next_round());
    }

    fn update(&mut self, game: &mut Snake, cx: &mut Context) -> Go<Snake> {
        if let Some(round) = &mut game.round {
            self.play(round, cx);
        }
        Go::Nowhere
    }

    fn stage(&mut self, game: &mut Snake, scene: &mut Scene) {
        if let Some(round) = &mut game.round {
            round.stage(scene);
        }
    }

    fn draw(&self, _: &Snake, ui: &mut Interface, _: &Save) {
        ui.title_bar("Quadrille", "Press any button");
    }
}
