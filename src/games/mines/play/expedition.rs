//! The play screen at a stop of the expedition, and on any fixed board.

use core::fmt;

use quadrille_rules::mines::puzzle::{Puzzle, Rows};
use quadrille_rules::mines::{Board, Cells, Style};

use super::{Phase, Play, Referee, Task, Unfinished};
use crate::games::mines::coach::draw_panel;
use crate::games::mines::expedition::{STOPS, Stop, puzzle_stars};
use crate::games::mines::records::{Stars, UnfinishedPuzzle};
use crate::shell::Context;
use crate::ui::{Action, Cue, Interface};

impl Play {
    /// Begins a stop, after whatever it has to say.
    pub fn visit(&mut self, index: usize, cx: &mut Context) {
        let is_again = self.task == Task::Stop(index) && self.game.board.is_over();
        self.start_stop(index, cx);
        if !is_again && self.task.puzzle().is_none_or(|it| !it.say.is_empty()) {
            self.enter(Phase::Introducing);
        }
    }

    pub(super) fn start_stop(&mut self, index: usize, cx: &mut Context) {
        match STOPS[index] {
            Stop::Puzzle(puzzle) => {
                self.abandon(cx);
                self.set_out(puzzle.board(), Task::Stop(index));
            }
            Stop::Challenge(it) => {
                self.start(it.difficulty.usual_size(), it.style, Task::Stop(index), cx);
            }
        }
    }

    /// Begins a fixed board. It leaves the save alone.
    pub fn set_out(&mut self, board: Board, task: Task) {
        let centre = board.size().centre();
        self.game.reset(board.size(), Style::Standard);
        (self.game.board, self.task, self.referee) = (board, task, Referee::NEW);
        let cursor = self.game.board.numbers().nearest(centre);
        self.view.open(&self.game.board, cursor.unwrap_or(centre));
        self.enter(Phase::Playing);
    }

    pub(super) fn save_puzzle(&mut self, puzzle: &Puzzle, cx: &mut Context) {
        let (board, Referee { slips, hints, .. }) = (&self.game.board, &self.referee);
        // A puzzle that has only been looked at is not worth a question before the next.
        if self.unfinished.is_none() && (self.game.presses, *slips, *hints) == (0, 0, 0) {
            return;
        }
        let rows = |cells: &Cells| -> Rows { core::array::from_fn(|y| cells.row(y) as u16) };
        cx.save.put(&UnfinishedPuzzle {
            id: puzzle.id,
            slips: *slips,
            hints: *hints,
            cursor: self.view.cursor,
            open: rows(board.open_cells()),
            flags: rows(board.flags()),
        });
        let (task, dealt) = (self.task, None);
        self.unfinished = Some(Unfinished { task, dealt });
    }

    pub(super) fn resume_puzzle(&mut self, task: Task, cx: &Context) -> Option<()> {
        let (puzzle, saved) = (task.puzzle()?, cx.save.get::<UnfinishedPuzzle>()?);
        let mut board = puzzle.resumed(&saved.open, &saved.flags);
        if board.open_cells().count() + board.size().mines() == board.size().area() {
            board = puzzle.board();
        }
        self.set_out(board, task);
        (self.referee.slips, self.referee.hints) = (saved.slips, saved.hints);
        if puzzle.size().contains(saved.cursor) {
            self.view.cursor = saved.cursor;
        }
        Some(())
    }

    pub(super) fn score_puzzle(&self, puzzle: &Puzzle, cx: &mut Context) {
        let mut stars: Stars = cx.save.get_or_default();
        stars.award(
            puzzle.id,
            puzzle_stars(self.referee.slips, self.referee.hints),
        );
        cx.save.put(&stars);
        cx.save.remove::<UnfinishedPuzzle>();
    }

    pub(super) fn update_introduction(&mut self, cx: &mut Context) {
        if cx.input.pressed(Action::Primary) || cx.input.pressed(Action::Secondary) {
            cx.play(Cue::Adjust);
            // The next tap of a thumb that is hurrying through would be a move.
            cx.input.wait_for_rest();
            self.enter(Phase::Playing);
        }
    }

    pub(super) fn draw_introduction(&self, ui: &mut Interface) {
        let text = fmt::from_fn(|f| match self.task.challenge() {
            Some(it) => {
                let [one, two, three] = [1, 2, 3].map(|stars| it.mark(stars));
                write!(f, "{}\n★ {one}    ★★ {two}    ★★★ {three}", it.aim.advice())
            }
            None => f.write_str(self.task.puzzle().map_or("", |it| it.say)),
        });
        draw_panel(ui, text, "`primary` Begin");
    }

    pub(super) fn draw_puzzle(&self, puzzle: &Puzzle, ui: &mut Interface) {
        let mines = self.game.board.mine_counter();
        match self.referee.slips {
            0 => ui.title_bar(puzzle.name, format_args!("⚑ {mines}")),
            slips => ui.title_bar(puzzle.name, format_args!("✗ {slips}    ⚑ {mines}")),
        }
        if !self.draw_panel(ui) && !self.game.board.is_over() {
            let prompts = "`primary` Open   `secondary` Flag   `next` Jump   `hint` Hint";
            ui.prompts(self.referee.objection().unwrap_or(prompts));
        }
    }
}
