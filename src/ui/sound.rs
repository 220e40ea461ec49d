//! The names of the sounds, which the build takes from `sfx/`. The core only asks for them.

/// What `sfx/tunes.txt` says of a tune.
pub(crate) struct AboutTune {
    /// The frames of each step of its dance, round and round.
    pub beats: &'static [u8],
    pub title: &'static str,
    pub kind: &'static str,
    /// Where it is heard.
    pub place: &'static str,
}

include!(concat!(env!("OUT_DIR"), "/sound_names.rs"));

impl Tune {
    pub(crate) fn about(self) -> &'static AboutTune {
        &ABOUT_TUNES[self as usize]
    }
}
