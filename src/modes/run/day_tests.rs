//! The rounds that dates have.

use std::thread;

use quadrille_rules::{Day, Time};

use super::tests::play;
use super::{Length, Run};
use crate::modes::medley::BOT_SECONDS;

fn run_of(day: Day) -> Run {
    Run::medley(Length::Day, day.number() as u32)
}

/// The bot's presses go by every cell of a round's board and every piece of its food.
#[test]
fn these_dates_keep_their_rounds() {
    let dates = [
        "2026-01-01",
        "2027-01-31",
        "2028-02-29",
        "2031-07-14",
        "2050-10-12",
        "2064-05-02",
        "2099-12-26",
    ];
    let line = |date: &str| {
        let rounds = play(run_of(date.parse().unwrap()), 4);
        let rounds = rounds
            .iter()
            .map(|(presses, time)| format!("  {presses:08x} in {time}\n"));
        format!("{date}\n{}", String::from_iter(rounds))
    };
    let found = String::from_iter(dates.map(line));
    assert!(
        found == include_str!("../../../tests/fixtures/calendar/days.txt"),
        "\n{found}"
    );
}

/// `docs/medley.md` gives this method.
#[test]
fn the_days_medal_times_follow_from_a_faultless_players_and_rise_through_the_week() {
    let of_weekday = |weekday: i32| {
        let days = (0..21).map(|week| Day::clamped(4 + weekday + 7 * week));
        let runs = Vec::from_iter(days.map(|day| play(run_of(day), 15)));
        [0, 1, 2, 3].map(|round| {
            let mut times = Vec::from_iter(runs.iter().map(|run| run[round].1));
            times.sort();
            Time(times[10].0 + 30).seconds() as u8
        })
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(of_weekday), BOT_SECONDS);
    assert!(BOT_SECONDS.is_sorted_by(|a, b| a.iter().sum::<u8>() < b.iter().sum()));
}

#[test]
#[ignore = "./x prove"]
fn every_round_of_ten_years_is_won() {
    thread::scope(|scope| {
        for first in 0..4 {
            let days = (first..=4017).step_by(4).map(Day::clamped);
            scope.spawn(|| days.for_each(|day| _ = play(run_of(day), 2)));
        }
    });
}
