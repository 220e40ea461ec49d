//! Saved games: a board and its timed moves.

use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Bytes, Record, Save, Slots};
use quadrille_rules::mines::{
    Board, Cell, Cells, Difficulty, Game, Layout, MAX_MOVES, MOVE_BYTES, Size, Standing, State,
    Style, Time,
};

/// The moves that the best game of each difficulty may have. Opening and
/// flagging every cell singly takes 81, 256 and 480.
const BEST_MOVES: [usize; 3] = [128, 320, MAX_MOVES];

/// A set of cells: four little-endian bytes for each row of the board.
#[derive(Serialize, Deserialize)]
struct Rows<'a>(#[serde(borrow)] Bytes<'a>);

/// Where a set of cells is packed before it is saved.
#[derive(Default)]
struct RowBuffer([[u8; 4]; 32]);

impl RowBuffer {
    fn pack(&mut self, cells: &Cells, size: Size) -> Rows<'_> {
        let rows = &mut self.0[..size.rows()];
        for (y, row) in rows.iter_mut().enumerate() {
            *row = cells.row(y).to_le_bytes();
        }
        Rows(Bytes(rows.as_flattened()))
    }
}

impl Rows<'_> {
    fn row(&self, y: usize) -> u32 {
        self.0
            .0
            .as_chunks()
            .0
            .get(y)
            .map_or(0, |&row| u32::from_le_bytes(row))
    }

    fn cells(&self, size: Size) -> Cells {
        Cells::from_rows(size, |y| self.row(y))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Replay<'a> {
    size: Size,
    first: Cell,
    style: Style,
    #[serde(borrow)]
    mines: Rows<'a>,
    /// The time of the last move, or `None` if there were too many to keep.
    latest: Option<Time>,
    moves: Bytes<'a>,
}

impl<'a> Replay<'a> {
    /// The bytes of a replay on a board with that many rows.
    const fn capacity(rows: usize, moves: usize) -> usize {
        16 + 4 * rows + moves * MOVE_BYTES
    }

    fn of(game: &'a Game, buffer: &'a mut RowBuffer) -> Self {
        let layout = game.board.layout();
        Self {
            size: layout.size(),
            first: layout.first(),
            style: game.style,
            mines: buffer.pack(layout.mines(), layout.size()),
            latest: game.moves.latest(),
            moves: Bytes(game.moves.bytes()),
        }
    }

    /// Loads the best guess-free game of `difficulty` into `game`, if there is one.
    pub fn load_best(save: &Save, difficulty: Difficulty, game: &mut Game) -> bool {
        match difficulty {
            Difficulty::Beginner => BestBeginner::load(save, game),
            Difficulty::Intermediate => BestIntermediate::load(save, game),
            Difficulty::Expert => BestExpert::load(save, game),
            Difficulty::Custom => false,
        }
    }

    pub fn put_as_best(save: &mut Save, game: &Game) {
        match Difficulty::of(game.board.size()) {
            Difficulty::Beginner => BestBeginner::put(save, game),
            Difficulty::Intermediate => BestIntermediate::put(save, game),
            Difficulty::Expert => BestExpert::put(save, game),
            Difficulty::Custom => {}
        }
    }

    fn layout(&self) -> Layout {
        Layout::new(self.size, self.first, self.mines.cells(self.size))
    }

    /// Gives `game` this board unopened, and these moves.
    fn restore(&self, game: &mut Game) {
        game.board = Board::new(self.layout());
        game.style = self.style;
        game.moves.restore(self.moves.0, self.latest);
    }

    fn is_valid(&self) -> bool {
        let mines = self.mines.cells(self.size);
        self.size.contains(self.first)
            && mines.count() == self.size.mines()
            && mines.count_around(self.first) == 0
            && self.latest <= Some(Time::LONGEST)
            && self.moves.0.len().is_multiple_of(MOVE_BYTES)
            && self.moves.0.len() <= MAX_MOVES * MOVE_BYTES
    }
}

/// The fastest Standard game of the difficulty with this index.
#[derive(Serialize, Deserialize)]
pub(crate) struct Best<'a, const DIFFICULTY: usize>(#[serde(borrow)] Replay<'a>);

pub(crate) type BestBeginner<'a> = Best<'a, 0>;
pub(crate) type BestIntermediate<'a> = Best<'a, 1>;
pub(crate) type BestExpert<'a> = Best<'a, 2>;

impl<const DIFFICULTY: usize> Best<'_, DIFFICULTY> {
    fn load(save: &Save, game: &mut Game) -> bool {
        let best = save.get::<Best<DIFFICULTY>>();
        best.inspect(|best| best.0.restore(game)).is_some()
    }

    /// A game too long to keep still displaces the old one, which is no longer best.
    fn put(save: &mut Save, game: &Game) {
        let mut buffer = RowBuffer::default();
        let best = Best::<DIFFICULTY>(Replay::of(game, &mut buffer));
        let fits = game.moves.bytes().len() <= BEST_MOVES[DIFFICULTY] * MOVE_BYTES;
        if fits && game.moves.latest().is_some() {
            save.put(&best);
        } else {
            save.remove::<Self>();
        }
    }
}

impl<const DIFFICULTY: usize> Record for Best<'_, DIFFICULTY> {
    type Index = ();

    const SLOTS: Slots = {
        let rows = Difficulty::ALL[DIFFICULTY].usual_size().rows();
        let capacity = Replay::capacity(rows, BEST_MOVES[DIFFICULTY]);
        REGION.slots(4 + DIFFICULTY as u8, 1, capacity).bulky()
    };

    fn is_valid(&self) -> bool {
        Difficulty::of(self.0.size) as usize == DIFFICULTY && self.0.is_valid()
    }
}

/// The unfinished game, but for its `RecentMoves`, or else the last finished one.
#[derive(Serialize, Deserialize)]
pub struct Latest<'a> {
    #[serde(borrow)]
    replay: Replay<'a>,
    /// `None` once the game is over.
    position: Option<Position<'a>>,
}

/// Where a game stands, so that resuming needs neither its moves nor time to play them.
#[derive(Serialize, Deserialize)]
struct Position<'a> {
    standing: Standing,
    time: Time,
    presses: u16,
    cursor: Cell,
    #[serde(borrow)]
    open: Rows<'a>,
    flags: Rows<'a>,
    questions: Rows<'a>,
}

impl Latest<'_> {
    /// Saves `game`, unless it has yet to begin.
    // Not inlined, so that only frames that save have its buffers on the stack.
    #[inline(never)]
    pub fn put(save: &mut Save, game: &Game, cursor: Cell) {
        let (board, size) = (&game.board, game.board.size());
        if board.state() == State::Unopened {
            return;
        }
        let [mines, open, flags, questions] = &mut <[RowBuffer; 4]>::default();
        let position = (!board.is_over()).then(|| Position {
            standing: game.standing,
            time: game.time,
            presses: game.presses,
            cursor,
            open: open.pack(board.open_cells(), size),
            flags: flags.pack(board.flags(), size),
            questions: questions.pack(board.questions(), size),
        });
        let replay = Replay::of(game, mines);
        save.put(&Latest { replay, position });
    }

    pub fn size(&self) -> Size {
        self.replay.size
    }

    pub(crate) fn layout(&self) -> Layout {
        self.replay.layout()
    }

    /// The time on the clock of an unfinished game.
    pub fn unfinished(&self) -> Option<Time> {
        self.position.as_ref().map(|position| position.time)
    }

    /// The bytes of its moves.
    pub(super) fn move_bytes(&self) -> usize {
        self.replay.moves.0.len()
    }

    /// Where an unfinished game would count, and how far.
    pub fn record_at_stake(&self) -> Option<(Size, Style, Standing)> {
        Some((
            self.size(),
            self.replay.style,
            self.position.as_ref()?.standing,
        ))
    }

    /// Makes `game` the unfinished one, if there is one, and returns its cursor.
    pub fn resume(&self, game: &mut Game) -> Option<Cell> {
        let (position, size) = (self.position.as_ref()?, self.size());
        game.board = Board::resumed(
            self.replay.layout(),
            position.open.cells(size),
            position.flags.cells(size),
            position.questions.cells(size),
        );
        game.moves.restore(self.replay.moves.0, self.replay.latest);
        (game.style, game.standing) = (self.replay.style, position.standing);
        (game.time, game.presses) = (position.time, position.presses);
        Some(position.cursor)
    }

    /// Loads the last game into `game`, if it is over and kept its moves.
    pub fn load_replay(&self, game: &mut Game) -> bool {
        let has_replay = self.position.is_none() && self.replay.latest.is_some();
        if has_replay {
            self.replay.restore(game);
        }
        has_replay
    }
}

impl Position<'_> {
    fn is_valid(&self, replay: &Replay) -> bool {
        let size = replay.size;
        let mut safe_left = 0;
        for y in 0..size.rows() {
            let (open, flags) = (self.open.row(y), self.flags.row(y));
            let (mines, questions) = (replay.mines.row(y), self.questions.row(y));
            if open & (mines | flags | questions) | flags & questions != 0 {
                return false;
            }
            safe_left |= size.full_row() & !(open | mines);
        }
        safe_left != 0
            && self.open.row(replay.first.row()) & replay.first.bit() != 0
            && size.contains(self.cursor)
            && self.presses > 0
            && [replay.latest, Some(self.time), Some(Time::LONGEST)].is_sorted()
    }
}

impl Record for Latest<'_> {
    type Index = ();

    const SLOTS: Slots = REGION
        .slots(3, 1, Replay::capacity(32, MAX_MOVES) + 3 * 130 + 12)
        .bulky();

    fn is_valid(&self) -> bool {
        let fits = |position: &Position| position.is_valid(&self.replay);
        self.replay.is_valid() && self.position.as_ref().is_none_or(fits)
    }
}
