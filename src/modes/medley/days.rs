//! A day's run: its medal times, its one first try, its stamp and its result.

use core::fmt::{self, Display};

use quadrille_rules::{Day, Medal, Time};

use super::Medley;
use super::records::{Attempt, Bookmark, Code, Stamps};
use crate::save::Save;
use crate::shell::{CodeKind, CodeOnScreen, Context, Report};
use crate::ui::{Dialog, label};

/// The numbers of the calendar's trophies.
pub(crate) const FULL_WEEK: u8 = 42;
pub(crate) const FULL_MONTH: u8 = 43;

pub(super) static DAY: CodeKind = CodeKind {
    key: "day",
    noun: "day",
    form: "DATE",
    check: |text| text.parse::<Day>().map(drop).map_err(label),
};

/// The seconds that a faultless player takes over each round, from Monday on.
/// `docs/medley.md` has the method.
pub(crate) const BOT_SECONDS: [[u8; 4]; Day::WEEK] = [
    [11, 2, 8, 3],
    [13, 3, 13, 4],
    [15, 4, 13, 5],
    [18, 4, 20, 7],
    [22, 5, 16, 7],
    [26, 6, 14, 8],
    [25, 7, 22, 9],
];
/// What gold allows for each of those seconds, in quarters. A puzzle takes thought, and Snake does not wait for it.
const ALLOWANCES: [u16; 4] = [12, 20, 5, 20];

/// The most seconds of each round that keep pace for gold, or at twice as many for silver.
fn round_limits(day: Day, medal: Medal) -> impl Iterator<Item = u16> {
    let factor = if medal == Medal::Gold { 1 } else { 2 };
    let rounds = BOT_SECONDS[day.weekday()].into_iter().zip(ALLOWANCES);
    rounds.map(move |(seconds, quarters)| u16::from(seconds) * quarters / 4 * factor)
}

fn medal_for(time: Time, limit: impl Fn(Medal) -> Time) -> Medal {
    let mut better = [Medal::Gold, Medal::Silver].into_iter();
    better
        .find(|&it| time <= limit(it))
        .unwrap_or(Medal::Bronze)
}

pub(super) fn limit(day: Day, medal: Medal) -> Time {
    Time::of_seconds(round_limits(day, medal).sum::<u16>().next_multiple_of(5))
}

/// The times for gold and for silver, as they are shown.
pub(super) fn shown_limits(day: Day) -> [impl Display; 2] {
    [Medal::Gold, Medal::Silver].map(|medal| limit(day, medal).whole_seconds())
}

pub(super) fn is_unfinished(day: Day, save: &Save) -> bool {
    save.get::<Attempt>()
        .is_some_and(|it| it.code.day() == Some(day))
}

/// What to ask before `day` is played, if its stamp would have no room.
pub(super) fn ask_for_room(day: Day, save: &Save) -> Option<Dialog> {
    let [first, last] = Stamps::of(save).days_in_the_way(day)?;
    let unfinished = save
        .get::<Attempt>()
        .map_or("", |_| " Your unfinished run goes too.");
    let text =
        format_args!("Stamping this day clears the stamps from {first} to {last}.{unfinished}");
    Some(Dialog::question(
        "Calendar full",
        text,
        "Keep them",
        "Play it",
    ))
}

/// What a finished day did to the calendar.
#[derive(Clone, Copy)]
pub(super) struct Stamping {
    medal: Medal,
    fills_week: bool,
    fills_month: bool,
}

impl Medley {
    /// Only a day that has never been begun has a first try. That is saved with the run's start.
    pub(super) fn begin_day(&mut self, day: Day, cx: &mut Context) {
        let is_stamped = Stamps::of(&cx.save).on(day).is_some();
        let is_practice = is_stamped || Bookmark::is_begun(day, &cx.save);
        Bookmark::put(day, !is_stamped, &mut cx.save);
        self.begin(Attempt::new(Code::of_day(day), is_practice), cx);
    }

    pub(super) fn is_first_try(&self) -> bool {
        self.attempt.code.day().is_some() && !self.attempt.is_practice && !self.is_cut_off
    }

    pub(super) fn stamp(&mut self, day: Day, cx: &mut Context) {
        if Stamps::of(&cx.save).on(day).is_some() {
            return;
        }
        let medal = match self.is_first_try() {
            true => medal_for(self.run.clock(), |medal| limit(day, medal)),
            false => Medal::Bronze,
        };
        Stamps::add(day, medal, &mut cx.save);
        Bookmark::put(day, false, &mut cx.save);
        let [fills_week, fills_month] =
            [day.whole_week(), day.whole_month()].map(|days| Stamps::of(&cx.save).fill(days));
        for (is_earned, trophy) in [(fills_week, FULL_WEEK), (fills_month, FULL_MONTH)] {
            if is_earned {
                cx.award(trophy);
            }
        }
        self.stamping = Some(Stamping {
            medal,
            fills_week,
            fills_month,
        });
    }

    pub(super) fn day_result(&self, day: Day) -> Report {
        let title = self.stamping.map_or("Finished!", |_| "Stamped!");
        let mut report = Report::new(title, true);
        report.figure("Time", self.run.clock(), false);
        for medal in [Medal::Gold, Medal::Silver] {
            report.fact(medal.name(), limit(day, medal).whole_seconds());
        }
        report.figure("Losses", self.run.losses(), false);
        report.medal = self.stamping.map(|it| it.medal);
        let remark = match self.stamping {
            None => "Practice leaves the stamp as it is.",
            Some(it) if it.fills_month => "That fills the month!",
            Some(it) if it.fills_week => "That fills the week!",
            _ if self.is_cut_off => "The power went off in play, so it is bronze.",
            _ if self.attempt.is_practice => "It was not a first try, so it is bronze.",
            _ => "",
        };
        report.note = label(format_args!("{}, {day}\n{remark}", day.weekday_name()));
        report
    }

    /// How each round's time would rank by itself.
    pub(super) fn marks(&self, day: Day) -> impl Iterator<Item = Medal> {
        let splits = &self.attempt.splits;
        let starts = [&Time(0)].into_iter().chain(splits);
        let times = starts.zip(splits).map(|(start, end)| Time(end.0 - start.0));
        times.enumerate().map(move |(round, time)| {
            let limit = |medal| round_limits(day, medal).nth(round).unwrap_or(0);
            medal_for(time, |medal| Time::of_seconds(limit(medal)))
        })
    }

    /// Three lines that give nothing of the rounds away.
    pub(super) fn result_lines(&self, day: Day) -> impl Display {
        fmt::from_fn(move |f| {
            let rank = match self.stamping {
                Some(it) if self.is_first_try() => it.medal.name(),
                _ => "Practice",
            };
            writeln!(f, "Quadrille {day}\n{} {rank}", self.run.clock())?;
            let mut marks = self.marks(day);
            marks.try_for_each(|mark| f.write_str(["🥉", "🥈", "🥇"][mark as usize]))
        })
    }

    pub(super) fn day_code(&self, day: Day) -> CodeOnScreen {
        match self.is_won() {
            true => CodeOnScreen::Result(&DAY, label(day), label(self.result_lines(day))),
            false => CodeOnScreen::Shown(&DAY, label(day)),
        }
    }
}
