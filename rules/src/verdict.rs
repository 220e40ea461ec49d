//! What a hint finds out in any puzzle, and how it finds the move that lost it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Winnable,
    /// It could last be won after this many of the history's actions, and this
    /// many moves of the attempt.
    Lost {
        done: usize,
        moves: u16,
    },
    /// It was lost longer ago than undo reaches.
    LostLongAgo,
    /// It is lost, but the solver could not tell since when.
    LostSometime,
    /// The solver could not tell whether it is lost, or since when. It could still be
    /// won after this many actions, and this many moves.
    LastKnown {
        is_lost: bool,
        done: usize,
        moves: u16,
    },
    /// Not even the level's start can be won.
    NeverWinnable,
    CouldNotTell,
}

/// A lost game stays lost, so the move that lost it is found by halving.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Halving {
    /// Every count of moves below this can be won.
    won_below: usize,
    /// The least count known to be lost.
    lost_from: usize,
}

impl Halving {
    /// For a game that began at count `first`, and is lost at `lost`.
    pub const fn new(first: usize, lost: usize) -> Self {
        Self {
            won_below: first,
            lost_from: lost,
        }
    }

    /// The count to examine next.
    pub const fn next(self) -> usize {
        self.won_below.midpoint(self.lost_from)
    }

    /// Takes in what was found at [`next`](Self::next).
    pub const fn note(&mut self, is_winnable: bool) {
        if is_winnable {
            self.won_below = self.next() + 1;
        } else {
            self.lost_from = self.next();
        }
    }

    /// The first count at which the game was lost, once that is known.
    pub fn first_lost(self) -> Option<usize> {
        (self.won_below == self.lost_from).then_some(self.lost_from)
    }
}
