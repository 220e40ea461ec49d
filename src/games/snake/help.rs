//! How to play.

use quadrille_rules::Medal;

use super::endless::medal_picture;
use crate::shell::HelpPage;
use crate::ui::Picture;
use crate::ui::art::*;

// The frames of a snake that is heading right.
const TAIL: Picture = SNAKE_TAIL_16.frame(1);
const BODY: Picture = SNAKE_BODY_16.frame(1);
const BULGE: Picture = SNAKE_BULGE_16.frame(1);
const HEAD: Picture = SNAKE_HEAD_16.frame(5);
const GAPING_HEAD: Picture = SNAKE_HEAD_16.frame(8);
const DAZED_HEAD: Picture = SNAKE_HEAD_16.frame(9);

const APPLE: Picture = SNAKE_FRUIT_16.frame(0);
const BANANA: Picture = SNAKE_FRUIT_16.frame(1);

const fn rival(picture: Picture) -> Picture {
    picture.in_palette(SNAKE_RIVAL_COLOURS)
}

pub(super) const PAGES: &[HelpPage] = &[
    HelpPage {
        title: "Eat and grow",
        text: "Steer with ✚. The snake never stops, and each piece of food makes it one longer. \
               Fill the whole board to win.\nTap two turns quickly for a U-turn.",
        pictures: &[
            (TAIL, 40, 18),
            (BODY, 56, 18),
            (BODY, 72, 18),
            (BULGE, 72, 18),
            (BODY, 88, 18),
            (BODY, 104, 18),
            (GAPING_HEAD, 118, 18),
            (APPLE, 144, 18),
        ],
        captions: &[],
    },
    HelpPage {
        title: "Dash",
        text: "Hold `primary` to go twice as fast. Gates, runaway fruit and other snakes keep their \
               own pace.\nIt wins stars, and races for food.",
        pictures: &[
            (PUFF.frame(1), 36, 18),
            (TAIL, 60, 18),
            (BODY, 76, 18),
            (BODY, 92, 18),
            (GAPING_HEAD, 106, 18),
            (SNAKE_RUNNER_16, 148, 18),
        ],
        captions: &[],
    },
    HelpPage {
        title: "Don't crash",
        text: "Hitting a wall or a snake ends the game, but you get an instant to turn away. You may \
               follow right behind a tail.\nWith walls off, you wrap round the edges.",
        pictures: &[
            (SNAKE_BRICK_16.frame(4), 136, 2),
            (SNAKE_BRICK_16.frame(5), 136, 18),
            (SNAKE_BRICK_16.frame(1), 136, 34),
            (TAIL, 60, 18),
            (BODY, 76, 18),
            (BODY, 92, 18),
            (BODY, 108, 18),
            (DAZED_HEAD, 122, 18),
        ],
        captions: &[],
    },
    HelpPage {
        title: "The journey",
        text: "A stage's card says what opens its exit. You have three lives. The food is the same every \
               time, so three stars take a good route and the dash.",
        pictures: &[
            (TAIL, 40, 18),
            (BODY, 56, 18),
            (BODY, 72, 18),
            (HEAD, 86, 18),
            (APPLE, 116, 18),
            (SNAKE_HEDGE_16.frame(4), 152, 2),
            (SNAKE_EXIT_16.frame(1), 152, 18),
            (SNAKE_HEDGE_16.frame(1), 152, 34),
        ],
        captions: &[],
    },
    HelpPage {
        title: "Matches",
        text: "The last snake alive wins the round, and three rounds win the match. Yours has diamonds \
               and an arrow.\nHead to head, the longer snake lives.",
        pictures: &[
            (SNAKE_FACE_GUZZLE, 30, 3),
            (SNAKE_FACE_PRUDENCE, 92, 3),
            (SNAKE_FACE_SNIP, 154, 3),
        ],
        captions: &[("Guzzle", 46, 38), ("Prudence", 108, 38), ("Snip", 170, 38)],
    },
    HelpPage {
        title: "Hunger",
        text: "In a match, the bar beside your length runs down, and faster if you dash. Food fills it. \
               Each time it is empty you lose a cell, until none is left to lose.",
        pictures: &[
            (SNAKE_BELLY.frame(9), 36, 16),
            (SNAKE_BELLY.frame(1), 144, 16),
            (SNAKE_MARKER.frame(1), 156, 15),
        ],
        captions: &[("Just fed", 52, 30), ("Starving", 158, 30)],
    },
    HelpPage {
        title: "Medals",
        text: "An endless game earns a medal at each of these scores, with any options.\nAt the Rising \
               speed, the snake gets faster as it grows.",
        pictures: &[
            (medal_picture(Medal::Bronze), 28, 11),
            (medal_picture(Medal::Silver), 76, 11),
            (medal_picture(Medal::Gold), 124, 11),
            (medal_picture(Medal::Diamond), 172, 11),
        ],
        captions: &[
            ("120", 36, 33),
            ("400", 84, 33),
            ("800", 132, 33),
            ("1600", 180, 33),
        ],
    },
    HelpPage {
        title: "Scoring",
        text: "Food scores more on a smaller grid, at a higher speed and with walls: the options show \
               the multiplier. After every fifth piece a banana appears, but not for long.",
        pictures: &[(APPLE, 58, 11), (BANANA, 138, 11), (SPARKLE, 134, 9)],
        captions: &[("1 × multiplier", 66, 33), ("5 × multiplier", 146, 33)],
    },
    HelpPage {
        title: "Portals",
        text: "Go into a portal and you come out of its twin, heading the same way. Round leads to \
               round, and pointed to pointed.\nIn Mazes, walls stand inside the field too.",
        pictures: &[
            (TAIL, 26, 8),
            (BODY, 42, 8),
            (BODY, 58, 8),
            (SNAKE_ROUND_PORTAL_16, 72, 8),
            (BODY, 136, 28),
            (HEAD, 150, 28),
            (SNAKE_ROUND_PORTAL_16, 122, 28),
        ],
        captions: &[],
    },
    HelpPage {
        title: "The rival",
        text: "In an endless game, the banded snake wants your food, and head to head you both \
               die. Cut it off, and the food is yours until it comes back.",
        pictures: &[
            (TAIL, 22, 6),
            (BODY, 38, 6),
            (BODY, 54, 6),
            (HEAD, 68, 6),
            (APPLE, 100, 6),
            (rival(SNAKE_TAIL_16.frame(3)), 170, 30),
            (rival(BODY), 154, 30),
            (rival(BODY), 138, 30),
            (rival(BODY), 122, 30),
            (rival(SNAKE_HEAD_16.frame(17)), 108, 30),
        ],
        captions: &[],
    },
];
