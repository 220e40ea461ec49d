//! Lamps: the smallest whole game, to read first and to copy.
//!
//! Pressing a lamp flips it and its neighbours, and all must go out. The tests
//! plug it in beside the other four. It is not in the ROM: `docs/architecture.md` says how to put a copy there.
//!
//! | file | job |
//! |---|---|
//! | `rules.rs` | the game itself. A cartridge's game has these in `rules/src/` |
//! | `mod.rs` | what the home screen knows of it |
//! | `menus.rs` | its rows in the shell's menus |
//! | `play.rs` | buttons in, pictures and sound out |
//! | `round.rs` | its part in a medley or a race |
//! | `records.rs` | what it saves |
//!
//! The shell adds Continue, help, pause, the celebration, the result, sleep and erasing.

mod menus;
mod play;
pub(crate) mod records;
mod round;
pub(crate) mod rules;
#[cfg(test)]
mod tests;

use rules::Board;

use crate::save::Save;
use crate::shell::{Game, HelpPage, Info, pages};
use crate::ui::{Label, Tune, art, label};
use records::{Best, REGION};

// A game lists its own screens here, such as options or a level picker.
pages!(Lamps {});

pub(crate) struct Lamps {
    board: Board,
    /// The column and the row.
    cursor: (usize, usize),
    /// Whether the last win took the fewest presses yet.
    is_record: bool,
    /// Whether it is a round of a medley or a race, which sets no record.
    is_round: bool,
}

impl Lamps {
    /// It is `const` so that a session can be copied from the ROM when the game is opened.
    pub const fn new() -> Self {
        Self {
            board: Board::DARK,
            cursor: (0, 0),
            is_record: false,
            is_round: false,
        }
    }
}

impl Game for Lamps {
    type Item = menus::Item;
    type PageId = PageId;
    type Pages = Pages;

    const INFO: &'static Info = &Info {
        name: "lamps",
        title: "Lamps",
        // Borrowed, so that the ROM carries nothing for the example.
        tune: Tune::Swap,
        mascot: art::MASCOT_SWAP,
        emblem: art::PICTURE_SWAP,
        backdrop: art::BACKDROP_HOME,
        region: REGION,
        more_data: &[],
        is_turn_based: true,
        hides_when_paused: false,
        can_undo_restart: false,
        controls: &[("✚", "Move"), ("`primary`", "Press"), ("`pause`", "Pause")],
        trophies: None,
        help: &[HelpPage {
            title: "Put them out",
            text: "Pressing a lamp flips it and the lamps beside it. Put them all out.",
            pictures: &[(play::LIT, 88, 18), (play::DARK, 108, 18)],
            captions: &[],
        }],
    };
    #[cfg(test)]
    const TOUR: &[crate::testing::Stop] = tests::TOUR;

    fn progress(&self, save: &Save) -> [Label; 2] {
        let best = match save.get::<Best>() {
            Some(Best(presses)) => label(format_args!("Best {presses}")),
            None => label("No win yet"),
        };
        [best, Label::new()]
    }
}
