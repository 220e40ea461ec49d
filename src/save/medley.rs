//! The medley's best runs.

/// How long a medley is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    pub const fn name(self) -> &'static str {
        ["Short", "Medium", "Long"][self as usize]
    }

    /// A lap has a round of each game.
    pub const fn laps(self) -> usize {
        1 << self as usize
    }
}
