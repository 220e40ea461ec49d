//! Decides which screen is showing.

use super::demo::Demo;
use super::home::Home;
use super::settings::SettingsScreen;
use super::sleep::Sleep;
use core::task::Poll;

use crate::cost::{self, Cost};
use crate::games::Games;
use crate::link::Cable;
use crate::modes::{Mode, ModeScreen, Modes};
use crate::save::Region;
use crate::save::settings::Settings;
use crate::shell::{Context, Exit, Screen, Work};
use crate::ui::Tune;

/// A mode keeps the cable this long after it is left, so that the other consoles hear of that.
const GOODBYE_FRAMES: u8 = 10;

#[derive(Clone, Copy)]
enum Base {
    Home,
    Game(usize),
    Mode(usize),
    Demo,
}

/// Sleep lies over the settings, and the settings over home, a game or a mode.
pub(super) struct Router {
    pub games: Games,
    pub modes: Modes,
    home: Home,
    demo: Demo,
    base: Base,
    settings: Option<SettingsScreen>,
    sleep: Option<Sleep>,
    tune: Tune,
    /// The game that home has asked for, until it is open.
    wanted: Option<usize>,
    /// The mode that has the cable, and the frames of its goodbye that are left.
    cable_user: Option<(usize, u8)>,
}

impl Router {
    pub const fn new() -> Self {
        Self {
            games: Games::new(),
            modes: Modes::new(),
            home: Home::new(),
            demo: Demo::new(),
            base: Base::Home,
            settings: None,
            sleep: None,
            tune: Tune::Title,
            wanted: None,
            cable_user: None,
        }
    }

    /// Opens each game in turn for its progress, and last the one that the cursor starts on.
    pub fn start(&mut self, cx: &mut Context) {
        let count = self.games.infos().len();
        let last = usize::from(cx.settings().last_game).min(count - 1);
        for index in (last + 1..count).chain(0..=last) {
            let game = self.games.start(index, &mut cx.save);
            self.home.set_progress(index, game.progress(&cx.save));
        }
        self.home.start(last, count, cx.platform);
    }

    /// Lends `visit` the screen that is showing.
    #[inline]
    pub fn with_screen<T>(&mut self, visit: impl FnOnce(&mut dyn Screen) -> T) -> T {
        let mut mode_screen;
        visit(match (&mut self.sleep, &mut self.settings, self.base) {
            (Some(sleep), ..) => sleep,
            (_, Some(settings), _) => settings,
            (.., Base::Game(_)) => self.games.game_mut(),
            (.., Base::Demo) => {
                mode_screen = ModeScreen(&mut self.demo, &mut self.games);
                &mut mode_screen
            }
            (.., Base::Mode(index)) if let Some(mode) = self.modes.get(index) => {
                mode_screen = ModeScreen(mode, &mut self.games);
                &mut mode_screen
            }
            _ => &mut self.home,
        })
    }

    /// The mode that is open and awake, and the games to lend it.
    fn mode(&mut self) -> Option<(&mut dyn Mode, &mut Games)> {
        match (self.base, &self.sleep) {
            (Base::Mode(index), None) => Some((self.modes.get(index)?, &mut self.games)),
            _ => None,
        }
    }

    pub fn is_opening_game(&self) -> bool {
        self.wanted.is_some()
    }

    pub fn may_sleep(&mut self) -> bool {
        self.mode().is_none_or(|(mode, _)| mode.may_sleep())
    }

    /// Lends the cable to a mode that wants it, and turns the port off when none does any more.
    #[inline(never)]
    pub fn use_cable(&mut self, cable: &mut dyn Cable, cx: &mut Context) {
        let mut lend = |index| {
            let mode = self.modes.get(index);
            mode.is_some_and(|mode| mode.use_cable(cable, &mut self.games, cx))
        };
        self.cable_user = match (self.base, self.cable_user) {
            (Base::Mode(index), _) if self.sleep.is_none() && lend(index) => {
                Some((index, GOODBYE_FRAMES))
            }
            (_, Some((index, frames @ 1..))) if lend(index) => Some((index, frames - 1)),
            (_, Some(_)) => {
                cable.send(None);
                None
            }
            (_, None) => None,
        };
        cx.budget.spend_any(self.cable_user.map(|_| cost::LINK));
    }

    /// Pauses and saves, because something else is about to take over.
    pub fn interrupt(&mut self, cx: &mut Context) {
        self.with_screen(|screen| screen.interrupt(cx));
    }

    pub fn sleep(&self) -> Option<&Sleep> {
        self.sleep.as_ref()
    }

    /// The name of the screen, its music, and what its update has cost.
    pub fn after_update(&mut self, cx: &Context) -> (&'static str, Option<Tune>, Option<Cost>) {
        let (name, tune, cost) = self
            .with_screen(|screen| (screen.name(), screen.tune(), screen.cost(Work::Update(cx))));
        let tune = tune.unwrap_or(self.tune);
        (name, self.sleep.is_none().then_some(tune), cost)
    }

    /// Gives the home screen the progress of a game that has changed. It goes on even
    /// while a dialog has the input.
    pub fn prepare(&mut self, cx: &mut Context) {
        if let Some((mode, games)) = self.mode() {
            mode.prepare(games, cx);
        }
        if let (Base::Home, None) = (self.base, self.wanted)
            && let Some(index) = self.home.unread_game()
            // Opening one leaves no time for a press.
            && (self.games.is_open(index) || !cx.input.any_repeats())
            && let Poll::Ready(game) = self.games.open(index, cx)
        {
            self.home.set_progress(index, game.progress(&cx.save));
            cx.budget.spend(cost::READ_PROGRESS);
            cx.redraw();
        }
    }

    pub fn update(&mut self, cx: &mut Context) {
        let wanted = self.wanted.map(Exit::Game);
        if let Some(exit) = wanted.or_else(|| self.with_screen(|screen| screen.update(cx))) {
            self.follow(exit, cx);
        }
    }

    pub fn follow(&mut self, exit: Exit, cx: &mut Context) {
        self.wanted = None;
        match exit {
            Exit::Home => {
                self.interrupt(cx);
                self.settings = None;
                self.go_home(cx);
            }
            Exit::Game(index) => {
                let Poll::Ready(game) = self.games.open(index, cx) else {
                    self.wanted = Some(index);
                    return;
                };
                cx.change_settings(Settings {
                    last_game: index as u8,
                    ..*cx.settings()
                });
                game.enter(cx);
                self.home.forget_progress(index);
                (self.base, self.tune) = (Base::Game(index), self.games.infos()[index].tune);
            }
            Exit::Mode(index) => {
                if let Some(mode) = self.modes.get(index) {
                    mode.enter(&mut self.games, cx);
                    self.base = Base::Mode(index);
                }
            }
            Exit::Demo => {
                self.demo.enter(&mut self.games, cx);
                self.base = Base::Demo;
            }
            Exit::Settings => {
                self.settings = Some(SettingsScreen::new(cx, self.games.infos()));
            }
            Exit::CloseSettings => self.settings = None,
            Exit::Erased(region) => return self.forget(region, cx),
            Exit::Sleep => {
                self.interrupt(cx);
                if matches!(self.base, Base::Demo) || !self.may_sleep() {
                    self.go_home(cx);
                }
                self.sleep = Some(Sleep::new());
            }
            Exit::Wake => self.sleep = None,
        }
        cx.input.swallow();
        cx.refresh();
    }

    /// The only way out of a game, a mode or the demo.
    fn go_home(&mut self, cx: &mut Context) {
        match self.base {
            Base::Mode(index) if let Some(mode) = self.modes.get(index) => mode.leave(cx),
            Base::Demo => self.demo.leave(cx),
            _ => {}
        }
        (self.base, self.tune) = (Base::Home, Tune::Title);
        self.home.refresh();
    }

    /// Brings the games in line with a region that has been erased, or with all.
    /// A game paused under the settings is left, or it would save its data again.
    /// So is a mode, which may have borrowed that game.
    fn forget(&mut self, region: Option<Region>, cx: &mut Context) {
        let mut must_leave = matches!(self.base, Base::Mode(_));
        for (index, info) in self.games.infos().iter().enumerate() {
            if region.is_none_or(|region| info.reads(region)) {
                self.games.close(index);
                self.home.forget_progress(index);
                must_leave |= matches!(self.base, Base::Game(open) if open == index);
            }
        }
        if must_leave {
            self.go_home(cx);
        }
        self.home.refresh();
    }
}
