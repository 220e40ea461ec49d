//! The controls that screens are built from.

mod dialog;
mod glide;
mod keyboard;
mod list;
mod menu;
mod step;

pub(crate) use dialog::{Answer, Dialog};
pub(crate) use glide::Glide;
pub(crate) use keyboard::{Key, Keyboard, Keys};
pub(crate) use list::List;
pub(crate) use menu::{Menu, MenuEvent, ROW_HEIGHT, Rows};
pub(crate) use step::Step;

/// The index `step` on from `index` among `count`, wrapping at both ends.
pub(crate) fn wrap(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// The value `step` on from `value` in `all`, wrapping at both ends.
pub(crate) fn cycle<T: Copy + PartialEq>(all: &[T], value: T, step: i32) -> T {
    let index = all.iter().position(|&other| other == value).unwrap_or(0);
    all.get(wrap(index, step, all.len()))
        .copied()
        .unwrap_or(value)
}
