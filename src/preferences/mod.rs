//! What a player chooses in the settings. The save stores it and `ui` obeys it,
//! so it lies under both.

mod buttons;
mod theme;

pub use buttons::Buttons;
pub use buttons::Mapping;
pub use theme::Theme;
