//! A way to each screen, from the home screen of a full save.

use crate::Event;
use crate::testing::{Stop, go, pause};

pub(crate) const TOUR: &[Stop] = &[
    ("menu", |rig| go(rig, "Snake", &[])),
    ("pause", |rig| pause(rig, "Snake", &[])),
    ("snake", |rig| pause(rig, "Snake", &["Resume"])),
    ("snake-options", |rig| go(rig, "Snake", &["Options"])),
    ("snake-scoreboards", |rig| {
        go(rig, "Snake", &["Scoreboards"])
    }),
    ("snake-initials", |rig| {
        go(rig, "Snake", &["Continue"]);
        rig.wait_for(Event::Screen("snake-initials"));
    }),
];
