//! The times to aim for, and the boards that are too easy to count.

use super::{Difficulty, Time};
use crate::Medal;

impl Medal {
    /// The time to come in under. Gold allows about 0.6 seconds for each press
    /// that an efficient player needs on a D-pad.
    pub fn limit(self, difficulty: Difficulty) -> Option<Time> {
        let seconds = match difficulty {
            Difficulty::Beginner => [60, 35, 20],
            Difficulty::Intermediate => [240, 135, 80],
            Difficulty::Expert => [600, 360, 220],
            Difficulty::Custom => return None,
        };
        seconds.get(self as usize).copied().map(Time::of_seconds)
    }

    /// The best that `time` earns.
    pub fn earned(difficulty: Difficulty, time: Option<Time>) -> Option<Self> {
        let time = Some(time?);
        Self::FOR_TIME
            .into_iter()
            .rfind(|it| time < it.limit(difficulty))
    }

    /// The [next](Self::next) medal with its limit, or the gold one once that is won.
    pub fn aim(difficulty: Difficulty, best: Option<Time>) -> Option<(Self, Option<Time>)> {
        match Self::next(difficulty, best) {
            Some((medal, limit)) => Some((medal, Some(limit))),
            None => Self::earned(difficulty, best).map(|medal| (medal, None)),
        }
    }

    /// The first that `best` has not earned, with its limit.
    pub fn next(difficulty: Difficulty, best: Option<Time>) -> Option<(Self, Time)> {
        let earned = Self::earned(difficulty, best);
        let next = Self::FOR_TIME.into_iter().find(|&it| Some(it) > earned)?;
        Some((next, next.limit(difficulty)?))
    }
}

impl Difficulty {
    /// The lowest 3BV on which a record can be set. Below it, the deal did the work.
    pub const fn least_three_bv(self) -> Option<u16> {
        match self {
            Self::Beginner => Some(6),
            Self::Intermediate => Some(30),
            Self::Expert => Some(100),
            Self::Custom => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_medal_is_for_a_clock_that_reads_under_its_limit() {
        let board = Difficulty::Beginner;
        let (medal, limit) = Medal::next(board, None).unwrap();
        assert_eq!((medal, limit.seconds()), (Medal::Bronze, 60));
        for seconds in 1..=600 {
            let frame = Time::of_seconds(seconds);
            let before = Time(frame.0 - 1).seconds();
            assert_eq!(
                (before + 1, frame.seconds()),
                (seconds.into(), seconds.into())
            );
        }
        let just_under = Time(limit.0 - 1);
        assert_eq!(just_under.seconds(), 59);
        assert_eq!(Medal::earned(board, Some(limit)), None);
        assert_eq!(Medal::earned(board, Some(just_under)), Some(Medal::Bronze));
        assert_eq!(
            Medal::next(board, Some(just_under)).unwrap().0,
            Medal::Silver
        );
        assert_eq!(Medal::next(board, Some(Time(1))), None);
        assert_eq!(Medal::earned(Difficulty::Custom, Some(Time(1))), None);
    }
}
