//! Swap's records: the rows and boards that are solved, the ladder, and the unfinished game.

mod trophies;

use crate::save::{Kind, kinds};
use heapless::Vec;
use serde::{Deserialize, Serialize};

use crate::save::wins::{WIN_BYTES, Wins};
use crate::save::{Bytes, Record, Region, Save, Slots};
use quadrille_rules::Time;
use quadrille_rules::swap::{Board, Game, MOST_BOARDS, MOST_MOVES, RowGame, Size};
pub(crate) use trophies::TROPHIES;

/// What is erased together.
pub(crate) const REGION: Region = Region::new(5);
/// The order of released ones must not change.
pub(crate) const KINDS: &[Kind] = kinds![Progress, Unfinished, BookWins, UnfinishedBoard, Ladder];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Unsolved,
    Solved,
    /// Solved without undo or hint.
    Perfect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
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

/// An unfinished game of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unfinished {
    pub moves: RowGame,
    pub is_assisted: bool,
}

impl Record for Unfinished {
    type Index = ();

    const SLOTS: Slots = REGION.slots(1, 1, 32);

    fn is_valid(&self) -> bool {
        self.moves.is_valid()
    }
}

/// The best win of each board of the book.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookWins(pub Wins<{ MOST_BOARDS * WIN_BYTES }>);

impl BookWins {
    pub const NONE: Self = Self(Wins::NONE);
}

impl Record for BookWins {
    type Index = ();

    const SLOTS: Slots = REGION.slots(2, 1, 2 + MOST_BOARDS * WIN_BYTES);

    fn is_valid(&self) -> bool {
        self.0.is_valid(MOST_MOVES as u16)
    }
}

/// An unfinished game of a board of the book.
#[derive(Serialize, Deserialize)]
pub struct UnfinishedBoard<'a> {
    pub id: u16,
    /// The code of each move, of which the first `made` have been made.
    #[serde(borrow)]
    pub(crate) moves: Bytes<'a>,
    pub made: u8,
    pub is_hinted: bool,
}

impl UnfinishedBoard<'_> {
    pub fn put(id: u16, game: &Game, is_hinted: bool, save: &mut Save) {
        Self::with(id, game, is_hinted, |unfinished| save.put(unfinished));
    }

    /// Lends `keep` the record of `game`.
    pub fn with(id: u16, game: &Game, is_hinted: bool, keep: impl FnOnce(&UnfinishedBoard)) {
        let codes: Vec<u8, MOST_MOVES> = game.line().iter().map(|made| made.code()).collect();
        keep(&UnfinishedBoard {
            id,
            moves: Bytes(&codes),
            made: game.moves_made() as u8,
            is_hinted,
        });
    }

    pub fn replay<'b>(&self, board: &'b Board) -> Game<'b> {
        Game::from_codes(board, self.moves.0, self.made.into())
    }
}

impl Record for UnfinishedBoard<'_> {
    type Index = ();

    const SLOTS: Slots = REGION.slots(3, 1, 6 + MOST_MOVES);

    /// The moves are checked as they are replayed, since a later book may have changed the board.
    fn is_valid(&self) -> bool {
        (usize::from(self.made)..=MOST_MOVES).contains(&self.moves.0.len())
    }
}

/// A timed run up the ladder. The game on its rung is the [`Unfinished`] row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    /// How many rungs are behind it.
    pub rung: u8,
    pub time: Time,
    pub is_hinted: bool,
}

impl Climb {
    pub const START: Self = Self {
        rung: 0,
        time: Time(0),
        is_hinted: false,
    };
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// The quickest climb without hints.
    pub best: Option<Time>,
    /// One that is unfinished.
    pub climb: Option<Climb>,
}

impl Record for Ladder {
    type Index = ();

    const SLOTS: Slots = REGION.slots(4, 1, 16);

    fn is_valid(&self) -> bool {
        let is_climb = |climb: Climb| climb.rung < Size::RUNGS && climb.time <= Time::LONGEST;
        self.best.is_none_or(|best| best <= Time::LONGEST) && self.climb.is_none_or(is_climb)
    }
}

#[cfg(test)]
pub(crate) fn fill(save: &mut Save) {
    use quadrille_rules::swap::{Advice, Puzzle};
    use quadrille_rules::testing::swap::advise;

    use super::built_in::BOOK;
    use crate::games::swap::built_in;

    fn all_but_won(puzzle: &Puzzle) -> Game<'_> {
        let mut game = Game::new(&puzzle.board);
        while let Some(Advice::Move(next)) = advise(&game, &puzzle.table) {
            game.play(next);
        }
        game.undo();
        game
    }

    let size = Size::rung(Size::RUNGS - 1);
    let mut progress = Progress {
        size,
        ..Progress::NONE
    };
    Size::all().for_each(|size| progress.earn(size, Mark::Perfect));
    save.put(&progress);
    save.put(&Unfinished {
        moves: RowGame::of(size, &all_but_won(built_in::row(size))),
        is_assisted: true,
    });
    let mut wins = BookWins::NONE;
    let known = BOOK.iter().map(|board| (board.id, board.par.into()));
    for (id, moves) in known
        .chain((60_000..).map(|id| (id, MOST_MOVES as u16)))
        .take(MOST_BOARDS)
    {
        wins.0.record(
            id,
            crate::save::Win {
                moves,
                hinted: true,
            },
        );
    }
    save.put(&wins);
    let longest = BOOK.iter().max_by_key(|board| board.par).unwrap();
    UnfinishedBoard::put(longest.id, &all_but_won(longest), true, save);
    save.put(&Ladder {
        best: Some(Time::LONGEST),
        climb: None,
    });
}
