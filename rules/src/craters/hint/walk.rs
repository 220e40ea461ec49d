//! Where the player can walk to, how far that is, and the moves that lead on from there.

use heapless::Vec;

use super::region::lowest_bit;
use crate::Direction::{Down, Left, Right, Up};
use crate::craters::{Board, Cell, Direction, Position, Solution, Tile, Turn};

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

const FLOOR: u8 = Tile::Floor.code();
const WALL: u8 = Tile::Wall.code();
const CRATER: u8 = Tile::Crater.code();
/// More than any tile's code.
const REACHED: u8 = 16;

/// For any [`Cell`], its tile's code, or [`REACHED`] and the steps to it.
// Aligned so that the console fills it by words.
#[repr(align(4))]
struct Grid([u8; 256]);

impl Grid {
    #[inline(always)]
    fn fill(&mut self, board: &Board) {
        let spaced = |four: u32| {
            let pairs = (four | four << 8) & 0x00FF_00FF;
            ((pairs | pairs << 4) & 0x0F0F_0F0F).to_le_bytes()
        };
        let cells = self.0.as_chunks_mut::<4>().0.as_chunks_mut().0;
        for (eight, word) in cells.iter_mut().zip(&board.tiles) {
            *eight = [spaced(word & 0xFFFF), spaced(word >> 16)];
        }
    }
}

/// The floor around the player. A one-way or cracked floor cannot be walked
/// freely, so from there it is the player's cell alone.
pub(super) struct Walk {
    /// The nearest first, each with a bit for every side that has something to enter or push.
    cells: [(Cell, u8); Cell::COUNT],
    count: usize,
    grid: Grid,
    /// How many of the cells [`next_exit`](Self::next_exit) has passed.
    passed: usize,
}

impl Walk {
    pub const NONE: Self = Self {
        cells: [(Cell::new(0, 0), 0); _],
        count: 0,
        grid: Grid([WALL; _]),
        passed: 0,
    };

    /// The walk that stays in the player's region: none at all, while a fuse burns.
    pub fn in_region(position: &Position) -> Self {
        let (mut walk, is_burning) = (Self::NONE, !position.board.bombs().is_empty());
        walk.spread(position, if is_burning { 0 } else { u8::MAX });
        walk
    }

    /// Begins again from `position`, and goes no further than `most_steps`. A step past that is an exit.
    #[inline(never)]
    pub fn spread(&mut self, Position { board, player }: &Position, most_steps: u8) {
        self.grid.fill(board);
        let (cells, grid) = (&mut self.cells, &mut self.grid.0);
        let is_free = core::mem::replace(&mut grid[player.index()], REACHED) == FLOOR;
        let furthest = REACHED.saturating_add(if is_free { most_steps } else { 0 });
        cells[0].0 = *player;
        let (mut index, mut count) = (0, 1);
        while index < count {
            let cell = cells[index].0;
            let so_far = grid[cell.index()];
            // Four calls and no loop, which is twice as quick on the console.
            let mut look = |side: Direction| {
                let next = cell.step(side);
                match grid[next.index()] {
                    REACHED.. | WALL | CRATER => return 0,
                    FLOOR if so_far < furthest => grid[next.index()] = so_far + 1,
                    _ => return 1 << side as u8,
                }
                cells[count].0 = next;
                count += 1;
                0
            };
            let sides = look(Up) | look(Right) | look(Down) | look(Left);
            cells[index].1 = sides;
            index += 1;
        }
        (self.count, self.passed) = (count, 0);
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.cells[..self.count].iter().map(|&(cell, _)| cell)
    }

    #[inline]
    pub fn steps_to(&self, cell: Cell) -> u8 {
        self.grid.0[cell.index()]
            .checked_sub(REACHED)
            .unwrap_or(UNREACHED)
    }

    /// Each move out of the walk in turn, by the shortest way, the nearest first.
    #[inline]
    pub fn next_exit(&mut self) -> Option<Exit> {
        let cells = self.cells.get_mut(self.passed..self.count)?;
        let Some(skipped) = cells.iter().position(|&(_, sides)| sides != 0) else {
            self.passed = self.count;
            return None;
        };
        let (from, sides) = &mut cells[skipped];
        let side = lowest_bit((*sides).into());
        *sides &= *sides - 1;
        self.passed += skipped;
        Some(Exit {
            from: *from,
            direction: Direction::ALL[usize::from(side) % 4],
            steps: self.grid.0[from.index()] - REACHED,
        })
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
