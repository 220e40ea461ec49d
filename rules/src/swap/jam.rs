//! Why a game is lost: the balls that block each other, or one that cannot get home.
//!
//! Cells are the bits of a `u128` here, so that a step of every ball at once is a shift.

use core::task::Poll;

use super::{Board, Cells, Move, Position, Side};
use crate::Job;

/// A step along a row, and along a column.
const STEPS: [u32; 2] = [1, 16];

/// Balls that prove a position lost, whatever the others do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jam {
    pub kind: JamKind,
    pub balls: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JamKind {
    /// Balls of both sets, not all of them home, which keep one another from ever moving.
    Blocked,
    /// One ball, which can no longer reach a cell of its goal.
    Stranded,
}

/// What a [`JamSearch`] finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Jam(Jam),
    /// There is none yet. This move puts one off, if any does.
    PlayOn(Move),
}

/// The cells one step on from `cells`, as `side` goes.
#[inline(always)]
const fn ahead(side: Side, cells: u128, step: u32) -> u128 {
    match side {
        Side::Red => cells << step,
        Side::Blue => cells >> step,
    }
}

/// Where balls of `side` at `cells` would land, if there were gaps. They hop only `over`.
#[inline(always)]
fn landings(side: Side, cells: u128, over: u128) -> u128 {
    let along = |step| {
        let next = ahead(side, cells, step);
        next | ahead(side, next & over, step)
    };
    along(STEPS[0]) | along(STEPS[1])
}

/// What can be said of a position without trying any move.
#[derive(Clone, Copy, Debug)]
struct Blockage {
    /// The red balls that can never move again, and the blue.
    fixed: [u128; 2],
    /// The balls that can never get home, fixed or not.
    stranded: u128,
}

impl Blockage {
    #[inline(never)]
    fn of(board: &Board, position: &Position) -> Self {
        let (cells, balls) = (board.cells.bits(), position.0.map(Cells::bits));
        // Take every ball for fixed, and then let go of each that could land where none is.
        let ([mut red, mut blue], mut open) = (balls, 0);
        while open != cells & !(red | blue) {
            open = cells & !(red | blue);
            red &= !landings(Side::Blue, open, blue);
            blue &= !landings(Side::Red, open, red);
        }
        let fixed = [red, blue];
        let stranded = |side: Side| {
            let (goal, over) = (board.goal.0[side as usize].bits(), fixed[1 - side as usize]);
            let (mut leads_home, mut before) = (goal & open, 0);
            while leads_home != before {
                before = leads_home;
                leads_home |= landings(side.other(), leads_home, over) & open;
            }
            balls[side as usize] & !(leads_home | goal)
        };
        Self {
            fixed,
            stranded: stranded(Side::Red) | stranded(Side::Blue),
        }
    }

    /// A fixed `ball` with those in its way, and those in theirs, if they are of both sets.
    fn group(&self, ball: u128) -> Option<u128> {
        let ([red, blue], mut group, mut before) = (self.fixed, ball, 0);
        while group != before {
            before = group;
            let wanted =
                landings(Side::Red, group & red, blue) | landings(Side::Blue, group & blue, red);
            group |= wanted & (red | blue);
        }
        (group & red != 0 && group & blue != 0).then_some(group)
    }
}

const fn first(cells: u128) -> u128 {
    cells & cells.wrapping_neg()
}

/// Looks at one position a slice, or at one ball's group.
#[derive(Clone, Copy, Debug)]
pub struct JamSearch(Stage);

#[derive(Clone, Copy, Debug)]
enum Stage {
    Looking,
    /// Finding the smallest group, which is the easiest to see through.
    Narrowing {
        blockage: Blockage,
        untried: u128,
        smallest: Option<u128>,
    },
    /// The first `tried` moves each make a jam.
    Choosing {
        tried: usize,
    },
}

impl JamSearch {
    pub const NEW: Self = Self(Stage::Looking);
}

/// With no move left every ball is fixed, so playing on from a lost position always comes to
/// a jam. Only a position with neither a jam nor a move, which is won, has no finding.
impl Job<(&Board, &Position)> for JamSearch {
    type Output = Option<Finding>;

    #[inline(never)]
    fn work(&mut self, (board, position): (&Board, &Position)) -> Poll<Option<Finding>> {
        match &mut self.0 {
            Stage::Looking => {
                let blockage = Blockage::of(board, position);
                self.0 = match blockage.stranded {
                    0 => Stage::Choosing { tried: 0 },
                    stranded => Stage::Narrowing {
                        blockage,
                        untried: stranded & (blockage.fixed[0] | blockage.fixed[1]),
                        smallest: None,
                    },
                };
            }
            Stage::Narrowing {
                blockage,
                untried: 0,
                smallest,
            } => {
                let (kind, balls) = match *smallest {
                    Some(group) => (JamKind::Blocked, group),
                    None => (JamKind::Stranded, first(blockage.stranded)),
                };
                let balls = Cells::from_bits(balls);
                return Poll::Ready(Some(Finding::Jam(Jam { kind, balls })));
            }
            Stage::Narrowing {
                blockage,
                untried,
                smallest,
            } => {
                let ball = first(*untried);
                *untried ^= ball;
                let groups = smallest.iter().copied().chain(blockage.group(ball));
                *smallest = groups.min_by_key(|group| group.count_ones());
            }
            Stage::Choosing { tried } => match board.moves(position).nth(*tried) {
                Some(next) if Blockage::of(board, &position.after(next)).stranded != 0 => {
                    *tried += 1;
                }
                safe => {
                    let next = safe.or_else(|| board.moves(position).next());
                    return Poll::Ready(next.map(Finding::PlayOn));
                }
            },
        }
        Poll::Pending
    }
}
