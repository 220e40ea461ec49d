//! The ways through the menus, by the names on the screen.

use quadrille::save::STORAGE_SIZE;
use quadrille::{App, Event, FastPaths};

use crate::{Console, Script};

/// Steps with ` > ` between them, and the screen that they lead to.
///
/// A step is the name of a choice, or `Option=Value`. Where nothing has a name,
/// it is `~` and presses as [`Script::spelled`] has them.
#[derive(Clone, Copy, Debug)]
pub struct Route(pub &'static str, pub &'static str);

/// Mines' first screen.
pub const MINES: Route = Route("Mines", "menu");
/// Its first choice, which is Continue if there is one.
pub const MINES_PLAY: Route = Route("Mines > ~A.", "mines");
/// Its help.
pub const MINES_HELP: Route = Route("Mines > ~R.", "help");
/// Its options.
pub const MINES_OPTIONS: Route = Route("Mines > ~s.", "options");
/// The list of lessons.
pub const MINES_SCHOOL: Route = Route("Mines > School", "mines-school");
/// The expedition's map.
pub const MINES_MAP: Route = Route("Mines > Expedition", "mines-map");
/// From a blank save, the keyboard for a board's code.
pub const MINES_CODE: Route = Route("Mines > ~u.A.", "mines-code");
/// Its shelves of medals.
pub const MINES_RECORDS: Route = Route("Mines > Records", "mines-records");
/// Its last games.
pub const MINES_HISTORY: Route = Route("Mines > Records > History", "mines-history");
/// The list of replays.
pub const MINES_REPLAYS: Route = Route("Mines > Records > Replays", "mines-replays");

/// Craters' first screen.
pub const CRATERS: Route = Route("Craters", "menu");
/// Its first choice, which is Continue if there is one.
pub const CRATERS_PLAY: Route = Route("Craters > ~A.", "craters");
/// The map of the world that was played last.
pub const CRATERS_MAP: Route = Route("Craters > Choose a level", "craters-levels");
/// From the full save, the question before The Oracle replaces the unfinished game, answered.
pub const THE_ORACLE: Route = Route(
    "Craters > Choose a level > ~R.R.R.R.R.R.d.d.r.r.A. > Start a new game",
    "craters",
);
/// My Levels.
pub const MY_LEVELS: Route = Route("Craters > My Levels", "my-levels");
/// Playing the first of them.
pub const PLAY_MY_LEVEL: Route = Route("Craters > My Levels > ~dA > Play", "craters");
/// Editing it.
pub const EDIT_MY_LEVEL: Route = Route("Craters > My Levels > ~dA > Edit", "editor");
/// Checking it.
pub const CHECK_MY_LEVEL: Route = Route(
    "Craters > My Levels > ~dA > Edit > ~s > Check",
    "check-level",
);
/// Its QR code.
pub const SHARE_MY_LEVEL: Route = Route("Craters > My Levels > ~dA > Share > ~..", "share");
/// The won levels that can be copied to a shelf that has room.
pub const COPY_LEVEL: Route = Route(
    "Craters > My Levels > + New level > Copy a won level",
    "copy-level",
);
/// The keyboard for a code, likewise.
pub const ENTER_CODE: Route = Route(
    "Craters > My Levels > + New level > Enter a code",
    "enter-code",
);

/// Snake's first screen.
pub const SNAKE: Route = Route("Snake", "menu");
/// Continue, with no wait, so that the countdown can be timed.
pub const SNAKE_CONTINUE: Route = Route("Snake > ~A", "snake");
/// The map of a garden.
pub const SNAKE_MAP: Route = Route("Snake > Journey", "snake-journey");
/// Its shelves of medals.
pub const SNAKE_RECORDS: Route = Route("Snake > Records", "snake-records");
/// From a blank save, an endless game on the large grid, at the top speed, without walls.
pub const SNAKE_LARGEST: Route = Route(
    "Snake > ~r.r.s. > Grid=Large > Speed=Frantic > Walls=Off > ~S",
    "snake",
);
/// The same with the rival.
pub const SNAKE_RIVAL: Route = Route(
    "Snake > ~r.r.s. > Mode=Rival > Grid=Large > Speed=Frantic > Walls=Off > ~S",
    "snake",
);
/// From a blank save, a match of four on the largest arena with portals, at the top speed.
pub const FOUR_SNAKES: Route = Route(
    "Snake > Match > Prudence=On > Snip=On > Arena=Observatory > Speed=Frantic > ~S",
    "snake",
);

/// Swap's first screen.
pub const SWAP: Route = Route("Swap", "menu");
/// The map of a chapter.
pub const SWAP_MAP: Route = Route("Swap > Puzzle book", "swap-book");
/// From a blank save, the book's last board, after some turning of pages.
pub const ENGLISH_SIXTEEN: Route = Route("Swap > Puzzle book > ~RRRLR.urrA.", "swap");

/// The calendar.
pub const CALENDAR: Route = Route("Medley", "calendar");
/// The medley's shelves of medals.
pub const MEDLEY_RECORDS: Route = Route("Medley > ~s. > Records", "medley-records");
/// The keyboard for a run's code.
pub const MEDLEY_CODE: Route = Route("Medley > ~s. > Code", "medley-code");
/// The link's lobby.
pub const LOBBY: Route = Route("Link", "link");
/// The trophy room.
pub const TROPHIES: Route = Route("Trophies", "trophies");
/// The music room.
pub const MUSIC_ROOM: Route = Route("Trophies > ~R.", "music");

/// The core on the host, which can be asked what is highlighted, and the presses that it has had.
struct Scout {
    app: Box<App>,
    memory: [u8; STORAGE_SIZE],
    screen: &'static str,
    letters: String,
}

impl Scout {
    fn press(&mut self, letters: &str) {
        self.letters += letters;
        // The wait lets the screen be listed.
        for keys in Script::spelled(&format!("{letters}.")).0 {
            for event in self.app.update(keys, &mut self.memory).events() {
                if let Event::Screen(name) = event {
                    self.screen = name;
                }
            }
        }
    }

    /// Makes the first of `presses` that it takes to highlight `name`.
    fn seek(&mut self, name: &str, presses: &str) {
        for press in presses.chars() {
            if (self.app.highlighted()).any(|line| String::from_iter(line) == name) {
                return;
            }
            self.press(&press.to_string());
        }
        panic!("there is no {name:?} on {}", self.screen);
    }

    fn take(&mut self, step: &str) {
        let presses = match self.screen {
            "home" => "rrrrrdrrrr",
            // From the right, since added packs may bring Continue at the left.
            "menu" => "lllllll",
            _ => "dddddddddddddddd",
        };
        if let Some(letters) = step.strip_prefix('~') {
            self.press(letters);
        } else if let Some((option, value)) = step.split_once('=') {
            self.seek(option, presses);
            self.seek(&format!("◀ {value} ▶"), "rrrrrrrrrrrrrrrr");
        } else {
            self.seek(step, presses);
            self.press("A.");
        }
    }
}

impl Route {
    /// Its presses, from the home screen of a console that was switched on with `sram`.
    pub fn script(self, sram: &[u8]) -> Script {
        let mut scout = Scout {
            app: Box::new(App::new(FastPaths::PORTABLE)),
            memory: sram.try_into().expect("a whole save"),
            screen: "",
            letters: String::new(),
        };
        scout.app.power_on(&mut scout.memory);
        scout.press("..");
        self.0.split(" > ").for_each(|step| scout.take(step));
        Script::spelled(&scout.letters)
    }
}

impl Console {
    /// Takes `route` from the home screen, with its cursor on the game that was played last.
    #[track_caller]
    pub fn go(&mut self, route: Route) {
        self.play(&route.script(self.sram()));
        assert_eq!(self.screen(), route.1, "{route:?}: {:?}", self.trace());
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
