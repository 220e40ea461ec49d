//! The notes and effects: what is refused, and what is put right before and after the reader.

use std::collections::HashMap;

use agb_fixnum::Num;
use agb_tracker_interop::{self as interop, PatternEffect, Track, Waveform};
use anyhow::Result;
use xmrs::prelude::{FrequencyType, InstrDefault, InstrumentType, Module, PatternSlot, Sample};

use super::frames_per_tick;
use super::instruments::{speed, top_speed};
use super::route::{Place, Route};
use crate::sound::SAMPLE_RATE;

const TONE_PORTAMENTO: u8 = 0x3;
const VIBRATO_AND_SLIDE: u8 = 0x6;
const SET_PAN: u8 = 0x8;
pub const SAMPLE_OFFSET: u8 = 0x9;
const VOLUME_SLIDE: u8 = 0xa;
const SET_VOLUME: u8 = 0xc;
const EXTENDED: u8 = 0xe;
const SET_SPEED: u8 = 0xf;
/// From here up, `SET_SPEED` sets the tempo.
const FIRST_TEMPO: u8 = 32;

/// Checks each cell that is played, and spells out what it leaves unsaid.
pub fn prepare(module: &mut Module, route: &Route) -> Result<()> {
    let top_speed = top_speed(module);
    // The reader's own memory is shared by the channels, and lost between patterns.
    let mut memory = HashMap::new();
    for &place in &route.places {
        for channel in 0..module.get_num_channels() {
            let mut cell = module.pattern[place.pattern][place.row][channel];
            recall(&mut cell, channel, &mut memory);
            check(&cell, module, top_speed)
                .and_then(|()| pan(&mut cell, module))
                .map_err(|cause| place.error(channel, cause))?;
            module.pattern[place.pattern][place.row][channel] = cell;
        }
    }
    Ok(())
}

/// Fills in an effect's value of 0 with the last that this channel gave it.
fn recall(cell: &mut PatternSlot, channel: usize, memory: &mut HashMap<(usize, u8), u8>) {
    let kind = match cell.effect_type {
        VIBRATO_AND_SLIDE => VOLUME_SLIDE,
        kind @ (0x1..=0x4 | SAMPLE_OFFSET | VOLUME_SLIDE) => kind,
        _ => return,
    };
    let last = memory.entry((channel, kind)).or_insert(0);
    match (cell.effect_parameter, *last) {
        (0, 0) if cell.effect_type == VIBRATO_AND_SLIDE => {}
        (0, 0) => cell.effect_type = 0,
        (0, _) => cell.effect_parameter = *last,
        (value, _) => *last = value,
    }
}

/// Gives a note its sample's pan, which the reader leaves out.
fn pan(cell: &mut PatternSlot, module: &Module) -> Result<(), String> {
    let pan = source_of(cell, module).map_or(128, |(_, sample)| (sample.panning * 255.0) as u8);
    let effect = (cell.effect_type, cell.effect_parameter);
    match (cell.volume, effect) {
        _ if pan.abs_diff(128) < 8 => {}
        (0xc0..=0xcf, _) | (_, (SET_PAN, _) | (EXTENDED, 0x80..=0x8f)) => {}
        (_, (0, 0)) => (cell.effect_type, cell.effect_parameter) = (SET_PAN, pan),
        // The reader has this column's centre at 7.
        (..0x10, _) => cell.volume = 0xc0 + (pan.saturating_sub(8) >> 4),
        _ => return Err("a note of a panned sample needs its volume or effect column free".into()),
    }
    Ok(())
}

fn check(cell: &PatternSlot, module: &Module, top_speed: f64) -> Result<(), String> {
    let (letter, value) = (cell.effect_letter(), cell.effect_parameter);
    match (cell.effect_type, value >> 4) {
        (0x1..=0x3, _) if matches!(module.frequency_type, FrequencyType::AmigaFrequencies) => {
            return Err("a slide of pitch needs the linear frequency table".into());
        }
        (SET_SPEED, _) if value == 0 => return Err("F00 stops a tune, which must loop".into()),
        (0x0..=0x4 | 0x6 | 0x8..=0xd | SET_SPEED, _) | (EXTENDED, 0x8..=0xd) => {}
        _ => return Err(format!("agb's tracker cannot play {letter}{value:02X}")),
    }
    if !matches!(cell.volume, 0..=0x50 | 0x60..=0x9f | 0xc0..=0xcf) {
        return Err("the volume column can only set or slide the volume, or set the pan".into());
    }

    match (cell.note.is_valid(), cell.instrument) {
        (false, 0) => return Ok(()),
        (false, _) if cell.note.is_keyoff() => return Ok(()),
        (_, _) if cell.effect_type == TONE_PORTAMENTO && cell.instrument == 0 => return Ok(()),
        (false, _) => return Err("an instrument needs a note beside it".into()),
        (true, 0) => return Err("a note needs an instrument beside it".into()),
        (true, _) => {}
    }
    let number = cell.instrument;
    let (instrument, sample) = source_of(cell, module)
        .ok_or_else(|| format!("instrument {number} has no sample for this note"))?;
    if instrument.panning_envelope.enabled || instrument.vibrato.depth > 0.0 {
        return Err(format!(
            "agb's tracker cannot play instrument {number}'s panning envelope or auto-vibrato"
        ));
    }
    if cell.effect_type == SAMPLE_OFFSET && usize::from(value) * 256 >= sample.len() {
        return Err(format!("9{value:02X} is past the end of the sample"));
    }
    let [rate, most] = [speed(cell, sample), top_speed].map(|speed| speed * SAMPLE_RATE);
    if rate >= most {
        return Err(format!(
            "this note plays {rate:.0} samples a second, over the limit of {most:.0}: resample it"
        ));
    }
    Ok(())
}

/// The instrument and the sample of a cell's note.
fn source_of<'a>(cell: &PatternSlot, module: &'a Module) -> Option<(&'a InstrDefault, &'a Sample)> {
    let instrument = (module.instrument).get(usize::from(cell.instrument).checked_sub(1)?)?;
    let InstrumentType::Default(instrument) = &instrument.instr_type else {
        return None;
    };
    let note = usize::from(cell.note.value()).checked_sub(1)?;
    let index = *instrument.sample_for_note.get(note)?;
    let sample = instrument.sample.get(usize::from(index))?;
    (sample.len() > 0).then_some((instrument, sample))
}

/// Corrects the reader's slots from the cells that they were made of.
/// `channels` has the number that each had in the file.
pub fn mend(track: &mut Track, module: &Module, channels: &[usize]) -> Result<()> {
    let mut slots = track.pattern_data.to_mut().iter_mut();
    for (pattern, rows) in module.pattern.iter().enumerate() {
        for (row, cells) in rows.iter().enumerate() {
            for ((cell, &channel), slot) in cells.iter().zip(channels).zip(&mut slots) {
                let place = Place { pattern, row };
                mend_slot(slot, cell).map_err(|cause| place.error(channel, cause))?;
            }
        }
    }
    Ok(())
}

fn mend_slot(slot: &mut interop::PatternSlot, cell: &PatternSlot) -> Result<(), &'static str> {
    // A volume replaces the sample's own, where the reader multiplies them.
    let volume = |of_64: u8| PatternEffect::Volume(Num::new(i16::from(of_64.min(64))) / 64);
    let value = cell.effect_parameter;
    if let PatternEffect::Volume(_) = slot.effect1 {
        slot.effect1 = volume(cell.volume - 0x10);
    }
    match cell.effect_type {
        SET_VOLUME => slot.effect2 = volume(value),
        SET_SPEED if value >= FIRST_TEMPO => {
            slot.effect2 = PatternEffect::SetFramesPerTick(frames_per_tick(value.into()));
        }
        // With no slide to recall, only the vibrato goes on.
        VIBRATO_AND_SLIDE if value == 0 => {
            slot.effect2 = PatternEffect::Vibrato(Waveform::Sine, Num::new(0), 0);
        }
        0 | TONE_PORTAMENTO if value > 0 && slot.effect2 == PatternEffect::None => {
            return Err("this effect needs an earlier note in the same pattern");
        }
        _ => {}
    }
    for effect in [&mut slot.effect1, &mut slot.effect2] {
        // The reader takes these for 128ths.
        if let PatternEffect::FineVolumeSlide(amount) = effect {
            *amount *= 2;
        }
    }
    Ok(())
}
