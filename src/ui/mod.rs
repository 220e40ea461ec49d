//! What screens share: input, the canvas and its layers, widgets and sound.
//!
//! Nothing here knows any game. Screens describe what they want to show, and
//! the [`canvas`] turns that into a [`frame::Frame`] of changes small enough for
//! the console to apply in time.

pub(crate) mod art;
pub(crate) mod canvas;
mod colour;
#[cfg(test)]
mod contrast;
mod d_pad;
pub(crate) mod frame;
mod geometry;
mod input;
mod interface;
mod monitor;
mod picture;
pub(crate) mod qr;
mod scene;
mod sound;
mod sprite_look;
mod widgets;

pub(crate) use colour::Colour;
pub(crate) use frame::{BackdropRow, Event, Sound};
pub(crate) use geometry::{HEIGHT, Rect, WIDTH};
pub(crate) use input::{Action, Combination, Input, Repeat};
pub(crate) use interface::{BOTTOM_BAR, Interface, Label, Style, TOP_BAR, label};
pub use interface::{Band, draw_crash};
pub use monitor::Monitor;
pub(crate) use picture::{Palette, Picture};
pub(crate) use scene::{Effects, Grid, Scene};
pub use sound::{Cue, Tune};
pub(crate) use widgets::{
    Answer, Dialog, Glide, Key, Keyboard, Keys, List, Menu, MenuEvent, ROW_HEIGHT, Rows, Step,
    cycle, wrap,
};
