//! Every position of a board that can be won, and how far each is from the win.
//!
//! A position is known by its *rank* among all the ways to lay out the balls,
//! so no two are ever confused. Those that a symmetry of the board turns into
//! one another share a row, under the least of their ranks.

use super::{Board, Cell, Position, Side};

/// With these, a rank is under 2^26.
pub const MOST_CELLS: usize = 20;
pub const MOST_GAPS: usize = 4;

/// The low half of a rank, high byte first, and the fewest moves that win.
type Row = [u8; 3];

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n` things.
static CHOOSE: [[u32; MOST_CELLS / 2 + 1]; MOST_CELLS + 1] = {
    let mut ways = [[0; MOST_CELLS / 2 + 1]; MOST_CELLS + 1];
    let mut n = 0;
    while n <= MOST_CELLS {
        ways[n][0] = 1;
        let mut k = 1;
        while n > 0 && k <= MOST_CELLS / 2 {
            ways[n][k] = ways[n - 1][k - 1] + ways[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    ways
};

/// A way of turning a board over that leaves the rules as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// Rows become columns.
    pub transposes: bool,
    /// It is turned half round, and the sets change colour.
    pub reverses: bool,
}

impl Symmetry {
    fn of(self, board: &Board, cell: Cell) -> Cell {
        let (mut x, mut y) = (cell.x(), cell.y());
        if self.reverses {
            (x, y) = (board.width - 1 - x, board.height - 1 - y);
        }
        if self.transposes {
            (x, y) = (y, x);
        }
        Cell::new(x, y)
    }

    /// Ranks the gaps among the cells, and the red balls among the balls.
    fn rank(self, board: &Board, position: &Position) -> u32 {
        let red = Side::BOTH[usize::from(self.reverses)];
        let (mut gaps, mut balls, mut reds) = (0, 0, 0);
        let (mut gap_rank, mut red_rank) = (0, 0);
        for cell in board.cells.iter() {
            let cell = self.of(board, cell);
            if position.has(red, cell) {
                reds += 1;
                red_rank += CHOOSE[balls][reds];
                balls += 1;
            } else if position.has(red.other(), cell) {
                balls += 1;
            } else {
                gap_rank += CHOOSE[gaps + balls][gaps + 1];
                gaps += 1;
            }
        }
        gap_rank * CHOOSE[balls][reds] + red_rank
    }
}

fn key(symmetries: &[Symmetry], board: &Board, position: &Position) -> u32 {
    let ranks = symmetries.iter().map(|turn| turn.rank(board, position));
    ranks.min().unwrap_or(0)
}

#[derive(Clone, Copy, Debug)]
pub struct WinTable<'a> {
    /// Those that the board has, with the one that changes nothing.
    pub symmetries: &'a [Symmetry],
    /// For each high half of a rank, the number of its first row; and then the end.
    pub starts: &'a [u32],
    /// In the order of their ranks.
    pub rows: &'a [u8],
}

impl WinTable<'_> {
    /// The fewest moves that win from a position that can be reached, if any do.
    pub fn distance(&self, board: &Board, position: &Position) -> Option<u8> {
        let key = key(self.symmetries, board, position);
        let &[start, end] = self.starts.get(key as usize >> 16..)?.first_chunk()?;
        let rows: &[Row] = self.rows.as_chunks().0.get(start as usize..end as usize)?;
        let low_half = |&[high, low, _]: &Row| u16::from(high) << 8 | u16::from(low);
        let found = rows.binary_search_by_key(&(key as u16), low_half).ok()?;
        Some(rows[found][2])
    }
}

#[cfg(any(test, feature = "std"))]
pub use making::{Tabulated, Unfit, tabulate};

#[cfg(any(test, feature = "std"))]
mod making {
    use std::collections::BTreeMap;
    use std::fmt;

    use super::{MOST_CELLS, MOST_GAPS, Symmetry, WinTable, key};
    use crate::swap::search::survey;
    use crate::swap::{Board, MOST_MOVES, Side};

    /// These take about 150 MB to survey.
    const MOST_POSITIONS: usize = 1_000_000;

    /// Why a board cannot go into the cartridge.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Unfit {
        Cells,
        Gaps,
        Positions,
        Long,
        Unsolvable,
    }

    impl fmt::Display for Unfit {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                Self::Cells => write!(f, "it has over {MOST_CELLS} cells"),
                Self::Gaps => write!(f, "it has over {MOST_GAPS} gaps"),
                Self::Positions => write!(f, "over {MOST_POSITIONS} positions can be reached"),
                Self::Long => write!(f, "play can go on for over {MOST_MOVES} moves"),
                Self::Unsolvable => f.write_str("it cannot be won"),
            }
        }
    }

    #[derive(Clone, Debug)]
    pub struct Tabulated {
        pub par: u8,
        symmetries: Vec<Symmetry>,
        starts: Vec<u32>,
        rows: Vec<u8>,
    }

    impl Tabulated {
        pub fn table(&self) -> WinTable<'_> {
            WinTable {
                symmetries: &self.symmetries,
                starts: &self.starts,
                rows: &self.rows,
            }
        }
    }

    /// Those that take the board's goal to itself.
    fn symmetries(board: &Board) -> Vec<Symmetry> {
        let all = [(false, false), (true, false), (false, true), (true, true)];
        let all = all.map(|(transposes, reverses)| Symmetry {
            transposes,
            reverses,
        });
        let holds = |turn: &Symmetry| {
            let recolour = |side: Side| if turn.reverses { side.other() } else { side };
            (!turn.transposes || board.width == board.height)
                && board.cells.iter().all(|cell| {
                    let image = turn.of(board, cell);
                    board.cells.contains(image)
                        && board.goal.ball_at(image) == board.goal.ball_at(cell).map(recolour)
                })
        };
        all.into_iter().filter(holds).collect()
    }

    pub fn tabulate(board: &Board) -> Result<Tabulated, Unfit> {
        if board.cells.count() > MOST_CELLS {
            return Err(Unfit::Cells);
        }
        if board.gaps(&board.start).count() > MOST_GAPS {
            return Err(Unfit::Gaps);
        }
        let known = survey(board, MOST_POSITIONS).map_err(|_| Unfit::Positions)?;
        let (par, _) = known[&board.start].wins.ok_or(Unfit::Unsolvable)?;
        if usize::from(known[&board.start].longest_line) > MOST_MOVES {
            return Err(Unfit::Long);
        }
        let symmetries = symmetries(board);
        let distances: BTreeMap<u32, u8> = known
            .iter()
            .filter_map(|(position, outlook)| {
                let (fewest, _) = outlook.wins?;
                Some((key(&symmetries, board, position), fewest as u8))
            })
            .collect();
        let (mut starts, mut rows) = (Vec::new(), Vec::new());
        for (row, (&key, &distance)) in (0..).zip(&distances) {
            starts.resize(key as usize / (1 << 16) + 1, row);
            rows.extend([(key >> 8) as u8, key as u8, distance]);
        }
        starts.push(distances.len() as u32);
        Ok(Tabulated {
            par: par as u8,
            symmetries,
            starts,
            rows,
        })
    }
}
