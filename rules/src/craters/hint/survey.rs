//! What the solver learns from a board's walls before it searches: which moves
//! look good, which crates can be spared, and how long a win must be at least.

use core::task::Poll;

use heapless::Vec;

use super::walk::Exit;
use crate::craters::cell_set::CellSet;
use crate::craters::{Board, Cell, Direction, Position, Tile, Turn};

const UNREACHED: u8 = u8::MAX;
/// The coins that count towards the least length of a win. More would only be slower.
const MOST_COINS: usize = 6;

/// Each stage but the last spreads over the board, a step at a time.
#[derive(Clone, Copy)]
enum Stage {
    Pushes,
    StepsToFlag,
    /// Whether the player could reach every goal without this crater.
    Without(Cell),
}

pub(super) struct Survey {
    /// The pushes that take a crate to a crater or to cracked floor, if only walls are in the way.
    pushes: [u8; Cell::COUNT],
    /// The steps to the flag, likewise.
    steps_to_flag: [u8; Cell::COUNT],
    coins: Vec<Cell, MOST_COINS>,
    /// The craters that every win fills.
    needed: CellSet,
    /// The crates that could reach a crater, less those craters.
    pub spare_crates: i8,
    stage: Stage,
    /// Where each tile is, by its code, and the cells that are no walls.
    tiles: [CellSet; Tile::ALL.len()],
    open: CellSet,
    /// What the stage has reached, in how many steps.
    reached: CellSet,
    steps: u8,
}

impl Survey {
    pub const NONE: Self = Self {
        pushes: [UNREACHED; _],
        steps_to_flag: [UNREACHED; _],
        coins: Vec::new(),
        needed: CellSet::EMPTY,
        spare_crates: 0,
        stage: Stage::Pushes,
        tiles: [CellSet::EMPTY; _],
        open: CellSet::EMPTY,
        reached: CellSet::EMPTY,
        steps: 0,
    };

    #[inline(never)]
    pub fn start(&mut self, board: &Board) {
        *self = Self::NONE;
        self.tiles = CellSet::of_each_tile(board);
        self.open = CellSet::union(&self.tiles) - self.all(Tile::Wall);
        self.coins = self.all(Tile::Coin).iter().take(MOST_COINS).collect();
    }

    fn all(&self, tile: Tile) -> CellSet {
        self.tiles[usize::from(tile.code())]
    }

    /// Spreads one step further, and returns how many cells that has reached.
    #[inline(never)]
    pub fn spread(&mut self, player: Cell) -> (Poll<()>, u32) {
        let mut grown = match self.stage {
            Stage::Pushes => self.all(Tile::Crater) | self.all(Tile::Cracked),
            Stage::StepsToFlag => self.all(Tile::Flag),
            Stage::Without(_) => CellSet::of(player),
        };
        let footing = self.open - self.all(Tile::Flag);
        for way in Direction::ALL {
            let against = self.all(Tile::OneWay(way.opposite()));
            grown |= match self.stage {
                Stage::Pushes => self.reached.step(way.opposite()) & footing & footing.step(way),
                Stage::StepsToFlag => (self.reached - against).step(way.opposite()) & self.open,
                Stage::Without(crater) => {
                    ((self.reached & footing).step(way) & self.open) - against - CellSet::of(crater)
                }
            };
        }
        if let Stage::Pushes = self.stage {
            let arrows = Direction::ALL.map(|way| self.all(Tile::OneWay(way)));
            grown = arrows
                .into_iter()
                .fold(grown, |cells, arrows| cells - arrows);
        }
        let new = grown - self.reached;
        if new.is_empty() {
            return (self.next_stage(), self.all(Tile::Crate).len());
        }
        let table = match self.stage {
            Stage::Pushes => Some(&mut self.pushes),
            Stage::StepsToFlag => Some(&mut self.steps_to_flag),
            Stage::Without(_) => None,
        };
        let mut count = 0;
        if let Some(table) = table {
            for cell in new.iter() {
                (table[cell.index()], count) = (self.steps, count + 1);
            }
        }
        (self.reached, self.steps) = (self.reached | new, self.steps + 1);
        (Poll::Pending, count)
    }

    fn next_stage(&mut self) -> Poll<()> {
        let reached = core::mem::replace(&mut self.reached, CellSet::EMPTY);
        self.steps = 0;
        match self.stage {
            Stage::Pushes => {
                self.spare_crates = (reached & self.all(Tile::Crate)).len().min(127) as i8;
                self.stage = Stage::StepsToFlag;
                return Poll::Pending;
            }
            Stage::StepsToFlag => {}
            Stage::Without(crater) => {
                if !((self.all(Tile::Coin) | self.all(Tile::Flag)) - reached).is_empty() {
                    self.needed.insert(crater);
                    self.spare_crates = self.spare_crates.saturating_sub(1);
                }
                let untried = self.all(Tile::Crater) - CellSet::of(crater);
                self.tiles[usize::from(Tile::Crater.code())] = untried;
            }
        }
        match self.all(Tile::Crater).iter().next() {
            Some(crater) if self.spare_crates >= 0 => self.stage = Stage::Without(crater),
            _ => return Poll::Ready(()),
        }
        Poll::Pending
    }

    #[inline]
    fn pushes_from(&self, cell: Cell) -> u8 {
        self.pushes.get(cell.index()).copied().unwrap_or(UNREACHED)
    }

    /// How much worse things look after `exit`, or less than 0 if they look better. A wrong guess
    /// costs time, and never changes the answer. `None` if it is blocked, or loses a crate when none is `spare`.
    #[inline]
    pub fn setback(&self, board: &Board, exit: Exit, spare: i8) -> Option<i32> {
        let from = exit.from.step(exit.direction);
        let to = from.step(exit.direction);
        // These were tuned on the campaign, but much the same does nearly as well.
        Some(match board.tile(from) {
            Tile::Coin => -11,
            Tile::Key => -3,
            Tile::Door => (board.keys() > 0).then_some(-3)?,
            Tile::Flag => (board.coins() == 0).then_some(-99)?,
            Tile::OneWay(arrow) => (arrow != exit.direction.opposite()).then_some(0)?,
            thing if thing.is_pushable() => match (thing, board.tile(to)) {
                (Tile::Crate, Tile::Crater) => {
                    (spare > 0 || self.needed.contains(to)).then_some(-7)?
                }
                (Tile::Crate, Tile::Floor) => match [from, to].map(|cell| self.pushes_from(cell)) {
                    [UNREACHED, _] => 2,
                    [_, UNREACHED] => (spare > 0).then_some(21)?,
                    [from, to] if to < from => -1,
                    _ => 2,
                },
                (Tile::Metal, Tile::Floor) => 2,
                (_, Tile::Floor) => 0,
                _ => return None,
            },
            _ => 0,
        })
    }

    /// The same for the blasts that come after `moves`, if their bombs are left where they are.
    pub fn setback_of_blasts(board: &Board, moves: u8) -> i32 {
        let has_crate = |cell: Cell| {
            let mut sides = Direction::ALL.into_iter();
            sides.any(|side| board.code(cell.step(side)) == Tile::Crate.code())
        };
        let mut bombs = board.bombs().iter().filter(|bomb| bomb.fuse == moves);
        if bombs.any(|bomb| has_crate(bomb.cell)) {
            -7
        } else {
            5
        }
    }

    /// How many crates `turn` has put beyond any use, besides those that filled a needed crater.
    #[inline]
    pub fn crates_lost(&self, turn: &Turn, way: Direction, after: &Position) -> i8 {
        let is_useful = |cell| self.pushes_from(cell) != UNREACHED;
        let to = after.player.step(way);
        let mut lost = i8::from(match turn.entered {
            Tile::Crate if turn.filled => !self.needed.contains(to),
            Tile::Crate => {
                is_useful(after.player) && (!is_useful(to) || is_jammed(&after.board, to))
            }
            _ => false,
        });
        for blast in &turn.blasts {
            for (destroyed, side) in blast.crates.into_iter().zip(Direction::ALL) {
                lost += i8::from(destroyed && is_useful(blast.cell.step(side)));
            }
        }
        lost
    }

    /// No win from `position` is shorter.
    #[inline]
    pub fn least_moves(&self, Position { board, player }: &Position) -> u16 {
        let to_flag = |cell: Cell| u16::from(self.steps_to_flag[cell.index() % Cell::COUNT]);
        let mut least = to_flag(*player);
        for &coin in &self.coins {
            if board.code(coin) == Tile::Coin.code() {
                let steps = coin.x().abs_diff(player.x()) + coin.y().abs_diff(player.y());
                least = least.max(u16::from(steps) + to_flag(coin));
            }
        }
        least
    }
}

/// Whether the crate on `cell` is in a square of four things that hold each other for good.
fn is_jammed(board: &Board, cell: Cell) -> bool {
    const SOLID: u16 = 1 << Tile::Wall.code() | 1 << Tile::Crate.code() | 1 << Tile::Metal.code();
    let is_solid = |cell| SOLID >> board.code(cell) & 1 != 0;
    board.bombs().is_empty()
        && board.code(cell) == Tile::Crate.code()
        && Direction::ALL.into_iter().any(|side| {
            let (beside, other) = (cell.step(side), side.turned(1));
            is_solid(beside) && is_solid(cell.step(other)) && is_solid(beside.step(other))
        })
}
