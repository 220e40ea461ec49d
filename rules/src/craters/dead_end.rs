//! Proves, when it can, that a position cannot be won.
//!
//! It plays a kinder game than the real one, in which nothing is ever used up
//! or gets in the way once it could have moved. Whatever the real game allows,
//! the kinder one does too, so a loss there is a loss here: it may miss a dead
//! end, but never invents one.

use core::task::Poll;

use super::cell_set::CellSet;
use super::{Board, Cell, Direction, Position, Tile};
use crate::Job;

const SWEEPS_A_FRAME: usize = 4;

/// Why a position cannot be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// A coin is shut off.
    CoinOutOfReach,
    /// The flag is shut off, from here or from one of the coins.
    FlagOutOfReach,
    /// More craters are in the way than crates can still fill.
    TooFewCrates,
    /// More doors are in the way than keys can still open.
    TooFewKeys,
    /// Every bomb has gone off, and they destroyed fewer crates than any win needs.
    BombsSpent,
}

/// A dead end, and what to point out on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub reason: DeadEnd,
    /// A coin or the flag that cannot be got to.
    pub goal: Option<Cell>,
    /// The crates that can no longer fill a crater that is in the way, or else what is in the way.
    pub causes: CellSet,
}

impl DeadEnd {
    /// The reason why `position` cannot be won, if one can be shown.
    pub fn find(position: &Position) -> Option<Self> {
        Some(DeadEndSearch::new(position).run_to_end(())?.reason)
    }
}

/// How many crates bombs have destroyed since `start`: those that are gone, less
/// those that filled a crater.
pub fn crates_blasted(start: &Board, now: &Board) -> u8 {
    let count = |board: &Board| {
        let [crates, craters, cracks] =
            [Tile::Crate, Tile::Crater, Tile::Cracked].map(|tile| board.count(tile));
        crates.wrapping_sub(craters).wrapping_sub(cracks)
    };
    count(start).wrapping_sub(count(now))
}

/// Everything that could ever be true of a cell.
#[derive(Clone, PartialEq, Eq)]
struct Possible {
    player: CellSet,
    floor: CellSet,
    crates: CellSet,
    metal: CellSet,
    bombs: CellSet,
}

/// Each stage grows a set until it stops growing.
#[derive(Clone, Copy)]
enum Stage {
    /// Grows [`Possible`].
    Explore,
    /// The cells from which a crate could be pushed on into a crater.
    UsefulCrates,
    /// The cells reached by filling this many craters.
    Craters(u32),
    /// The cells reached by opening this many doors.
    Doors(u32),
    /// The cells from which the flag could be reached.
    WayBack,
    /// The game is lost. The cells that are shut off together with a goal.
    ShutOff(DeadEnd),
}

/// [`DeadEnd::find`] as a job.
pub struct DeadEndSearch {
    /// Where each tile is now, by its code.
    tiles: [CellSet; Tile::ALL.len()],
    /// The cells that are no walls.
    open: CellSet,
    player: CellSet,
    keys_held: u32,
    possible: Possible,
    useful_crates: CellSet,
    /// Once the game is lost, the cells that are not shut off.
    reached: CellSet,
    stage: Stage,
    /// The set that the stage is growing.
    grown: CellSet,
}

impl DeadEndSearch {
    pub fn new(position: &Position) -> Self {
        let tiles = CellSet::of_each_tile(&position.board);
        let cells_of = |tile: Tile| tiles[usize::from(tile.code())];
        let player = CellSet::of(position.player);
        Self {
            possible: Possible {
                player,
                floor: cells_of(Tile::Floor) | cells_of(Tile::Bomb),
                crates: cells_of(Tile::Crate),
                metal: cells_of(Tile::Metal),
                bombs: cells_of(Tile::Bomb),
            },
            open: CellSet::union(&tiles) - cells_of(Tile::Wall),
            tiles,
            player,
            keys_held: position.board.keys().into(),
            useful_crates: CellSet::EMPTY,
            reached: CellSet::EMPTY,
            stage: Stage::Explore,
            grown: CellSet::EMPTY,
        }
    }

    /// [`DeadEnd::BombsSpent`], with the marks of what it has `found`. If that is
    /// nothing, one of the crates had to go.
    pub fn with_bombs_spent(&self, found: Option<Loss>) -> Loss {
        Loss {
            reason: DeadEnd::BombsSpent,
            goal: found.and_then(|loss| loss.goal),
            causes: found.map_or(self.now(Tile::Crate), |loss| loss.causes),
        }
    }

    /// Grows the stage's set once.
    fn sweep(&mut self) -> Poll<Option<Loss>> {
        let before = self.grown;
        let growing = match self.stage {
            Stage::Explore => self.explore(),
            Stage::UsefulCrates => self.pull_crates() != before,
            Stage::Craters(_) => self.walk(Tile::Crater) != before,
            Stage::Doors(_) => self.walk(Tile::Door) != before,
            Stage::WayBack => self.walk_backward() != before,
            Stage::ShutOff(_) => self.spread_shut_off() != before,
        };
        if growing {
            return Poll::Pending;
        }
        (self.stage, self.grown) = match self.stage {
            Stage::Explore => (Stage::UsefulCrates, CellSet::EMPTY),
            Stage::UsefulCrates => {
                self.useful_crates = self.grown & self.now(Tile::Crate);
                match self.check_goals(self.possible.player) {
                    Ok(()) => (Stage::Craters(0), self.player),
                    Err(reason) => self.lose(reason, self.possible.player),
                }
            }
            Stage::Craters(filled) if self.check_goals(self.grown).is_err() => {
                let spare = (self.useful_crates & self.grown).len() > filled;
                match self.pay(Tile::Crater, spare) {
                    Some(beyond) => (Stage::Craters(filled + 1), beyond),
                    None => self.lose(DeadEnd::TooFewCrates, self.grown),
                }
            }
            Stage::Craters(_) => (Stage::Doors(0), self.player),
            Stage::Doors(opened) if self.check_goals(self.grown).is_err() => {
                let spare = self.keys_held + (self.now(Tile::Key) & self.grown).len() > opened;
                match self.pay(Tile::Door, spare) {
                    Some(beyond) => (Stage::Doors(opened + 1), beyond),
                    None => self.lose(DeadEnd::TooFewKeys, self.grown),
                }
            }
            Stage::Doors(_) => (Stage::WayBack, self.now(Tile::Flag)),
            Stage::WayBack => {
                let causes = self.now(Tile::Coin) - self.grown;
                return Poll::Ready((!causes.is_empty()).then(|| Loss {
                    reason: DeadEnd::FlagOutOfReach,
                    goal: self.now(Tile::Flag).iter().next(),
                    causes,
                }));
            }
            Stage::ShutOff(reason) => return Poll::Ready(Some(self.explain(reason))),
        };
        Poll::Pending
    }

    fn lose(&mut self, reason: DeadEnd, reached: CellSet) -> (Stage, CellSet) {
        self.reached = reached;
        (Stage::ShutOff(reason), self.goals_shut_off())
    }

    /// The coins that are, or else the flag.
    fn goals_shut_off(&self) -> CellSet {
        match self.now(Tile::Coin) - self.reached {
            CellSet::EMPTY => self.now(Tile::Flag),
            coins => coins,
        }
    }

    fn spread_shut_off(&mut self) -> CellSet {
        let open = self.open - self.reached;
        for direction in Direction::ALL {
            self.grown |= self.grown.step(direction) & open;
        }
        self.grown
    }

    fn explain(&self, reason: DeadEnd) -> Loss {
        let sides = Direction::ALL.into_iter();
        let beside = sides.fold(CellSet::EMPTY, |cells, side| {
            cells | self.reached.step(side)
        });
        let in_the_way = self.grown & beside;
        let useless = self.now(Tile::Crate) - self.useful_crates;
        let lacks_crates = !(in_the_way & self.now(Tile::Crater)).is_empty() && !useless.is_empty();
        Loss {
            reason,
            goal: self.goals_shut_off().iter().next(),
            causes: if lacks_crates { useless } else { in_the_way },
        }
    }

    fn now(&self, tile: Tile) -> CellSet {
        self.tiles[usize::from(tile.code())]
    }

    /// The cells that a step in `direction` from `from` could try to enter.
    fn ahead(&self, from: CellSet, direction: Direction) -> CellSet {
        from.step(direction) - self.now(Tile::OneWay(direction.opposite()))
    }

    fn around(&self, from: CellSet) -> CellSet {
        let sides = Direction::ALL.into_iter();
        sides.fold(from, |cells, side| cells | self.ahead(from, side))
    }

    fn check_goals(&self, reached: CellSet) -> Result<(), DeadEnd> {
        if !(self.now(Tile::Coin) - reached).is_empty() {
            Err(DeadEnd::CoinOutOfReach)
        } else if (self.now(Tile::Flag) & self.around(reached)).is_empty() {
            Err(DeadEnd::FlagOutOfReach)
        } else {
            Ok(())
        }
    }

    fn possible_craters(&self) -> CellSet {
        self.now(Tile::Crater) | (self.now(Tile::Cracked) & self.possible.player)
    }

    /// Tries every step and push once, and returns whether any led somewhere new.
    fn explore(&mut self) -> bool {
        let mut may = self.possible.clone();
        let mut taken = self.now(Tile::Coin) | self.now(Tile::Key);
        if self.keys_held > 0 || !(self.now(Tile::Key) & may.player).is_empty() {
            taken |= self.now(Tile::Door);
        }
        let arrows = Direction::ALL.map(Tile::OneWay).into_iter();
        let walkable = arrows.fold(taken | self.now(Tile::Cracked), |all, arrow| {
            all | self.now(arrow)
        });
        let craters = self.possible_craters();
        for direction in Direction::ALL {
            let ahead = self.ahead(may.player, direction);
            let filled = (ahead & may.crates).step(direction) & craters;
            let mut arrived = filled;
            for things in [&mut may.crates, &mut may.metal, &mut may.bombs] {
                if !things.is_empty() {
                    let moved = (ahead & *things).step(direction) & may.floor;
                    *things |= moved;
                    arrived |= moved;
                }
            }
            let vacated = arrived.step(direction.opposite());
            let blasted = may.bombs.step(direction) & may.crates;
            may.floor |= filled | vacated | blasted | (ahead & taken);
            may.player |= ahead & (may.floor | walkable);
        }
        let grew = may != self.possible;
        self.possible = may;
        grew
    }

    fn pull_crates(&mut self) -> CellSet {
        let craters = self.possible_craters();
        for direction in Direction::ALL {
            let onward = (craters | (self.grown & self.possible.floor)).step(direction.opposite());
            self.grown |= onward & self.possible.player.step(direction) & self.possible.crates;
        }
        self.grown
    }

    /// Spreads over the cells that the player could stand on, but for `toll` tiles.
    fn walk(&mut self, toll: Tile) -> CellSet {
        let free = self.possible.player - self.now(toll);
        for direction in Direction::ALL {
            self.grown |= self.ahead(self.grown, direction) & free;
        }
        self.grown
    }

    /// The cells reached, with every `toll` tile beside them, if the player can
    /// pay for one and there is one.
    fn pay(&self, toll: Tile, can_pay: bool) -> Option<CellSet> {
        let gates = (self.around(self.grown) & self.now(toll) & self.possible.player) - self.grown;
        (can_pay && !gates.is_empty()).then_some(self.grown | gates)
    }

    fn walk_backward(&mut self) -> CellSet {
        for direction in Direction::ALL {
            let entered = self.grown - self.now(Tile::OneWay(direction));
            self.grown |= entered.step(direction) & self.possible.player;
        }
        self.grown
    }
}

impl Job for DeadEndSearch {
    type Output = Option<Loss>;

    #[inline(never)]
    fn work(&mut self, (): ()) -> Poll<Option<Loss>> {
        let mut sweeps = (0..SWEEPS_A_FRAME).map(|_| self.sweep());
        sweeps.find(Poll::is_ready).unwrap_or(Poll::Pending)
    }
}
