//! Scores a finished game and saves it, behind the animation.

use core::task::Poll;

use quadrille_rules::Job;
use quadrille_rules::mines::{Difficulty, Game, Layout, Score, Style, ThreeBvCount};

use super::code::Seed;
use super::expedition::{Aim, Challenge};
use super::play::Task;
use super::records::{History, Latest, Origins, Records, Replay, Stars, Statistics};
use crate::save::Save;

/// A finished game's figures, and the records among them.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub score: Score,
    pub records: Records,
    /// What it earned at a challenge, and the wins in a row there.
    pub stars: u8,
    pub run: u8,
}

impl Scored {
    fn is_best_replay(&self) -> bool {
        self.records.is_best_time() && self.score.style == Style::Standard
    }
}

/// Why a board was dealt, and from what.
type Origin = (Task, Option<Seed>);

/// Notes where the latest board came from, which `is_best` if it has become a best game's replay.
pub(super) fn save_origin(save: &mut Save, layout: &Layout, (task, seed): Origin, is_best: bool) {
    let mut origins: Origins = save.get_or_default();
    origins.set_latest(layout, seed);
    (origins.challenge, origins.to_beat) = (task.challenge().map(|it| it.id), task.to_beat());
    if is_best {
        origins.keep_as_best(Difficulty::of(layout.size()));
    }
    save.put(&origins);
}

/// Returns the stars that the game earns, and the wins in a row.
fn score_challenge(save: &mut Save, challenge: &Challenge, score: &Score) -> (u8, u8) {
    let (mut stars, is_won) = (save.get_or_default::<Stars>(), score.is_unaided_win());
    let run = match is_won && challenge.aim == Aim::Run {
        true => stars.run(challenge.id).saturating_add(1),
        false => 0,
    };
    let earned = if is_won {
        challenge.stars(score, run)
    } else {
        0
    };
    stars.award(challenge.id, earned);
    // A run that has earned every star is over.
    stars.set_run(challenge.id, if earned < 3 { run } else { 0 });
    save.put(&stars);
    (earned, run)
}

/// The step that is next. Each record is too slow to share a frame with another.
pub(super) enum Scoring {
    PutReplay,
    CountThreeBv(ThreeBvCount),
    PutStatistics(Score),
    PutBest(Scored),
    PutOrigin(Scored),
    PutHistory(Scored),
    Done(Scored),
}

impl Scoring {
    pub fn scored(&self) -> Option<Scored> {
        match *self {
            Self::Done(scored) => Some(scored),
            _ => None,
        }
    }
}

impl Job<(&Game, Origin, &mut Save)> for Scoring {
    type Output = Scored;

    #[inline(never)]
    fn work(&mut self, (game, origin, save): (&Game, Origin, &mut Save)) -> Poll<Scored> {
        let (layout, open) = (game.board.layout(), game.board.open_cells());
        match *self {
            Self::PutReplay => {
                Latest::put(save, game, layout.first());
                *self = Self::CountThreeBv(ThreeBvCount::new(layout, open));
            }
            Self::CountThreeBv(ref mut count) => {
                if let Poll::Ready(three_bv) = count.work((layout, open)) {
                    *self = Self::PutStatistics(game.score(three_bv));
                }
            }
            Self::PutStatistics(score) => {
                let records = Statistics::record(save, &score, game.moves.are_flagless());
                *self = Self::PutBest(Scored {
                    score,
                    records,
                    stars: 0,
                    run: 0,
                });
            }
            Self::PutBest(scored) => {
                if scored.is_best_replay() {
                    Replay::put_as_best(save, game);
                }
                *self = Self::PutOrigin(scored);
            }
            Self::PutOrigin(mut scored) => {
                save_origin(save, layout, origin, scored.is_best_replay());
                if let Some(challenge) = origin.0.challenge() {
                    (scored.stars, scored.run) = score_challenge(save, challenge, &scored.score);
                }
                *self = Self::PutHistory(scored);
            }
            Self::PutHistory(scored) => {
                History::add(save, &scored.score);
                *self = Self::Done(scored);
            }
            Self::Done(_) => {}
        }
        // All of these records are one event.
        self.scored().map_or_else(
            || {
                save.hold();
                Poll::Pending
            },
            Poll::Ready,
        )
    }
}
