//! A board with its clock and its moves.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Action, Board, Cell, Difficulty, Effect, Moves, Size, State, Style, ThreeBv, Time};

/// How far a game counts. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    /// It can set records.
    Ranked,
    /// It took a hint: it counts as a game, but sets no record.
    Hinted,
    /// It went on after a loss, which has been counted already.
    Undone,
    /// Its board had been played before.
    Repeat,
    /// The power went while its clock ran: it counts as a game, but sets no record.
    CutOff,
}

impl Standing {
    pub const ALL: [Self; 5] = [
        Self::Ranked,
        Self::Hinted,
        Self::Undone,
        Self::Repeat,
        Self::CutOff,
    ];

    /// Whether the game belongs in the statistics.
    pub fn is_counted(self) -> bool {
        matches!(self, Self::Ranked | Self::Hinted | Self::CutOff)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub board: Board,
    pub style: Style,
    pub standing: Standing,
    pub time: Time,
    /// The presses that opened, flagged or chorded.
    pub presses: u16,
    pub moves: Moves,
}

impl Game {
    pub const fn new(size: Size, style: Style) -> Self {
        Self {
            board: Board::undealt(size),
            style,
            standing: Standing::Ranked,
            time: Time(0),
            presses: 0,
            moves: Moves::NONE,
        }
    }

    /// Does what `new` does, without a whole game passing through the stack.
    pub fn reset(&mut self, size: Size, style: Style) {
        (self.board, self.style) = (Board::undealt(size), style);
        (self.standing, self.time, self.presses) = (Standing::Ranked, Time(0), 0);
        self.moves.restore(&[], Some(self.time));
    }

    /// Counts a frame of play.
    pub fn tick(&mut self) {
        if self.board.state() == State::Playing {
            self.time.tick();
        }
    }

    pub fn act(&mut self, action: Action, cell: Cell) -> Option<Effect> {
        let effect = self.board.act(action, cell)?;
        self.presses = self.presses.saturating_add(1);
        self.moves.push(action, cell, self.time);
        Some(effect)
    }

    pub fn note_hint(&mut self) {
        if self.standing.is_counted() {
            self.standing = Standing::Hinted;
        }
    }

    pub fn note_cut_off(&mut self) {
        if self.standing == Standing::Ranked {
            self.standing = Standing::CutOff;
        }
    }

    pub fn undo_loss(&mut self) {
        if self.board.state() == State::Lost {
            self.board.undo_loss();
            self.moves.cancel_latest();
            if self.standing.is_counted() {
                self.standing = Standing::Undone;
            }
        }
    }

    pub fn score(&self, three_bv: ThreeBv) -> Score {
        Score {
            size: self.board.size(),
            style: self.style,
            standing: self.standing,
            time: self.time,
            three_bv,
            presses: self.presses,
        }
    }
}

/// The figures of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub size: Size,
    pub style: Style,
    pub standing: Standing,
    pub time: Time,
    pub three_bv: ThreeBv,
    pub presses: u16,
}

impl Score {
    /// Every safe cell is open exactly when all the 3BV is cleared.
    pub fn is_won(&self) -> bool {
        self.three_bv.cleared == self.three_bv.total
    }

    pub fn is_unaided_win(&self) -> bool {
        self.is_won() && self.standing == Standing::Ranked
    }

    /// Whether it is an unaided win of a standard board that took some work.
    pub fn can_set_records(&self) -> bool {
        let least = Difficulty::of(self.size).least_three_bv();
        self.is_unaided_win() && least.is_some_and(|least| self.three_bv.total >= least)
    }

    /// 3BV a second. A game won by its first press has none.
    pub fn speed(&self) -> Option<Hundredths> {
        let cleared = u32::from(self.three_bv.cleared);
        (cleared * 10_000)
            .checked_div(self.time.hundredths())
            .map(Hundredths::capped)
    }

    /// 3BV a press.
    pub fn efficiency(&self) -> Hundredths {
        Hundredths::capped(u32::from(self.three_bv.cleared) * 100 / u32::from(self.presses.max(1)))
    }
}

/// A number to two decimal places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hundredths(pub u32);

impl Hundredths {
    /// The cap on speed and efficiency, far above what thumbs can do.
    pub const MOST: Self = Self(9_999);

    fn capped(value: u32) -> Self {
        Self(value).min(Self::MOST)
    }
}

impl fmt::Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}
