//! Themes, and the colour roles that screens draw with.

use serde::{Deserialize, Serialize};

/// A column of every palette in `gfx/`. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Theme {
    Light,
    Dark,
    /// For the original screen, on which the darker half of all colours is black.
    Unlit,
    ColourBlind,
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Unlit, Self::ColourBlind];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Light => "Light",
            Self::Dark => "Dark",
            Self::Unlit => "Unlit screen",
            Self::ColourBlind => "Colour-blind",
        }
    }
}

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
