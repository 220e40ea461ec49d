//! Solves a puzzle from what a player can see, and measures the solve.

use super::grid::{Grid, Set, around, each, union};

/// The hints put a count into words only within these limits.
const MAX_COUNTED_NUMBERS: u32 = 5;
const MAX_COUNTED_MINES: u32 = 8;
const MAX_NUMBERS_AT_A_COUNT: usize = 16;

/// An open number that touches unknown cells.
#[derive(Clone, Copy)]
struct Number {
    cell: Set,
    unknown: Set,
    missing: u32,
}

/// What a step proves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    mines: Set,
    safe: Set,
}

/// How a solve goes on when single numbers have run out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Pairs {
        /// How many different findings the pairs give.
        findings: u32,
        /// Whether every pair would fail if the gaps were unknown cells.
        needs_gap: bool,
        /// Whether the count of mines left would also prove a cell safe.
        could_count: bool,
    },
    Count {
        /// The fewest numbers that need all the mines left.
        numbers: u32,
        /// Whether no reasoning from the numbers alone proves a cell safe.
        is_needed: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Halt {
    pub way: Way,
    /// The safe cells that open between this halt and the next.
    pub opened: u32,
}

pub struct Solve {
    /// The safe cells that open before the first halt.
    pub opened_first: u32,
    pub halts: Vec<Halt>,
}

impl Solve {
    /// `None` if the three kinds of step do not win.
    pub fn of(grid: &Grid) -> Option<Self> {
        let mut position = Position {
            grid,
            open: grid.open,
            flagged: 0,
        };
        position.apply_singles();
        let opened_first = (position.open & !grid.open).count_ones();
        let mut halts = Vec::new();
        while position.open != grid.safe() {
            let before = position.open;
            let way = position.apply_pairs().or_else(|| position.apply_count())?;
            position.apply_singles();
            let opened = (position.open & !before).count_ones();
            halts.push(Halt { way, opened });
        }
        Some(Self {
            opened_first,
            halts,
        })
    }

    /// The halts at which pairs lead only to mines, and pairs are needed again.
    pub fn links(&self) -> usize {
        let is_pairs = |halt: &Halt| matches!(halt.way, Way::Pairs { .. });
        let is_link = |two: &&[Halt]| two[0].opened == 0 && two.iter().all(is_pairs);
        self.halts.windows(2).filter(is_link).count()
    }

    /// The most halts that lie between one safe cell and the next.
    pub fn longest_chain(&self) -> usize {
        let chains = self.halts.split_inclusive(|halt| halt.opened > 0);
        chains.map(<[Halt]>::len).max().unwrap_or(0)
    }

    pub fn counts(&self) -> usize {
        self.halts_with(|way| matches!(way, Way::Count { .. }))
    }

    pub fn halts_at_gaps(&self) -> usize {
        self.halts_with(|way| matches!(way, Way::Pairs { needs_gap, .. } if needs_gap))
    }

    pub fn halts_with(&self, test: impl Fn(Way) -> bool) -> usize {
        self.halts.iter().filter(|halt| test(halt.way)).count()
    }

    /// The measure of difficulty in docs/expedition.md.
    pub fn score(&self) -> u32 {
        let halts = self.halts.iter().map(|halt| match halt.way {
            Way::Pairs { findings, .. } => 4 + 6 / findings,
            Way::Count { numbers, .. } => 12 + 3 * numbers,
        });
        halts.sum::<u32>() + 5 * self.links() as u32
    }
}

struct Position<'a> {
    grid: &'a Grid,
    open: Set,
    flagged: Set,
}

impl Position<'_> {
    fn unknown(&self) -> Set {
        self.grid.cells & !self.open & !self.flagged
    }

    fn numbers(&self) -> Vec<Number> {
        let numbers = each(self.open & self.grid.numbered()).map(|cell| {
            let near = |cells: Set| (around(cell) & cells).count_ones();
            Number {
                cell,
                unknown: around(cell) & self.unknown(),
                missing: near(self.grid.mines) - near(self.flagged),
            }
        });
        numbers.filter(|number| number.unknown != 0).collect()
    }

    fn apply(&mut self, Finding { mines, safe }: Finding) {
        assert_eq!(mines & !self.grid.mines, 0, "flagged a safe cell");
        assert_eq!(safe & self.grid.mines, 0, "opened a mine");
        self.flagged |= mines;
        self.open |= safe;
    }

    fn apply_singles(&mut self) {
        while let Some(finding) = self.numbers().into_iter().find_map(single) {
            self.apply(finding);
        }
    }

    /// Applies every pair at once, so that no order of play has fewer halts.
    fn apply_pairs(&mut self) -> Option<Way> {
        let numbers = self.numbers();
        let (mut findings, mut needs_gap) = (Vec::new(), true);
        for &a in &numbers {
            for &b in &numbers {
                if let Some(finding) = pair(a, b) {
                    findings.push(finding);
                    needs_gap &= around(a.cell) & !around(b.cell) & self.grid.gaps != 0;
                }
            }
        }
        findings.sort();
        findings.dedup();
        let way = (!findings.is_empty()).then(|| Way::Pairs {
            findings: findings.len() as u32,
            needs_gap,
            could_count: !self.counts().is_empty(),
        });
        findings.into_iter().for_each(|found| self.apply(found));
        way
    }

    fn apply_count(&mut self) -> Option<Way> {
        let (counts, numbers) = (self.counts(), self.numbers());
        let could_be_mine = |mines| fits(&numbers, Finding { mines, safe: 0 });
        let way = Way::Count {
            numbers: counts.iter().map(|&(numbers, _)| numbers).min()?,
            is_needed: each(self.unknown()).all(could_be_mine),
        };
        let safe = union(counts.iter().map(|&(_, safe)| safe));
        self.apply(Finding { mines: 0, safe });
        Some(way)
    }

    /// Each choice of numbers that share no unknown cell and need all the
    /// mines left: how many numbers, and the cells that they prove safe.
    fn counts(&self) -> Vec<(u32, Set)> {
        let numbers = self.numbers();
        let left = self.grid.mines.count_ones() - self.flagged.count_ones();
        if left > MAX_COUNTED_MINES || numbers.len() > MAX_NUMBERS_AT_A_COUNT {
            return Vec::new();
        }
        let mut choices = vec![(0, self.unknown(), 0)];
        for number in numbers {
            for index in 0..choices.len() {
                let (chosen, rest, needed) = choices[index];
                if chosen < MAX_COUNTED_NUMBERS && number.unknown & !rest == 0 {
                    choices.push((chosen + 1, rest ^ number.unknown, needed + number.missing));
                }
            }
        }
        choices.retain(|&(_, rest, needed)| needed == left && rest != 0);
        let counts = choices.into_iter().map(|(chosen, rest, _)| (chosen, rest));
        counts.collect()
    }
}

fn single(number: Number) -> Option<Finding> {
    let (mines, safe) = match number.missing {
        0 => (0, number.unknown),
        missing if missing == number.unknown.count_ones() => (number.unknown, 0),
        _ => return None,
    };
    Some(Finding { mines, safe })
}

fn pair(a: Number, b: Number) -> Option<Finding> {
    let (mines, safe) = (a.unknown & !b.unknown, b.unknown & !a.unknown);
    let overlap_in_part = a.unknown & b.unknown != 0 && a.unknown != b.unknown;
    let decides = overlap_in_part && a.missing == b.missing + mines.count_ones();
    decides.then_some(Finding { mines, safe })
}

/// Whether some layout, of any total, agrees with the numbers and with `assumed`.
fn fits(numbers: &[Number], assumed: Finding) -> bool {
    let Finding { mines, safe } = assumed;
    let can_be_met = |number: &Number| {
        let least = (number.unknown & mines).count_ones();
        let most = (number.unknown & !safe).count_ones();
        (least..=most).contains(&number.missing)
    };
    let undecided = union(numbers.iter().map(|number| number.unknown)) & !mines & !safe;
    numbers.iter().all(can_be_met)
        && each(undecided).next().is_none_or(|cell| {
            let both = [(mines | cell, safe), (mines, safe | cell)];
            (both.into_iter()).any(|(mines, safe)| fits(numbers, Finding { mines, safe }))
        })
}
