//! A way to each screen, from the home screen of a full save.

use crate::testing::{Stop, go};
use crate::{Buttons, Event};

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Swap", &[])),
    ("swap", |rig| go(rig, "Swap", &["Continue"])),
    ("swap-sizes", |rig| go(rig, "Swap", &["All sizes"])),
    ("result", |rig| {
        go(rig, "Swap", &["Continue"]);
        rig.press(Buttons::A);
        rig.wait_for(Event::Screen("result"));
    }),
];
