//! The home screen: the games' mascots dance in a row, over a row of modes.

#[cfg(test)]
mod tests;
mod view;

use heapless::Vec;

use crate::games::MOST_GAMES;
use crate::modes::Modes;
use crate::save::Save;
use crate::shell::dance::Dance;
use crate::shell::{Context, Exit, Platform, Screen};
use crate::ui::{Action, Cue, Glide, Interface, Label, Scene, wrap};

const IDLE_FRAMES_TO_DEMO: u32 = 20 * 60;
/// More games than this make more pages.
const GAMES_A_PAGE: usize = 4;

pub(super) struct Home {
    /// By game. Working it out needs the game in memory.
    progress: [Option<[Label; 2]>; MOST_GAMES],
    games: usize,
    /// The chosen game, to which the cursor comes back from the modes.
    game: usize,
    /// The places in the list of the modes that are offered.
    modes: Vec<usize, { Modes::INFOS.len() }>,
    /// The chosen one of those, while the cursor is on their row.
    mode: Option<usize>,
    spotlight: Glide,
    dance: Dance,
    /// The frames of the entrance so far. It is made once, at power-on.
    entrance: u8,
}

impl Home {
    pub const fn new() -> Self {
        Self {
            progress: [const { None }; _],
            games: 0,
            game: 0,
            modes: Vec::new(),
            mode: None,
            spotlight: Glide::new(),
            dance: Dance::STILL,
            entrance: 0,
        }
    }

    pub fn start(&mut self, game: usize, games: usize, platform: Platform) {
        (self.game, self.games) = (game, games);
        let is_offered = |&mode: &usize| platform.has_cable || !Modes::INFOS[mode].needs_cable;
        self.modes = (0..Modes::INFOS.len()).filter(is_offered).collect();
    }

    pub fn forget_progress(&mut self, game: usize) {
        self.progress[game] = None;
    }

    /// The player has come back.
    pub fn refresh(&mut self) {
        (self.spotlight, self.entrance) = (Glide::new(), u8::MAX);
    }

    /// A game whose progress is not known. The chosen one comes first, since it is on show.
    pub fn unread_game(&self) -> Option<usize> {
        let mut games = (self.game..self.games).chain(0..self.game);
        games.find(|&game| self.progress[game].is_none())
    }

    pub fn set_progress(&mut self, game: usize, progress: [Label; 2]) {
        self.progress[game] = Some(progress);
    }

    fn step(&mut self, (across, down): (i32, i32)) {
        let modes = self.modes.len();
        // The mode that lies under the middle of the chosen game.
        let below = (2 * (self.game % GAMES_A_PAGE) + 1) * modes / (2 * GAMES_A_PAGE);
        match self.mode {
            None if across != 0 => self.game = wrap(self.game, across, self.games),
            None => self.mode = Some(below),
            Some(mode) if down == 0 => self.mode = Some(wrap(mode, across, modes)),
            Some(_) => self.mode = None,
        }
    }
}

impl Screen for Home {
    fn name(&self) -> &'static str {
        "home"
    }

    fn update(&mut self, cx: &mut Context) -> Option<Exit> {
        self.dance = cx.dance;
        if cx.input.step() != (0, 0) {
            self.step(cx.input.step());
            cx.play(Cue::Cursor);
        }
        let exit = if cx.input.pressed(Action::Confirm) {
            (self.mode).map_or(Exit::Game(self.game), |mode| Exit::Mode(self.modes[mode]))
        } else if cx.input.pressed(Action::Extra) {
            Exit::Settings
        } else {
            return (cx.input.idle_frames() == IDLE_FRAMES_TO_DEMO).then_some(Exit::Demo);
        };
        cx.play(Cue::Confirm);
        Some(exit)
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.stage_ballroom(scene);
    }

    fn draw(&self, ui: &mut Interface, save: &Save) {
        self.draw_choices(ui, save);
    }
}
