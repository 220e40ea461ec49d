//! The options that change the game, and so have a scoreboard of their own.

use core::fmt;

use super::sizes::START_LENGTHS;
use super::{Cell, Grid, Maze};
use crate::Medal;

/// A rising speed takes a frame off the tick for each this many cells grown.
const CELLS_PER_RISE: u16 = 5;

/// What is on the field besides the snake and its food.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Maze(&'static Maze),
    Portals,
    Rival,
}

impl Mode {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Maze(_) => "Mazes",
            Self::Portals => "Portals",
            Self::Rival => "Rival",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    Lazy,
    Easy,
    Steady,
    Quick,
    Frantic,
    /// From Easy up to Frantic, as the snake grows.
    Rising,
}

impl Speed {
    /// Those that never change.
    pub const FIXED: &[Self] = Self::ALL.split_at(Self::Rising as usize).0;
    pub const ALL: [Self; 6] = [
        Self::Lazy,
        Self::Easy,
        Self::Steady,
        Self::Quick,
        Self::Frantic,
        Self::Rising,
    ];

    pub const fn name(self) -> &'static str {
        ["Lazy", "Easy", "Steady", "Quick", "Frantic", "Rising"][self as usize]
    }

    /// At the start of a game.
    pub const fn frames_per_tick(self) -> u8 {
        [16, 13, 10, 7, 4, 13][self as usize]
    }
}

/// When food appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feeding {
    /// At a regular interval, and at once when none is left.
    Timed,
    /// There is always exactly one piece.
    Classic,
}

impl Feeding {
    pub const ALL: [Self; 2] = [Self::Timed, Self::Classic];

    pub const fn name(self) -> &'static str {
        ["Timed", "Classic"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartLength {
    Short,
    Medium,
    Long,
}

impl StartLength {
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    pub const fn cells(self) -> u8 {
        START_LENGTHS[self as usize]
    }
}

/// One combination of options. Saves store its [`Self::key`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub grid: Grid,
    pub speed: Speed,
    pub walls: bool,
    pub feeding: Feeding,
    pub length: StartLength,
}

impl Setup {
    pub const DEFAULT: Self = Self {
        mode: Mode::Classic,
        grid: Grid::Medium,
        speed: Speed::Steady,
        walls: true,
        feeding: Feeding::Timed,
        length: StartLength::Short,
    };

    /// The points for one piece of food.
    pub const fn multiplier(self) -> u16 {
        let grid = Grid::ALL.len() as u16 - self.grid as u16;
        let speed = [1, 2, 3, 4, 5, 3][self.speed as usize];
        let walls = if self.walls { 2 } else { 1 };
        grid * speed * walls
    }

    /// Whether a score is more than a false start: a medal's, or ten pieces' worth.
    pub const fn is_worth_signing(self, score: u16) -> bool {
        score >= Medal::Bronze.score() || score >= 10 * self.multiplier()
    }

    /// The frames of a tick, for a snake that has grown to `length`.
    pub fn pace(self, length: u16) -> u8 {
        let first = self.speed.frames_per_tick();
        if self.speed != Speed::Rising {
            return first;
        }
        let rises = length.saturating_sub(self.length.cells().into()) / CELLS_PER_RISE;
        first - rises.min((first - Speed::Frantic.frames_per_tick()).into()) as u8
    }

    /// Where the head starts, facing right.
    pub fn start(self) -> Cell {
        let grid = self.grid;
        self.maze().map_or(grid.centre(), |maze| maze.start(grid))
    }

    pub fn maze(self) -> Option<&'static Maze> {
        match self.mode {
            Mode::Maze(maze) => Some(maze),
            _ => None,
        }
    }

    /// From the lowest bit up: 2 of grid, 3 of speed, 1 of walls, 1 of
    /// feeding, 2 of length, 2 of mode and 5 of maze id.
    pub const fn key(self) -> u16 {
        let mode = match self.mode {
            Mode::Classic => 0,
            Mode::Maze(maze) => 1 | (maze.id as u16) << 2,
            Mode::Portals => 2,
            Mode::Rival => 3,
        };
        self.grid as u16
            | (self.speed as u16) << 2
            | (self.walls as u16) << 5
            | (self.feeding as u16) << 6
            | (self.length as u16) << 7
            | mode << 9
    }

    /// The combination with that key, if its maze is one of `mazes`.
    pub fn from_key(key: u16, mazes: &'static [Maze]) -> Option<Self> {
        let bits = |first: u16, count: u16| usize::from(key >> first & ((1 << count) - 1));
        let mode = match (bits(9, 2), bits(11, 5)) {
            (0, 0) => Mode::Classic,
            (1, id) => Mode::Maze(Maze::with_id(id as u8, mazes)?),
            (2, 0) => Mode::Portals,
            (3, 0) => Mode::Rival,
            _ => return None,
        };
        Some(Self {
            mode,
            grid: *Grid::ALL.get(bits(0, 2))?,
            speed: *Speed::ALL.get(bits(2, 3))?,
            walls: bits(5, 1) == 1,
            feeding: *Feeding::ALL.get(bits(6, 1))?,
            length: *StartLength::ALL.get(bits(7, 2))?,
        })
    }

    /// The mode's name, or the maze's.
    pub fn title(self) -> &'static str {
        self.maze().map_or(self.mode.name(), |maze| maze.name)
    }
}

/// `{:#}` writes it as two even lines.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if f.alternate() { '\n' } else { ' ' };
        write!(
            f,
            "{}, {}, {},{gap}{}, {} food, length {}",
            self.title(),
            self.grid.name(),
            self.speed.name(),
            if self.walls { "walls" } else { "no walls" },
            self.feeding.name(),
            self.length.cells(),
        )
    }
}
