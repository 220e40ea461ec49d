//! Keeps one game in memory, and opens another in its place.

use core::task::{Poll, ready};

use super::{DESCRIPTIONS, FIRST_SESSION, INFOS, MAKERS, ON_CARTRIDGE, Session};
use crate::cost::{self, Cost};
use crate::save::Save;
use crate::shell::{AnyGame, Context, Course, Info};

/// It leaves time to show the sprites again.
const LIMIT: i32 = cost::HARD_LIMIT - 20_000;

/// How far a game has been opened.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Unmade,
    /// It has read this many parts of its records.
    Loading(usize),
    Open,
    /// It has been set up for a round, and must be made afresh for anything else.
    InRound,
}

pub(crate) struct Games {
    pub session: Session,
    /// The place in the list of the game that is open, or is being opened.
    index: usize,
    stage: Stage,
    /// What was added to the ROM after it was built.
    added: &'static [u8],
    count: usize,
}

impl Games {
    pub const fn new() -> Self {
        Self {
            session: FIRST_SESSION,
            index: 0,
            stage: Stage::Unmade,
            added: &[],
            count: ON_CARTRIDGE,
        }
    }

    #[cfg(test)]
    pub fn plug_in_example(&mut self) {
        self.count = INFOS.len();
    }

    pub fn attach(&mut self, added: &'static [u8]) {
        self.added = added;
    }

    pub fn infos(&self) -> &'static [&'static Info] {
        &INFOS[..self.count]
    }

    /// The game that was last [opened](Self::open).
    pub fn game(&self) -> &dyn AnyGame {
        self.session.game()
    }

    pub fn game_mut(&mut self) -> &mut dyn AnyGame {
        self.session.game_mut()
    }

    pub fn is_open(&self, index: usize) -> bool {
        (self.index, self.stage) == (index, Stage::Open)
    }

    /// Has the game at `index` made afresh when it is next opened.
    pub fn close(&mut self, index: usize) {
        if self.index == index {
            self.stage = Stage::Unmade;
        }
    }

    /// Does a frame's share of opening the game at `index`. That can fill the
    /// frame, so the picture stands still until the game is ready.
    pub fn open(&mut self, index: usize, cx: &mut Context) -> Poll<&mut dyn AnyGame> {
        if self.is_open(index) {
            return Poll::Ready(self.game_mut());
        }
        if self.index != index || self.stage == Stage::InRound {
            (self.index, self.stage) = (index, Stage::Unmade);
        }
        // After a still frame there is nothing to show, so no frame will have more time.
        let mut must_step = cx.was_picture_held;
        while let Some(cost) = self.next_cost()
            && (must_step || cx.budget.spent() + cost.cycles <= LIMIT)
        {
            cx.budget.spend(cost);
            self.step(&cx.save);
            must_step = false;
        }
        cx.holds_picture = true;
        Poll::Pending
    }

    /// Opens the game at `index` likewise, and sets a round of it up on a fresh scene.
    pub fn begin_round(
        &mut self,
        index: usize,
        course: Course,
        seed: u32,
        cx: &mut Context,
    ) -> Poll<()> {
        if (self.index, self.stage) != (index, Stage::InRound) {
            ready!(self.open(index, cx));
        }
        self.stage = Stage::InRound;
        cx.budget.spend(cost::BEGIN_PLAY);
        self.game_mut().rounds_mut().begin_round(course, seed, cx);
        cx.refresh();
        Poll::Ready(())
    }

    /// Opens a game at once, with its records brought up to date, for power-on.
    pub fn start(&mut self, index: usize, save: &mut Save) -> &dyn AnyGame {
        (self.index, self.stage) = (index, Stage::Unmade);
        (DESCRIPTIONS[index].upgrade)(save, self.added);
        while self.stage != Stage::Open {
            self.step(save);
        }
        self.game()
    }

    fn next_cost(&self) -> Option<Cost> {
        match self.stage {
            Stage::Unmade => Some(cost::MAKE_SESSION),
            Stage::Loading(_) => Some(cost::LOAD_GAME),
            Stage::Open | Stage::InRound => None,
        }
    }

    fn step(&mut self, save: &Save) {
        let stage = self.stage;
        self.stage = match stage {
            Stage::Unmade => {
                MAKERS[self.index](&mut self.session);
                Stage::Loading(0)
            }
            Stage::Loading(part)
                if self
                    .session
                    .game_mut()
                    .load(save, self.added, part)
                    .is_pending() =>
            {
                Stage::Loading(part + 1)
            }
            _ => Stage::Open,
        };
    }
}

#[cfg(test)]
mod tests {
    use crate::Buttons;
    use crate::testing::Rig;

    /// The home screen and the first screen of the game with this title.
    fn screens_of(rig: &mut Rig, title: &str) -> [String; 2] {
        rig.open_game(title);
        let menu = rig.text();
        rig.go_home();
        [rig.text(), menu]
    }

    #[test]
    fn a_game_is_the_same_after_any_other_has_had_its_memory() {
        let mut rig = Rig::with_save(crate::app::fill);
        // Its trophies are announced first.
        rig.wait(600);
        let games = rig.app.games().infos();
        for game in games {
            let before = screens_of(&mut rig, game.title);
            for other in games {
                screens_of(&mut rig, other.title);
                assert_eq!(screens_of(&mut rig, game.title), before);
            }
        }
    }

    #[test]
    fn opening_takes_a_few_frames_whatever_is_pressed_meanwhile() {
        for steps in 1..4 {
            for stray in [Buttons::NONE, Buttons::B, Buttons::RIGHT, Buttons::SELECT] {
                let mut rig = Rig::with_save(crate::app::fill);
                let chosen = (usize::from(rig.app.context().settings().last_game) + steps) % 4;
                (0..steps).for_each(|_| rig.press(Buttons::RIGHT));
                rig.settle();
                rig.frame(Buttons::A);
                rig.frame(stray);
                rig.wait(4);
                assert_eq!(rig.screen(), "menu");
                assert!(rig.app.games().is_open(chosen));
            }
        }
    }
}
