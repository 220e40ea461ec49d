//! Totals and records, for each difficulty and style of board.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{CustomBest, Form, Latest, REGION};
use crate::save::{Index, Record, Save, Slots};
use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, Hundredths, Score, Size, Standing, Style, Time};

pub(crate) const BEST_TIMES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statistics {
    /// Counting stops at 65,535 games.
    pub games: u16,
    pub wins: u16,
    pub streak: u16,
    pub best_streak: u16,
    /// Best first.
    pub times: Vec<Time, BEST_TIMES>,
    pub best_speed: Hundredths,
    pub best_efficiency: Hundredths,
}

/// What a game improved on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records {
    /// Its place among the best times, from 0.
    pub place: Option<usize>,
    pub speed: bool,
    pub efficiency: bool,
    /// A medal that it was the first to earn, and the best time now.
    pub medal: Option<Medal>,
    pub best: Option<Time>,
    /// Whether it counted as a win without flags.
    pub is_flagless: bool,
}

impl Records {
    pub fn is_best_time(self) -> bool {
        self.place == Some(0)
    }

    pub fn any(self) -> bool {
        self.is_best_time() || self.speed || self.efficiency
    }
}

impl Statistics {
    /// The best time that `save` has for a kind of board.
    pub fn best_time(save: &Save, difficulty: Difficulty, style: Style) -> Option<Time> {
        save.get_at::<Self>((difficulty, style))?
            .times
            .first()
            .copied()
    }

    /// The same for any size, custom ones too.
    pub(crate) fn best_on(save: &Save, size: Size, style: Style) -> Option<Time> {
        match Difficulty::of(size) {
            Difficulty::Custom => CustomBest::time(save, size, style),
            standard => Self::best_time(save, standard, style),
        }
    }

    /// Every table's index.
    pub fn all() -> impl Iterator<Item = (Difficulty, Style)> {
        Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| Style::ALL.map(|style| (difficulty, style)))
    }

    /// Counts a finished game in its table.
    pub(crate) fn record(save: &mut Save, score: &Score, is_flagless: bool) -> Records {
        let index = (Difficulty::of(score.size), score.style);
        let mut table = save.get_at::<Self>(index).unwrap_or_default();
        table.count(score.is_won(), score.standing);
        let mut records = Records::default();
        if score.can_set_records() {
            records = table.rank(score);
            records.is_flagless = is_flagless;
            Form::add(save, score, is_flagless);
        } else if index.0 == Difficulty::Custom && score.is_unaided_win() {
            records.place = CustomBest::record(save, score).then_some(0);
        }
        save.put_at(index, &table);
        records
    }

    /// Counts the unfinished game in the save as played and not won.
    pub fn abandon_latest(save: &mut Save) {
        let Some((size, style, standing)) =
            save.get::<Latest>().and_then(|it| it.record_at_stake())
        else {
            return;
        };
        let index = (Difficulty::of(size), style);
        let mut table = save.get_at::<Self>(index).unwrap_or_default();
        table.count(false, standing);
        save.put_at(index, &table);
    }

    pub fn win_percent(&self) -> u32 {
        let (wins, games) = (u32::from(self.wins), u32::from(self.games));
        (wins * 100 + games / 2).checked_div(games).unwrap_or(0)
    }

    fn count(&mut self, is_won: bool, standing: Standing) {
        if standing.is_counted() && self.games < u16::MAX {
            self.games += 1;
            self.wins += u16::from(is_won);
            self.streak = match (is_won, standing) {
                (false, _) => 0,
                (true, Standing::Ranked) => self.streak + 1,
                (true, _) => self.streak,
            };
            self.best_streak = self.best_streak.max(self.streak);
        }
    }

    fn rank(&mut self, score: &Score) -> Records {
        let medal = |time| Medal::earned(Difficulty::of(score.size), time);
        let held = medal(self.times.first().copied());
        let speed = score.speed().unwrap_or_default();
        let records = Records {
            place: place_among(&mut self.times, score.time),
            speed: speed > self.best_speed,
            efficiency: score.efficiency() > self.best_efficiency,
            medal: medal(Some(score.time)).filter(|&medal| Some(medal) > held),
            best: self.times.first().copied(),
            is_flagless: false,
        };
        self.best_speed = self.best_speed.max(speed);
        self.best_efficiency = self.best_efficiency.max(score.efficiency());
        records
    }
}

/// Adds `time` to the `best`, and returns its place, if it is good enough.
pub(super) fn place_among(best: &mut Vec<Time, BEST_TIMES>, time: Time) -> Option<usize> {
    let place = best.partition_point(|&it| it <= time);
    if place < BEST_TIMES {
        best.truncate(BEST_TIMES - 1);
    }
    best.insert(place, time).ok().map(|()| place)
}

impl Index for (Difficulty, Style) {
    fn number(self) -> usize {
        self.0 as usize * Style::ALL.len() + self.1 as usize
    }
}

impl Record for Statistics {
    type Index = (Difficulty, Style);

    const SLOTS: Slots = REGION.slots(1, Difficulty::ALL.len() * Style::ALL.len(), 40);

    fn is_valid(&self) -> bool {
        [self.streak, self.best_streak, self.wins, self.games].is_sorted()
            && self.times.is_sorted()
            && self.times.last() <= Some(&Time::LONGEST)
            && self.best_speed.max(self.best_efficiency) <= Hundredths::MOST
    }
}
