//! Undo and redo for the editor, as whole boards.

use heapless::{Deque, Vec};

use quadrille_rules::craters::{Level, MAX_NAMELESS, Solution};

/// Past this many steps the oldest is forgotten.
const MOST_STEPS: usize = 64;
/// A step has no room for a solution, so the latest few are kept beside them.
const MOST_SOLUTIONS: usize = 4;

/// A step holds the level as it is on its other side, best count included, so
/// that undoing a change brings back the proof that the change cleared.
pub(super) struct History {
    steps: Deque<Vec<u8, MAX_NAMELESS>, MOST_STEPS>,
    /// How many steps lie behind. The rest can be redone.
    done: usize,
    /// Each with the fingerprint of the start that it wins from.
    solutions: Deque<(u32, Solution), MOST_SOLUTIONS>,
}

fn fingerprint(level: &Level) -> Option<u32> {
    Some(level.position().ok()?.fingerprint())
}

impl History {
    pub const fn new() -> Self {
        Self {
            steps: Deque::new(),
            done: 0,
            solutions: Deque::new(),
        }
    }

    pub fn clear(&mut self) {
        self.steps.clear();
        self.solutions.clear();
        self.done = 0;
    }

    /// Notes a change from `before`, and drops what could have been redone.
    pub fn record(&mut self, before: &Level) {
        self.keep_solution(before);
        self.steps.truncate(self.done);
        if self.steps.is_full() {
            self.steps.pop_front();
        }
        self.steps.push_back(before.pack_nameless()).ok();
        self.done = self.steps.len();
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.steps.len()
    }

    pub fn undo(&mut self, level: &mut Level) -> Option<()> {
        self.done = self.done.checked_sub(1)?;
        self.cross(self.done, level)
    }

    pub fn redo(&mut self, level: &mut Level) -> Option<()> {
        self.cross(self.done, level)?;
        self.done += 1;
        Some(())
    }

    /// The name, the author and the idea are no part of a step, and stay.
    fn cross(&mut self, step: usize, level: &mut Level) -> Option<()> {
        let packed = self.steps.get_mut(step)?;
        let other = Level::unpack(packed)?;
        *packed = level.pack_nameless();
        self.keep_solution(level);
        level.take_board(&other);
        let start = level.best.and_then(|_| fingerprint(level));
        if let Some((_, solution)) = self.solutions.iter().find(|kept| Some(kept.0) == start) {
            level.solution = solution.clone();
        }
        Some(())
    }

    fn keep_solution(&mut self, level: &Level) {
        if !level.solution.is_empty()
            && let Some(start) = fingerprint(level)
        {
            self.solutions.retain(|kept| kept.0 != start);
            if self.solutions.is_full() {
                self.solutions.pop_front();
            }
            self.solutions
                .push_back((start, level.solution.clone()))
                .ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_step_gives_way_and_a_new_one_drops_the_redo() {
        let mut history = History::new();
        let mut level = Level::new(3, 3);
        for step in 1..=MOST_STEPS as u16 + 5 {
            history.record(&level);
            level.best = Some(step);
        }
        while history.undo(&mut level).is_some() {}
        assert_eq!(level.best, Some(5));
        history.redo(&mut level);
        assert_eq!(level.best, Some(6));
        history.record(&level);
        assert_eq!(history.redo(&mut level), None);
    }
}
