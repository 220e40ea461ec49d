//! Ways into Craters, for its tests and its benchmark.

use std::fs;

use quadrille::craters::{Direction, Level, Solution, read};
use quadrille::save::{STORAGE_SIZE, Save};

use crate::{Console, Keys, in_repository, routes};

/// A level of `levels/`.
pub struct BuiltIn {
    /// The number that saves know it by.
    pub id: u16,
    /// All that its file says of it.
    pub level: Level,
    /// The presses that win it at par.
    pub solution: Vec<Keys>,
}

impl BuiltIn {
    /// The level as its maker has it before a first win.
    pub fn unsolved(&self) -> Level {
        let mut level = self.level.clone();
        level.solution = Solution::NONE;
        level
    }
}

/// The button for a move.
pub fn keys(way: Direction) -> Keys {
    [Keys::UP, Keys::RIGHT, Keys::DOWN, Keys::LEFT][way as usize]
}

/// The levels in the cartridge's order: the campaign's, and then the extras.
pub fn built_in() -> Vec<BuiltIn> {
    let files = fs::read_dir(in_repository("levels")).unwrap();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort_by_key(|path| {
        let name = path.file_name().unwrap().to_string_lossy();
        let world = name.split('-').next().and_then(|world| world.parse().ok());
        world.unwrap_or(u8::MAX)
    });
    let mut levels = Vec::new();
    for path in paths {
        for entry in read(&fs::read_to_string(path).unwrap(), "") {
            let entry = entry.unwrap();
            levels.push(BuiltIn {
                id: entry.id.unwrap(),
                solution: entry.solution.unwrap().iter().map(keys).collect(),
                level: entry.level,
            });
        }
    }
    levels
}

/// Presses for one frame and lets go for one, faster than any thumb.
pub fn tap(console: &mut Console, keys: &[Keys]) {
    for &keys in keys {
        console.run(1, keys);
        console.wait(1);
    }
}

/// Presses each button, and lets its screen appear.
pub fn go(console: &mut Console, keys: &[Keys]) {
    for &keys in keys {
        console.press(keys);
        console.wait(20);
    }
}

/// A console that has just been switched on, with `level` on its shelf.
pub fn with_shelved(level: &Level) -> Console {
    let (mut save, mut sram) = (Box::new(Save::new()), [0xFF; STORAGE_SIZE]);
    save.load(&mut sram);
    save.add_level(level).unwrap();
    save.flush(&mut sram);
    Console::with_save(&sram)
}

/// At the start of `level`, which is played from the shelf, and so has no table.
pub fn on_shelf(level: &Level) -> Console {
    let mut console = with_shelved(level);
    console.go(routes::PLAY_MY_LEVEL);
    console.wait(30);
    console
}

/// Asks for a hint. Returns the trace's verdict and the frames that it took, if
/// it comes within `limit`.
pub fn hint(console: &mut Console, limit: usize) -> Option<(String, usize)> {
    let seen = console.trace().len();
    (1..=limit).find_map(|frames| {
        console.step(if frames == 1 {
            Keys::SELECT
        } else {
            Keys::NONE
        });
        let mut lines = console.trace()[seen..].iter();
        let verdict = lines.find_map(|line| line.text.strip_prefix("hint "))?;
        Some((verdict.to_owned(), frames))
    })
}

/// From a win to the level after it, past the result and any page before that.
pub fn next_level(console: &mut Console) {
    for _ in 0..20 {
        console.wait(25);
        let was_result = console.screen() == "result";
        if console.screen() == "craters-ending" {
            return;
        }
        go(console, &[Keys::A]);
        if was_result && console.screen() != "result" {
            return;
        }
    }
    panic!("no level follows, on {}", console.screen());
}
