//! A game as a start and a list of actions, with undo and redo.
//!
//! No move is ever played backward. A checkpoint is kept every `SPACING`
//! actions, and undo replays from the last one, so it cannot disagree with the
//! rules and never costs more than 31 turns.

use heapless::{Deque, Vec};

use super::{Blocked, Direction, Position, Solution, Turn};

const SPACING: usize = 32;

/// The most actions kept. One more drops the oldest `SPACING`, so the last
/// 1,024 can always be undone.
pub const MAX_ACTIONS: usize = 1024 + SPACING;

/// The move counter stops here.
pub const MAX_MOVES: u16 = 9999;

/// Something that undo can take back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Restart,
}

/// A position, and the moves made since the start or the last restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub position: Position,
    pub moves: u16,
}

/// What an action did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Moved(Direction, Turn),
    Restarted,
}

impl Moment {
    fn apply(&mut self, action: Action, start: &Position) -> Result<Done, Blocked> {
        let Action::Move(direction) = action else {
            (self.position, self.moves) = (start.clone(), 0);
            return Ok(Done::Restarted);
        };
        let turn = self.position.step(direction)?;
        self.moves = (self.moves + 1).min(MAX_MOVES);
        Ok(Done::Moved(direction, turn))
    }
}

/// It is too large for the GBA's stack, so it is reset in place.
pub struct History {
    start: Position,
    now: Moment,
    actions: Vec<Action, MAX_ACTIONS>,
    /// The actions that have been done; the rest can be redone.
    done: usize,
    /// The moment after every `SPACING` actions, from none up to `done`.
    checkpoints: Deque<Moment, { MAX_ACTIONS / SPACING + 1 }>,
}

impl History {
    pub const fn new() -> Self {
        Self {
            start: Position::EMPTY,
            now: Moment {
                position: Position::EMPTY,
                moves: 0,
            },
            actions: Vec::new(),
            done: 0,
            checkpoints: Deque::new(),
        }
    }

    /// Begins a new game.
    pub fn begin(&mut self, start: Position) {
        let position = start.clone();
        self.restore(start, Moment { position, moves: 0 }, &[]);
    }

    /// Stands at `oldest`, with `actions` all waiting to be redone.
    pub fn restore(&mut self, start: Position, oldest: Moment, actions: &[Action]) {
        (self.start, self.now, self.done) = (start, oldest, 0);
        self.actions.clear();
        let kept = &actions[..actions.len().min(MAX_ACTIONS)];
        self.actions.extend_from_slice(kept).ok();
        self.checkpoints.clear();
        self.mark();
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn position(&self) -> &Position {
        &self.now.position
    }

    pub fn moves(&self) -> u16 {
        self.now.moves
    }

    /// The earliest moment that undo can reach.
    pub fn oldest(&self) -> &Moment {
        self.checkpoints.front().unwrap_or(&self.now)
    }

    /// Every action since [`oldest`](Self::oldest), the undone ones included.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The moves since the start or the last restart, unless they are too many.
    pub fn attempt(&self) -> Option<Solution> {
        let first = self.done.checked_sub(self.now.moves.into())?;
        Solution::of(
            self.actions[first..self.done]
                .iter()
                .map_while(|action| match *action {
                    Action::Move(direction) => Some(direction),
                    Action::Restart => None,
                }),
        )
    }

    /// How many of the actions have been done.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Makes a move. A blocked one changes nothing, and leaves redo as it was.
    pub fn step(&mut self, direction: Direction) -> Result<Done, Blocked> {
        self.act(Action::Move(direction))
    }

    /// Goes back to the start, unless no move has been made from there.
    pub fn restart(&mut self) -> bool {
        self.now.moves > 0 && self.act(Action::Restart).is_ok()
    }

    /// Takes back up to `count` actions, and returns the earliest of them.
    pub fn undo(&mut self, count: usize) -> Option<Action> {
        let done = self.done.saturating_sub(count);
        let earliest = *self.actions[..self.done].get(done)?;
        self.rewind(done);
        Some(earliest)
    }

    /// Undoes all but the first `done` actions.
    pub fn rewind(&mut self, done: usize) {
        self.done = done.min(self.done);
        self.now = self.moment(self.done);
        while self.checkpoints.len() > self.done / SPACING + 1 {
            self.checkpoints.pop_back();
        }
    }

    /// Does the next undone action again.
    pub fn redo(&mut self) -> Option<Done> {
        let action = *self.actions.get(self.done)?;
        let done = self.now.apply(action, &self.start);
        if done.is_ok() {
            self.done += 1;
            self.mark();
        } else {
            // Only a forged save holds a blocked move.
            self.actions.truncate(self.done);
        }
        done.ok()
    }

    /// The moment after the first `done` actions.
    pub fn moment(&self, done: usize) -> Moment {
        let checkpoint = self.checkpoints.get(done / SPACING);
        let mut moment = checkpoint.unwrap_or(&self.now).clone();
        let actions = &self.actions[..done.min(self.actions.len())];
        let actions = actions.get(done - done % SPACING..).unwrap_or_default();
        // What came before a restart does not matter, so no bomb goes off twice here.
        let restart = actions.iter().rposition(|&it| it == Action::Restart);
        for &action in &actions[restart.unwrap_or(0)..] {
            moment.apply(action, &self.start).ok();
        }
        moment
    }

    fn act(&mut self, action: Action) -> Result<Done, Blocked> {
        let done = self.now.apply(action, &self.start)?;
        self.actions.truncate(self.done);
        if self.actions.is_full() {
            self.actions.drain(..SPACING);
            self.checkpoints.pop_front();
        }
        self.actions.extend([action]);
        self.done = self.actions.len();
        self.mark();
        Ok(done)
    }

    fn mark(&mut self) {
        if self.done.is_multiple_of(SPACING) {
            self.checkpoints.extend([self.now.clone()]);
        }
    }
}

impl Default for History {
    fn default() -> Self {
        Self::new()
    }
}
