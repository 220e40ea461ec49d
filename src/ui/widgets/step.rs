//! One change of an option.

use core::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// 1 or -1, or ten times that with L and R on a number.
    pub by: i32,
    /// Whether a held button made it. That stops at the limit, where a press goes round.
    pub is_held: bool,
}

impl Step {
    /// The number that this step makes of `value`.
    pub fn within(self, range: RangeInclusive<i32>, value: i32) -> i32 {
        let (least, most) = range.into_inner();
        match self.by {
            1 if value == most && !self.is_held => least,
            -1 if value == least && !self.is_held => most,
            by => (value + by).clamp(least, most),
        }
    }

    /// The one of `all` that this step makes of `value`.
    pub fn among<T: Copy + PartialEq>(self, all: &[T], value: T) -> T {
        let index = all.iter().position(|&other| other == value).unwrap_or(0);
        all[self.within(0..=all.len() as i32 - 1, index as i32) as usize]
    }
}
