//! Generated levels, names and boards, and ways to play them that make for heavy frames.

use std::fmt;

use quadrille::SHELF_SIZE;
use quadrille::craters::{Cell, Level, MAX_BOMBS, MAX_HEIGHT, MAX_NAME_CHARS, MAX_WIDTH, Tile};
use quadrille::save::{STORAGE_SIZE, Save};
use tinyrand::{RandRange, Seeded, Wyrand};

use crate::{Console, Keys, Monkey, Script, routes};

const A: Keys = Keys::A;
const DOWN: Keys = Keys::DOWN;
const START: Cell = Cell::new(7, MAX_HEIGHT - 1);

/// What a trial puts to the test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stress {
    /// Sixteen bombs go off together, with moves, undo and redo on their heels.
    Blast,
    /// Undo and redo are held across a long game among sixteen burning fuses.
    Rewind,
    /// My Levels is scrolled through a full shelf of busy levels with long names.
    Shelf,
    /// One of those levels is edited.
    Editor,
    /// The largest Mines board is flooded, zoomed, scrolled and hinted at.
    Flood,
    /// The same for the densest.
    Dense,
}

impl Stress {
    /// Every kind.
    pub const ALL: [Self; 6] = [
        Self::Blast,
        Self::Rewind,
        Self::Shelf,
        Self::Editor,
        Self::Flood,
        Self::Dense,
    ];
}

/// A kind of stress, and the seed of its levels or boards and of its presses.
#[derive(Clone, Copy, Debug)]
pub struct Trial(pub Stress, pub u64);

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {}", self.0, self.1)
    }
}

impl Trial {
    /// A console that has just been switched on, with the trial's levels on its shelf.
    pub fn console(self) -> Console {
        let Self(stress, seed) = self;
        let mut random = Wyrand::seed(seed);
        let (count, fuse) = match stress {
            Stress::Blast => (1, 1 + seed as u8 % 3),
            Stress::Rewind => (1, [99, 31, 40][seed as usize % 3]),
            Stress::Shelf | Stress::Editor => (SHELF_SIZE, 88),
            Stress::Flood | Stress::Dense => (0, 0),
        };
        let (mut save, mut sram) = (Box::new(Save::new()), [0xFF; STORAGE_SIZE]);
        save.load(&mut sram);
        for _ in 0..count {
            let level = level(seed, fuse, &mut random);
            save.add_level(&level).expect("the shelf has room");
        }
        save.flush(&mut sram);
        Console::with_save(&sram)
    }

    /// Plays it on its [`console`](Self::console), ending with `random_frames` of random presses.
    pub fn play(self, console: &mut Console, random_frames: usize) {
        let Self(stress, seed) = self;
        match stress {
            Stress::Blast => blast(console),
            Stress::Rewind => rewind(console),
            Stress::Shelf => scroll_shelf(console),
            Stress::Editor => edit(console),
            Stress::Flood => sweep(console, "mines-flood", seed),
            Stress::Dense => sweep(console, "mines-dense", seed),
        }
        // Start would lead away.
        let presses = Monkey::new(seed).filter(|&keys| keys | Keys::START != keys);
        console.play(&Script(presses.take(random_frames).collect()));
    }
}

/// A level of the largest size, with the most bombs. Its bottom row is clear to walk on.
fn level(seed: u64, fuse: u8, random: &mut Wyrand) -> Level {
    let fillings: [&[Tile]; 4] = [
        &[Tile::Crate],
        &Tile::ALL,
        &[Tile::Crate, Tile::Coin],
        &[Tile::Coin],
    ];
    let filling = fillings[seed as usize % fillings.len()];
    let mut draw = |count: usize| usize::from(random.next_range(0..count as u16));
    let mut level = Level::new(MAX_WIDTH, MAX_HEIGHT);
    let cells = |rows| (0..rows).flat_map(|y| (0..MAX_WIDTH).map(move |x| Cell::new(x, y)));
    for cell in cells(MAX_HEIGHT) {
        let tile = match filling[draw(filling.len())] {
            _ if cell.y() == START.y() => Tile::Floor,
            Tile::Bomb | Tile::Flag => Tile::Coin,
            tile => tile,
        };
        level.set_tile(cell, tile).expect("any cell takes it");
    }
    // Far enough apart that no two bombs share a crate.
    let apart = |cell: &Cell| cell.x() % 3 == 1 && cell.y().is_multiple_of(2);
    let mut places: Vec<_> = cells(START.y()).filter(apart).collect();
    for _ in 0..MAX_BOMBS {
        let cell = places.swap_remove(draw(places.len()));
        level.set_bomb(cell, fuse).expect("there is room for it");
    }
    let flag = Cell::new(0, 0);
    level
        .set_tile(flag, Tile::Flag)
        .expect("it is the only one");
    level.set_start(START).expect("it is floor");

    // The font has none of the first, and finds the second by a search. The third is widest.
    let alphabets = ['一'..='龥', 'À'..='Ö', 'W'..='W'];
    let alphabet: Vec<_> = alphabets[seed as usize % 3].clone().collect();
    let name: String = (0..MAX_NAME_CHARS)
        .map(|_| alphabet[draw(alphabet.len())])
        .collect();
    level.set_name(&name).expect("it is short enough");
    level
}

/// Holds `keys` for one frame, and lets go for `gap`.
fn tap(console: &mut Console, keys: Keys, gap: usize) {
    console.step(keys);
    console.wait(gap);
}

fn blast(console: &mut Console) {
    console.go(routes::PLAY_MY_LEVEL);
    for gap in [5, 6, 1, 3] {
        for keys in [Keys::LEFT, Keys::RIGHT].repeat(2) {
            tap(console, keys, gap);
        }
        console.run(30, Keys::B);
        console.run(30, Keys::R);
        for keys in [
            Keys::B,
            Keys::B,
            Keys::R,
            Keys::R,
            Keys::L,
            Keys::B,
            Keys::L,
        ] {
            tap(console, keys, gap);
        }
    }
    // Blasts and restarts by turns are the most that undo and Continue can have to play again.
    for keys in [Keys::LEFT, Keys::RIGHT, Keys::LEFT, Keys::L].repeat(8) {
        tap(console, keys, 1);
    }
    console.walk("lBBBRRR", "craters");
    leave_and_continue(console);
}

fn leave_and_continue(console: &mut Console) {
    console.walk("S.uA.", "my-levels");
    console.play(&Script::spelled("B."));
    console.press(A | Keys::B | Keys::START | Keys::SELECT);
    console.go(routes::CRATERS_PLAY);
}

fn rewind(console: &mut Console) {
    console.go(routes::PLAY_MY_LEVEL);
    for keys in [Keys::LEFT, Keys::RIGHT].repeat(55) {
        tap(console, keys, 1);
    }
    console.run(170, Keys::B);
    console.run(170, Keys::R);
    leave_and_continue(console);
}

fn scroll_shelf(console: &mut Console) {
    console.go(routes::MY_LEVELS);
    for keys in [DOWN, Keys::UP, Keys::R, Keys::LEFT] {
        console.run(60, keys);
        for gap in [1, 1, 1, 1, 2, 2, 3, 6] {
            tap(console, keys, gap);
        }
    }
}

fn edit(console: &mut Console) {
    console.go(routes::EDIT_MY_LEVEL);
    for way in [Keys::UP, Keys::RIGHT, DOWN, Keys::LEFT] {
        console.run(40, A | way);
        tap(console, Keys::R, 1);
    }
    // Slide, and then shrink and grow.
    console.walk("suuuArrddA.suuuuAllluuurrrdddlA", "editor");
}

/// `script` leads to a Mines board, whose mines depend on when it starts.
fn sweep(console: &mut Console, script: &str, seed: u64) {
    console.wait(seed as usize);
    for keys in Script::named(script).0 {
        if console.screen() == "mines" {
            break;
        }
        console.step(keys);
    }
    console.walk(".A", "mines");
    console.wait(seed as usize % 4 * 10);
    for way in [DOWN | Keys::RIGHT, Keys::UP | Keys::LEFT] {
        console.run(60, way);
        console.play(&Script::spelled("h."));
        tap(console, Keys::B, 4);
        tap(console, Keys::L, 4);
    }
}
