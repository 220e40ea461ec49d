//! Tests of the whole cartridge on the host, and the rig that plays it.

use crate::save::Save;
use crate::save::settings::Settings;
mod browser;
mod flaky;
mod layers;
mod leaving;
mod places;
mod power_cuts;
mod rig;
mod saves;
mod shell;
mod soak;
mod switching_off;
mod thumbs;
mod tour;
mod way_home;
mod whole;

pub(crate) use flaky::Flaky;
pub(crate) use rig::{Rig, button};
pub(crate) use switching_off::{IN_PLAY, ON_A_DAY, TEN_SECONDS};
pub(crate) use tour::{Stop, Walker, go, pause};
pub(crate) use way_home::WayHome;

/// The settings, and the bytes of all other records.
pub(crate) fn progress(save: &Save) -> impl PartialEq + core::fmt::Debug + use<> {
    let settings = Settings {
        seedings: 0,
        ..save.get_or_default()
    };
    (settings, save.payloads()[1..].concat())
}
