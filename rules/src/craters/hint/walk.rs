//! Where the player can walk to, how far that is, and the moves that lead on from there.

use heapless::Vec;

use crate::craters::{Cell, Direction, Position, Solution, Tile, Turn};

const UNREACHED: u8 = u8::MAX;

/// A walk over floor, and then one move, unless that proves to be blocked.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub from: Cell,
    pub direction: Direction,
    /// The moves before that one. No fuse ends during them.
    pub steps: u8,
}

impl Exit {
    #[inline]
    pub fn take(self, position: &mut Position) -> Option<Turn> {
        position.player = self.from;
        for bomb in &mut position.board.bombs {
            bomb.fuse -= self.steps;
        }
        position.step(self.direction).ok()
    }
}

/// The floor around the player. A one-way or cracked floor cannot be walked
/// freely, so from there it is the player's cell alone.
pub(super) struct Walk {
    /// The nearest first, each with a bit for every side that has something to enter or push.
    cells: Vec<(Cell, u8), { Cell::COUNT }, u8>,
    steps: [u8; Cell::COUNT],
    /// How many of the cells' sides [`next_exit`](Self::next_exit) has passed.
    passed: usize,
}

impl Walk {
    pub const NONE: Self = Self {
        cells: Vec::new(),
        steps: [UNREACHED; _],
        passed: 0,
    };

    /// The walk that stays in the player's region: none at all, while a fuse burns.
    pub fn in_region(position: &Position) -> Self {
        let is_burning = !position.board.bombs().is_empty();
        Self::of(position, if is_burning { 0 } else { u8::MAX })
    }

    /// Goes no further than `most_steps`. A step past that is an exit.
    #[inline]
    pub fn of(Position { board, player }: &Position, most_steps: u8) -> Self {
        const FLOOR: u8 = Tile::Floor.code();
        const WALL: u8 = Tile::Wall.code();
        const CRATER: u8 = Tile::Crater.code();
        let is_free = board.code(*player) == FLOOR;
        let most_steps = if is_free { most_steps } else { 0 };
        let mut walk = Self::NONE;
        walk.cells.extend([(*player, 0)]);
        walk.steps[player.index() % Cell::COUNT] = 0;
        let mut index = 0;
        while let Some(&(cell, _)) = walk.cells.get(index) {
            let (steps, mut sides) = (walk.steps_to(cell), 0);
            for side in Direction::ALL {
                let next = cell.step(side);
                let Some(mark @ &mut UNREACHED) = walk.steps.get_mut(next.index()) else {
                    continue;
                };
                match board.code(next) {
                    WALL | CRATER => {}
                    FLOOR if steps < most_steps => {
                        *mark = steps + 1;
                        walk.cells.push((next, 0)).ok();
                    }
                    _ => sides |= 1 << side as u8,
                }
            }
            walk.cells[index].1 = sides;
            index += 1;
        }
        walk
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells.iter().map(|&(cell, _)| cell)
    }

    #[inline]
    pub fn steps_to(&self, cell: Cell) -> u8 {
        self.steps.get(cell.index()).copied().unwrap_or(UNREACHED)
    }

    /// Each move out of the walk in turn, by the shortest way, the nearest first.
    #[inline]
    pub fn next_exit(&mut self) -> Option<Exit> {
        loop {
            let (&(from, sides), side) = (self.cells.get(self.passed / 4)?, self.passed % 4);
            self.passed += if sides >> side == 0 { 4 - side } else { 1 };
            if sides >> side & 1 != 0 {
                return Some(Exit {
                    from,
                    direction: Direction::ALL[side],
                    steps: self.steps_to(from),
                });
            }
        }
    }

    /// The side of `cell` that has a cell of the walk which is `steps` away.
    pub fn side_at(&self, cell: Cell, steps: u8) -> Option<Direction> {
        let mut sides = Direction::ALL.into_iter();
        sides.find(|&side| self.steps_to(cell.step(side)) == steps)
    }

    /// Adds the moves of `exit`. Any steps to spare are paced away first.
    pub fn write(&self, exit: Exit, moves: &mut Solution) -> Option<()> {
        let steps = self.steps_to(exit.from);
        for _ in 0..exit.steps.checked_sub(steps)? / 2 {
            let aside = self.side_at(self.cells().next()?, 1)?;
            moves.push(aside)?;
            moves.push(aside.opposite())?;
        }
        let (mut cell, mut back) = (exit.from, Vec::<_, { Cell::COUNT }>::new());
        for nearer in (0..steps).rev() {
            let side = self.side_at(cell, nearer)?;
            back.push(side.opposite()).ok()?;
            cell = cell.step(side);
        }
        back.iter().rev().try_for_each(|&way| moves.push(way))?;
        moves.push(exit.direction)
    }
}
