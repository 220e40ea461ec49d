//! A module whose every note is known, for the tests. Only the jukebox holds it.

use std::f64::consts::{PI, TAU};

use anyhow::{Result, anyhow};
use xmrs::prelude::*;
use xmrs::xm::xmmodule::XmModule;

/// The samples in a cycle, at which C-4 is middle C.
const CYCLE: usize = 32;

/// Eight rows that play once, then sixteen that loop: a note every fourth row,
/// let go on the row before the next, on two of eight channels.
pub fn module() -> Module {
    let pattern = |notes: &[(Note, u8)]| {
        let mut rows = vec![vec![PatternSlot::default(); 8]; 4 * notes.len()];
        for (rows, &(note, instrument)) in rows.chunks_mut(4).zip(notes) {
            let channel = 3 * usize::from(instrument);
            rows[0][channel].note = note;
            rows[0][channel].instrument = instrument;
            rows[3][channel].note = Note::KeyOff;
        }
        rows
    };
    Module {
        default_tempo: 7,
        default_bpm: 140,
        pattern_order: vec![0, 1],
        restart_position: 1,
        pattern: vec![
            pattern(&[(Note::A4, 1), (Note::B5, 1)]),
            pattern(&[(Note::D3, 1), (Note::E4, 2), (Note::G4, 1), (Note::C5, 2)]),
        ],
        instrument: vec![plain(), awkward()],
        ..Module::default()
    }
}

/// The bytes of an XM file.
pub fn save(module: &Module) -> Result<Vec<u8>> {
    let saved = XmModule::from_module(module).save();
    saved.map_err(|error| anyhow!("cannot save the module: {error}"))
}

/// A cycle of a sine wave.
fn plain() -> Instrument {
    let height = |index| (40.0 * (TAU * index as f64 / CYCLE as f64).sin()) as i8;
    let data = SampleDataType::Mono8((0..CYCLE).map(height).collect());
    instrument(looped(data, CYCLE), Envelope::default())
}

/// Half a cycle, there and back, in 16 bits, an octave up, on the left, and with an envelope.
fn awkward() -> Instrument {
    const HALF: usize = CYCLE / 2;
    let height = |index| (6000.0 * (PI * (index as f64 + 0.5) / HALF as f64).cos()) as i16;
    let sample = Sample {
        flags: LoopType::PingPong,
        relative_note: 12,
        panning: 0.0,
        ..looped(
            SampleDataType::Mono16((0..HALF).map(height).collect()),
            HALF,
        )
    };
    let points = [(0, 1.0), (14, 1.0), (18, 0.0)];
    let envelope = Envelope {
        enabled: true,
        point: (points.map(|(frame, value)| EnvelopePoint { frame, value })).into(),
        ..Envelope::default()
    };
    instrument(sample, envelope)
}

fn looped(data: SampleDataType, length: usize) -> Sample {
    Sample {
        name: String::new(),
        loop_start: 0,
        loop_length: length as u32,
        volume: 1.0,
        finetune: 0.0,
        flags: LoopType::Forward,
        panning: 0.5,
        relative_note: 0,
        data,
    }
}

fn instrument(sample: Sample, volume_envelope: Envelope) -> Instrument {
    Instrument {
        instr_type: InstrumentType::Default(InstrDefault {
            sample: vec![sample],
            volume_envelope,
            ..InstrDefault::default()
        }),
        ..Instrument::default()
    }
}
