//! The ways through the menus, by name. When a menu changes, only this file does.

use crate::{Console, Script};

/// The games, in their order on the home screen.
#[derive(Clone, Copy, Debug)]
enum Game {
    Mines,
    Craters,
    Snake,
    Swap,
}

/// A way from a game's first screen: presses as [`Script::spelled`] has them, and where they lead.
#[derive(Clone, Copy, Debug)]
pub struct Route(Game, &'static str, &'static str);

// Choices are counted from the right, because Continue comes and goes at the left.

/// Mines' first screen.
pub const MINES: Route = Route(Game::Mines, "", "menu");
/// Its first choice, which is Continue if there is one.
pub const MINES_PLAY: Route = Route(Game::Mines, "A.", "mines");
/// Its help.
pub const MINES_HELP: Route = Route(Game::Mines, "R.", "help");
/// Its options.
pub const MINES_OPTIONS: Route = Route(Game::Mines, "s.", "options");
/// The list of lessons.
pub const MINES_SCHOOL: Route = Route(Game::Mines, "llA.", "mines-school");
/// Its shelves of medals.
pub const MINES_RECORDS: Route = Route(Game::Mines, "lA.", "mines-records");
/// Its last games.
pub const MINES_HISTORY: Route = Route(Game::Mines, "lA.dA.", "mines-history");
/// The list of replays.
pub const MINES_REPLAYS: Route = Route(Game::Mines, "lA.ddA.", "mines-replays");

/// Craters' first screen.
pub const CRATERS: Route = Route(Game::Craters, "", "menu");
/// Its first choice, which is Continue if there is one.
pub const CRATERS_PLAY: Route = Route(Game::Craters, "A.", "craters");
/// The map of the world that was played last.
pub const CRATERS_MAP: Route = Route(Game::Craters, "lllA.", "craters-levels");
/// From the full save, the question before The Oracle replaces the unfinished game, answered.
pub const THE_ORACLE: Route = Route(Game::Craters, "lllA.R.R.R.R.R.R.d.A.d.A.", "craters");
/// My Levels.
pub const MY_LEVELS: Route = Route(Game::Craters, "llA.", "my-levels");
/// Playing the first of them.
pub const PLAY_MY_LEVEL: Route = Route(Game::Craters, "llA.dAA.", "craters");
/// Editing it.
pub const EDIT_MY_LEVEL: Route = Route(Game::Craters, "llA.dAdA.", "editor");
/// Its QR code.
pub const SHARE_MY_LEVEL: Route = Route(Game::Craters, "llA dA ddA ", "share");
/// The won levels that can be copied to a shelf that has room.
pub const COPY_LEVEL: Route = Route(Game::Craters, "llA.AdA.", "copy-level");
/// The keyboard for a code, likewise.
pub const ENTER_CODE: Route = Route(Game::Craters, "llA.AddA.", "enter-code");

/// Snake's first screen.
pub const SNAKE: Route = Route(Game::Snake, "", "menu");
/// Continue, with no wait, so that the countdown can be timed.
pub const SNAKE_CONTINUE: Route = Route(Game::Snake, "A", "snake");
/// The map of a garden.
pub const SNAKE_MAP: Route = Route(Game::Snake, "llllA.", "snake-journey");
/// Its shelves of medals.
pub const SNAKE_RECORDS: Route = Route(Game::Snake, "lA.", "snake-records");
/// From a blank save, an endless game on the large grid, at the top speed, without walls.
pub const SNAKE_LARGEST: Route = Route(Game::Snake, "s.ddrdrrdrS", "snake");
/// The same with the rival.
pub const SNAKE_RIVAL: Route = Route(Game::Snake, "s.rrrddrdrrdrS", "snake");
/// From a blank save, a match of four on the largest arena with portals, at the top speed.
pub const FOUR_SNAKES: Route = Route(Game::Snake, "lllA.ddrdrdldrrS", "snake");

/// Swap's first screen.
pub const SWAP: Route = Route(Game::Swap, "", "menu");
/// The map of a chapter.
pub const SWAP_MAP: Route = Route(Game::Swap, "lllA.", "swap-book");
/// From a blank save, the book's last board, after some turning of pages.
pub const ENGLISH_SIXTEEN: Route = Route(Game::Swap, "lllA.RRRLR.urrA.", "swap");

impl Console {
    /// Takes `route` from the home screen, with its cursor on the first game.
    #[track_caller]
    pub fn go(&mut self, route: Route) {
        self.walk(&format!("..{}A.", "r".repeat(route.0 as usize)), "menu");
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
