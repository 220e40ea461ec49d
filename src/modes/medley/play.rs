//! Keeps a run's splits, saves it, and reports on it. The run plays and draws itself.

use quadrille_rules::random::Random;
use quadrille_rules::{Medal, Time};

use super::records::{Attempt, Best, Code};
use super::splits::Lead;
use super::{Medley, days};
use crate::games::Games;
use crate::modes::run::{Length, Run};
use crate::shell::{
    CUT_OFF_NOTE, Context, GameEnd, PlayScreen, PlayStatus, Played, Report, RoundPosition, Timing,
};
use crate::ui::{Colour, Interface, Rect, Scene, Style, label};

/// Under the card before a round.
const NEWS: Rect = Rect {
    y: Run::CARD.bottom() + 4,
    height: 33,
    ..Run::CARD
};

impl Medley {
    pub(super) fn begin_new(&mut self, length: Length, cx: &mut Context) {
        let code = Code::new(length, Random::new(cx.seed()).word());
        self.begin(Attempt::new(code, false), cx);
    }

    pub(super) fn begin(&mut self, attempt: Attempt, cx: &mut Context) {
        cx.save.remove::<RoundPosition>();
        self.take_up(attempt, cx);
    }

    pub(super) fn take_up(&mut self, attempt: Attempt, cx: &mut Context) {
        (self.is_cut_off, self.stamping) = (false, None);
        let Attempt { code, clock, .. } = attempt;
        let run = Run::medley(code.length, code.seed());
        self.run = run.taken_up(attempt.splits.len(), clock, attempt.losses);
        self.rival = code
            .day()
            .map_or_else(|| cx.save.get_at(code.length), |_| None);
        self.attempt = attempt;
        self.attempt.splits.truncate(self.run.rounds_won());
        cx.save.put(&self.attempt);
    }

    /// Plays a frame of the run. It is saved as each round ends, so that no loss can be undone.
    pub(super) fn play(&mut self, games: &mut Games, cx: &mut Context) {
        if core::mem::take(&mut self.is_resuming) {
            self.run.resume(games);
        }
        _ = self.run.update(games, cx);
        let has_won = self.run.rounds_won() > self.attempt.splits.len();
        if has_won {
            self.attempt.splits.push(self.run.clock()).ok();
        }
        if has_won && self.is_won() {
            self.record(cx);
        } else if has_won || self.run.losses() != self.attempt.losses {
            self.save(cx);
        }
    }

    /// Follows up [`PlayScreen::save`], which is not given the games.
    pub(super) fn save_round(&mut self, games: &mut Games, cx: &mut Context) {
        if core::mem::take(&mut self.must_save_round) {
            self.run.save_round(games, cx);
        }
    }

    pub(super) fn is_won(&self) -> bool {
        self.run.rounds_won() == self.run.rounds()
    }

    fn is_record(&self) -> bool {
        let is_quicker = |best: &Best| self.run.clock() < best.time();
        !self.attempt.is_practice && !self.is_cut_off && self.rival.as_ref().is_none_or(is_quicker)
    }

    fn record(&mut self, cx: &mut Context) {
        cx.save.remove::<Attempt>();
        cx.save.remove::<RoundPosition>();
        if let Some(day) = self.attempt.code.day() {
            self.stamp(day, cx);
        } else if self.is_record() {
            let (code, splits) = (self.attempt.code, self.attempt.splits.clone());
            cx.save.put_at(code.length, &Best { code, splits });
        }
    }

    /// How the run stood against the best one after `round`.
    pub(super) fn lead(&self, round: usize) -> Option<Lead> {
        let theirs = self.rival.as_ref()?.splits.get(round)?;
        Some(Lead::of(*self.attempt.splits.get(round)?, *theirs))
    }

    /// The best medal that `time` falls short of.
    fn next_medal(&self, time: Time) -> Option<Medal> {
        let length = self.attempt.code.length;
        Medal::FOR_TIME
            .into_iter()
            .find(|&it| time > length.limit(it))
    }

    pub(super) fn result(&self) -> Report {
        let (time, code) = (self.run.clock(), self.attempt.code);
        let title = if self.is_record() {
            "A new best!"
        } else {
            "Finished!"
        };
        let mut report = Report::new(title, true);
        report.figure("Time", time, self.is_record());
        if let Some(best) = &self.rival {
            report.fact(
                if self.is_record() {
                    "Old best"
                } else {
                    "Your best"
                },
                best.time(),
            );
        }
        report.figure("Losses", self.run.losses(), false);
        report.fact("Code", code);
        if self.attempt.is_practice {
            report.note = label("A run from a code sets no record.");
            return report;
        }
        if self.is_cut_off {
            report.note = label(CUT_OFF_NOTE);
            return report;
        }
        report.medal = code.length.medal(time);
        report.note = match self.next_medal(time) {
            Some(medal) => {
                let limit = code.length.limit(medal).whole_seconds();
                label(format_args!("{} takes {limit} or less.", medal.name()))
            }
            None => label("Gold! Give the code to a friend."),
        };
        report
    }
}

impl PlayScreen for Medley {
    fn enter(&mut self) {
        self.is_resuming = true;
    }

    fn update(&mut self, _: &mut Context) -> Played {
        match self.is_won() {
            true => Played::Ended(GameEnd::Won),
            false => Played::Going,
        }
    }

    fn stage(&mut self, _: &mut Scene) {}

    /// Adds the last split, or the time to beat, to the card before a round.
    fn draw(&self, ui: &mut Interface) {
        if !self.run.shows_card() {
            return;
        }
        ui.window(NEWS);
        let (x, style) = (NEWS.centre_x(), Style::TEXT.centred());
        let mut say = |line: i32, colour, words: core::fmt::Arguments| {
            ui.text(x, NEWS.y + 6 + 12 * line, style.colour(colour), words);
        };
        let Attempt { code, splits, .. } = &self.attempt;
        match (splits.last(), code.day()) {
            (Some(split), _) => say(0, Colour::Ink, format_args!("Split {split}")),
            (_, Some(day)) => say(
                0,
                Colour::Ink,
                format_args!("{}, {day}", day.weekday_name()),
            ),
            _ => say(
                0,
                Colour::Ink,
                format_args!("The code of this run is {code}"),
            ),
        }
        match (self.lead(splits.len().wrapping_sub(1)), &self.rival) {
            (Some(lead), _) => say(1, lead.colour(), format_args!("{lead} against your best")),
            (_, Some(best)) => say(
                1,
                Colour::Muted,
                format_args!("Your best is {}", best.time()),
            ),
            _ if let Some(day) = code.day() => {
                let [gold, silver] = days::shown_limits(day);
                match self.is_first_try() {
                    true => say(
                        1,
                        Colour::Muted,
                        format_args!("Gold in {gold}, silver in {silver}"),
                    ),
                    false => say(1, Colour::Muted, format_args!("Not a first try")),
                }
            }
            _ => {
                let limit = code.length.limit(Medal::Bronze).whole_seconds();
                say(
                    1,
                    Colour::Muted,
                    format_args!("A medal takes {limit} or less"),
                );
            }
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if !self.is_won() {
            (self.attempt.clock, self.attempt.losses) = (self.run.clock(), self.run.losses());
            cx.save.put(&self.attempt);
            self.must_save_round = true;
        }
    }

    fn status(&self) -> PlayStatus {
        let is_timed = !self.attempt.is_practice && !self.is_won();
        PlayStatus {
            can_pause: !self.is_won(),
            timing: Timing::of(is_timed, self.is_cut_off),
            ..PlayStatus::USUAL
        }
    }
}
