//! How to play Craters.

use super::board_view::standing;
use crate::shell::HelpPage;
use crate::ui::Picture;
use crate::ui::art::{
    BLAST_REACH, BOMB, COIN, CRACKED, CRATE, CRATER, DOOR, FLAG, FUSE_DIGITS, KEY, METAL_CRATE,
    ONE_WAY, PLAYER_CHEER, POINTER, STAR,
};
use quadrille_rules::Direction;

const PLAYER: Picture = standing(Direction::Right);
const THEN: Picture = POINTER.frame(Direction::Right as usize);
const FULL_STAR: Picture = STAR.frame(1);

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: "Coins and flag",
        text: "Collect every coin, then stand on the flag. It stays closed until the last coin is yours.\n\
               There is no clock, and nothing can hurt you: `secondary` takes back any move.",
        pictures: &[
            (PLAYER, 14, 12),
            (COIN, 40, 12),
            (COIN, 58, 12),
            (FLAG.frame(0), 80, 12),
            (THEN, 116, 12),
            (PLAYER_CHEER, 152, 12),
            (FLAG.frame(1), 172, 12),
        ],
        captions: &[("Collect", 56, 35), ("Win", 170, 35)],
    },
    HelpPage {
        title: "Crates, craters",
        text: "Walk into a crate to push it, one at a time. You cannot pull. A crate fills a crater, \
               and both become floor.\nA metal crate fills nothing. Things slide onto bare floor only.",
        pictures: &[
            (PLAYER, 22, 12),
            (CRATE, 38, 12),
            (CRATER, 56, 12),
            (PLAYER, 134, 12),
            (METAL_CRATE, 150, 12),
            (CRATER, 168, 12),
        ],
        captions: &[("✓ Fills it", 47, 35), ("✗ Will not go", 159, 35)],
    },
    HelpPage {
        title: "Doors and arrows",
        text: "Any key opens any one door, for good. Some keys and doors are only there to tempt you.\n\
               You cannot step onto an arrow against its point, but you can leave it any way.",
        pictures: &[
            (PLAYER, 18, 12),
            (KEY, 38, 12),
            (DOOR, 60, 12),
            (PLAYER, 106, 12),
            (ONE_WAY.frame(1), 122, 12),
            (PLAYER, 162, 12),
            (ONE_WAY.frame(3), 178, 12),
        ],
        captions: &[("Key and door", 47, 35), ("✓", 122, 35), ("✗", 178, 35)],
    },
    HelpPage {
        title: "Bombs and cracks",
        text: "A fuse drops by one with each move. At 0 the bomb destroys the wooden crates on its \
               four sides, and nothing else.\nCracked floor becomes a crater when you step off it.",
        pictures: &[
            (CRATE, 22, 18),
            (BLAST_REACH, 22, 18),
            (BLAST_REACH, 38, 2),
            (BLAST_REACH, 54, 18),
            (BLAST_REACH, 38, 34),
            (BOMB, 38, 18),
            (FUSE_DIGITS.frame(1), 44, 24),
            (CRACKED, 116, 12),
            (THEN, 140, 12),
            (CRATER, 164, 12),
            (PLAYER, 180, 12),
        ],
        captions: &[("Cross it once", 156, 35)],
    },
    HelpPage {
        title: "Stars and hints",
        text: "Par is the fewest moves that win. Moves that you undo do not count.\n\
               `hint` says if you can still win, and how. The pause menu plays the solution. \
               Either marks your win as hinted.",
        pictures: &[
            (FULL_STAR, 26, 12),
            (FULL_STAR, 82, 12),
            (FULL_STAR, 99, 12),
            (FULL_STAR, 145, 12),
            (FULL_STAR, 162, 12),
            (FULL_STAR, 179, 12),
        ],
        captions: &[("Won", 34, 35), ("Near par", 98, 35), ("At par", 170, 35)],
    },
];
