//! Totals and records, for each difficulty and style of board.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::REGION;
use crate::save::{Index, Record, Save, Slots};
use quadrille_rules::mines::{Difficulty, Hundredths, Score, Standing, Style, Time};

pub(crate) const BEST_TIMES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Statistics {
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
    /// Every table's index.
    pub fn all() -> impl Iterator<Item = (Difficulty, Style)> {
        Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| Style::ALL.map(|style| (difficulty, style)))
    }

    /// Custom boards cannot be compared, and Gentle and Tricky are for practice.
    pub fn has_records(difficulty: Difficulty, style: Style) -> bool {
        difficulty != Difficulty::Custom && matches!(style, Style::Standard | Style::Classic)
    }

    /// Counts a finished game in its table.
    pub fn record(save: &mut Save, score: &Score) -> Records {
        let difficulty = Difficulty::of(score.size);
        let mut table = save
            .get_at::<Self>((difficulty, score.style))
            .unwrap_or_default();
        let records = table.add(score, Self::has_records(difficulty, score.style));
        save.put_at((difficulty, score.style), &table);
        records
    }

    pub fn win_percent(&self) -> u32 {
        let (wins, games) = (u32::from(self.wins), u32::from(self.games));
        (wins * 100 + games / 2).checked_div(games).unwrap_or(0)
    }

    fn add(&mut self, score: &Score, has_records: bool) -> Records {
        if score.standing.is_counted() && self.games < u16::MAX {
            self.games += 1;
            self.wins += u16::from(score.is_won());
            self.streak = match (score.is_won(), score.standing) {
                (false, _) => 0,
                (true, Standing::Ranked) => self.streak + 1,
                (true, _) => self.streak,
            };
            self.best_streak = self.best_streak.max(self.streak);
        }
        if !(has_records && score.is_won() && score.standing == Standing::Ranked) {
            return Records::default();
        }
        let place = self.times.partition_point(|&time| time <= score.time);
        if place < BEST_TIMES {
            self.times.truncate(BEST_TIMES - 1);
        }
        let speed = score.speed().unwrap_or_default();
        let records = Records {
            place: self.times.insert(place, score.time).ok().map(|()| place),
            speed: speed > self.best_speed,
            efficiency: score.efficiency() > self.best_efficiency,
        };
        self.best_speed = self.best_speed.max(speed);
        self.best_efficiency = self.best_efficiency.max(score.efficiency());
        records
    }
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
