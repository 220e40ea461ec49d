//! A point that eases toward its target, for cursors and cameras.

#[derive(Clone, Copy)]
pub(crate) struct Glide {
    at: Option<(i32, i32)>,
}

impl Glide {
    /// A point that starts at its first target.
    pub const fn new() -> Self {
        Self { at: None }
    }

    /// Covers half of the way to `target`, and returns where that is.
    pub fn toward(&mut self, target: (i32, i32)) -> (i32, i32) {
        let halve = |at: i32, target: i32| target - (target - at) / 2;
        let at = self
            .at
            .map_or(target, |at| (halve(at.0, target.0), halve(at.1, target.1)));
        self.at = Some(at);
        at
    }
}
