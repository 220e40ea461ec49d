//! Writes a bank as Rust, in terms of the constructors in `sound/src/bank.rs`.

use quote::ToTokens;

use super::track::{Envelope, Row, Samples, Track};
use super::{BLAST_VOICES, Bank, FRAME_SAMPLES, MUSIC_VOICES, Sound, peak, xm};

/// The files that the player includes, by name. Cues are in the order of `Cue`.
pub fn emit(bank: &Bank) -> [(&'static str, Vec<u8>); 2] {
    let mut waves = Waves::default();
    let samples = samples(&bank.samples, &mut waves);
    let written = bank.tunes.iter().map(|(_, track)| score(track));
    let scores = written.chain(bank.modules.iter().map(|(_, tune)| emit_module(tune)));
    let tunes = bank.tune_names().zip(scores).map(|(name, score)| {
        format!("Tune::{name} => {{ static SCORE: Score = {score}; &SCORE }}\n")
    });
    let tunes = String::from_iter(tunes);
    let cues = list(&bank.cues, |(_, sound)| match sound {
        Sound::Effect(wave) => {
            format!("Sound::Effect(effect({}, {}))", waves.add(wave), peak(wave))
        }
        Sound::Jingle(track) => format!("Sound::Jingle({})", score(track)),
        Sound::Blast(track) => format!("Sound::Blast({})", score(track)),
    });
    let cue_count = bank.cues.len();
    let code = format!(
        "/// The samples that the mixer plays in each frame.
         pub const FRAME_SAMPLES: usize = {FRAME_SAMPLES};
         pub const MUSIC_VOICES: usize = {MUSIC_VOICES};
         pub const BLAST_VOICES: usize = {BLAST_VOICES};
         {samples}
         fn tune_score(tune: Tune) -> &'static Score {{ match tune {{ {tunes} }} }}
         static CUES: [Sound; {cue_count}] = {cues};"
    );
    [("waves.bin", waves.0), ("bank.rs", code.into_bytes())]
}

/// A `Score`, whose track is written by agb's own code and holds its own waves.
pub fn emit_module(tune: &xm::Tune) -> String {
    let xm::Tune {
        track,
        frames,
        peak,
    } = tune;
    let track = track.to_token_stream();
    format!("Score {{ track: {track}, frames: {frames}, peak: {peak} }}")
}

/// Every wave, end to end. Their lengths are multiples of 4, so all stay aligned.
#[derive(Default)]
struct Waves(Vec<u8>);

impl Waves {
    fn add(&mut self, wave: &[i8]) -> String {
        let start = self.0.len();
        self.0
            .extend(wave.iter().map(|sample| sample.cast_unsigned()));
        format!("wave({start}, {})", wave.len())
    }
}

fn samples(shared: &Samples, waves: &mut Waves) -> String {
    let waves: Vec<String> = shared.waves.iter().map(|wave| waves.add(wave)).collect();
    let samples = list(&shared.samples, |sample| {
        let wave = &waves[sample.wave];
        match sample.loop_start {
            Some(start) => format!("tone({wave}, {start}, {})", sample.envelope),
            None => format!(
                "drum({wave}, {})",
                shared.envelopes[sample.envelope].volumes[0]
            ),
        }
    });
    let envelopes = list(&shared.envelopes, |Envelope { volumes, vibrato }| {
        format!("envelope(&const {{ volumes({volumes:?}) }}, {vibrato})")
    });
    format!(
        "static SAMPLES: [Sample; {}] = {samples};\nstatic ENVELOPES: [Envelope; {}] = {envelopes};",
        shared.samples.len(),
        shared.envelopes.len(),
    )
}

fn slots(row: &Row) -> impl Iterator<Item = String> {
    row.slots.iter().enumerate().map(|(voice, slot)| {
        let slot = slot.map_or("REST".to_owned(), |slot| {
            format!("note({}, {}, {})", slot.sample, slot.speed, slot.pan)
        });
        match voice {
            0 => format!("row({}, {slot})", row.frames),
            _ => slot,
        }
    })
}

fn score(track: &Track) -> String {
    let (voices, mut rows) = (track.score.voices.len(), 0);
    let patterns = list(&track.patterns, |pattern| {
        let (start, length) = (rows * voices, pattern.len());
        rows += length;
        format!("Pattern {{ start_position: {start}, length: {length} }}")
    });
    let slots = list(track.patterns.iter().flatten().flat_map(slots), |slot| slot);
    let (order, frames) = (&track.order, track.score.frame(track.score.steps));
    format!(
        "Score {{ track: track(const {{ &{slots} }}, &{patterns}, &{order:?}, {voices}), frames: {frames}, peak: {} }}",
        track.peak
    )
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl FnMut(T) -> String) -> String {
    let items: Vec<String> = items.into_iter().map(write).collect();
    format!("[{}]", items.join(",\n"))
}
