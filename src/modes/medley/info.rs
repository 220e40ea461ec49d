//! What never changes about the medley: its help and its running track.

use super::records::REGION;
use crate::shell::{HelpPage, Info, Motion, Prop, Scenery};
use crate::ui::Tune;
use crate::ui::art::*;

pub(super) const INFO: Info = Info {
    name: "medley",
    title: "Medley",
    tune: Tune::Race,
    mascot: MASCOT_MEDLEY,
    emblem: MASCOT_MEDLEY,
    backdrop: BACKDROP_HOME,
    region: REGION,
    more_data: &[],
    is_turn_based: false,
    hides_when_paused: true,
    can_undo_restart: false,
    controls: &[
        ("✚", "Move, or steer"),
        ("`primary`", "Open, or play a ball"),
        ("`secondary`", "Flag, or undo"),
        ("`next`", "Jump, or redo"),
        ("`previous`", "Restart a puzzle"),
        ("`pause`", "Pause"),
    ],
    trophies: None,
    help: &[
        HelpPage {
            title: "One clock",
            text: "Win a round of each game, as fast as you can. The clock waits between rounds. A mine or a crash adds ten seconds, and you play that round again. There are no hints.",
            pictures: &[
                (MASCOT_MINES.frame(0), 15, 4),
                (MASCOT_CRATERS.frame(0), 65, 4),
                (MASCOT_SNAKE.frame(0), 115, 4),
                (MASCOT_SWAP.frame(0), 165, 4),
            ],
            captions: &[
                ("Clear", 31, 39),
                ("Escape", 81, 39),
                ("Eat", 131, 39),
                ("Swap", 181, 39),
            ],
        },
        HelpPage {
            title: "The calendar",
            text: "Every date has a run of its own, the same for everyone. Monday's is the gentlest. Your first try stamps the day. If you give that up, a later one earns bronze.",
            pictures: &[
                (STAMP.frame(0), 42, 16),
                (STAMP.frame(1), 82, 16),
                (STAMP.frame(2), 122, 16),
                (TROPHIES_TOGETHER.frame(2), 162, 12),
            ],
            captions: &[
                ("Bronze", 46, 32),
                ("Silver", 86, 32),
                ("Gold", 126, 32),
                ("Full week", 170, 32),
            ],
        },
        HelpPage {
            title: "Codes",
            text: "Every other run is new, and has a code. A friend can enter it and play the very same rounds. A run from a code sets no record, since its rounds may be known.",
            pictures: &[(CHOICE_TICKET, 90, 6)],
            captions: &[],
        },
    ],
};

pub(super) const RACETRACK: Scenery = Scenery {
    ground: TRACK,
    plan: &[
        "S   S   S   S",
        "",
        "B B B B B B B B",
        "",
        "",
        "",
        "",
        "vvvvvvvvvvvvvvv",
    ],
    key: &[(b'S', SKY), (b'B', BUNTING), (b'v', VERGE)],
    stand: STAND.frame(2),
    props: &[
        Prop(CLOUD, (0, 16), Motion::Drifts),
        Prop(TROPHY, (203, 22), Motion::Stays),
    ],
};
