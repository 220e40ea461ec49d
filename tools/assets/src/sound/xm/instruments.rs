//! Restates samples and envelopes so that agb's reader and our mixer play them as a tracker does.

use agb_fixnum::Num;
use agb_tracker_interop::Track;
use anyhow::{Context, Result, bail, ensure};
use xmrs::prelude::{EnvelopePoint, InstrumentType, LoopType, Module, Sample, SampleDataType};

use super::Scale;
use crate::sound::{FRAME_SAMPLES, unsigned};

/// Half of what the mixer can count to, and half a minute at its rate.
const MOST_SAMPLES: usize = 1 << 19;

/// `tick` is the length of one, in frames.
pub fn prepare(module: &mut Module, scale: Scale, tick: Num<u32, 8>) -> Result<()> {
    let tick = tick.to_raw() as f32 / 256.0;
    let cells = module.pattern.iter().flatten().flatten();
    let played = Vec::from_iter(cells.map(|cell| usize::from(cell.instrument)));
    for (number, instrument) in (1..).zip(&mut module.instrument) {
        if !played.contains(&number) {
            instrument.instr_type = InstrumentType::Empty;
        }
        let InstrumentType::Default(instrument) = &mut instrument.instr_type else {
            continue;
        };
        // The reader counts notes from 1 here.
        instrument.sample_for_note.rotate_right(1);

        let points = &mut instrument.volume_envelope.point;
        for point in points.iter_mut() {
            point.frame = (point.frame as f32 * tick).round() as usize;
            point.value = point.value.min(1.0);
        }
        // The reader needs a point after the last, to reach the last.
        points.extend(points.last().map(|&last| EnvelopePoint {
            frame: last.frame + 1,
            ..last
        }));
        if instrument.volume_fadeout > 0.0 {
            instrument.volume_fadeout = (instrument.volume_fadeout / tick).max(1.0 / 256.0);
        }
        for sample in &mut instrument.sample {
            prepare_sample(sample, scale).with_context(|| format!("instrument {number}"))?;
        }
    }
    Ok(())
}

fn prepare_sample(sample: &mut Sample, scale: Scale) -> Result<()> {
    let mut wave = match &sample.data {
        SampleDataType::Mono8(wave) => wave.clone(),
        SampleDataType::Mono16(wave) => wave.iter().map(|&fine| (fine >> 8) as i8).collect(),
        _ => bail!("a sample is in stereo"),
    };
    let start = sample.loop_start as usize;
    if matches!(sample.flags, LoopType::No) || sample.loop_length == 0 {
        (sample.flags, sample.loop_length) = (LoopType::No, 0);
    } else {
        let mut lap = wave.split_off(start);
        lap.truncate(sample.loop_length as usize);
        if matches!(sample.flags, LoopType::PingPong) {
            lap.extend(lap.clone().iter().rev());
        }
        // The mixer takes longer over a frame for each time that it comes round.
        wave.extend(lap.repeat(FRAME_SAMPLES.div_ceil(lap.len())));
        sample.loop_length = (wave.len() - start) as u32;
    }
    ensure!(
        wave.len() <= MOST_SAMPLES,
        "a sample is {} long, over the limit of {MOST_SAMPLES}",
        wave.len()
    );
    sample.data = SampleDataType::Mono8(wave);
    sample.volume = sample.volume.min(1.0);
    sample.relative_note = (sample.relative_note.checked_add(12 * scale.octaves))
        .context("a sample's relative note is too high: resample it")?;
    Ok(())
}

/// Puts the waves in the mixer's form.
pub fn finish(track: &mut Track) {
    for sample in track.samples.to_mut() {
        for byte in sample.data.to_mut() {
            *byte = unsigned(byte.cast_signed());
        }
    }
}
