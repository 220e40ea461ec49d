//! The latest wins on each standard board, and the best without flags.

use heapless::Vec;
use serde::{Deserialize, Serialize};

use super::{BEST_TIMES, REGION};
use crate::save::{Record, Save, Slots};
use quadrille_rules::mines::{Difficulty, Score, Style, Time};

const RECENT_WINS: usize = 5;

/// Only a win that [can set records](Score::can_set_records) is in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Form {
    /// Oldest first.
    pub recent: Vec<Time, RECENT_WINS>,
    /// Best first.
    pub flagless: Vec<Time, BEST_TIMES>,
}

impl Form {
    pub fn of(save: &Save, index: (Difficulty, Style)) -> Self {
        match index.0 {
            Difficulty::Custom => Self::default(),
            _ => save.get_at(index).unwrap_or_default(),
        }
    }

    pub(super) fn add(save: &mut Save, score: &Score, is_flagless: bool) {
        let index = (Difficulty::of(score.size), score.style);
        let mut form = Self::of(save, index);
        if form.recent.is_full() {
            form.recent.remove(0);
        }
        form.recent.extend([score.time]);
        if is_flagless {
            super::statistics::place_among(&mut form.flagless, score.time);
        }
        save.put_at(index, &form);
    }

    /// The mean of the last five wins, once there are five.
    pub fn average(&self) -> Option<Time> {
        let sum: u32 = self.recent.iter().map(|time| time.0).sum();
        self.recent
            .is_full()
            .then(|| Time(sum / RECENT_WINS as u32))
    }
}

impl Record for Form {
    type Index = (Difficulty, Style);

    const SLOTS: Slots = REGION.slots(7, (Difficulty::ALL.len() - 1) * Style::ALL.len(), 42);

    fn is_valid(&self) -> bool {
        let mut times = self.recent.iter().chain(&self.flagless);
        self.flagless.is_sorted() && times.all(|&time| time <= Time::LONGEST)
    }
}
