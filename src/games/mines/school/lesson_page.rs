//! One lesson: its teaching, its example, and then five positions to solve.
//!
//! No mine goes off here. A move is made only if the odds say that it is
//! certain, so that a lucky guess teaches nothing wrong.

use crate::cost::Cost;
use crate::games::mines::built_in::{LESSONS, Lesson, Position, Rule};
use crate::games::mines::coach::{Coach, PANEL, draw_panel};
use crate::games::mines::records::{Grade, PassedLessons};
use crate::games::mines::tiles::Mark;
use crate::games::mines::view::View;
use crate::games::mines::{Mines, cost};
use crate::save::Save;
use crate::shell::Work;
use crate::shell::{Context, Go, Page};
use crate::ui::{Action, Cue, Interface, Scene};
use quadrille_rules::mines::{self as rules, Board, Cell, Cells, Difficulty, Goal, Risk, travel};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// On this page of the teaching.
    Talking(usize),
    Solving,
    /// The coach is working out whether this move is certain.
    Judging(rules::Action, Cell),
    Solved,
    Finished,
}

pub(in crate::games::mines) struct LessonPage {
    lesson: usize,
    /// 0 is the example.
    position: usize,
    phase: Phase,
    board: Board,
    view: View,
    to_open: Cells,
    to_flag: Cells,
    pointed_out: Cells,
    /// Why the last move was refused.
    complaint: Option<&'static str>,
    has_slipped: bool,
}

impl LessonPage {
    pub const fn new() -> Self {
        Self {
            lesson: 0,
            position: 0,
            phase: Phase::Talking(0),
            board: Board::undealt(Difficulty::Beginner.usual_size()),
            view: View::new(),
            to_open: Cells::NONE,
            to_flag: Cells::NONE,
            pointed_out: Cells::NONE,
            complaint: None,
            has_slipped: false,
        }
    }

    #[cfg(test)]
    pub fn cursor(&self) -> Cell {
        self.view.cursor
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    fn begin(&mut self, lesson: usize, cx: &mut Context) {
        (self.lesson, self.has_slipped) = (lesson, false);
        self.set_out(0, cx);
        self.turn_to(0);
    }

    /// The last page stays up while the example is played.
    fn turn_to(&mut self, page: usize) {
        let is_last = page + 1 >= self.lesson().talk.len();
        self.phase = if is_last {
            Phase::Solving
        } else {
            Phase::Talking(page)
        };
    }

    fn set_out(&mut self, index: usize, cx: &mut Context) {
        let position: &Position = &self.lesson().positions[index];
        (self.position, self.phase, self.complaint) = (index, Phase::Solving, None);
        self.board = position.board();
        (self.to_open, self.to_flag) = (position.cells(b"o"), position.cells(b"x"));
        self.pointed_out = position.cells(b"+");
        self.view.open(&self.board, self.board.size().centre());
        cx.refresh();
    }

    /// The cells that have yet to be opened or flagged.
    fn left(&self) -> Cells {
        let (open, flags) = (self.board.open_cells(), self.board.flags());
        Cells::from_rows(self.board.size(), |y| {
            self.to_open.row(y) & !open.row(y) | self.to_flag.row(y) & !flags.row(y)
        })
    }

    fn solve(&mut self, coach: &mut Coach, cx: &mut Context) {
        let step = cx.input.step();
        if step != (0, 0) {
            self.view.cursor = travel::step(self.board.size(), self.view.cursor, step);
            cx.play(Cue::Cursor);
        }
        let (cell, action) = match cx.input.pressed(Action::Primary) {
            true => (self.view.cursor, rules::Action::Open),
            false if cx.input.pressed(Action::Secondary) => (self.view.cursor, rules::Action::Flag),
            false => return,
        };
        if self.board.flags().contains(cell) {
            // Every flag here has been proved.
            cx.play(Cue::Refuse);
        } else if self.board.open_cells().contains(cell) {
            self.act(action, cell, cx);
        } else if self.lesson().rule == Rule::Chord && self.to_open.contains(cell) {
            self.complaint =
                Some("That cell is safe, but open it by a chord: press `primary` on the number.");
            cx.play(Cue::Refuse);
        } else {
            coach.ask(&self.board, Goal::Odds, cell);
            self.phase = Phase::Judging(action, cell);
        }
    }

    fn judge(&mut self, risk: Option<Risk>, action: rules::Action, cell: Cell, cx: &mut Context) {
        self.phase = Phase::Solving;
        self.complaint = Some(match (risk, action == rules::Action::Open) {
            (Some(Risk::SAFE), true) | (Some(Risk::MINE), false) => {
                return self.act(action, cell, cx);
            }
            (Some(Risk::SAFE), false) => "No: the numbers prove that cell safe. Look again.",
            (Some(Risk::MINE), true) => "No: the numbers prove that cell a mine. Look again.",
            _ => "That would be a guess: the cell could be either. Look again.",
        });
        self.has_slipped |= self.position > 0;
        cx.play(Cue::Refuse);
        cx.effects.shake(6);
    }

    fn act(&mut self, action: rules::Action, cell: Cell, cx: &mut Context) {
        self.view.finish_ripple(&self.board);
        let Some(effect) = self.board.act(action, cell) else {
            return cx.play(Cue::Refuse);
        };
        self.view.react(&self.board, cell, effect, cx);
        self.complaint = None;
        if !self.left().is_empty() && !self.board.is_over() {
            return;
        }
        cx.input.wait_for_rest();
        if self.position + 1 < self.lesson().positions.len() {
            self.phase = Phase::Solved;
            return cx.play(Cue::Coin);
        }
        let mut passed_lessons: PassedLessons = cx.save.get_or_default();
        let grade = if self.has_slipped {
            Grade::Passed
        } else {
            Grade::Flawless
        };
        passed_lessons.award(self.lesson().id, grade);
        cx.save.put(&passed_lessons);
        self.phase = Phase::Finished;
        cx.play(Cue::Win);
        cx.effects.confetti();
    }
}

impl Page<Mines> for LessonPage {
    fn is_menu(&self) -> bool {
        false
    }

    fn enter(&mut self, mines: &mut Mines, cx: &mut Context) {
        self.begin(mines.lesson, cx);
    }

    fn update(&mut self, mines: &mut Mines, cx: &mut Context) -> Go<Mines> {
        let coach = &mut mines.play.coach;
        self.view.update(&self.board);
        if cx.input.pressed(Action::Pause) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        match self.phase {
            Phase::Solving => self.solve(coach, cx),
            Phase::Judging(..) if coach.finding().is_none() => coach.search(&self.board, cx),
            Phase::Judging(action, cell) => {
                self.judge(coach.odds().map(|odds| odds.risk(cell)), action, cell, cx);
                cx.redraw();
            }
            _ if !cx.input.pressed(Action::Primary) => {}
            Phase::Talking(page) => {
                self.turn_to(page + 1);
                cx.play(Cue::Adjust);
            }
            Phase::Solved => {
                self.set_out(self.position + 1, cx);
                cx.play(Cue::Confirm);
            }
            Phase::Finished if self.lesson + 1 < LESSONS.len() => {
                self.begin(self.lesson + 1, cx);
                cx.play(Cue::Confirm);
            }
            Phase::Finished => return Go::Back,
        }
        Go::Nowhere
    }

    fn stage(&mut self, _: &mut Mines, scene: &mut Scene) {
        self.view.stage(scene, &self.board, None, PANEL.y);
        if matches!(self.phase, Phase::Solved | Phase::Finished) {
            return;
        }
        if !matches!(self.phase, Phase::Talking(_)) {
            self.view.stage_cursor(scene);
        }
        if self.position == 0 {
            for cell in self.pointed_out.iter().chain(self.left().iter()) {
                let mark = match (self.to_open.contains(cell), self.to_flag.contains(cell)) {
                    (true, _) => Mark::Safe,
                    (_, true) => Mark::Danger,
                    _ => Mark::Evidence,
                };
                self.view.stage_mark(scene, cell, mark);
            }
        }
    }

    fn draw(&self, _: &Mines, ui: &mut Interface, _: &Save) {
        let (lesson, mines) = (self.lesson(), self.board.mine_counter());
        match self.position {
            0 => ui.title_bar(lesson.name, format_args!("⚑ {mines}")),
            number => ui.title_bar(lesson.name, format_args!("{number}/5  ⚑ {mines}")),
        }
        let on = "`primary` Go on    `pause` Leave";
        match self.phase {
            Phase::Talking(page) => draw_panel(ui, lesson.talk[page], on),
            Phase::Solving | Phase::Judging(..) => {
                let page = lesson.talk.last().filter(|_| self.position == 0);
                let text = self.complaint.or(page.copied()).unwrap_or(lesson.task);
                let left = self.left().count();
                let prompts = "`primary` Open  `secondary` Flag  `pause` Leave";
                draw_panel(ui, text, format_args!("{left} to go    {prompts}"));
            }
            Phase::Solved if self.position == 0 => {
                draw_panel(ui, "That's it. Now five more, with no marks to help.", on);
            }
            Phase::Solved => draw_panel(ui, "✓ Solved!", on),
            Phase::Finished if self.has_slipped => {
                draw_panel(
                    ui,
                    "✓ Lesson passed! Take it again without a slip for a ★.",
                    on,
                );
            }
            Phase::Finished => draw_panel(ui, "★ Lesson passed, without a slip!", on),
        }
    }

    fn cost(&self, _: &Mines, work: Work) -> Option<Cost> {
        match work {
            Work::Update(cx) if cx.needs_redraw => Some(cost::MINES_MOVE),
            Work::Stage if self.position == 0 => Some(cost::STAGE_MINES_EXAMPLE),
            _ => None,
        }
    }
}
