//! The games play themselves in turn, for the idle home screen. It is silent and saves nothing.

use crate::cost::{self, Cost};
use crate::games::Games;
use crate::modes::Mode;
use crate::save::Save;
use crate::shell::{Context, Course, Exit, Played, Work};
use crate::ui::{Interface, Scene};

/// A show lasts twenty seconds, or until a moment after its game ends.
const SHOW_FRAMES: u16 = 20 * 60;
const END_FRAMES: u16 = 90;
/// The board is left alone this long at first, and then moves come at this pace.
const FIRST_MOVE: u16 = 48;
const MOVE_FRAMES: u16 = 16;

pub(super) struct Demo {
    /// The game on show, and how often all have been. Those choose the round:
    /// asking for a seed would write to the save.
    game: usize,
    laps: u8,
    frames_left: u16,
    has_begun: bool,
    is_ready: bool,
    has_ended: bool,
}

impl Demo {
    pub const fn new() -> Self {
        Self {
            game: usize::MAX,
            laps: u8::MAX,
            frames_left: 0,
            has_begun: false,
            is_ready: false,
            has_ended: false,
        }
    }

    fn next_show(&mut self, games: &mut Games, cx: &mut Context) {
        let game = Some(self.game.wrapping_add(1)).filter(|&it| it < games.infos().len());
        let game = game.unwrap_or(0);
        *self = Self {
            game,
            laps: self.laps.wrapping_add((game == 0).into()),
            frames_left: SHOW_FRAMES,
            ..Self::new()
        };
        self.begin(games, cx);
    }

    fn begin(&mut self, games: &mut Games, cx: &mut Context) {
        let course = Course::Demo(1 + self.laps % 2);
        self.has_begun = games
            .begin_round(self.game, course, self.laps.into(), cx)
            .is_ready();
    }

    fn play(&mut self, games: &mut Games, cx: &mut Context) {
        let round = games.game_mut().rounds_mut();
        if !self.is_ready {
            self.is_ready = round.prepare_round(cx).is_ready();
            return;
        }
        self.frames_left -= 1;
        if self.has_ended {
            _ = round.wind_down(cx);
            return;
        }
        let age = SHOW_FRAMES - self.frames_left;
        if matches!(round.update(cx), Played::Ended(_)) {
            (self.has_ended, self.frames_left) = (true, END_FRAMES);
        } else if age >= FIRST_MOVE && age.is_multiple_of(MOVE_FRAMES) {
            cx.budget.spend(cost::DEMO_MOVE);
            round.move_by_itself(cx);
        }
    }
}

impl Mode for Demo {
    fn name(&self) -> &'static str {
        "demo"
    }

    fn enter(&mut self, games: &mut Games, cx: &mut Context) {
        self.next_show(games, cx);
        cx.redraw();
    }

    /// The next demo goes on with the next game.
    fn leave(&mut self, _: &mut Context) {
        *self = Self {
            game: self.game,
            laps: self.laps,
            ..Self::new()
        };
    }

    fn update(&mut self, games: &mut Games, cx: &mut Context) -> Option<Exit> {
        if cx.input.any_pressed() {
            return Some(Exit::Home);
        }
        match self.frames_left {
            0 => self.next_show(games, cx),
            _ if !self.has_begun => self.begin(games, cx),
            _ => self.play(games, cx),
        }
        cx.drop_cues_and_trace();
        None
    }

    fn stage(&mut self, games: &mut Games, scene: &mut Scene) {
        if self.has_begun {
            games.game_mut().rounds_mut().stage(scene);
        }
        if !self.is_ready {
            scene.hold();
        }
    }

    fn draw(&self, games: &Games, ui: &mut Interface, _: &Save) {
        ui.title_bar(games.infos()[self.game].title, "Press any button");
    }

    fn cost(&self, games: &Games, work: Work) -> Option<Cost> {
        self.has_begun.then(|| games.game().rounds().cost(work))?
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::Rig;
    use crate::{Buttons, Event};

    #[test]
    fn the_idle_home_screen_shows_each_game_in_play_silently_and_saves_nothing() {
        let mut rig = Rig::with_save(crate::app::fill);
        rig.wait_for(Event::Screen("demo"));
        let memory = rig.memory.clone();
        rig.events.clear();
        rig.cues.clear();
        let games = rig.app.games().infos();
        for (show, game) in games.iter().cycle().take(4 * games.len()).enumerate() {
            let title = game.title.to_uppercase();
            rig.assert_shows(&title);
            let (mut frames, mut done) = (0, 0);
            while rig.text().contains(&title) {
                let round = rig.app.games().game().rounds();
                done = done.max(round.round_progress().0);
                rig.wait(1);
                frames += 1;
                if frames == 200 {
                    rig.snap(&format!("demo-{show:02}"));
                }
            }
            assert!(frames > 200 && done >= 4, "{title}: {done} in {frames}");
        }
        assert_eq!((&rig.events[..], &rig.cues[..]), (&[][..], &[][..]));
        assert!(memory == rig.memory);
        rig.press(Buttons::L);
        assert_eq!(rig.screen(), "home");
    }
}
