//! The medals. Each game says, beside its own rules, what earns them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

impl Medal {
    pub const ALL: [Self; 4] = [Self::Bronze, Self::Silver, Self::Gold, Self::Diamond];
    /// Those that are won against a clock.
    pub const FOR_TIME: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub const fn name(self) -> &'static str {
        ["Bronze", "Silver", "Gold", "Diamond"][self as usize]
    }
}
