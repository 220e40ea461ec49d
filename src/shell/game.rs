//! What a game gives the shell, in return for a menu, help, pause and results.
//!
//! A game is one type with four traits, [`Game`], [`Menus`], [`PlayScreen`](super::PlayScreen) and
//! [`Rounds`](super::Rounds), and a struct with the trait [`Page`] for each screen
//! of its own.
//!
//! Everywhere, `update` answers input, once a frame. `stage` sets out tiles and
//! sprites and moves animations on, once a frame too, even under a menu. `draw`
//! describes the interface, only after input or [`Context::redraw`].

use core::task::Poll;

use super::info::Info;
use super::linking::{MatchOption, SharedLevels};
use super::report::{Note, Report};
use super::scenery::Scenery;
use super::{CodeKind, CodeOnScreen, Context, GameEnd, Races, Work, options};
use crate::cost::{Cost, Entry};
use crate::save::Save;
use crate::ui::{Dialog, Interface, Label, Picture, Rows, Scene, Step, art};

/// A game, as the home screen knows it.
pub(crate) trait Game: Sized + 'static {
    /// Names the game's rows in the shell's menus.
    type Item: Copy + PartialEq;
    /// Names its pages. [`pages!`](super::pages) makes this and the next.
    type PageId: Copy + PartialEq;
    type Pages: Pages<Self>;

    const INFO: &'static Info;
    /// Its own [table of costs](crate::cost), for the test that checks them on the ROM.
    const COSTS: &'static [&'static Entry] = &[];
    /// Brings an earlier version's records up to date, at power-on. It is given what `load` is.
    const UPGRADE: fn(&mut Save, &'static [u8]) = |_, _| {};
    const RACES: Races = Races::NONE;
    /// The options of its [linked match](super::Rounds::linked_match), if it has one.
    const MATCH_OPTIONS: Option<&'static [MatchOption; 3]> = None;
    /// What of the player's own it can send over the link cable.
    const SHARED_LEVELS: Option<&'static SharedLevels> = None;
    /// The codes that a link to the web page [opens](Menus::open_code) it with.
    const CODES: &'static [&'static CodeKind] = &[];
    /// A way to each of its screens, which the tests walk.
    #[cfg(test)]
    const TOUR: &'static [crate::testing::Stop];

    /// Reads what it needs from `save`, when its session has just been made. It is
    /// called once a frame, with `part` counting from 0, until it is ready.
    /// `added` is what was added to the ROM after it was built.
    fn load(&mut self, _: &Save, _added: &'static [u8], _part: usize) -> Poll<()> {
        Poll::Ready(())
    }

    /// Two lines of at most 66 pixels, for the home screen and its first screen.
    /// Before there is any progress they are an invitation.
    fn progress(&self, save: &Save) -> [Label; 2];
}

/// The game's part in the shell's menus.
pub(crate) trait Menus: Game {
    /// Where its first screen is set.
    const SCENERY: &'static Scenery = &Scenery::BARE;
    /// The page that it opens on, if that comes before its first screen.
    const FRONT_PAGE: Option<Self::PageId> = None;
    /// Whether its first choice is a dial, which up and down turn into others.
    const HAS_DIAL: bool = false;

    fn rows(&self, menu: MenuKind, rows: &mut Rows<Self::Item>);

    /// The picture of a choice on the first screen: 32x32.
    fn picture(&self, _item: Self::Item) -> Picture {
        art::CHOICE_FLAG
    }

    /// What stands beside the dial: 16x16.
    fn badge(&self, _save: &Save) -> Option<Picture> {
        None
    }

    /// Turns the dial by 1 or -1. The first screen's rows are then asked for again.
    fn turn_dial(&mut self, _step: i32, _cx: &mut Context) {}

    /// What to say about a choice on the first screen, or about an option.
    fn note(&self, item: Self::Item, save: &Save) -> Note;

    /// What to ask before `item` is chosen, if it would destroy something.
    fn question(&self, item: Self::Item, save: &Save) -> Option<Dialog>;

    fn choose(&mut self, item: Self::Item, cx: &mut Context) -> Go<Self>;

    /// Whether `option` is one of the first screen's `choice`. Continue is `None`.
    fn is_option_of(_option: Self::Item, _choice: Option<Self::Item>) -> bool {
        true
    }

    /// What Start chooses on the page of that choice's options.
    fn play_with_options(_choice: Option<Self::Item>) -> Option<Self::Item> {
        None
    }

    /// Sets the backdrop of the page of options, and the sprites of [its panel](options::PANEL).
    fn stage_panel(&self, _item: Option<Self::Item>, scene: &mut Scene) {
        options::stage_emblem(Self::INFO, scene);
    }

    /// Fills the panel, while the cursor is on `item`.
    fn draw_panel(&self, item: Self::Item, ui: &mut Interface, save: &Save) {
        options::draw_note(&self.note(item, save), ui);
    }

    /// Changes an option.
    fn change(&mut self, _item: Self::Item, _step: Step, _cx: &mut Context) {}

    /// What Continue would continue, in a few words, if anything. Keep it cheap.
    fn unfinished(&self, save: &Save) -> Option<Label>;

    /// Takes up the unfinished game. It `is_cut_off` if its clock was running when the power went.
    fn resume(&mut self, is_cut_off: bool, cx: &mut Context) -> Go<Self>;

    /// What starting again would cost, if that is more than the game in play.
    fn price_of_restart(&self) -> Option<&'static str> {
        None
    }

    /// Starts the game in play again.
    fn restart(&mut self, cx: &mut Context);

    /// Where to go when the celebration of its end is over.
    fn after_end(&mut self, _cx: &mut Context) -> Go<Self> {
        Go::Result
    }

    fn report(&self) -> Report;

    /// Answers input while the result steps aside to show the board.
    fn peek(&mut self, _cx: &mut Context) {}

    /// Plays what a link holds, from the first screen. `code` has passed the check of `kind`.
    fn open_code(&mut self, _kind: &CodeKind, _code: &str, _cx: &mut Context) -> Go<Self> {
        Go::Nowhere
    }

    /// The code of the game that `is_in_play`, or else is paused or over.
    fn code(&self, _is_in_play: bool) -> Option<CodeOnScreen> {
        None
    }
}

/// A screen of a game's own, such as a level picker. It holds only what no
/// other screen needs, and is given the game.
pub(crate) trait Page<G: Game> {
    /// Whether the combinations for sleep and home work here. They must not
    /// where one of their buttons alone would change something.
    fn is_menu(&self) -> bool {
        true
    }

    /// The page is opened or returned to.
    fn enter(&mut self, _game: &mut G, _cx: &mut Context) {}

    /// Saves what is unsaved, before sleep or a jump to the home screen.
    fn save(&mut self, _game: &mut G, _cx: &mut Context) {}

    fn code(&self, _game: &G) -> Option<CodeOnScreen> {
        None
    }

    /// Takes the code that it has asked for, as if that had been typed and sent.
    fn enter_code(&mut self, _code: &str, _cx: &mut Context) -> Go<G> {
        Go::Nowhere
    }

    fn update(&mut self, game: &mut G, cx: &mut Context) -> Go<G>;

    fn stage(&mut self, _game: &mut G, scene: &mut Scene) {
        scene.drifting_backdrop(G::INFO.backdrop);
    }

    fn draw(&self, game: &G, ui: &mut Interface, save: &Save);

    /// See [`Screen::cost`](super::Screen::cost).
    fn cost(&self, _game: &G, _work: Work) -> Option<Cost> {
        None
    }
}

/// All of a game's pages.
pub(crate) trait Pages<G: Game> {
    const NEW: Self;

    /// A page's name in the trace.
    fn name(id: G::PageId) -> &'static str;
    fn get(&self, id: G::PageId) -> &dyn Page<G>;
    fn get_mut(&mut self, id: G::PageId) -> &mut dyn Page<G>;
}

/// Makes a game's `PageId` and `Pages` from a line for each page: its id, its
/// name in the trace, a field, and a type that has a `const fn new()`.
macro_rules! pages {
    ($game:ty { $($id:ident $name:literal => $field:ident: $page:ty,)* }) => {
        #[derive(Clone, Copy, PartialEq)]
        pub(crate) enum PageId { $($id,)* }

        pub(crate) struct Pages { $($field: $page,)* }

        impl $crate::shell::Pages<$game> for Pages {
            const NEW: Self = Self { $($field: <$page>::new(),)* };

            fn name(id: PageId) -> &'static str {
                match id { $(PageId::$id => $name,)* }
            }

            fn get(&self, id: PageId) -> &dyn $crate::shell::Page<$game> {
                match id { $(PageId::$id => &self.$field,)* }
            }

            fn get_mut(&mut self, id: PageId) -> &mut dyn $crate::shell::Page<$game> {
                match id { $(PageId::$id => &mut self.$field,)* }
            }
        }
    };
}
pub(crate) use pages;

/// Where to go next. The shell keeps the way back.
pub(crate) enum Go<G: Game> {
    Nowhere,
    /// Does what a row of a menu does, after any [question](Menus::question).
    Choose(G::Item),
    /// Does what the first screen's Continue does.
    Continue,
    /// To the play screen, on a fresh scene. If play is already on the way
    /// back, this returns to it.
    Play,
    /// The same, with the way back leading straight to the game's menu.
    PlayFromMenu,
    /// The same, in place of this page.
    PlayInstead,
    /// The game has just ended. The shell celebrates, and goes on to the result.
    End(GameEnd),
    /// To the result, over the play screen.
    Result,
    To(G::PageId),
    /// To a page in place of this screen, so that going back skips this one.
    Instead(G::PageId),
    /// One step back. From the pause menu or the result, that is the play screen.
    Back,
    /// Back to the screen from which play began.
    Leave,
    /// Back to the game's menu.
    Menu,
    Home,
}

/// The shell's menus, to each of which a game adds rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuKind {
    /// The choices on the first screen, after Continue. There is room for five.
    Main,
    /// After Restart. There is room for two.
    Pause,
    /// Before Quit, in one line. It scrolls if they are more than about three.
    Result,
    /// The page of options, which the game lacks if there are none. Eight show at once.
    Options,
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
