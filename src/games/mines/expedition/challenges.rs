//! The challenges, which lead from Beginner to Expert.

use core::fmt::{self, Display};

use quadrille_rules::mines::{Difficulty, Score, Style, Time};

pub(crate) struct Challenge {
    /// From 101, clear of the puzzles'.
    pub id: u8,
    pub name: &'static str,
    pub difficulty: Difficulty,
    pub style: Style,
    pub aim: Aim,
    /// What each star takes, in the aim's unit.
    marks: [u16; 3],
    /// The marks as times, if they are. Every frame of play looks at them.
    limits: Option<[Time; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Under so many seconds.
    Time,
    /// The same, with no flag to be had.
    Flagless,
    /// At least so many percent.
    Efficiency,
    /// So many wins in a row.
    Run,
}

const fn challenge(
    id: u8,
    name: &'static str,
    (difficulty, style): (Difficulty, Style),
    aim: Aim,
    marks: [u16; 3],
) -> Challenge {
    Challenge {
        id,
        name,
        difficulty,
        style,
        aim,
        marks,
        limits: match (aim, marks) {
            (Aim::Time | Aim::Flagless, [one, two, three]) => Some([
                Time::of_seconds(one),
                Time::of_seconds(two),
                Time::of_seconds(three),
            ]),
            _ => None,
        },
    }
}

/// Three for each region.
#[rustfmt::skip]
pub(super) const CHALLENGES: [Challenge; 18] = {
    use Aim::{Efficiency, Flagless, Run, Time};
    use Difficulty::{Beginner, Expert, Intermediate};
    use Style::{Gentle, Standard, Tricky};
    [
        challenge(101, "Morning Stroll",  (Beginner, Gentle),       Time,       [180, 90, 50]),
        challenge(102, "Stile by Stile",  (Beginner, Gentle),       Run,        [2, 3, 4]),
        challenge(103, "Empty Pockets",   (Beginner, Gentle),       Flagless,   [180, 90, 50]),
        challenge(104, "Light Tread",     (Beginner, Standard),     Efficiency, [55, 75, 95]),
        challenge(105, "Before the Mist", (Beginner, Standard),     Time,       [90, 55, 35]),
        challenge(106, "Stepping Stones", (Beginner, Tricky),       Run,        [2, 3, 5]),
        challenge(107, "The Long Ledge",  (Intermediate, Gentle),   Time,       [480, 300, 180]),
        challenge(108, "No Rope",         (Beginner, Tricky),       Flagless,   [180, 100, 60]),
        challenge(109, "Short Rations",   (Intermediate, Gentle),   Efficiency, [55, 75, 95]),
        challenge(110, "Double Shift",    (Intermediate, Standard), Run,        [2, 3, 4]),
        challenge(111, "Lamps Out",       (Intermediate, Standard), Flagless,   [480, 300, 180]),
        challenge(112, "The Whistle",     (Intermediate, Standard), Time,       [300, 200, 135]),
        challenge(113, "Thin Air",        (Intermediate, Tricky),   Efficiency, [65, 85, 100]),
        challenge(114, "Base Camp",       (Expert, Gentle),         Time,       [1200, 720, 480]),
        challenge(115, "Whiteout",        (Intermediate, Tricky),   Flagless,   [420, 270, 170]),
        challenge(116, "Dead Reckoning",  (Expert, Standard),       Efficiency, [60, 80, 95]),
        challenge(117, "Night Watch",     (Expert, Standard),       Run,        [1, 2, 3]),
        challenge(118, "Before Dawn",     (Expert, Tricky),         Time,       [900, 600, 400]),
    ]
};

impl Challenge {
    /// The stars for an unaided win, which was the last of `run` in a row.
    pub fn stars(&self, score: &Score, run: u8) -> u8 {
        let is_met = |&&mark: &&u16| match self.aim {
            Aim::Time | Aim::Flagless => score.time < Time::of_seconds(mark),
            Aim::Efficiency => score.efficiency().0 >= mark.into(),
            Aim::Run => mark <= run.into(),
        };
        self.marks.iter().filter(is_met).count() as u8
    }

    /// The next limit that a clock which reads `now` will pass, and the stars that it is for.
    pub fn limit(&self, now: Time) -> Option<(u8, Time)> {
        let limits = self.limits.as_ref()?;
        let index = limits.iter().rposition(|&limit| now < limit)?;
        Some((index as u8 + 1, limits[index]))
    }

    /// What `stars` take, from 1 to 3, in a word: `1:30`, `75%` or `3`.
    pub fn mark(&self, stars: u8) -> impl Display {
        let (aim, mark) = (self.aim, self.marks[usize::from(stars.clamp(1, 3)) - 1]);
        fmt::from_fn(move |f| match aim {
            Aim::Time | Aim::Flagless => Time::of_seconds(mark).whole_seconds().fmt(f),
            Aim::Efficiency => write!(f, "{mark}%"),
            Aim::Run => mark.fmt(f),
        })
    }

    /// The same in a phrase: `under 1:30`.
    pub fn goal(&self, stars: u8) -> impl Display {
        let (aim, mark) = (self.aim, self.mark(stars));
        fmt::from_fn(move |f| match aim {
            Aim::Time | Aim::Flagless => write!(f, "under {mark}"),
            Aim::Efficiency => write!(f, "{mark} or more"),
            Aim::Run => write!(f, "{mark} in a row"),
        })
    }
}

impl Aim {
    pub fn name(self) -> &'static str {
        match self {
            Self::Time => "Against the clock",
            Self::Flagless => "Without flags",
            Self::Efficiency => "For efficiency",
            Self::Run => "Win after win",
        }
    }

    /// What is said before play, in two lines.
    pub fn advice(self) -> &'static str {
        match self {
            Self::Time => {
                "Clear it against the clock. `primary` on a number that has its flags opens the rest."
            }
            Self::Flagless => {
                "Clear it against the clock, with no flags: keep the mines in your head."
            }
            Self::Efficiency => {
                "Clear it in few presses. Flag only where a chord will then open several cells."
            }
            Self::Run => "Clear one board after another. A loss, a hint or giving up ends the run.",
        }
    }
}
