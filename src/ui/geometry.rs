//! Rectangles on the screen, in pixels.

/// The screen's width in pixels.
pub const WIDTH: i32 = 240;
/// The screen's height in pixels.
pub const HEIGHT: i32 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    #[cfg(test)]
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    #[inline(always)]
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    #[inline(always)]
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre_x(self) -> i32 {
        self.x + self.width / 2
    }

    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    pub const fn inset(self, x: i32, y: i32) -> Self {
        Self::new(
            self.x + x,
            self.y + y,
            self.width - 2 * x,
            self.height - 2 * y,
        )
    }
}
