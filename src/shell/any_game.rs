//! Lets games of different types stand in one list.

use core::task::Poll;

use super::{
    CodeKind, Context, Game, MatchOption, Menus, Races, Rounds, Screen, SharedLevels, Shell,
};
use crate::save::Save;
use crate::ui::Label;

/// What is known of a game while it is not in memory, beside its [`Info`](super::Info).
pub(crate) struct Description {
    pub upgrade: fn(&mut Save, &'static [u8]),
    pub races: Races,
    pub match_options: Option<&'static [MatchOption; 3]>,
    pub shared_levels: Option<&'static SharedLevels>,
    pub codes: &'static [&'static CodeKind],
}

impl Description {
    pub const fn of<G: Game>() -> Self {
        Self {
            upgrade: G::UPGRADE,
            races: G::RACES,
            match_options: G::MATCH_OPTIONS,
            shared_levels: G::SHARED_LEVELS,
            codes: G::CODES,
        }
    }
}

/// A [`Shell`] of any game, as the home screen sees it.
pub(crate) trait AnyGame: Screen {
    fn load(&mut self, save: &Save, added: &'static [u8], part: usize) -> Poll<()>;
    fn progress(&self, save: &Save) -> [Label; 2];
    /// Goes to the game's menu.
    fn enter(&mut self, cx: &mut Context);
    fn rounds(&self) -> &dyn Rounds;
    fn rounds_mut(&mut self) -> &mut dyn Rounds;
}

impl<G: Menus + Rounds> AnyGame for Shell<G> {
    fn load(&mut self, save: &Save, added: &'static [u8], part: usize) -> Poll<()> {
        self.game.load(save, added, part)
    }

    fn progress(&self, save: &Save) -> [Label; 2] {
        self.game.progress(save)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.open_menu(cx);
    }

    fn rounds(&self) -> &dyn Rounds {
        &self.game
    }

    fn rounds_mut(&mut self) -> &mut dyn Rounds {
        &mut self.game
    }
}
