//! A search for a win, or for shorter and shorter ones, that fits the console.
//!
//! It goes depth first from exit to exit, and keeps only the line that it is on
//! and the keys of what it has seen. Early rounds leave out lines that look bad
//! for too long, so that one poor choice near the start does not use up its memory.

use core::task::Poll;

use heapless::Vec;

use super::KnownWins;
use super::choices::{Choice, Choices, Wanted, can_pace};
use super::region::Key;
use super::seen::{Seen, Visit};
use super::survey::Survey;
use crate::Job;
use crate::craters::{MAX_SOLUTION, Position, Solution};

const MOST_DEPTH: usize = 200;
/// The line's latest positions are kept. An earlier one is played again from the start.
const KEPT: usize = 8;
/// The longest detour of each round. The last takes in every line.
const DETOURS_TO_ANY_WIN: &[u8] = &[8, u8::MAX];
const DETOURS_TO_SHORTER: &[u8] = &[2, 4, 8, u8::MAX];
/// A round gives up after this many slices, or when its memory is full, unless it is to prove par.
const MOST_SLICES: u32 = 768;

/// What the steps cost on the console, in hundreds of cycles.
mod work {
    pub const A_FRAME: u32 = 1300;
    pub const SURVEY: u32 = 300;
    pub const SPREAD: u32 = 26;
    pub const SPREAD_CELL: u32 = 3;
    pub const CLEAR: u32 = 150;
    pub const GOAL: u32 = 4;
    pub const MOVE: u32 = 17;
    pub const PUSH: u32 = 9;
    pub const BOMB: u32 = 4;
    pub const BLAST: u32 = 12;
    pub const KEY: u32 = 11;
    pub const REGION: u32 = 22;
    pub const WALK: u32 = 16;
    pub const TWO_WALK_CELLS: u32 = 5;
    pub const LIST: u32 = 7;
    pub const CHOOSE: u32 = 4;
    pub const WRITE_STEP: u32 = 4;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// See [`Solver::moves`].
    Win,
    /// Every line was tried.
    NoWin,
    /// There was too much to keep in mind, or a line too long.
    CouldNotTell,
}

/// A position of the line, and how the search has left it.
#[derive(Clone, Copy)]
struct Node {
    tried: Choice,
    moves: u16,
    /// How much worse things look than at their best on the way here.
    detour: u8,
    spare_crates: i8,
}

#[derive(Clone, Copy)]
enum Step {
    StartSurvey,
    Survey,
    StartRound,
    /// Marks the known regions, from this one on.
    AddGoal(usize),
    /// Plays the line again, from this depth.
    Replay(usize),
    StartList,
    List,
    Try,
    /// Writes out the line's moves, from this depth.
    Write(usize),
    Done(Finding),
}

/// It is large, so it is made once and then started in place.
pub struct Solver {
    start: Position,
    /// While it seeks shorter wins, the length of the best so far.
    to_beat: Option<u16>,
    round: usize,
    /// How many slices the round has had.
    slices: u32,
    step: Step,
    survey: Survey,
    seen: Seen,
    line: Vec<Node, MOST_DEPTH>,
    /// Which of the line's nodes have choices left, a bit each.
    has_more: [u32; MOST_DEPTH.div_ceil(32)],
    /// The positions of the line from depth `kept_from` on, each at its depth's remainder.
    kept: [Position; KEPT],
    kept_from: usize,
    choices: Choices,
    /// Whether the round has left out a line for its detour, or for its length.
    has_cut_detour: bool,
    has_cut_length: bool,
    moves: Solution,
}

// The steps are not inlined, so that a profile can be held against their costs.
impl Solver {
    pub const IDLE: Self = Self {
        start: Position::EMPTY,
        to_beat: None,
        round: 0,
        slices: 0,
        step: Step::Done(Finding::CouldNotTell),
        survey: Survey::NONE,
        seen: Seen::EMPTY,
        line: Vec::new(),
        has_more: [0; _],
        kept: [const { Position::EMPTY }; _],
        kept_from: 0,
        choices: Choices::NONE,
        has_cut_detour: false,
        has_cut_length: false,
        moves: Solution::NONE,
    };

    /// Begins to look for any win.
    pub fn start(&mut self, position: &Position) {
        (self.start, self.to_beat, self.round) = (position.clone(), None, 0);
        self.moves = Solution::NONE;
        self.line.clear();
        self.step = match position.is_won() {
            true => Step::Done(Finding::Win),
            false => Step::StartSurvey,
        };
    }

    /// Begins to look for wins of under `moves`. More work after each goes on to a
    /// shorter one, until [`Finding::NoWin`] proves that there is none.
    pub fn start_shorter(&mut self, position: &Position, moves: u16) {
        self.start(position);
        self.to_beat = Some(moves);
    }

    pub(super) fn position(&self) -> &Position {
        &self.start
    }

    /// The way that it has just found.
    pub fn moves(&self) -> &Solution {
        &self.moves
    }

    /// How much of its room or its time a search for any win has used. It ends by 100.
    pub fn percent(&self) -> u8 {
        let used = match self.step {
            Step::StartSurvey | Step::Survey | Step::StartRound => 0,
            _ => self
                .seen
                .fullness()
                .max((self.slices / (MOST_SLICES / 256)) as usize),
        };
        ((self.round * 256 + used) * (100 / DETOURS_TO_ANY_WIN.len()) / 256) as u8
    }

    fn detours(&self) -> &'static [u8] {
        self.to_beat
            .map_or(DETOURS_TO_ANY_WIN, |_| DETOURS_TO_SHORTER)
    }

    #[inline(never)]
    fn start_round(&mut self) {
        self.seen.clear();
        self.slices = 0;
        self.line.clear();
        self.line.extend([Node {
            tried: Choice::BEFORE_ALL,
            moves: 0,
            detour: 0,
            spare_crates: self.survey.spare_crates,
        }]);
        (self.kept[0], self.kept_from) = (self.start.clone(), 0);
        (self.has_cut_detour, self.has_cut_length) = (false, false);
        self.choices.has_overflowed = false;
        self.step = Step::AddGoal(0);
    }

    fn end_round(&mut self, is_finished: bool) {
        let is_complete =
            !(self.has_cut_detour || self.has_cut_length || self.choices.has_overflowed);
        self.step = if is_finished && is_complete {
            Step::Done(Finding::NoWin)
        } else if self.round + 1 < self.detours().len() {
            self.round += 1;
            Step::StartRound
        } else {
            Step::Done(Finding::CouldNotTell)
        };
    }

    /// Goes back to the latest node that has choices left.
    #[inline(never)]
    fn back_up(&mut self) {
        self.line.pop();
        while let Some(depth) = self.line.len().checked_sub(1) {
            if self.has_more[depth / 32] >> (depth % 32) & 1 != 0 {
                self.step = match depth < self.kept_from {
                    true => Step::Replay(0),
                    false => Step::StartList,
                };
                return;
            }
            self.line.pop();
        }
        self.end_round(true);
    }

    /// Puts the line's position at `depth` among those kept, from the one before.
    #[inline(never)]
    fn replay(&mut self, depth: usize) -> u32 {
        let mut position = match depth {
            0 => self.start.clone(),
            _ => self.kept[(depth - 1) % KEPT].clone(),
        };
        let cost =
            move_cost(&position) + work::PUSH + work::BLAST * position.board.bombs().len() as u32;
        if let Some(before) = depth.checked_sub(1) {
            self.line[before].tried.exit().take(&mut position);
        }
        self.kept[depth % KEPT] = position;
        self.kept_from = (depth + 1).saturating_sub(KEPT);
        cost
    }

    #[inline(never)]
    fn start_list(&mut self, depth: usize) -> u32 {
        let position = &self.kept[depth % KEPT];
        self.choices.start(position);
        let (cells, bombs) = (self.choices.walk().cells(), position.board.bombs());
        work::WALK + work::TWO_WALK_CELLS * (cells.len() + 2 * bombs.len()) as u32 / 2
    }

    #[inline(never)]
    fn list(&mut self, depth: usize) -> u32 {
        let wanted = Wanted {
            after: self.line[depth].tried,
            spare_crates: self.line[depth].spare_crates,
            is_exact: self.to_beat.is_some(),
        };
        let (board, before) = (&self.kept[depth % KEPT].board, self.choices.len());
        if self.choices.list(board, &self.survey, wanted).is_ready() {
            self.step = Step::Try;
        }
        work::LIST + self.choices.len().saturating_sub(before) as u32
    }

    /// Takes the best choice that is left, and goes on from there unless that is pointless.
    #[inline(never)]
    fn try_choice(&mut self, depth: usize) -> u32 {
        let mut cost = work::CHOOSE + self.choices.len() as u32 / 2;
        let Some(choice) = self.choices.take_best(&self.kept[depth % KEPT].board) else {
            self.back_up();
            return cost + (depth - self.line.len().min(depth)) as u32;
        };
        self.line[depth].tried = choice;
        let (node, exit) = (self.line[depth], choice.exit());
        let moves = node.moves + u16::from(exit.steps) + 1;
        let detour = (i32::from(node.detour) + choice.setback()).clamp(0, u8::MAX.into()) as u8;
        if detour > self.detours()[self.round] {
            self.has_cut_detour = true;
            return cost;
        }
        let mut next = self.kept[depth % KEPT].clone();
        cost += move_cost(&next);
        let Some(turn) = exit.take(&mut next) else {
            return cost;
        };
        cost += work::BLAST * turn.blasts.len() as u32;
        cost += work::PUSH * u32::from(turn.entered.is_pushable());
        let lost = self.survey.crates_lost(&turn, exit.direction, &next);
        let spare_crates = node.spare_crates - lost;
        let is_too_long = |to_beat| moves + self.survey.least_moves(&next) >= to_beat;
        if spare_crates < 0 || self.to_beat.is_some_and(is_too_long) {
            return cost;
        }
        if usize::from(moves) > MAX_SOLUTION || self.line.is_full() {
            self.has_cut_length = true;
            return cost;
        }
        let (visit, visit_cost) = match next.is_won() {
            true => (Visit::Goal, 0),
            false => self.visit(&next, moves),
        };
        match visit {
            Visit::Again => {}
            Visit::Goal => (self.moves, self.step) = (Solution::NONE, Step::Write(0)),
            Visit::Soonest => {
                let (word, bit) = (&mut self.has_more[depth / 32], depth % 32);
                *word = *word & !(1 << bit) | u32::from(self.choices.len() > 0) << bit;
                self.line.extend([Node {
                    tried: Choice::BEFORE_ALL,
                    moves,
                    detour,
                    spare_crates,
                }]);
                self.kept[(depth + 1) % KEPT] = next;
                self.kept_from = self.kept_from.max((depth + 2).saturating_sub(KEPT));
                self.step = Step::StartList;
            }
        }
        cost + visit_cost
    }

    /// The last round of seeking shorter wins goes on, and forgets what it has no room for.
    fn must_end_round(&self) -> bool {
        let is_proving = self.to_beat.is_some() && self.round + 1 == DETOURS_TO_SHORTER.len();
        !is_proving && (self.seen.is_full() || self.slices >= MOST_SLICES)
    }

    #[inline(never)]
    fn visit(&mut self, position: &Position, moves: u16) -> (Visit, u32) {
        let Position { board, player } = position;
        let (key, moves, cost) = if self.to_beat.is_none() && board.bombs().is_empty() {
            (Key::of(position, 0), 0, work::KEY + work::REGION)
        } else {
            // A player who can pace is never the worse for coming sooner, so time is left out of the key.
            let is_timeless = !board.bombs().is_empty() && can_pace(board, *player);
            let key = Key::moves_ago(
                board,
                *player,
                1 + u8::from(is_timeless),
                moves * u16::from(is_timeless),
            );
            (key, moves, work::KEY)
        };
        let (visit, looked) = self.seen.visit(key, moves);
        (visit, cost + looked / 2)
    }

    /// Adds the moves from the line's position at `depth` to the next.
    #[inline(never)]
    fn write(&mut self, depth: usize) -> u32 {
        let exit = self.line[depth].tried.exit();
        let cost = self.replay(depth) + self.start_list(depth);
        self.choices.walk().write(exit, &mut self.moves);
        self.step = match depth + 1 < self.line.len() {
            true => Step::Write(depth + 1),
            false => Step::Done(Finding::Win),
        };
        cost + work::WRITE_STEP * u32::from(exit.steps)
    }

    /// Does the next step, and returns its cost.
    fn advance(&mut self, goals: &[Key]) -> u32 {
        let depth = self.line.len().saturating_sub(1);
        match self.step {
            Step::StartSurvey => {
                self.survey.start(&self.start.board);
                self.step = Step::Survey;
                work::SURVEY
            }
            Step::Survey => {
                let (progress, cells) = self.survey.spread(self.start.player);
                self.step = match progress {
                    Poll::Pending => Step::Survey,
                    _ if self.survey.spare_crates < 0 => Step::Done(Finding::NoWin),
                    _ => Step::StartRound,
                };
                work::SPREAD + work::SPREAD_CELL * cells
            }
            Step::StartRound => {
                self.start_round();
                work::CLEAR
            }
            Step::AddGoal(index) => {
                let goal = goals.get(index);
                goal.inspect(|&&key| self.seen.add_goal(key));
                self.step = goal.map_or(Step::StartList, |_| Step::AddGoal(index + 1));
                work::GOAL
            }
            Step::Replay(at) => {
                self.step = if at < depth {
                    Step::Replay(at + 1)
                } else {
                    Step::StartList
                };
                self.replay(at)
            }
            Step::StartList if self.must_end_round() => {
                self.end_round(false);
                0
            }
            Step::StartList => {
                self.step = Step::List;
                self.start_list(depth)
            }
            Step::List => self.list(depth),
            Step::Try => self.try_choice(depth),
            Step::Write(at) => self.write(at),
            Step::Done(_) => work::A_FRAME,
        }
    }
}

fn move_cost(position: &Position) -> u32 {
    work::MOVE + work::BOMB * position.board.bombs().len() as u32
}

/// Given what is known, it takes a way back to the maker's for a win.
impl Job<Option<&KnownWins>> for Solver {
    type Output = Finding;

    #[inline(never)]
    fn work(&mut self, known: Option<&KnownWins>) -> Poll<Finding> {
        let (goals, mut done) = (known.map_or(&[][..], KnownWins::makers), 0);
        self.slices = self.slices.saturating_add(1);
        while done < work::A_FRAME {
            done += self.advance(goals);
        }
        let Step::Done(finding) = self.step else {
            return Poll::Pending;
        };
        if finding == Finding::Win && self.to_beat.is_some() && !self.line.is_empty() {
            (self.to_beat, self.step) = (Some(self.moves.len() as u16), Step::StartList);
        }
        Poll::Ready(finding)
    }
}
