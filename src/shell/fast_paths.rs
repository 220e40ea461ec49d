//! Lets the ROM run its own copies of the hottest loops.

use core::any::Any;

use crate::ui::Band;

/// The core's hottest loops, as function pointers.
///
/// Each does just what the core's own does. The ROM passes in copies compiled as
/// ARM code and placed in fast RAM, which the core cannot ask for without
/// unsafe code and knowledge of the console.
#[derive(Clone, Copy)]
pub struct FastPaths {
    /// [`Band::paint`].
    pub paint: fn(&mut Band),
    /// The games' loops. Each is an `fn(&mut T)`, and is known by its `T`.
    pub games: &'static [&'static dyn Any],
}

impl FastPaths {
    /// The loops as the core itself has them.
    pub const PORTABLE: Self = Self {
        paint: |band| band.paint(),
        games: &[],
    };

    /// The ROM's copy of a game's loop, or else the loop itself.
    pub(crate) fn or<T: 'static>(&self, portable: fn(&mut T)) -> fn(&mut T) {
        let mut copies = self.games.iter();
        *copies
            .find_map(|copy| copy.downcast_ref())
            .unwrap_or(&portable)
    }
}
