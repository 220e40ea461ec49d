//! Changes that the D-pad steers until they are confirmed: a fuse, the board's
//! size, and a slide of everything on it.

use quadrille_rules::craters::{Cell, Level, MAX_FUSE, MAX_HEIGHT, MAX_WIDTH};

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Fuse(Cell, u8),
    Size(u8, u8),
    /// How far right and down everything has moved, wrapping at the edges.
    Slide(u8, u8),
}

/// Each step starts again from the level as it was, so shrinking a board too
/// far and growing it back loses nothing.
pub(super) struct Adjustment {
    pub before: Level,
    pub setting: Setting,
}

impl Adjustment {
    /// Moves the setting by a step of the D-pad, and returns the level that it gives.
    pub fn steer(&mut self, (across, down): (i32, i32)) -> Level {
        let clamp =
            |value: u8, step: i32, most: u8| (i32::from(value) + step).clamp(1, most.into()) as u8;
        let mut level = self.before.clone();
        match &mut self.setting {
            Setting::Fuse(cell, fuse) => {
                *fuse = clamp(*fuse, 10 * across - down, MAX_FUSE);
                level.set_bomb(*cell, *fuse).ok();
            }
            Setting::Size(width, height) => {
                (*width, *height) = (
                    clamp(*width, across, MAX_WIDTH),
                    clamp(*height, down, MAX_HEIGHT),
                );
                level.resize(*width, *height);
            }
            Setting::Slide(right, lower) => {
                *right = wrapped(*right, across, level.board().width());
                *lower = wrapped(*lower, down, level.board().height());
                level.slide(*right, *lower);
            }
        }
        level
    }
}

/// `value + step` in `0..limit`, for a step of less than a lap. It spares a division.
pub(super) fn wrapped(value: u8, step: i32, limit: u8) -> u8 {
    match (i32::from(value) + step, i32::from(limit)) {
        (sum, limit) if sum < 0 => (sum + limit) as u8,
        (sum, limit) if sum >= limit => (sum - limit) as u8,
        (sum, _) => sum as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::shelf::tests::largest;
    use quadrille_rules::random::Random;
    use quadrille_rules::testing::craters::level;
    use quadrille_rules::testing::craters::random_level;

    #[test]
    fn a_slide_wraps_and_carries_the_start_the_flag_and_the_fuses() {
        let before = level("fuses: 3 7/@.B/B*F");
        let mut slide = Adjustment {
            before,
            setting: Setting::Slide(0, 0),
        };
        assert_eq!(slide.steer((1, -1)), level("fuses: 7 3/FB*/B@."));
    }

    #[test]
    fn sliding_keeps_all_sixteen_bombs_and_sliding_back_keeps_the_proof() {
        let mut slide = Adjustment {
            before: largest(0),
            setting: Setting::Slide(0, 0),
        };
        let moved = slide.steer((0, 1));
        assert_eq!((moved.board().bombs().len(), moved.best), (16, None));
        assert_eq!(slide.steer((0, -1)), largest(0));
    }

    #[test]
    fn a_slide_moves_every_cell_of_a_board_of_any_width() {
        for width in 2..=MAX_WIDTH {
            let before = random_level(&mut Random::new(1), width, 5);
            let mut after = before.clone();
            after.slide(width - 1, 2);
            for cell in before.board().cells() {
                let moved = Cell::new((cell.x() + width - 1) % width, (cell.y() + 2) % 5);
                assert_eq!(after.board().tile(moved), before.board().tile(cell));
                assert_eq!(after.board().fuse(moved), before.board().fuse(cell));
            }
            assert_eq!(Level::unpack(&after.pack()), Some(after));
        }
    }
}
