//! Works the buttons of `gba/examples/jukebox.rs`.

use quadrille::Tune;
use quadrille_emulator::{Console, Keys};

use crate::{BANK, ear};

/// The jukebox lists it after the tunes.
pub const TEST_CARD: &str = "XM test card";

const VOLUMES: usize = 11;
const DEFAULT_VOLUME: usize = 7;

pub struct Jukebox {
    pub console: Console,
    tune: usize,
    cue: usize,
}

impl Jukebox {
    /// Silent, at the default volumes, and recording.
    pub fn new() -> Self {
        Self::with_volumes(DEFAULT_VOLUME, DEFAULT_VOLUME)
    }

    pub fn with_volumes(music: usize, effects: usize) -> Self {
        let mut jukebox = Self {
            console: Console::jukebox(),
            tune: tunes().len() - 1,
            cue: 0,
        };
        jukebox.console.wait(10);
        jukebox.tap(Keys::L, (music + VOLUMES - DEFAULT_VOLUME) % VOLUMES);
        jukebox.tap(Keys::R, (effects + VOLUMES - DEFAULT_VOLUME) % VOLUMES);
        jukebox.console.wait(20);
        jukebox.console.record_audio();
        jukebox
    }

    pub fn tap(&mut self, keys: Keys, times: usize) {
        for _ in 0..times {
            self.console.step(keys);
            self.console.step(Keys::NONE);
        }
    }

    /// Asks for a tune, or for none. Start takes the choice, so that the tunes
    /// in between are not heard.
    pub fn play_tune(&mut self, name: Option<&str>) {
        let (tune, choices) = (index_of(tunes(), name.map(String::from)), tunes().len());
        self.tap(Keys::RIGHT, (tune + choices - self.tune) % choices);
        self.tap(Keys::START, 1);
        self.tune = tune;
    }

    /// Chooses the cue that A plays.
    pub fn choose_cue(&mut self, name: &str) {
        let cues = BANK.cues.iter().map(|(name, _)| name.as_str());
        let (cue, choices) = (index_of(cues, name), BANK.cues.len());
        self.tap(Keys::DOWN, (cue + choices - self.cue) % choices);
        self.cue = cue;
    }

    pub fn play_cue(&mut self, name: &str) {
        self.choose_cue(name);
        self.tap(Keys::A, 1);
    }

    /// Waits, and returns all the sound since the last call.
    pub fn listen(&mut self, frames: usize) -> Vec<f64> {
        self.console.wait(frames);
        assert_eq!(self.console.faults().first(), None);
        ear::mono(&self.console.take_audio())
    }
}

fn tunes() -> Vec<Option<String>> {
    let names = Tune::ALL.iter().map(|tune| format!("{tune:?}"));
    names
        .chain([TEST_CARD.into()])
        .map(Some)
        .chain([None])
        .collect()
}

fn index_of<T: PartialEq>(list: impl IntoIterator<Item = T>, wanted: T) -> usize {
    list.into_iter().position(|known| known == wanted).unwrap()
}
