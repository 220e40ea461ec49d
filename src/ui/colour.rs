//! The colour roles that screens draw with.

/// A role in the `UI` palette, in that palette's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    /// A hole, through which the board shows.
    Clear,
    /// Text on `Paper` and `Shade`, as are `Muted`, `Good`, `Bad`, `Gold` and `Accent`.
    Ink,
    Muted,
    /// The inside of a window.
    Paper,
    /// An inset in a window.
    Shade,
    /// Outlines.
    Edge,
    /// The lit side of a bevel.
    Shine,
    /// The selection.
    Accent,
    OnAccent,
    /// The bars at the top and bottom of the screen.
    Bar,
    OnBar,
    Good,
    Bad,
    Gold,
    /// The same in every theme, as is `White`: QR codes need them.
    Black,
    White,
}

impl Colour {
    /// The ground and the ink of a choice's name.
    pub const fn of_choice(is_chosen: bool) -> (Self, Self) {
        match is_chosen {
            true => (Self::Accent, Self::OnAccent),
            false => (Self::Paper, Self::Ink),
        }
    }
}
