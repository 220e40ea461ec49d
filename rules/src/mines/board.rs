//! The rules: what opening and marking do.

use super::cells::{Cells, spread};
use super::{Cell, Layout, Size};

/// What a player can do to a cell. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Opens a covered cell, or chords a number.
    Open,
    /// Plants or lifts a flag, or flag-chords a number.
    Flag,
    /// The same, except that a flag turns into a question mark.
    FlagOrQuestion,
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Opened,
    Flooded,
    Chorded,
    Flagged,
    Unflagged,
    Exploded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unopened,
    Playing,
    Won,
    Lost,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Number(u8),
    /// It is open, and shows no number.
    Silent,
    Covered,
    Flag,
    Question,
    Mine,
    Exploded,
    WrongFlag,
}

/// A board in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// It has no mines until they are dealt.
    layout: Layout,
    state: State,
    open: Cells,
    /// The open cells that are not silent.
    numbers: Cells,
    flags: Cells,
    questions: Cells,
    /// What the losing move opened. Keeping it out of `open` means that hints
    /// see the board as it was, and that undoing is forgetting this.
    fatal: Cells,
}

impl Board {
    pub const fn undealt(size: Size) -> Self {
        Self::new(Layout::undealt(size))
    }

    pub const fn new(layout: Layout) -> Self {
        Self {
            layout,
            state: State::Unopened,
            open: Cells::NONE,
            numbers: Cells::NONE,
            flags: Cells::NONE,
            questions: Cells::NONE,
            fatal: Cells::NONE,
        }
    }

    /// A game that has begun and is not over.
    pub fn resumed(layout: Layout, open: Cells, flags: Cells, questions: Cells) -> Self {
        Self {
            state: State::Playing,
            numbers: Cells::from_rows(layout.size(), |y| open.row(y) & !layout.silent(y)),
            open,
            flags,
            questions,
            ..Self::new(layout)
        }
    }

    /// Puts the mines under a board that may already carry flags.
    pub fn lay(&mut self, layout: Layout) {
        self.layout = layout;
    }

    pub fn is_dealt(&self) -> bool {
        !self.layout.mines().is_empty()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    pub fn state(&self) -> State {
        self.state
    }

    pub fn is_over(&self) -> bool {
        matches!(self.state, State::Won | State::Lost)
    }

    pub fn open_cells(&self) -> &Cells {
        &self.open
    }

    pub fn numbers(&self) -> &Cells {
        &self.numbers
    }

    pub fn flags(&self) -> &Cells {
        &self.flags
    }

    pub fn questions(&self) -> &Cells {
        &self.questions
    }

    /// The mines less the flags.
    pub fn mine_counter(&self) -> i32 {
        match self.state {
            State::Won => 0,
            _ => i32::from(self.size().mines()) - i32::from(self.flags.count()),
        }
    }

    /// The number on an open cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.layout.mines().count_around(cell)
    }

    pub fn face(&self, cell: Cell) -> Face {
        let mine = self.layout.mines().contains(cell);
        if self.open.contains(cell) || self.fatal.contains(cell) {
            return if mine {
                Face::Exploded
            } else if self.layout.silent(cell.row()) & cell.bit() != 0 {
                Face::Silent
            } else {
                Face::Number(self.number(cell))
            };
        }
        match (self.state, self.flags.contains(cell), mine) {
            (State::Lost, true, false) => Face::WrongFlag,
            (State::Lost, false, true) => Face::Mine,
            (State::Won, ..) => Face::Flag,
            _ => self.cover(cell),
        }
    }

    /// What `cell` shows until it is revealed.
    pub fn cover(&self, cell: Cell) -> Face {
        if self.flags.contains(cell) {
            Face::Flag
        } else if self.questions.contains(cell) {
            Face::Question
        } else {
            Face::Covered
        }
    }

    /// The columns of row `y` whose truth is out: the open cells, and at the
    /// end the mines and the flags.
    pub fn revealed(&self, y: usize) -> u32 {
        if self.is_over() {
            self.open.row(y) | self.fatal.row(y) | self.flags.row(y) | self.layout.mines().row(y)
        } else {
            self.open.row(y)
        }
    }

    /// The columns of row `y` that are covered, unflagged and beside a number.
    pub fn frontier(&self, y: usize) -> u32 {
        self.numbers.near(y) & !(self.open.row(y) | self.flags.row(y)) & self.size().full_row()
    }

    /// The columns of row `y` that touch a cell which is neither open nor flagged.
    pub fn beside_unmarked(&self, y: usize) -> u32 {
        let rows = y.saturating_sub(1)..self.size().rows().min(y + 2);
        let marked = rows.fold(u32::MAX, |all, y| {
            all & (self.open.row(y) | self.flags.row(y))
        });
        spread(!marked & self.size().full_row())
    }

    /// Whether `cell` is a number that has all its flags, and more cells to open.
    pub fn can_chord(&self, cell: Cell) -> bool {
        self.numbers.contains(cell)
            && self.flags.count_around(cell) == self.number(cell)
            && self.beside_unmarked(cell.row()) & cell.bit() != 0
    }

    /// Applies `action`, and says what it did, if anything.
    pub fn act(&mut self, action: Action, cell: Cell) -> Option<Effect> {
        if self.is_over() || !self.size().contains(cell) {
            return None;
        }
        match (action, self.open.contains(cell)) {
            (Action::Open, false) => self.open_one(cell),
            (Action::Open, true) => self.chord(cell),
            (_, true) => self.flag_chord(cell),
            (_, false) => Some(self.mark(cell, action)),
        }
    }

    /// Takes back the losing move.
    pub fn undo_loss(&mut self) {
        self.fatal = Cells::NONE;
        self.judge();
    }

    fn open_one(&mut self, cell: Cell) -> Option<Effect> {
        if self.flags.contains(cell) || !self.is_dealt() {
            return None;
        }
        let mut chosen = Cells::NONE;
        chosen.insert(cell);
        Some(self.reveal(chosen, cell, Effect::Opened))
    }

    fn chord(&mut self, cell: Cell) -> Option<Effect> {
        self.can_chord(cell)
            .then(|| self.reveal(self.unmarked_around(cell), cell, Effect::Chorded))
    }

    fn flag_chord(&mut self, cell: Cell) -> Option<Effect> {
        let chosen = self.unmarked_around(cell);
        let new = chosen.count_around(cell);
        if new == 0
            || !self.numbers.contains(cell)
            || new + self.flags.count_around(cell) != self.number(cell)
        {
            return None;
        }
        for neighbour in chosen.around(cell) {
            self.flags.insert(neighbour);
            self.questions.remove(neighbour);
        }
        Some(Effect::Flagged)
    }

    fn mark(&mut self, cell: Cell, action: Action) -> Effect {
        if self.questions.contains(cell) {
            self.questions.remove(cell);
            return Effect::Unflagged;
        }
        self.flags.toggle(cell);
        if self.flags.contains(cell) {
            return Effect::Flagged;
        }
        if action == Action::FlagOrQuestion {
            self.questions.insert(cell);
        }
        Effect::Unflagged
    }

    /// The neighbours of `cell` that are neither open nor flagged.
    fn unmarked_around(&self, cell: Cell) -> Cells {
        let mut cells = Cells::NONE;
        for y in cell.row().saturating_sub(1)..self.size().rows().min(cell.row() + 2) {
            *cells.row_mut(y) = spread(cell.bit()) & self.frontier(y);
        }
        cells
    }

    /// Opens `chosen`, which all touch `centre`, and spreads from its zeros.
    fn reveal(&mut self, mut chosen: Cells, centre: Cell, mut effect: Effect) -> Effect {
        let (size, mines) = (self.size(), self.layout.mines());
        let exploded = chosen.around(centre).any(|cell| mines.contains(cell));
        let zeros = self.layout.zeros();
        if chosen.around(centre).any(|cell| zeros.contains(cell)) {
            let mut opening = Cells::from_rows(size, |y| chosen.row(y) & zeros.row(y));
            opening.flood(zeros, spread(1 << centre.y));
            chosen = Cells::from_rows(size, |y| chosen.row(y) | opening.near(y));
            effect = Effect::Flooded;
        }
        if exploded {
            (self.fatal, self.state) = (chosen, State::Lost);
            return Effect::Exploded;
        }
        for y in 0..size.rows() {
            *self.open.row_mut(y) |= chosen.row(y);
            *self.numbers.row_mut(y) |= chosen.row(y) & !self.layout.silent(y);
            *self.flags.row_mut(y) &= !chosen.row(y);
            *self.questions.row_mut(y) &= !chosen.row(y);
        }
        self.judge();
        effect
    }

    fn judge(&mut self) {
        let size = self.size();
        let is_clear = |y| self.open.row(y) | self.layout.mines().row(y) == size.full_row();
        self.state = if (0..size.rows()).all(is_clear) {
            State::Won
        } else {
            State::Playing
        };
    }
}
