//! Lets only proved moves through, in a puzzle or a lesson, so that no mine goes
//! off and a lucky guess teaches nothing wrong.
//!
//! The odds are counted while the player thinks. What is once proved stays so,
//! and few moves have to wait for a count.

use heapless::Deque;
use quadrille_rules::mines::{Action, Board, Cell, Cells, Goal, Risk, cells_in_row};

use crate::games::mines::coach::Coach;
use crate::shell::Context;
use crate::ui::Cue;

/// How long the reason for a refusal stays up.
const OBJECTION_FRAMES: u8 = 200;

#[derive(Clone, Copy, PartialEq)]
enum Count {
    Needed,
    Running,
    Done,
}

pub(in crate::games::mines) struct Referee {
    pub slips: u8,
    pub hints: u8,
    /// Whether this frame has had work of its own, besides the coach's.
    pub has_worked: bool,
    proved: Cells,
    count: Count,
    /// The moves that have yet to be judged, in order.
    waiting: Deque<(Action, Cell), 4>,
    objection: &'static str,
    objection_frames: u8,
}

impl Referee {
    pub const NEW: Self = Self {
        slips: 0,
        hints: 0,
        has_worked: false,
        proved: Cells::NONE,
        count: Count::Needed,
        waiting: Deque::new(),
        objection: "",
        objection_frames: 0,
    };

    pub fn submit(&mut self, action: Action, cell: Cell) {
        self.waiting.push_back((action, cell)).ok();
    }

    /// The board has opened further.
    pub fn recount(&mut self) {
        self.count = Count::Needed;
    }

    /// The coach is wanted for a hint.
    pub fn note_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
        self.waiting.clear();
        (self.count, self.objection_frames) = (Count::Needed, 0);
    }

    /// Why the latest move was refused, in a line.
    pub fn objection(&self) -> Option<&'static str> {
        (self.objection_frames > 0).then_some(self.objection)
    }

    pub fn object(&mut self, objection: &'static str, cx: &mut Context) {
        (self.objection, self.objection_frames) = (objection, OBJECTION_FRAMES);
        cx.play(Cue::Refuse);
        cx.redraw();
    }

    fn has_work(&self, coach: &Coach) -> bool {
        match self.count {
            _ if !self.waiting.is_empty() => true,
            Count::Running => coach.finding().is_some(),
            count => count == Count::Needed,
        }
    }

    /// Returns a move that may be made, or else gets on with the count.
    pub fn update(
        &mut self,
        board: &Board,
        coach: &mut Coach,
        cx: &mut Context,
    ) -> Option<(Action, Cell)> {
        self.has_worked = self.has_work(coach);
        if self.objection_frames == 1 {
            cx.redraw();
        }
        self.objection_frames = self.objection_frames.saturating_sub(1);
        let can_judge = |&(_, cell): &(_, Cell)| {
            self.count == Count::Done
                || self.proved.contains(cell)
                || board.open_cells().contains(cell)
        };
        if self.waiting.front().is_some_and(can_judge) {
            let next = self.waiting.pop_front();
            return next.filter(|&(action, cell)| self.allows(board, action, cell, cx));
        }
        match self.count {
            Count::Needed => {
                coach.ask(board, Goal::Odds, board.size().centre());
                self.count = Count::Running;
            }
            Count::Running if coach.finding().is_none() => coach.search(board, cx),
            Count::Running => self.note_proofs(board, coach),
            Count::Done => {}
        }
        None
    }

    /// If there are too many layouts to count, the player has the benefit of the doubt.
    fn note_proofs(&mut self, board: &Board, coach: &Coach) {
        let is_certain = |cell| {
            let risk = coach.odds().map(|odds| odds.risk(cell));
            matches!(risk, None | Some(Risk::SAFE | Risk::MINE))
        };
        for y in 0..board.size().rows() {
            let unproved = !(board.open_cells().row(y) | self.proved.row(y));
            let cells = cells_in_row(y, unproved & board.size().full_row());
            cells
                .filter(|&it| is_certain(it))
                .for_each(|it| self.proved.insert(it));
        }
        self.count = Count::Done;
    }

    fn allows(&mut self, board: &Board, action: Action, cell: Cell, cx: &mut Context) -> bool {
        // Every flag has been proved: none is lifted, and so every chord is right.
        if board.flags().contains(cell) {
            cx.play(Cue::Refuse);
            return false;
        }
        let is_mine = board.layout().is_mine(cell);
        let objection = match (self.proved.contains(cell), is_mine, action == Action::Open) {
            _ if board.open_cells().contains(cell) => None,
            (false, ..) => Some("✗ That is a guess: it could be either."),
            (true, true, true) => Some("✗ The numbers prove that cell a mine."),
            (true, false, false) => Some("✗ The numbers prove that cell safe."),
            (true, ..) => None,
        };
        if let Some(objection) = objection {
            self.slips = self.slips.saturating_add(1);
            self.waiting.clear();
            self.object(objection, cx);
            cx.effects.shake(6);
            return false;
        }
        self.objection_frames = 0;
        cx.redraw();
        true
    }
}
