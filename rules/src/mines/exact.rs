//! An exact Mines solver: it finds every cell that any logic could prove safe.
//!
//! It shares no code with the dealer or the hints, and the tests check both
//! against it.
//!
//! The unknown cells beside a number are decided one by one. Arrangements that
//! leave every half-filled number wanting the same are merged, keeping only the
//! set of their mine counts. So the cost grows with how many numbers are
//! half-filled at once, not with how many arrangements there are.

use std::collections::HashMap;

/// A board as a player sees it.
#[derive(Clone)]
pub struct View {
    /// The number of columns.
    pub width: usize,
    /// How many mines there are in all.
    pub mines: usize,
    /// In reading order: an open cell's number, or `None` if it is covered.
    pub numbers: Vec<Option<u8>>,
}

/// The search outgrew its limit.
#[derive(Debug, PartialEq, Eq)]
pub struct GaveUp;

/// A number that still touches unknown cells.
struct Clue {
    missing: usize,
    cells: Vec<usize>,
}

impl View {
    /// The cells that touch `cell`.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (width, height) = (self.width, self.numbers.len() / self.width);
        let span = |centre: usize, side: usize| centre.saturating_sub(1)..side.min(centre + 2);
        span(cell / width, height)
            .flat_map(move |y| span(cell % width, width).map(move |x| y * width + x))
            .filter(move |&other| other != cell)
    }

    /// The covered cells that are safe in every arrangement that fits. With
    /// `all` false it may stop at the easy ones, but is empty only if all are.
    pub fn safe_cells(&self, all: bool, max_states: usize) -> Result<Vec<usize>, GaveUp> {
        let (is_mine, clues) = self.settle_single_clues();
        let is_covered = |&cell: &usize| self.numbers[cell].is_none();
        let covered = (0..self.numbers.len()).filter(is_covered);
        let mut safe: Vec<_> = covered
            .clone()
            .filter(|&it| is_mine[it] == Some(false))
            .collect();
        if !all && !safe.is_empty() {
            return Ok(safe);
        }
        let order = self.narrowest_order(&clues);
        let inland: Vec<_> = covered
            .filter(|cell| is_mine[*cell].is_none() && !order.contains(cell))
            .collect();
        let left = self.mines - is_mine.iter().filter(|&&it| it == Some(true)).count();

        let layers = sweep(&order, &clues, max_states)?;
        let totals = layers[order.len()][0].counts;
        let mut fitting = Counts::NONE;
        (left.saturating_sub(inland.len())..=left).for_each(|total| fitting.insert(total));
        if totals.and(fitting) == Counts::only(left) {
            safe.extend(inland);
        }
        let can_be_mine = trace_back(&layers, fitting);
        safe.extend(
            (0..order.len())
                .filter(|&it| !can_be_mine[it])
                .map(|it| order[it]),
        );
        safe.sort_unstable();
        Ok(safe)
    }

    /// What single numbers decide, and the clues that are left.
    fn settle_single_clues(&self) -> (Vec<Option<bool>>, Vec<Clue>) {
        let mut is_mine: Vec<_> = self.numbers.iter().map(|it| it.map(|_| false)).collect();
        loop {
            let (mut clues, mut settled) = (Vec::new(), false);
            for (cell, number) in self.numbers.iter().enumerate() {
                let Some(number) = number.map(usize::from) else {
                    continue;
                };
                let around = || self.neighbours(cell);
                let cells: Vec<_> = around().filter(|&it| is_mine[it].is_none()).collect();
                if cells.is_empty() {
                    continue;
                }
                let missing = number - around().filter(|&it| is_mine[it] == Some(true)).count();
                if missing == 0 || missing == cells.len() {
                    cells.iter().for_each(|&it| is_mine[it] = Some(missing > 0));
                    settled = true;
                } else {
                    clues.push(Clue { missing, cells });
                }
            }
            if !settled {
                return (is_mine, clues);
            }
        }
    }

    /// The clues' cells, in whichever of three orders keeps fewest half-filled.
    fn narrowest_order(&self, clues: &[Clue]) -> Vec<usize> {
        let mut by_row: Vec<_> = clues.iter().flat_map(|clue| clue.cells.clone()).collect();
        by_row.sort_unstable();
        by_row.dedup();
        let mut by_column = by_row.clone();
        by_column.sort_by_key(|cell| cell % self.width);
        let cost = |order: &Vec<usize>| {
            let spans = spans(order, clues);
            let open_at = |at| spans.iter().filter(|it| it.0 <= at && at < it.1).count();
            (0..order.len()).fold(0u128, |sum, at| sum + (1 << open_at(at).min(100)))
        };
        let orders = [along_the_frontier(&by_column, clues), by_column, by_row];
        orders.into_iter().min_by_key(cost).unwrap_or_default()
    }
}

/// Orders `cells` by always finishing the begun clue that has fewest left.
fn along_the_frontier(cells: &[usize], clues: &[Clue]) -> Vec<usize> {
    let mut left: Vec<_> = clues.iter().map(|clue| clue.cells.clone()).collect();
    let mut order = Vec::new();
    loop {
        let begun = left.iter().zip(clues);
        let begun = begun.filter(|(left, clue)| (1..clue.cells.len()).contains(&left.len()));
        let next = begun
            .min_by_key(|(left, _)| left.len())
            .map(|(left, _)| &left[0]);
        let Some(&cell) = next.or_else(|| cells.iter().find(|it| !order.contains(*it))) else {
            return order;
        };
        order.push(cell);
        left.iter_mut()
            .for_each(|left| left.retain(|&it| it != cell));
    }
}

/// The places in `order` of each clue's first and last cell.
fn spans(order: &[usize], clues: &[Clue]) -> Vec<(usize, usize)> {
    let places: HashMap<_, _> = order.iter().zip(0..).collect();
    let span = |clue: &Clue| {
        let places = clue.cells.iter().map(|cell| places[cell]);
        places.fold((usize::MAX, 0), |(first, last), it| {
            (first.min(it), last.max(it))
        })
    };
    clues.iter().map(span).collect()
}

/// The arrangements of the first cells that leave the clues wanting the same.
struct State {
    counts: Counts,
    /// Where a safe cell, and a mine, lead in the next layer.
    next: [Option<u32>; 2],
}

/// Layer `n` holds the states after `n` cells.
fn sweep(order: &[usize], clues: &[Clue], max_states: usize) -> Result<Vec<Vec<State>>, GaveUp> {
    let spans = spans(order, clues);
    let state = |counts| State {
        counts,
        next: [None; 2],
    };
    let mut layers = vec![vec![state(Counts::only(0))]];
    let mut room: Vec<_> = clues.iter().map(|clue| clue.cells.len()).collect();
    // The half-filled clues, and what each state leaves them wanting.
    let (mut open, mut wants) = (Vec::<usize>::new(), vec![Vec::<u8>::new()]);
    let mut states = 0;
    for (at, cell) in order.iter().enumerate() {
        let begun: Vec<_> = (0..clues.len()).filter(|&it| spans[it].0 == at).collect();
        open.extend(&begun);
        let touched: Vec<_> = open
            .iter()
            .map(|&it| clues[it].cells.contains(cell))
            .collect();
        open.iter()
            .zip(&touched)
            .for_each(|(&it, &touched)| room[it] -= usize::from(touched));

        let follow = |before: &[u8], mines: u8| {
            let fresh = begun.iter().map(|&it| clues[it].missing as u8);
            let mut after = Vec::with_capacity(open.len());
            for (place, want) in before.iter().copied().chain(fresh).enumerate() {
                let want = want.checked_sub(if touched[place] { mines } else { 0 })?;
                match room[open[place]] {
                    room if usize::from(want) > room => return None,
                    0 => {}
                    _ => after.push(want),
                }
            }
            Some(after)
        };
        let (mut layer, mut places) = (Vec::<State>::new(), HashMap::new());
        for (from, before) in layers[at].iter_mut().zip(&wants) {
            for mines in [0, 1] {
                let Some(after) = follow(before, mines) else {
                    continue;
                };
                let place = *places.entry(after).or_insert_with(|| {
                    layer.push(state(Counts::NONE));
                    layer.len() - 1
                });
                let counts = if mines == 1 {
                    from.counts.plus_one()
                } else {
                    from.counts
                };
                layer[place].counts = layer[place].counts.or(counts);
                from.next[usize::from(mines)] = Some(place as u32);
            }
        }
        states += layer.len();
        if states > max_states {
            return Err(GaveUp);
        }
        wants = vec![Vec::new(); layer.len()];
        places
            .into_iter()
            .for_each(|(after, place)| wants[place] = after);
        open.retain(|&it| room[it] > 0);
        layers.push(layer);
    }
    Ok(layers)
}

/// For each cell, whether it is a mine in an arrangement whose total is `fitting`.
fn trace_back(layers: &[Vec<State>], fitting: Counts) -> Vec<bool> {
    let mut can_be_mine = vec![false; layers.len() - 1];
    // For each state, the counts so far from which a fitting end can be reached.
    let mut viable = vec![fitting];
    for (layer, can_be_mine) in layers.iter().zip(&mut can_be_mine).rev() {
        let ahead = |next: Option<u32>| next.map_or(Counts::NONE, |it| viable[it as usize]);
        let step_back = |state: &State| {
            let as_mine = ahead(state.next[1]).minus_one();
            *can_be_mine |= state.counts.and(as_mine) != Counts::NONE;
            ahead(state.next[0]).or(as_mine)
        };
        viable = layer.iter().map(step_back).collect();
    }
    can_be_mine
}

/// A set of mine counts, from 0 to 1,023.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Counts([u128; 8]);

impl Counts {
    const NONE: Self = Self([0; 8]);

    fn from_words(word: impl FnMut(usize) -> u128) -> Self {
        Self(std::array::from_fn(word))
    }

    fn only(count: usize) -> Self {
        let mut counts = Self::NONE;
        counts.insert(count);
        counts
    }

    fn insert(&mut self, count: usize) {
        self.0[count / 128] |= 1 << (count % 128);
    }

    fn and(self, other: Self) -> Self {
        Self::from_words(|it| self.0[it] & other.0[it])
    }

    fn or(self, other: Self) -> Self {
        Self::from_words(|it| self.0[it] | other.0[it])
    }

    fn plus_one(self) -> Self {
        Self::from_words(|it| self.0[it] << 1 | self.0[..it].last().map_or(0, |low| low >> 127))
    }

    fn minus_one(self) -> Self {
        Self::from_words(|it| self.0[it] >> 1 | self.0.get(it + 1).map_or(0, |high| high << 127))
    }
}

/// Whether logic alone opens every safe cell of a board, starting from `first`.
pub fn is_guess_free(
    width: usize,
    is_mine: &[bool],
    first: usize,
    max_states: usize,
) -> Result<bool, GaveUp> {
    let mut view = View {
        width,
        mines: is_mine.iter().filter(|&&it| it).count(),
        numbers: vec![None; is_mine.len()],
    };
    let (mut safe, mut covered) = (vec![first], is_mine.len());
    while !safe.is_empty() {
        covered -= safe.len();
        for cell in safe {
            view.numbers[cell] =
                Some(view.neighbours(cell).filter(|&it| is_mine[it]).count() as u8);
        }
        safe = view.safe_cells(false, max_states)?;
    }
    Ok(covered == view.mines)
}
