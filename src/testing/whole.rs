//! Checks that no frame is half drawn.

use crate::{App, Monitor};

/// Panics unless `monitor`, which has just been shown the app's last frame, has a whole interface.
///
/// Whenever any pixel of that layer changes, all of it must be what painting the
/// list afresh gives. Between changes it stays as it was checked.
pub(super) fn check(app: &App, monitor: &Monitor, screen: &str) {
    if !app.frame().interface().is_empty() {
        let whole = app.canvas().interface.tiles();
        let mut tiles = monitor.interface().iter().zip(&whole);
        if let Some(index) = tiles.position(|(shown, whole)| shown != whole) {
            let (x, y) = (index % 30 * 8, index / 30 * 8);
            panic!("on {screen}: the interface is half drawn at {x},{y}");
        }
    }
}
