//! How to play Swap.

use crate::shell::HelpPage;
use crate::ui::Picture;
use crate::ui::art::{BALL_GHOST as GAP, BALL_LEFT, BALL_RIGHT, POINTER};

const LEFT: Picture = BALL_LEFT.frame(0);
const RIGHT: Picture = BALL_RIGHT.frame(0);
const THEN: Picture = POINTER.frame(1);

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: "Change sides",
        text: "Two sets of balls face each other across one gap. Get each set to the other's side.\n\
               A ball only ever moves forward, so think before you move it.",
        pictures: &[
            (LEFT, 8, 12),
            (LEFT, 24, 12),
            (GAP, 40, 12),
            (RIGHT, 56, 12),
            (RIGHT, 72, 12),
            (THEN, 98, 12),
            (RIGHT, 124, 12),
            (RIGHT, 140, 12),
            (GAP, 156, 12),
            (LEFT, 172, 12),
            (LEFT, 188, 12),
        ],
        captions: &[("Start", 48, 35), ("Goal", 164, 35)],
    },
    HelpPage {
        title: "Step and hop",
        text: "A ball beside the gap can step into it. A ball can also hop into the gap over one \
               ball of the other set, but never over its own.\n\
               Choose with ✚ and move with `primary`.",
        pictures: &[
            (BALL_LEFT, 36, 18),
            (GAP, 56, 18),
            (THEN, 46, 2),
            (BALL_LEFT, 128, 18),
            (RIGHT, 148, 18),
            (GAP, 168, 18),
            (THEN, 148, 2),
        ],
        captions: &[("Step", 54, 39), ("Hop", 156, 39)],
    },
    HelpPage {
        title: "Do not jam",
        text: "No ball can hop over two, so never bring two of a colour together in the other's way.\n\
               If you jam, `secondary` takes a move back and `hint` shows the mistake. \
               Win with neither for a ★.",
        pictures: &[
            (GAP, 20, 12),
            (LEFT, 36, 12),
            (LEFT, 52, 12),
            (RIGHT, 68, 12),
            (GAP, 120, 12),
            (LEFT, 136, 12),
            (RIGHT, 152, 12),
            (LEFT, 168, 12),
            (RIGHT, 184, 12),
        ],
        captions: &[("✗ Jammed", 52, 35), ("✓ Alternating", 160, 35)],
    },
    HelpPage {
        title: "The puzzle book",
        text: "On a board, round balls go right or down, and square ones left or up. Each cell shows who must end there.\n\
               Win in par, the fewest moves, for ★★★. Press `hint` twice for the board's idea.",
        pictures: &[
            (LEFT, 40, 2),
            (GAP, 60, 2),
            (GAP, 40, 20),
            (RIGHT, 156, 20),
            (GAP, 136, 20),
            (GAP, 156, 2),
        ],
        captions: &[("Right or down", 58, 39), ("Left or up", 154, 39)],
    },
];
