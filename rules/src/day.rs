//! The dates of the calendar.

use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use chrono::{Datelike, Days, Months, NaiveDate};
use serde::{Deserialize, Serialize};

const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();
/// The first date is a Thursday.
const FIRST_WEEKDAY: u16 = 3;

/// A date from 2026 to 2099, as the days since the first. It is written `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u16);

impl Day {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(27_027);
    pub const WEEK: usize = 7;

    /// The day with this number, or the nearest.
    pub const fn clamped(number: i32) -> Self {
        Self(match number {
            ..0 => 0,
            _ if number > Self::LAST.0 as i32 => Self::LAST.0,
            _ => number as u16,
        })
    }

    /// The month and the day count from 1.
    pub fn of_date(year: i32, month: u32, day: u32) -> Result<Self, DateFault> {
        let date = NaiveDate::from_ymd_opt(year, month, day).ok_or(DateFault::NoSuchDay)?;
        let number = Self::number_of(date);
        let day = Self::clamped(number);
        (day.number() == number)
            .then_some(day)
            .ok_or(DateFault::OutOfRange)
    }

    fn number_of(date: NaiveDate) -> i32 {
        date.num_days_from_ce() - FIRST_DATE.num_days_from_ce()
    }

    fn date(self) -> NaiveDate {
        let date = FIRST_DATE.checked_add_days(Days::new(self.0.into()));
        date.unwrap_or(FIRST_DATE)
    }

    pub const fn number(self) -> i32 {
        self.0 as i32
    }

    /// From 0, for Monday.
    pub const fn weekday(self) -> usize {
        (self.0 as usize + FIRST_WEEKDAY as usize) % Self::WEEK
    }

    /// The Mondays since the first date.
    pub const fn week(self) -> usize {
        (self.0 as usize + FIRST_WEEKDAY as usize) / Self::WEEK
    }

    pub const fn weekday_name(self) -> &'static str {
        [
            "Monday",
            "Tuesday",
            "Wednesday",
            "Thursday",
            "Friday",
            "Saturday",
            "Sunday",
        ][self.weekday()]
    }

    /// The numbers of the days of its week that the calendar has.
    pub fn whole_week(self) -> Range<i32> {
        let monday = self.number() - self.weekday() as i32;
        monday.max(0)..(monday + Self::WEEK as i32).min(Self::LAST.number() + 1)
    }

    /// The numbers of the days of its month.
    pub fn whole_month(self) -> Range<i32> {
        let date = self.date();
        let first = self.number() - date.day0() as i32;
        first..first + i32::from(date.num_days_in_month())
    }

    /// The same day of another month, or that month's last. It stops at the calendar's ends.
    pub fn plus_months(self, months: i32) -> Self {
        let (date, count) = (self.date(), Months::new(months.unsigned_abs()));
        let moved = match months {
            ..0 => date.checked_sub_months(count),
            _ => date.checked_add_months(count),
        };
        Self::clamped(Self::number_of(moved.unwrap_or(date)))
    }

    /// Writes its month, as `January 2027`.
    pub fn month(self) -> impl fmt::Display {
        const NAMES: [&str; 12] = [
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December",
        ];
        let date = self.date();
        fmt::from_fn(move |f| write!(f, "{} {}", NAMES[date.month0() as usize], date.year()))
    }

    /// Of `count` things in rising order of difficulty, the one for this day. Each weekday
    /// has a seventh of them and goes through those in turn, so none returns for `count` days.
    pub const fn turn_among(self, count: usize) -> usize {
        let share = count / Self::WEEK;
        self.weekday() * share + self.week() % share
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let date = self.date();
        write!(f, "{}-{:02}-{:02}", date.year(), date.month(), date.day())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateFault {
    NotADate,
    NoSuchDay,
    OutOfRange,
}

impl fmt::Display for DateFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotADate => "a date is written as year, month and day, like 2027-01-31",
            Self::NoSuchDay => "there is no such day",
            Self::OutOfRange => "the calendar goes from 2026 to 2099",
        })
    }
}

/// It takes slashes or dots for the dashes, and a full stop after, as links in a sentence have.
impl FromStr for Day {
    type Err = DateFault;

    fn from_str(text: &str) -> Result<Self, DateFault> {
        let mut parts = text
            .trim()
            .trim_end_matches(['.', '/'])
            .split(['-', '/', '.']);
        let mut next = || parts.next().map(str::parse::<u16>);
        match [next(), next(), next(), next()] {
            [Some(Ok(year @ 100..)), Some(Ok(month)), Some(Ok(day)), None] => {
                Self::of_date(year.into(), month.into(), day.into())
            }
            _ => Err(DateFault::NotADate),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Day {
        text.parse().unwrap()
    }

    #[test]
    fn every_day_reads_back_and_knows_its_weekday_and_its_month() {
        assert_eq!(
            [day("2026-01-01"), day("2099-12-31")],
            [Day::FIRST, Day::LAST]
        );
        for it in (0..=Day::LAST.0).map(Day) {
            assert_eq!(day(&it.to_string()), it);
            assert_eq!(
                it.weekday() as u32,
                it.date().weekday().num_days_from_monday()
            );
            assert!(it.whole_month().contains(&it.number()));
            assert!(it.whole_week().contains(&it.number()));
        }
        assert_eq!(day("2028-02-10").whole_month().len(), 29);
        assert_eq!(Day::FIRST.whole_week(), 0..4);
    }

    #[test]
    fn no_thing_returns_until_all_have_had_their_turn() {
        for count in [63, 70] {
            let turns = Vec::from_iter((0..=Day::LAST.0).map(|it| Day(it).turn_among(count)));
            let returns = |days: &[usize]| days[1..].contains(&days[0]);
            assert!(!turns.windows(count).any(returns) && turns.iter().all(|&it| it < count));
        }
    }

    #[test]
    fn a_month_on_keeps_the_day_where_it_can() {
        assert_eq!(day("2027-01-31").plus_months(1), day("2027-02-28"));
        assert_eq!(day("2027-01-15").plus_months(-12), day("2026-01-15"));
        assert_eq!(day("2026-01-15").plus_months(-1), Day::FIRST);
    }

    #[test]
    fn a_date_is_read_as_people_write_it_or_refused_with_the_cause() {
        for text in ["2027-1-5", " 2027/01/05\n", "2027-01-05."] {
            assert_eq!(text.parse(), Day::of_date(2027, 1, 5));
        }
        for (text, fault) in [
            ("", DateFault::NotADate),
            ("05-01-27", DateFault::NotADate),
            ("05/01/2027", DateFault::NotADate),
            ("2027-01-05-1", DateFault::NotADate),
            ("2027-02-29", DateFault::NoSuchDay),
            ("2025-12-31", DateFault::OutOfRange),
            ("2100-01-01", DateFault::OutOfRange),
        ] {
            assert_eq!(text.parse::<Day>(), Err(fault), "{text}");
        }
    }
}
