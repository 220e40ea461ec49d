//! The core of Quadrille, a Game Boy Advance cartridge of four grid games.
//!
//! The whole cartridge is a pure function of button presses. [`App`] holds the
//! menus, the games, the editor and the saves, and turns each frame's
//! [`Buttons`] into a [`Frame`] of changes to the picture and the sound. It
//! needs no heap, no clock and no hardware, so a desktop can play all of it:
//!
//! ```
//! use quadrille::save::STORAGE_SIZE;
//! use quadrille::{App, Buttons, Event, FastPaths};
//!
//! let mut memory = [0xff; STORAGE_SIZE];
//! let mut app = App::new(FastPaths::PORTABLE);
//! app.power_on(&mut memory);
//! let frame = app.update(Buttons::NONE, &mut memory);
//! assert_eq!(frame.events(), [Event::Screen("home")]);
//! ```
//!
//! # Layers
//!
//! Each uses only those below it.
//!
//! | module | job |
//! |---|---|
//! | `app` | [`App`]: home, the settings, and the way between screens |
//! | `modes` | the medley, link play and the trophy room |
//! | `games` | a folder for each game: its screens, records, trophies and built-in levels |
//! | `shell` | what every game gets: its menu, pause, result and level map |
//! | [`save`] | the store of records behind [`save::Storage`] |
//! | `link` | packets, the lobby and lockstep, for play over a cable |
//! | `ui` | input, the canvas, widgets and the art |
//! | `preferences`, `cost` | the buttons and themes that a player chooses among; what work costs in cycles |
//!
//! Under them all is the crate `quadrille-rules`, of which [`craters`] and
//! [`mines`] are the public part.

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod app;
pub mod cost;
pub mod craters;
// Only the records in these are public, and their parts are named for what they are.
#[allow(missing_docs)]
mod games;
mod link;
pub mod mines;
#[allow(missing_docs)]
mod modes;
#[allow(missing_docs)]
mod preferences;
pub mod records;
pub mod save;
#[allow(missing_docs)]
mod shell;
#[cfg(test)]
mod testing;
mod ui;

pub use app::App;
pub use games::craters::my_levels::{SHELF_SIZE, ShelfFull};
pub use games::craters::portrait::Portrait;
pub use link::Cable;
pub use preferences::Buttons;
pub use shell::{CodeKind, CodeOnScreen, FastPaths, Platform, Refusal, Site};
pub use ui::frame::{
    BackdropRow, BoardTile, Colours, Event, Frame, InterfaceTile, Sound, Sprite, Tile, View, tiles,
};
pub use ui::{Band, Cue, Monitor, Tune, draw_crash};
