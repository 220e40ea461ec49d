//! Writes a bank as Rust, in terms of the constructors in `gba/src/audio/bank.rs`.

use quote::ToTokens;

use super::track::{Row, Samples, Track};
use super::{BLAST_VOICES, Bank, FRAME_SAMPLES, MUSIC_VOICES, Sound, peak, unsigned, xm};

/// The files that the ROM includes, by name.
pub fn emit(bank: &Bank) -> [(&'static str, Vec<u8>); 2] {
    let mut waves = Waves::default();
    let samples = samples(&bank.samples, &mut waves);
    let written = bank.tunes.iter().map(|(_, track)| score(track));
    let scores = written.chain(bank.modules.iter().map(|(_, tune)| emit_module(tune)));
    let tunes = list(bank.tune_names().zip(scores), |(name, score)| {
        format!("(Tune::{name}, {score})")
    });
    let cues = list(&bank.cues, |(name, sound)| {
        let sound = match sound {
            Sound::Effect(wave) => {
                format!("Sound::Effect(effect({}, {}))", waves.add(wave), peak(wave))
            }
            Sound::Jingle(track) => format!("Sound::Jingle({})", score(track)),
            Sound::Blast(track) => format!("Sound::Blast({})", score(track)),
        };
        format!("(Cue::{name}, {sound})")
    });
    let (tune_count, cue_count) = (bank.tune_names().count(), bank.cues.len());
    let code = format!(
        "pub const FRAME_SAMPLES: usize = {FRAME_SAMPLES};
         pub const MUSIC_VOICES: usize = {MUSIC_VOICES};
         pub const BLAST_VOICES: usize = {BLAST_VOICES};
         {samples}
         pub static TUNES: [(Tune, Score); {tune_count}] = {tunes};
         pub static CUES: [(Cue, Sound); {cue_count}] = {cues};"
    );
    [("waves.bin", waves.0), ("bank.rs", code.into_bytes())]
}

/// A `Score`, whose track is written by agb's own code and holds its own waves.
pub fn emit_module(tune: &xm::Tune) -> String {
    let xm::Tune {
        track,
        frames,
        peak,
        speed_unit,
    } = tune;
    let track = track.to_token_stream();
    format!("Score {{ track: {track}, frames: {frames}, peak: {peak}, speed_unit: {speed_unit} }}")
}

/// Every wave, end to end. Their lengths are multiples of 4, so all stay aligned.
#[derive(Default)]
struct Waves(Vec<u8>);

impl Waves {
    fn add(&mut self, wave: &[i8]) -> String {
        let start = self.0.len();
        self.0.extend(wave.iter().copied().map(unsigned));
        format!("wave({start}, {})", wave.len())
    }
}

fn samples(shared: &Samples, waves: &mut Waves) -> String {
    let waves: Vec<String> = shared.waves.iter().map(|wave| waves.add(wave)).collect();
    let samples = list(&shared.samples, |sample| {
        let wave = &waves[sample.wave];
        format!(
            "sample({wave}, {:?}, {})",
            sample.loop_start, sample.envelope
        )
    });
    let envelopes = list(&shared.envelopes, |volumes| {
        format!("envelope(&const {{ volumes({volumes:?}) }})")
    });
    format!(
        "static SAMPLES: [Sample; {}] = {samples};\nstatic ENVELOPES: [Envelope; {}] = {envelopes};",
        shared.samples.len(),
        shared.envelopes.len()
    )
}

fn score(track: &Track) -> String {
    let voices = track.score.voices.len();
    let slots = list(track.patterns.iter().flatten().flat_map(slots), |slot| slot);
    let mut end = 0;
    let patterns = list(&track.patterns, |rows| {
        let (length, start) = (rows.len(), end);
        end += length * voices;
        format!("Pattern {{ length: {length}, start_position: {start} }}")
    });
    format!(
        "score(&const {{ {slots} }}, &{patterns}, &{:?}, {voices}, {}, {})",
        track.order,
        track.score.frame(track.score.steps),
        track.peak
    )
}

fn slots(row: &Row) -> impl Iterator<Item = String> {
    row.slots.iter().enumerate().map(|(channel, slot)| {
        let slot = slot.map_or("REST".to_owned(), |slot| {
            format!("note({}, {}, {})", slot.sample, slot.speed, slot.pan)
        });
        match channel {
            0 => format!("row({}, {slot})", row.frames),
            _ => slot,
        }
    })
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    let items: Vec<String> = items.into_iter().map(write).collect();
    format!("[{}]", items.join(",\n"))
}
