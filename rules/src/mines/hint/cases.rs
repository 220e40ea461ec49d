//! The last resort: every arrangement of the mines, and then the mine count.
//!
//! The first pass takes each group of cells alone, and notes how many mines it
//! can hold. The second allows each only the counts that leave the right
//! number for the other groups and for the cells inland, which touch no clue.

use core::ops::RangeInclusive;

use heapless::Vec;

use super::clue::Knowledge;
use super::group::Group;
use super::{Finding, Hint, Reason};
use crate::mines::cells::Cells;
use crate::mines::{Board, Cell};

/// With more groups than this, the mine count is not tried.
const MAX_GROUPS: usize = 24;

#[derive(Clone, Copy)]
enum Phase {
    BeginPass,
    NextGroup,
    Grow,
    Search,
}

pub(super) struct Cases {
    phase: Phase,
    is_second_pass: bool,
    /// Whether nothing has been left out, so that finding nothing is a proof.
    is_exhaustive: bool,
    /// The unknown cells beside a clue that no group of this pass has taken.
    frontier: Cells,
    groups_begun: usize,
    group: Group,
    /// For each group, bit `n` says that it can hold `n` mines.
    counts: Vec<u32, MAX_GROUPS>,
    mines_left: u16,
    inland: u16,
}

impl Cases {
    pub const IDLE: Self = Self {
        phase: Phase::BeginPass,
        is_second_pass: false,
        is_exhaustive: true,
        frontier: Cells::NONE,
        groups_begun: 0,
        group: Group::EMPTY,
        counts: Vec::new(),
        mines_left: 0,
        inland: 0,
    };

    pub fn start(&mut self) {
        *self = Self::IDLE;
    }

    /// Returns the work done, and the finding once there is one.
    pub fn step(
        &mut self,
        board: &Board,
        known: &Knowledge,
        hint: &mut Hint,
    ) -> (u32, Option<Finding>) {
        match self.phase {
            Phase::BeginPass => (80, self.begin_pass(board, known, hint)),
            Phase::NextGroup => (40, self.next_group()),
            Phase::Grow => {
                if self.group.grow(board, known, &mut self.frontier) {
                    self.phase = Phase::Search;
                }
                (25, None)
            }
            Phase::Search if self.group.step() => (20, self.end_group(board, known, hint)),
            Phase::Search => (1, None),
        }
    }

    fn begin_pass(&mut self, board: &Board, known: &Knowledge, hint: &mut Hint) -> Option<Finding> {
        let (size, open) = (board.size(), board.open_cells());
        self.frontier = Cells::from_rows(size, |y| known.unknown.row(y) & open.near(y));
        (self.phase, self.groups_begun) = (Phase::NextGroup, 0);
        if !self.is_second_pass {
            self.mines_left = size.mines() - known.mines.count();
            return None;
        }
        let inland = Cells::from_rows(size, |y| known.unknown.row(y) & !open.near(y));
        self.inland = inland.count();
        // Unless the groups can leave a mine for the inland cells, all are safe.
        let totals = self.totals_without(None);
        self.is_exhaustive &= totals.is_some();
        if totals?.can_leave(self.mines_left, 1..=self.inland) {
            return None;
        }
        let flagged = Cells::from_rows(size, |y| inland.row(y) & board.flags().row(y));
        let cell = flagged.first().or_else(|| inland.first())?;
        Some(self.conclude(cell, board, known, hint))
    }

    fn next_group(&mut self) -> Option<Finding> {
        if let Some(cell) = self.frontier.first() {
            let allowed = self.allowed_counts();
            self.is_exhaustive &= allowed.is_some();
            self.group
                .start(cell, &mut self.frontier, allowed.unwrap_or(u32::MAX));
            self.groups_begun += 1;
            self.phase = Phase::Grow;
        } else if !self.is_second_pass && self.groups_begun <= MAX_GROUPS {
            (self.is_second_pass, self.phase) = (true, Phase::BeginPass);
        } else if self.is_exhaustive {
            return Some(Finding::OnlyGuesses);
        } else {
            return Some(Finding::Nothing);
        }
        None
    }

    /// The counts that the next group may hold, or `None` if the others' totals
    /// range too widely to follow.
    fn allowed_counts(&self) -> Option<u32> {
        if !self.is_second_pass {
            return Some(u32::MAX);
        }
        let others = self.totals_without(Some(self.groups_begun))?;
        let own = *self.counts.get(self.groups_begun)?;
        let fits = |&count: &u16| {
            own >> count & 1 != 0 && others.can_leave(self.mines_left, count..=count + self.inland)
        };
        Some((0..32).filter(fits).map(|count| 1 << count).sum())
    }

    fn totals_without(&self, group: Option<usize>) -> Option<Totals> {
        let mut others = self
            .counts
            .iter()
            .enumerate()
            .filter(|it| Some(it.0) != group);
        others.try_fold(Totals::ZERO, |totals, (_, &counts)| totals.plus(counts))
    }

    fn end_group(&mut self, board: &Board, known: &Knowledge, hint: &mut Hint) -> Option<Finding> {
        self.phase = Phase::NextGroup;
        self.is_exhaustive &= !self.group.is_cut;
        if !self.is_second_pass {
            self.is_exhaustive &= self.counts.push(self.group.summary.counts).is_ok();
        }
        let safe_cells = self.group.safe_cells();
        let cell = safe_cells.min_by_key(|&cell| !board.flags().contains(cell))?;
        Some(self.conclude(cell, board, known, hint))
    }

    fn conclude(&self, cell: Cell, board: &Board, known: &Knowledge, hint: &mut Hint) -> Finding {
        (hint.cell, hint.is_mine) = (cell, false);
        if self.is_second_pass {
            let left = self.mines_left;
            hint.reason = Reason::MineCount { left };
            hint.numbers = known.frontier_clues(board);
        } else {
            hint.reason = Reason::Cases;
            hint.numbers = Cells::NONE;
            self.group
                .clue_cells()
                .for_each(|clue| hint.numbers.insert(clue));
        }
        hint.mines = Cells::from_rows(board.size(), |y| known.mines.row(y) & hint.numbers.near(y));
        Finding::Hint
    }
}

/// The numbers of mines that some groups can hold between them.
#[derive(Clone, Copy)]
struct Totals {
    fewest: u32,
    /// Bit `n`: they can hold `fewest + n`.
    extra: u64,
}

impl Totals {
    const ZERO: Self = Self {
        fewest: 0,
        extra: 1,
    };

    /// With one more group, unless the totals would range too widely.
    fn plus(self, counts: u32) -> Option<Self> {
        let (most, fewest) = (counts.checked_ilog2()?, counts.trailing_zeros());
        let held = (fewest..=most).filter(|count| counts >> count & 1 != 0);
        (self.extra.leading_zeros() >= most - fewest).then(|| Self {
            fewest: self.fewest + fewest,
            extra: held.fold(0, |sums, count| sums | self.extra << (count - fewest)),
        })
    }

    /// Whether the groups can take some of `mines` and leave a number in `rest`.
    fn can_leave(self, mines: u16, rest: RangeInclusive<u16>) -> bool {
        let spare = u32::from(mines).saturating_sub(self.fewest);
        let least = spare.saturating_sub((*rest.end()).into());
        let enough = self.extra.unbounded_shr(least);
        enough != 0 && least + enough.trailing_zeros() + u32::from(*rest.start()) <= spare
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_keep_their_gaps() {
        // One or three mines, and two.
        let totals = Totals::ZERO
            .plus(0b1010)
            .and_then(|it| it.plus(0b100))
            .unwrap();
        let leaves = [0, 1, 2, 3].map(|rest| totals.can_leave(5, rest..=rest));
        assert_eq!(leaves, [true, false, true, false]);
        assert!((0..3).try_fold(totals, |it, _| it.plus(u32::MAX)).is_none());
    }
}
