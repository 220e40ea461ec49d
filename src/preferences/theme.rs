//! The sets of colours to choose among.

use serde::{Deserialize, Serialize};

/// A column of every palette in `gfx/`. Saves store the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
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
