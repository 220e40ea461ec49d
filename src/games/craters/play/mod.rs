//! A level in play.
//!
//! | file | job |
//! |---|---|
//! | `buttons`, `pad` | what each button does, pressed or held |
//! | `hints`, `coach`, `dead_ends`, `remark` | the four things that have something to say |
//! | `resume` | playing a saved game's moves again |
//! | `round` | a level in a medley or a race |
//! | `view` | what is shown of it all |

mod buttons;
mod coach;
mod dead_ends;
mod hints;
mod pad;
mod remark;
mod resume;
mod round;
mod view;

pub(super) use coach::is_tutorial;
#[cfg(test)]
pub(super) use coach::lessons;
use coach::{Advice, Step};
use dead_ends::DeadEndWatch;
use hints::Hints;
use pad::Pad;
use quadrille_rules::Direction;
use quadrille_rules::craters::hint::Solver;
use quadrille_rules::craters::history::{Done, History};
use quadrille_rules::craters::{Position, Solution, Tile};
use remark::Remark;
use resume::Resume;
pub(super) use round::RACES;

use super::actor::Actor;
use super::puzzle::{Choice, Puzzle};
use super::records::Unfinished;
use super::{bars, cost};
use crate::shell::Context;
use crate::shell::coach::Coach;

const WORLD_BANNER_FRAMES: u8 = 150;

pub(super) struct Play {
    puzzle: Puzzle,
    history: History,
    actor: Actor,
    pad: Pad,
    hints: Hints,
    coach: Option<Coach<Step>>,
    advice: Option<Advice>,
    dead_ends: DeadEndWatch,
    tells_of_dead_ends: bool,
    /// Whether the pause menu can put this level on the shelf.
    pub offers_to_keep: bool,
    remark: Option<Remark>,
    /// For how much longer the world's name takes the status bar's place.
    world_banner_frames: u8,
    resume: Resume,
    /// Whether a move could be made to each side.
    open_sides: [bool; 4],
    /// Where the room for bars begins, under the board.
    room_below: i32,
}

impl Play {
    pub const fn new() -> Self {
        Self {
            puzzle: Puzzle::NONE,
            history: History::new(),
            actor: Actor::new(),
            pad: Pad::new(),
            hints: Hints::new(),
            coach: None,
            advice: None,
            dead_ends: DeadEndWatch::new(),
            tells_of_dead_ends: true,
            offers_to_keep: false,
            remark: None,
            world_banner_frames: 0,
            resume: Resume::of(0),
            open_sides: [false; 4],
            room_below: 0,
        }
    }

    /// Sets up `puzzle`, and takes up `saved` if that is a game of it.
    pub fn begin(
        &mut self,
        puzzle: Puzzle,
        start: Position,
        saved: Option<&Unfinished>,
        is_coached: bool,
    ) {
        self.hints
            .begin(&puzzle, &start, saved.is_some_and(|saved| saved.hinted));
        self.resume = Resume::of(match saved {
            Some(saved) => saved.restore(start, &mut self.history),
            None => {
                self.history.begin(start);
                0
            }
        });
        self.actor.view.look = puzzle.look;
        self.actor.reset();
        (self.puzzle, self.dead_ends) = (puzzle, DeadEndWatch::new());
        self.offers_to_keep = false;
        self.set_coached(is_coached);
        if self.puzzle.is_test() {
            self.say("Testing. `pause` goes back to the editor.");
        } else if !is_coached {
            self.remark = Some(Remark::NAME);
        }
        let is_new_world = self.puzzle.opens_world.is_some() && saved.is_none();
        self.world_banner_frames = if is_new_world { WORLD_BANNER_FRAMES } else { 0 };
    }

    pub fn tell_of_dead_ends(&mut self, tells: bool) {
        self.tells_of_dead_ends = tells;
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn is_won(&self) -> bool {
        self.history.position().is_won()
    }

    pub fn is_hinted(&self) -> bool {
        self.hints.were_used
    }

    pub fn mark_hinted(&mut self) {
        self.hints.were_used = true;
    }

    /// The editor's check borrows it, and has See solution play what it finds.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.hints.solver
    }

    pub fn show_instead(&mut self, solution: &Solution) {
        self.puzzle.solution = solution.clone();
    }

    /// Whether a saved game has moves that are still to be played again.
    pub fn is_resuming(&self) -> bool {
        !self.resume.is_done()
    }

    pub fn is_coached(&self) -> bool {
        self.coach.is_some()
    }

    /// Brings in the coach or sends it away, which moves the board.
    pub fn set_coached(&mut self, is_coached: bool) {
        self.coach = match self.puzzle.choice {
            Choice::BuiltIn(index) if is_coached => {
                Some(coach::of_level(index, self.history.start()))
            }
            _ => None,
        };
        let board = &self.history.start().board;
        bars::place_board(&mut self.actor.view, board, is_coached);
        self.room_below = bars::room_below(&self.actor.view, board);
        self.changed();
    }

    /// What to save, unless there is nothing to come back to.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let source = self.puzzle.source?;
        let is_under_way = (self.history.done() > 0 || self.is_hinted()) && !self.is_won();
        is_under_way.then(|| Unfinished::of(&self.history, source, self.is_hinted()))
    }

    /// Moves on what moves by itself.
    pub fn animate(&mut self, cx: &mut Context) {
        self.actor.update(cx);
        self.hints.frames = self.hints.frames.wrapping_add(1);
        if self.remark.take_if(Remark::tick).is_some() || self.world_banner_frames == 1 {
            cx.redraw();
        }
        self.world_banner_frames = self.world_banner_frames.saturating_sub(1);
    }

    pub fn update_cost(&self) -> Option<cost::Cost> {
        self.actor.update_cost(self.history.start())
    }

    /// Answers this frame's input, or else gets on with a job.
    pub fn update(&mut self, cx: &mut Context) {
        self.animate(cx);
        if self.is_resuming() {
            let game = (&mut self.history, self.coach.as_mut());
            if cx
                .budget
                .run(&mut self.resume, game, cost::CRATERS_RESUME)
                .is_ready()
            {
                self.changed();
                cx.redraw();
            }
        } else if self.respond(cx) {
            // That was the frame's work.
        } else if self.hints.is_searching() {
            if let Some(verdict) = self.hints.search(&self.history, cx) {
                self.finish_undo(verdict, cx);
            }
        } else if let Some(next) = self.hints.leading().filter(|_| self.actor.is_still()) {
            self.step(next, cx);
        } else {
            self.dead_ends.update(&self.history, cx);
        }
    }

    /// Returns whether there was anything to restart.
    pub fn restart(&mut self) -> bool {
        let restarted = self.history.restart();
        if restarted {
            self.jumped();
            self.say("Restarted. `secondary` takes that back.");
        }
        restarted
    }

    fn step(&mut self, direction: Direction, cx: &mut Context) {
        let before = self.history.position().clone();
        match self.history.step(direction) {
            Ok(done) => {
                let rest = self.hints.after(direction);
                self.show(before, done, cx);
                self.hints.stage = rest;
            }
            Err(blocked) => {
                self.actor.bump(direction, cx);
                self.pad.stop();
                let obstacle = before.player.step(direction);
                if let Some(remark) = Remark::on_blocked(blocked, obstacle, self.is_coached()) {
                    (self.remark, self.hints.stage) = (Some(remark), None);
                }
            }
        }
        cx.redraw();
    }

    /// Follows up an action that the history has just done from `before`.
    fn show(&mut self, before: Position, done: Done, cx: &mut Context) {
        if let Some(coach) = &mut self.coach {
            coach::observe(coach, &done, self.history.moves());
        }
        let Done::Moved(direction, turn) = done else {
            return self.jumped();
        };
        let was_on_floor = before.board.tile(before.player) == Tile::Floor;
        // A walk from floor to floor can be walked back, so it closes no way.
        if !(was_on_floor && turn.entered == Tile::Floor && turn.is_walk()) {
            self.dead_ends.look_again();
        }
        self.actor.stride(before, direction, turn, cx);
        self.changed();
    }

    /// The game has gone to another attempt, or far back in this one.
    fn jumped(&mut self) {
        self.dead_ends = DeadEndWatch::new();
        self.actor.reset();
        self.went_back();
    }

    fn went_back(&mut self) {
        if let Some(coach) = &mut self.coach {
            coach.go_back_to(self.history.moves());
        }
        self.changed();
    }

    /// Brings all that is shown in line with the position.
    fn changed(&mut self) {
        let position = self.history.position();
        self.open_sides = Direction::ALL.map(|side| position.look(side).is_ok());
        self.advice = self
            .coach
            .as_ref()
            .and_then(|coach| coach::advise(coach, position));
        let least_blasted = self.puzzle.known.map_or(0, |level| level.least_blasted);
        self.dead_ends.count_bombs(&self.history, least_blasted);
        (self.hints.stage, self.remark) = (None, None);
    }

    fn say(&mut self, text: &'static str) {
        self.remark = Some(Remark::of(text));
    }
}

/// What tests may see.
#[cfg(test)]
impl Play {
    pub fn advice(&self) -> Option<&'static str> {
        Some(self.advice?.text)
    }

    pub fn dead_end(&self) -> Option<quadrille_rules::craters::DeadEnd> {
        Some(self.dead_ends.loss()?.reason)
    }

    pub fn marked(&self) -> Vec<quadrille_rules::craters::Cell> {
        let causes = self.message().map(|message| message.causes());
        causes.into_iter().flat_map(|cells| cells.iter()).collect()
    }

    pub fn hints(&self) -> &Hints {
        &self.hints
    }

    pub fn open_sides(&self) -> [bool; 4] {
        self.open_sides
    }

    pub fn corner(&self, cell: quadrille_rules::craters::Cell) -> (i32, i32) {
        self.actor.view.corner(cell)
    }

    pub fn pointed_at(&self) -> Option<quadrille_rules::craters::Cell> {
        self.message()?.subject()
    }
}
