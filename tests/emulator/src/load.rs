//! How busy the CPU was.

use std::fmt;

/// The cycles in one frame.
pub const FRAME_CYCLES: u32 = 280_896;

/// The frames that the console has for starting up, none of which counts as late.
pub(crate) const BOOT_FRAMES: usize = 30;

/// `cycles` as a share of one frame.
pub fn percent(cycles: u32) -> f64 {
    100.0 * f64::from(cycles) / f64::from(FRAME_CYCLES)
}

pub(crate) fn is_late(cycles: u32) -> bool {
    percent(cycles) > 99.0
}

/// The spread of a number of cycle counts.
pub struct Load(Vec<u32>);

impl Load {
    /// Sorts the counts.
    pub fn of(cycles: impl IntoIterator<Item = u32>) -> Self {
        let mut cycles: Vec<_> = cycles.into_iter().collect();
        cycles.sort_unstable();
        Self(cycles)
    }

    /// The least count that `rank` percent of them do not exceed, or 0 if there are none.
    pub fn percentile(&self, rank: usize) -> u32 {
        let index = (self.0.len() * rank).div_ceil(100).saturating_sub(1);
        self.0.get(index).copied().unwrap_or(0)
    }

    /// How many counts there are.
    pub fn frames(&self) -> usize {
        self.0.len()
    }

    /// How many of them are over 99% of a frame.
    pub fn late(&self) -> usize {
        self.0.iter().filter(|&&cycles| is_late(cycles)).count()
    }
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [median, high, worst] = [50, 99, 100].map(|rank| percent(self.percentile(rank)));
        write!(
            f,
            "{:6} frames, median {median:4.1}%, 99th percentile {high:4.1}%, worst {worst:5.1}%, {} late",
            self.frames(),
            self.late()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_by_nearest_rank() {
        let load = Load::of((1..=200).rev());
        assert_eq!(
            [0, 50, 99, 100].map(|rank| load.percentile(rank)),
            [1, 100, 198, 200]
        );
    }

    #[test]
    fn a_frame_is_late_above_99_percent() {
        assert_eq!(Load::of([278_087, 278_088]).late(), 1);
    }
}
