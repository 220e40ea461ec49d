//! What the play screen shows.

use quadrille_rules::mines::{self as rules, Standing, Time};

use super::{Phase, Play, Task};
use crate::games::mines::coach::{self, PANEL};
use crate::games::mines::expedition::Aim;
use crate::games::mines::status;
use crate::games::mines::tiles::Mark;
use crate::ui::{BOTTOM_BAR, Colour, HEIGHT, Interface, Label, Rect, Scene, WIDTH, label};

impl Play {
    pub fn stage_board(&mut self, scene: &mut Scene, has_cursor: bool) {
        if matches!(self.phase, Phase::Resuming(_)) {
            scene.hold();
        }
        let board = &self.game.board;
        let odds = self.coach.odds().filter(|_| self.shows_coach());
        let bottom = if self.has_panel() || self.task == Task::Lesson {
            PANEL.y
        } else if odds.is_some() || self.view.leaves_room_below(board.size()) {
            BOTTOM_BAR.y
        } else {
            HEIGHT
        };
        self.view.stage(scene, board, odds, bottom);
        if has_cursor {
            self.view.stage_cursor(scene);
        }
        if self.shows_coach() {
            self.coach.stage(scene, &self.view, board);
        } else if let Some(first) = self.forced_opening() {
            self.view.stage_mark(scene, first, Mark::Safe);
        }
    }

    pub fn stage_mark(&self, scene: &mut Scene, cell: rules::Cell, mark: Mark) {
        self.view.stage_mark(scene, cell, mark);
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let is_waiting = self.game.board.is_over() || self.phase == Phase::Introducing;
        self.stage_board(scene, !is_waiting || self.shows_coach());
        if self.is_round() || self.task.is_refereed() {
            return;
        }
        let board = &self.game.board;
        let is_thinking = self.shows_coach() && self.coach.finding().is_none();
        let is_tense = self.is_pressing || is_thinking || self.phase == Phase::Dealing;
        status::stage(scene, board, is_tense);
        self.stage_sides(scene);
    }

    pub fn draw(&self, ui: &mut Interface) {
        if let Some(puzzle) = self.task.puzzle() {
            return self.draw_puzzle(puzzle, ui);
        }
        let board = &self.game.board;
        status::draw(
            ui,
            board,
            &self.remark(),
            self.game.time,
            self.time_to_beat(),
        );
        self.draw_sides(ui);
        // The result brings its own prompts.
        if !self.draw_panel(ui) && !board.is_over() && self.view.leaves_room_below(board.size()) {
            ui.prompts(match self.is_flagless() {
                true => "`primary` Open   `previous` Zoom   `hint` Hint",
                false => "`primary` Open   `secondary` Flag   `previous` Zoom   `hint` Hint",
            });
        }
    }

    /// Draws what takes the place of the prompts, and returns whether there is any.
    pub fn draw_panel(&self, ui: &mut Interface) -> bool {
        if self.shows_coach() && (self.has_panel() || self.coach.odds().is_some()) {
            self.coach.draw(ui, &self.game.board, self.view.cursor);
        } else if let Some(percent) = self.progress {
            draw_progress(ui, percent);
        } else if self.phase == Phase::Introducing {
            self.draw_introduction(ui);
        } else {
            return false;
        }
        true
    }

    /// A word or two for beside the counter.
    fn remark(&self) -> Label {
        label(match (self.game.standing, self.task) {
            _ if self.shows_coach() && self.coach.odds().is_some() => "A guess",
            (Standing::Hinted | Standing::Undone, _) => "Assisted",
            (Standing::CutOff, _) => "Cut off",
            (_, Task::Beat(time)) => return label(time),
            (Standing::Repeat, _) => "Again",
            (Standing::Ranked, task) => match task.challenge().map(|it| (it, it.aim)) {
                None => "",
                Some((_, Aim::Flagless)) => "No flags",
                Some((_, Aim::Run)) => return label(format_args!("Board {}", self.streak + 1)),
                Some((it, _)) => {
                    return label(format_args!("★ {}", it.mark(self.stars_in_reach())));
                }
            },
        })
    }

    /// The stars that a challenge is being played for: the best that the clock allows, or else the next.
    fn stars_in_reach(&self) -> u8 {
        match self.task.challenge() {
            Some(it) if matches!(it.aim, Aim::Time | Aim::Flagless) => {
                it.limit(self.game.time).map_or(1, |(stars, _)| stars)
            }
            _ => (self.stars_held + 1).min(3),
        }
    }

    /// What it is called, and the time.
    pub(super) fn time_to_beat(&self) -> Option<(&'static str, Time)> {
        match (self.game.standing, self.task.challenge()) {
            _ if self.game.board.is_over() => None,
            (Standing::Ranked, Some(it)) => Some(("Goal", it.limit(self.game.time)?.1)),
            (Standing::Ranked, None) => Some(("Best", self.best?)),
            _ => Some(("Beat", self.friend_time?)),
        }
    }
}

fn draw_progress(ui: &mut Interface, percent: i32) {
    coach::draw_panel(ui, "Dealing a board that needs no guess…", "Ⓑ Cancel");
    let track = Rect::new(WIDTH / 2 - 100, PANEL.y + 23, 200, 8);
    ui.rounded(track, Colour::Shade);
    ui.rounded(
        Rect {
            width: (2 * percent).max(4),
            ..track
        },
        Colour::Accent,
    );
}
