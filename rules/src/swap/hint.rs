//! Says whether a game can still be won and how, or at which move it was lost.

use core::task::Poll;

use super::table::WinTable;
use super::{Game, Move};
use crate::Job;
use crate::verdict::{Halving, Verdict};

/// What a hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It begins a shortest win from here.
    Move(Move),
    /// The game could last be won after this many moves.
    GoBackTo(usize),
}

impl Advice {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Move(_) => Verdict::Winnable,
            Self::GoBackTo(done) => Verdict::Lost {
                done,
                moves: done as u16,
            },
        }
    }
}

/// Looks up one position a slice.
#[derive(Clone, Copy, Debug)]
pub struct Hint(Stage);

#[derive(Clone, Copy, Debug)]
enum Stage {
    Judging,
    /// The first `tried` choices lead no nearer than `distance`.
    Choosing {
        distance: u8,
        tried: usize,
    },
    Halving(Halving),
}

impl Hint {
    pub const NEW: Self = Self(Stage::Judging);
}

/// A game that is won gets no advice.
impl Job<(&Game<'_>, &WinTable<'_>)> for Hint {
    type Output = Option<Advice>;

    #[inline(never)]
    fn work(&mut self, (game, table): (&Game, &WinTable)) -> Poll<Option<Advice>> {
        let distance_of = |position| table.distance(game.board(), &position);
        match &mut self.0 {
            Stage::Judging => {
                self.0 = match distance_of(*game.position()) {
                    Some(0) => return Poll::Ready(None),
                    Some(distance) => Stage::Choosing { distance, tried: 0 },
                    None => Stage::Halving(Halving::new(0, game.moves_made())),
                }
            }
            Stage::Choosing { distance, tried } => {
                let choice = game.choices().nth(*tried);
                let is_nearer =
                    |made| distance_of(game.position().after(made)) == Some(*distance - 1);
                if choice.is_none_or(is_nearer) {
                    return Poll::Ready(choice.map(Advice::Move));
                }
                *tried += 1;
            }
            Stage::Halving(halving) => {
                halving.note(distance_of(game.position_after(halving.next())).is_some());
                if let Some(lost) = halving.first_lost() {
                    return Poll::Ready(lost.checked_sub(1).map(Advice::GoBackTo));
                }
            }
        }
        Poll::Pending
    }
}
