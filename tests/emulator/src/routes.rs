//! The ways through the menus, by name. When a menu changes, only this file does.

use crate::{Console, Script};

/// The presses from the home screen's first game to a game or a mode, and the screen that it opens on.
#[derive(Clone, Copy, Debug)]
struct Door(&'static str, &'static str);

impl Door {
    const MINES: Self = Self("", "menu");
    const CRATERS: Self = Self("r", "menu");
    const SNAKE: Self = Self("rr", "menu");
    const SWAP: Self = Self("rrr", "menu");
    const MEDLEY: Self = Self("d", "menu");
    const LINK: Self = Self("dr", "link");
    const TROPHIES: Self = Self("dl", "trophies");
}

/// A way from a first screen: presses as [`Script::spelled`] has them, and where they lead.
#[derive(Clone, Copy, Debug)]
pub struct Route(Door, &'static str, &'static str);

// Choices are counted from the right, because Continue comes and goes at the left.

/// Mines' first screen.
pub const MINES: Route = Route(Door::MINES, "", "menu");
/// Its first choice, which is Continue if there is one.
pub const MINES_PLAY: Route = Route(Door::MINES, "A.", "mines");
/// Its help.
pub const MINES_HELP: Route = Route(Door::MINES, "R.", "help");
/// Its options.
pub const MINES_OPTIONS: Route = Route(Door::MINES, "s.", "options");
/// The list of lessons.
pub const MINES_SCHOOL: Route = Route(Door::MINES, "llA.", "mines-school");
/// Its shelves of medals.
pub const MINES_RECORDS: Route = Route(Door::MINES, "lA.", "mines-records");
/// Its last games.
pub const MINES_HISTORY: Route = Route(Door::MINES, "lA.dA.", "mines-history");
/// The list of replays.
pub const MINES_REPLAYS: Route = Route(Door::MINES, "lA.ddA.", "mines-replays");

/// Craters' first screen.
pub const CRATERS: Route = Route(Door::CRATERS, "", "menu");
/// Its first choice, which is Continue if there is one.
pub const CRATERS_PLAY: Route = Route(Door::CRATERS, "A.", "craters");
/// The map of the world that was played last.
pub const CRATERS_MAP: Route = Route(Door::CRATERS, "lllA.", "craters-levels");
/// From the full save, the question before The Oracle replaces the unfinished game, answered.
pub const THE_ORACLE: Route = Route(Door::CRATERS, "lllA.R.R.R.R.R.R.d.A.d.A.", "craters");
/// My Levels.
pub const MY_LEVELS: Route = Route(Door::CRATERS, "llA.", "my-levels");
/// Playing the first of them.
pub const PLAY_MY_LEVEL: Route = Route(Door::CRATERS, "llA.dAA.", "craters");
/// Editing it.
pub const EDIT_MY_LEVEL: Route = Route(Door::CRATERS, "llA.dAdA.", "editor");
/// Its QR code.
pub const SHARE_MY_LEVEL: Route = Route(Door::CRATERS, "llA dA ddA ", "share");
/// The won levels that can be copied to a shelf that has room.
pub const COPY_LEVEL: Route = Route(Door::CRATERS, "llA.AdA.", "copy-level");
/// The keyboard for a code, likewise.
pub const ENTER_CODE: Route = Route(Door::CRATERS, "llA.AddA.", "enter-code");

/// Snake's first screen.
pub const SNAKE: Route = Route(Door::SNAKE, "", "menu");
/// Continue, with no wait, so that the countdown can be timed.
pub const SNAKE_CONTINUE: Route = Route(Door::SNAKE, "A", "snake");
/// The map of a garden.
pub const SNAKE_MAP: Route = Route(Door::SNAKE, "llllA.", "snake-journey");
/// Its shelves of medals.
pub const SNAKE_RECORDS: Route = Route(Door::SNAKE, "lA.", "snake-records");
/// From a blank save, an endless game on the large grid, at the top speed, without walls.
pub const SNAKE_LARGEST: Route = Route(Door::SNAKE, "s.ddrdrrdrS", "snake");
/// The same with the rival.
pub const SNAKE_RIVAL: Route = Route(Door::SNAKE, "s.rrrddrdrrdrS", "snake");
/// From a blank save, a match of four on the largest arena with portals, at the top speed.
pub const FOUR_SNAKES: Route = Route(Door::SNAKE, "lllA.ddrdrdldrrS", "snake");

/// Swap's first screen.
pub const SWAP: Route = Route(Door::SWAP, "", "menu");
/// The map of a chapter.
pub const SWAP_MAP: Route = Route(Door::SWAP, "lllA.", "swap-book");
/// From a blank save, the book's last board, after some turning of pages.
pub const ENGLISH_SIXTEEN: Route = Route(Door::SWAP, "lllA.RRRLR.urrA.", "swap");

/// The medley's shelves of medals.
pub const MEDLEY_RECORDS: Route = Route(Door::MEDLEY, "lA.", "medley-records");
/// The keyboard for a run's code.
pub const MEDLEY_CODE: Route = Route(Door::MEDLEY, "llA.", "medley-code");
/// The link's lobby.
pub const LOBBY: Route = Route(Door::LINK, "", "link");
/// The trophy room.
pub const TROPHIES: Route = Route(Door::TROPHIES, "", "trophies");
/// The music room.
pub const MUSIC_ROOM: Route = Route(Door::TROPHIES, "R.", "music");

impl Console {
    /// Takes `route` from the home screen, with its cursor on the first game.
    #[track_caller]
    pub fn go(&mut self, route: Route) {
        let Door(letters, screen) = route.0;
        self.walk(&format!("..{letters}A."), screen);
        self.walk(route.1, route.2);
    }

    /// The same with the cursor on the route's game, where it is once that has been played.
    #[track_caller]
    pub fn go_again(&mut self, route: Route) {
        self.walk("..A.", "menu");
        self.walk(route.1, route.2);
    }

    /// Makes the presses that `letters` spell, which must lead to `screen`.
    #[track_caller]
    pub fn walk(&mut self, letters: &str, screen: &str) {
        self.play(&Script::spelled(letters));
        assert_eq!(
            self.screen(),
            screen,
            "after {letters:?}: {:?}",
            self.trace()
        );
    }
}
