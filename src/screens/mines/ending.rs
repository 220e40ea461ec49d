//! Scores a finished game and saves it, one step a frame, behind the animation.

use core::task::Poll;

use crate::save::mines::{History, Latest, Records, Replay, Statistics};
use crate::screens::Context;
use quadrille_rules::mines::{Game, Score, Style, Survey};

/// It claims the whole frame, so that the result is written in one go at the end.
const STEP_CYCLES: i32 = 100_000;

#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub score: Score,
    pub records: Records,
}

/// The unfinished game goes first: if the power then fails, a result may be
/// lost, but none is ever counted twice.
pub(super) enum Ending {
    KeepReplay,
    Survey(Survey),
    Count(Score),
    KeepBest(Outcome),
    AddToHistory(Outcome),
    Done(Outcome),
}

impl Ending {
    pub fn outcome(&self) -> Option<Outcome> {
        match *self {
            Self::Done(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub fn step(&mut self, game: &Game, cx: &mut Context) {
        let (layout, open) = (game.board.layout(), game.board.open_cells());
        *self = match self {
            Self::KeepReplay => {
                Latest::keep(&mut cx.save, game, layout.first());
                Self::Survey(Survey::new(layout, open))
            }
            Self::Survey(survey) => match survey.work(layout, open) {
                Poll::Ready(three_bv) => Self::Count(game.score(three_bv)),
                Poll::Pending => return cx.spend(STEP_CYCLES),
            },
            Self::Count(score) => Self::KeepBest(Outcome {
                score: *score,
                records: Statistics::record(&mut cx.save, score),
            }),
            Self::KeepBest(outcome) => {
                if outcome.records.is_best_time() && game.style == Style::Standard {
                    Replay::keep_as_best(&mut cx.save, game);
                }
                Self::AddToHistory(*outcome)
            }
            Self::AddToHistory(outcome) => {
                History::add(&mut cx.save, &outcome.score);
                Self::Done(*outcome)
            }
            Self::Done(_) => return,
        };
        cx.spend(STEP_CYCLES);
    }
}
