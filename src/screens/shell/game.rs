//! What a game gives the shell, in return for a menu, help, pause and results.

use core::fmt::Display;

use heapless::{String, Vec};

use crate::save::{Region, Save};
use crate::screens::Context;
use crate::ui::{Dialog, Interface, Label, Picture, Rows, Scene, Tune, label};

/// What never changes about a game.
pub(crate) struct Info {
    /// In lower case, as the trace has it.
    pub name: &'static str,
    pub title: &'static str,
    pub tune: Tune,
    /// 32x32 with two frames, for the home screen.
    pub icon: Picture,
    /// 64x64, for the game's menu.
    pub emblem: Picture,
    pub backdrop: Picture,
    /// What erasing this game's data erases.
    pub region: Region,
    /// Whether it waits for the player, and so is kept after a few idle seconds.
    pub is_turn_based: bool,
    pub hides_when_paused: bool,
    /// If not, restarting from the pause menu asks first.
    pub can_undo_restart: bool,
    /// Up to seven buttons and what they do: ``("`primary`", "Open")``.
    pub controls: &'static [(&'static str, &'static str)],
    pub help: &'static [HelpPage],
}

/// A page of how to play: a panel of 212x52 pixels, and up to five lines of text.
pub(crate) struct HelpPage {
    pub title: &'static str,
    pub text: &'static str,
    /// Sprites and their places in the panel. One with several frames is animated.
    pub pictures: &'static [(Picture, i32, i32)],
    /// Words in the panel, each with its centre and its top.
    pub captions: &'static [(&'static str, i32, i32)],
}

/// A screen of a game's own, such as a level picker.
pub(crate) trait Page: Copy + PartialEq {
    /// Its name in the trace.
    fn name(self) -> &'static str;

    /// Whether the combinations for sleep and home work here. They must not
    /// where one of their buttons alone would change something.
    fn is_menu(self) -> bool {
        true
    }
}

/// Where to go next. The shell keeps the way back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Go<P> {
    Nowhere,
    /// To the play screen, on a fresh scene. If play is already on the way
    /// back, this returns to it.
    Play,
    /// To the result, over the play screen.
    Result,
    To(P),
    /// To a page in place of this screen, so that going back skips this one.
    Instead(P),
    /// One step back. From the pause menu or the result, that is the play screen.
    Back,
    /// Back to the screen from which play began.
    Leave,
    /// Back to the game's menu.
    Menu,
}

/// The shell's menus, to each of which a game adds rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuKind {
    /// Between Continue and How to play. Seven rows show at once.
    Main,
    /// After Restart. There is room for two.
    Pause,
    /// Before Quit. There is room for four.
    Result,
}

/// Up to two short lines under the main menu.
pub(crate) type Note = String<96>;

/// What the result screen says.
pub(crate) struct Report {
    pub(super) title: &'static str,
    pub(super) is_win: bool,
    /// From 0 to 3, if the game gives stars.
    pub stars: Option<u8>,
    /// Up to two lines under the figures.
    pub note: Note,
    pub(super) figures: Vec<(&'static str, Label, bool), 5>,
}

impl Report {
    pub fn new(title: &'static str, is_win: bool) -> Self {
        Self {
            title,
            is_win,
            stars: None,
            note: Note::new(),
            figures: Vec::new(),
        }
    }

    /// Adds one of up to five lines of figures. A record is starred.
    pub fn figure(&mut self, name: &'static str, value: impl Display, is_record: bool) {
        let fitted = self.figures.push((name, label(value), is_record)).is_ok();
        debug_assert!(fitted, "no room for the figure {name}");
    }
}

/// The question to ask before a new game replaces an unfinished one.
pub(crate) fn ask_to_abandon() -> Dialog {
    Dialog::question(
        "New game?",
        "Your unfinished game will be lost.",
        "Keep it",
        "Start a new game",
    )
}

/// A game's screens.
///
/// `update_*` answers input, once a frame. `stage_*` sets out tiles and sprites
/// and moves animations on, once a frame too, even under a menu. `draw_*`
/// describes the interface, only after input or [`Context::redraw`].
pub(crate) trait Game {
    /// Names the game's rows in the shell's menus.
    type Item: Copy + PartialEq;
    type Page: Page;

    const INFO: &'static Info;
    /// A page on which the game plays itself, for the idle home screen. Any press ends it.
    const DEMO: Option<Self::Page> = None;

    /// Reads what it needs from `save` and forgets all else. Called at power-on
    /// and after its data is erased.
    fn load(&mut self, save: &Save);

    /// Two lines of at most 66 pixels, for the home screen and the menu.
    fn progress(&self, save: &Save) -> [Label; 2];

    /// Adds the game's rows to one of the shell's menus.
    fn rows(&self, menu: MenuKind, rows: &mut Rows<Self::Item>, save: &Save);

    /// What to say about the selected row of the main menu.
    fn note(&self, item: Self::Item, save: &Save) -> Note;

    /// What to ask before `item` is chosen, if it would destroy something.
    fn question(&self, item: Self::Item, save: &Save) -> Option<Dialog>;

    fn choose(&mut self, item: Self::Item, cx: &mut Context) -> Go<Self::Page>;

    /// Changes an option of the shell's menus by `step`.
    fn change(&mut self, _item: Self::Item, _step: i32, _cx: &mut Context) {}

    /// What Continue would continue, in a few words, if anything. Keep it cheap.
    fn unfinished(&self, save: &Save) -> Option<Label>;

    /// Takes up the unfinished game.
    fn resume(&mut self, cx: &mut Context) -> Go<Self::Page>;

    /// Saves the game in play. Called on pausing, which comes before quitting
    /// and sleeping, and after a few idle seconds if the game is turn-based.
    fn keep(&mut self, cx: &mut Context);

    /// Starts the game in play again.
    fn restart(&mut self, cx: &mut Context);

    /// Play begins, or goes on after a pause, a result or a page.
    fn enter_play(&mut self, _cx: &mut Context) {}

    /// Whether the pause button opens the pause menu. If not, `update_play` gets it.
    fn can_pause(&self) -> bool {
        true
    }

    fn update_play(&mut self, cx: &mut Context) -> Go<Self::Page>;
    fn stage_play(&mut self, scene: &mut Scene);
    fn draw_play(&self, ui: &mut Interface, save: &Save);

    fn report(&self, save: &Save) -> Report;

    /// `page` is opened or returned to.
    fn enter_page(&mut self, _page: Self::Page, _cx: &mut Context) {}

    /// Saves what is unsaved on `page`, before sleep or a jump to the home screen.
    fn keep_page(&mut self, _page: Self::Page, _cx: &mut Context) {}

    fn update_page(&mut self, page: Self::Page, cx: &mut Context) -> Go<Self::Page>;

    fn stage_page(&mut self, _page: Self::Page, scene: &mut Scene) {
        scene.drifting_backdrop(Self::INFO.backdrop);
    }

    fn draw_page(&self, page: Self::Page, ui: &mut Interface, save: &Save);
}
