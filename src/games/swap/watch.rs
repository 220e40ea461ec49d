//! What See solution plays: a win at par, which hints find a move at a time.

use core::task::Poll;

use quadrille_rules::swap::{Advice, Game, Hint, Position, Puzzle, Size};

use super::stage::{Offer, Stage};
use super::{Swap, bars, built_in, cost};
use crate::cost::Cost;
use crate::shell::{Context, Solution, Work};
use crate::ui::{Cue, Interface, Scene};

/// The frames from one move to the next.
const REST: u8 = 36;

pub(super) struct Watch {
    puzzle: &'static Puzzle,
    /// The solution as far as it is found, which is soon well ahead of what is shown.
    found: Game<'static>,
    hint: Hint,
    position: Position,
    made: usize,
    stage: Stage,
}

impl Watch {
    const fn of(puzzle: &'static Puzzle) -> Self {
        Self {
            puzzle,
            found: Game::new(&puzzle.board),
            hint: Hint::NEW,
            position: puzzle.board.start,
            made: 0,
            stage: Stage::new(),
        }
    }
}

impl Solution<Swap> for Watch {
    const NEW: Self = Self::of(built_in::row(Size::DEFAULT));

    fn begin(&mut self, game: &Swap) {
        *self = Self::of(game.play.choice.puzzle());
    }

    fn animate(&mut self, cx: &mut Context) {
        for _ in 0..cost::HINT_SLICES_A_FRAME {
            let input = (&self.found, &self.puzzle.table);
            if !self.found.is_won()
                && let Poll::Ready(Some(Advice::Move(next))) =
                    cx.budget.run(&mut self.hint, input, cost::SWAP_HINT)
            {
                self.found.play(next);
                self.hint = Hint::NEW;
            }
        }
    }

    fn step(&mut self, _: &Swap, cx: &mut Context) -> Option<u8> {
        let &next = self.found.line().get(self.made)?;
        self.made += 1;
        self.position.toggle(next);
        self.stage.launch(next, false);
        cx.play(if next.is_hop() { Cue::Hop } else { Cue::Roll });
        Some(REST)
    }

    fn step_back(&mut self) -> bool {
        let Some(&last) = self.found.line()[..self.made].last() else {
            return false;
        };
        self.made -= 1;
        self.position.toggle(last);
        self.stage.launch(last, true);
        true
    }

    fn moves(&self) -> u16 {
        self.made as u16
    }

    fn is_won(&self) -> bool {
        self.position == self.puzzle.board.goal
    }

    fn stage(&mut self, scene: &mut Scene) {
        let board = &self.puzzle.board;
        self.stage.stage(scene, board, &self.position, &Offer::NONE);
    }

    fn draw_status(&self, _: &Swap, ui: &mut Interface) {
        bars::draw_board_status(self.puzzle, self.made, ui);
    }

    fn cost(&self, work: Work) -> Option<Cost> {
        matches!(work, Work::Stage).then(|| cost::stage(&self.puzzle.board))
    }
}
