//! Swap's records: the sizes solved, and the unfinished game.

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{Record, Region, Save, Slots};
use quadrille_rules::swap::{Moves, Size};

/// What is erased together.
pub(crate) const REGION: Region = Region::new(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mark {
    Unsolved,
    Solved,
    /// Solved without undo or hint.
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The size last chosen.
    pub size: Size,
    /// A byte for each count of left balls, with a bit for each count of right ones.
    solved: [u8; Size::MOST as usize],
    perfect: [u8; Size::MOST as usize],
}

impl Progress {
    pub const NONE: Self = Self {
        size: Size::DEFAULT,
        solved: [0; _],
        perfect: [0; _],
    };

    fn place(size: Size) -> (usize, u8) {
        (usize::from(size.left - 1), 1 << (size.right - 1))
    }

    pub fn mark(&self, size: Size) -> Mark {
        let (row, bit) = Self::place(size);
        match (self.solved[row] & bit, self.perfect[row] & bit) {
            (0, _) => Mark::Unsolved,
            (_, 0) => Mark::Solved,
            _ => Mark::Perfect,
        }
    }

    /// Notes a win. A mark is never lowered.
    pub fn earn(&mut self, size: Size, mark: Mark) {
        let (row, bit) = Self::place(size);
        self.solved[row] |= bit;
        if mark == Mark::Perfect {
            self.perfect[row] |= bit;
        }
    }

    /// How many sizes are solved, and how many of those perfectly.
    pub fn counts(&self) -> (u32, u32) {
        let count = |rows: &[u8]| rows.iter().map(|row| row.count_ones()).sum();
        (count(&self.solved), count(&self.perfect))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::NONE
    }
}

impl Record for Progress {
    type Index = ();

    const SLOTS: Slots = REGION.slots(0, 1, 32);

    fn is_valid(&self) -> bool {
        let mut rows = self.solved.iter().zip(self.perfect);
        self.size.is_valid()
            && rows.all(|(solved, perfect)| solved >> Size::MOST == 0 && perfect & !solved == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Unfinished {
    pub moves: Moves,
    pub is_assisted: bool,
}

impl Record for Unfinished {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 32);

    fn is_valid(&self) -> bool {
        self.moves.is_valid()
    }
}

type Sizes = Vec<Size, { Size::MOST as usize * Size::MOST as usize }>;

#[derive(Serialize)]
pub(super) struct Summary {
    size: Size,
    solved: Sizes,
    perfect: Sizes,
    unfinished: Option<Size>,
}

impl Summary {
    pub fn of(save: &Save) -> Self {
        let progress = save.get_or_default::<Progress>();
        let with = |mark| {
            Size::all()
                .filter(|&size| progress.mark(size) >= mark)
                .collect()
        };
        Self {
            size: progress.size,
            solved: with(Mark::Solved),
            perfect: with(Mark::Perfect),
            unfinished: save.get::<Unfinished>().map(|game| game.moves.size),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "Swap\n  size: {}", self.size)?;
        for (name, sizes) in [
            ("solved", &self.solved),
            ("without undo or hint", &self.perfect),
        ] {
            write!(f, "  {name}:")?;
            sizes.iter().try_for_each(|size| write!(f, " {size}"))?;
            writeln!(f, "{}", if sizes.is_empty() { " none" } else { "" })?;
        }
        self.unfinished
            .iter()
            .try_for_each(|size| writeln!(f, "  unfinished game: {size}"))
    }
}

#[cfg(test)]
pub(super) fn fill(save: &mut Save) {
    use quadrille_rules::swap::{Advice, Game};

    let size = Size {
        left: Size::MOST,
        right: Size::MOST,
    };
    let mut progress = Progress {
        size,
        ..Progress::NONE
    };
    Size::all().for_each(|size| progress.earn(size, Mark::Perfect));
    let mut game = Game::new(size);
    while let Some(Advice::Move(side)) = game.advice() {
        game.play(side);
    }
    game.undo();
    let unfinished = Unfinished {
        moves: game.moves(),
        is_assisted: true,
    };
    save.put(&progress);
    save.put(&unfinished);
}
