//! One lesson: its teaching, its example, and then five positions to solve.
//! They are played on the play screen's board, which is idle while the school is open.

use crate::cost::Cost;
use crate::games::mines::built_in::{LESSONS, Lesson, Position, Rule};
use crate::games::mines::coach::draw_panel;
use crate::games::mines::play::{Play, Task};
use crate::games::mines::records::{Grade, Options, PassedLessons};
use crate::games::mines::tiles::Mark;
use crate::games::mines::{Mines, cost};
use crate::save::Save;
use crate::shell::{Context, Go, Page, PlayScreen, Work};
use crate::ui::{Action, Cue, Interface, Scene};
use quadrille_rules::mines::{Board, Cells, Goal};

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// On this page of the teaching.
    Talking(usize),
    Solving,
    Solved,
    Finished,
}

pub(in crate::games::mines) struct LessonPage {
    lesson: usize,
    /// 0 is the example.
    position: usize,
    phase: Phase,
    to_open: Cells,
    to_flag: Cells,
    /// The cells that have yet to be opened or flagged, as of this many moves.
    left: (Cells, u16),
    pointed_out: Cells,
    /// The covered cells that two of those touch, where the teaching speaks of them.
    shared: Cells,
    has_slipped: bool,
}

impl LessonPage {
    pub const fn new() -> Self {
        Self {
            lesson: 0,
            position: 0,
            phase: Phase::Talking(0),
            to_open: Cells::NONE,
            to_flag: Cells::NONE,
            left: (Cells::NONE, 0),
            pointed_out: Cells::NONE,
            shared: Cells::NONE,
            has_slipped: false,
        }
    }

    #[cfg(test)]
    pub fn shared(&self) -> &Cells {
        &self.shared
    }

    fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    fn begin(&mut self, lesson: usize, play: &mut Play, cx: &mut Context) {
        (self.lesson, self.has_slipped) = (lesson, false);
        self.set_out(0, play, cx);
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

    fn set_out(&mut self, index: usize, play: &mut Play, cx: &mut Context) {
        let position: &Position = &self.lesson().positions[index];
        (self.position, self.phase) = (index, Phase::Solving);
        play.set_out(position.board(), Task::Lesson);
        let board = &play.game.board;
        (self.to_open, self.to_flag) = (position.cells(b"o"), position.cells(b"x"));
        (self.pointed_out, self.shared) = (position.cells(b"+"), Cells::NONE);
        self.left = (self.find_left(board), 0);
        if matches!(
            self.lesson().rule,
            Rule::OneOne | Rule::OneTwo | Rule::Reduce
        ) {
            let covered = Cells::from_rows(board.size(), |y| board.frontier(y));
            let shared = covered
                .iter()
                .filter(|&it| self.pointed_out.count_around(it) > 1);
            shared.for_each(|it| self.shared.insert(it));
        }
        cx.refresh();
    }

    fn find_left(&self, board: &Board) -> Cells {
        let (open, flags) = (board.open_cells(), board.flags());
        Cells::from_rows(board.size(), |y| {
            self.to_open.row(y) & !open.row(y) | self.to_flag.row(y) & !flags.row(y)
        })
    }

    fn solve(&mut self, play: &mut Play, cx: &mut Context) {
        let (cursor, is_free) = (play.cursor(), !play.shows_coach());
        let must_chord = self.lesson().rule == Rule::Chord && self.left.0.contains(cursor);
        if is_free && cx.input.pressed(Action::Hint) {
            let goal = self.left.0.nearest(cursor).map(Goal::Cell);
            play.ask_for_hint(goal.unwrap_or(Goal::SafeCell), cx);
        } else if is_free && must_chord && cx.input.pressed(Action::Primary) {
            play.referee
                .object("✗ Safe, but press `primary` on the number.", cx);
        } else {
            play.update(&Options::DEFAULT, cx);
        }
        if self.left.1 != play.game.presses {
            self.left = (self.find_left(&play.game.board), play.game.presses);
            if self.left.0.is_empty() || play.game.board.is_over() {
                self.finish_position(play, cx);
            }
        }
    }

    fn finish_position(&mut self, play: &Play, cx: &mut Context) {
        self.has_slipped |= self.position > 0 && play.is_assisted();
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
        self.begin(mines.lesson, &mut mines.play, cx);
    }

    fn update(&mut self, Mines { play, .. }: &mut Mines, cx: &mut Context) -> Go<Mines> {
        if cx.input.pressed(Action::Pause) {
            cx.play(Cue::Back);
            return Go::Back;
        }
        match self.phase {
            Phase::Solving => self.solve(play, cx),
            _ if !cx.input.pressed(Action::Primary) => play.animate(),
            Phase::Talking(page) => {
                self.turn_to(page + 1);
                cx.play(Cue::Adjust);
            }
            Phase::Solved => {
                self.set_out(self.position + 1, play, cx);
                cx.play(Cue::Confirm);
            }
            Phase::Finished if self.lesson + 1 < LESSONS.len() => {
                self.begin(self.lesson + 1, play, cx);
                cx.play(Cue::Confirm);
            }
            Phase::Finished => return Go::Back,
        }
        Go::Nowhere
    }

    fn stage(&mut self, Mines { play, .. }: &mut Mines, scene: &mut Scene) {
        play.stage_board(scene, self.phase == Phase::Solving);
        let is_done = matches!(self.phase, Phase::Solved | Phase::Finished);
        if self.position > 0 || is_done || play.shows_coach() {
            return;
        }
        for cell in self.shared.iter() {
            play.stage_mark(scene, cell, Mark::Shared);
        }
        for cell in self.pointed_out.iter().chain(self.left.0.iter()) {
            let mark = match (self.to_open.contains(cell), self.to_flag.contains(cell)) {
                (true, _) => Mark::Safe,
                (_, true) => Mark::Danger,
                _ => Mark::Evidence,
            };
            play.stage_mark(scene, cell, mark);
        }
    }

    fn draw(&self, Mines { play, .. }: &Mines, ui: &mut Interface, _: &Save) {
        let (lesson, mines) = (self.lesson(), play.game.board.mine_counter());
        match self.position {
            0 => ui.title_bar(lesson.name, format_args!("⚑ {mines}")),
            number => ui.title_bar(lesson.name, format_args!("{number}/5  ⚑ {mines}")),
        }
        let on = "`primary` Go on    `pause` Leave";
        match self.phase {
            Phase::Talking(page) => draw_panel(ui, lesson.talk[page], on),
            Phase::Solving if play.draw_panel(ui) => {}
            Phase::Solving => {
                let page = lesson.talk.last().filter(|_| self.position == 0);
                let (text, left) = (page.unwrap_or(&lesson.task), self.left.0.count());
                let prompts = "`primary` Open  `secondary` Flag  `hint` Why  `pause` Leave";
                match play.referee.objection() {
                    Some(objection) => draw_panel(ui, text, objection),
                    None => draw_panel(ui, text, format_args!("{left} to go  {prompts}")),
                }
            }
            Phase::Solved if self.position == 0 => {
                draw_panel(ui, "That's it. Now five more, with no marks to help.", on);
            }
            Phase::Solved => draw_panel(ui, "✓ Solved!", on),
            Phase::Finished if self.has_slipped => {
                let text = "✓ Lesson passed! Take it again with no slip and no help for a ★.";
                draw_panel(ui, text, on);
            }
            Phase::Finished => draw_panel(ui, "★ Lesson passed, without a slip!", on),
        }
    }

    fn cost(&self, mines: &Mines, work: Work) -> Option<Cost> {
        match work {
            Work::Update(cx) if cx.needs_redraw => mines.cost(work).or(Some(cost::MINES_MOVE)),
            Work::Update(_) => mines.cost(work),
            Work::Stage if self.position == 0 => Some(cost::STAGE_MINES_EXAMPLE),
            _ => None,
        }
    }
}
