//! XM files: what is made of good ones, and said about bad ones.

use std::fs;

use agb_fixnum::Num;
use agb_tracker_interop::PatternEffect;
use quadrille_assets::sound::xm::{Tune, test_card};
use quadrille_assets::sound::{self, Project};
use xmrs::prelude::*;

/// The channels of the test card that are in use, from 0.
const FIRST: usize = 3;
const SECOND: usize = 6;

fn file(change: impl FnOnce(&mut Module)) -> Vec<u8> {
    let mut module = test_card::module();
    change(&mut module);
    test_card::save(&module).unwrap()
}

fn read(change: impl FnOnce(&mut Module)) -> Tune {
    Tune::read(&file(change)).unwrap()
}

#[track_caller]
fn assert_refused(file: &[u8], message: &str) {
    let error = Tune::read(file).err().expect("it should be refused");
    assert!(format!("{error:#}").starts_with(message), "{error:#}");
}

fn instrument(module: &mut Module, index: usize) -> &mut InstrDefault {
    match &mut module.instrument[index].instr_type {
        InstrumentType::Default(instrument) => instrument,
        _ => panic!("the test card's instruments have samples"),
    }
}

fn effect(cell: &mut PatternSlot, code: u16) {
    [cell.effect_type, cell.effect_parameter] = code.to_be_bytes();
}

/// The effect column of the first channel in use.
fn effect_at(tune: &Tune, pattern: usize, row: usize) -> &PatternEffect {
    let track = &tune.track;
    &track.pattern_data[track.patterns[pattern].start_position + row * track.num_channels].effect2
}

#[test]
fn every_note_is_within_three_cents_in_either_frequency_table() {
    for number in 25..=96 {
        for table in [
            FrequencyType::LinearFrequencies,
            FrequencyType::AmigaFrequencies,
        ] {
            let tune = read(|module| {
                module.frequency_type = table;
                module.pattern[0][0][FIRST].note = Note::try_from(number).unwrap();
            });
            let speed = f64::from(tune.track.pattern_data[0].speed.to_raw()) / 256.0;
            // The sample's 32 heights may have been stretched.
            let wave = &tune.track.samples[0].data;
            let stretch = wave.iter().take_while(|&&height| height == 0).count();
            let rate = speed / stretch as f64 * 18_157.2;
            let cents = 1200.0 * (rate / 8363.0).log2() - 100.0 * (f64::from(number) - 49.0);
            assert!(cents.abs() < 3.0, "note {number} is {cents} cents out");
        }
    }
}

#[test]
fn only_channels_in_use_count_and_five_is_the_most() {
    let with = |count: usize| {
        file(|module| {
            let others = [0, 1, 2, 7].into_iter().take(count - 2);
            others.for_each(|channel| module.pattern[0][0][channel].note = Note::KeyOff);
        })
    };
    assert_eq!(Tune::read(&with(5)).unwrap().track.num_channels, 5);
    assert_refused(
        &with(6),
        "too many channels: 6 are in use, and a tune has 5",
    );
}

#[test]
fn a_tune_that_could_clip_is_refused_with_the_cure() {
    // 40 in the centre, and 24 all on one side.
    assert_eq!(read(|_| {}).peak, 40 + 2 * 24);
    let loud = |height: i8| {
        let wave = SampleDataType::Mono8([height, -height].repeat(16));
        file(|module| instrument(module, 0).sample[0].data = wave)
    };
    assert_eq!(Tune::read(&loud(62)).unwrap().peak, 110);
    assert_refused(
        &loud(127),
        "this could clip: the channels add up to 175, over the limit of 110: \
         turn the samples down to 62%",
    );
}

#[test]
fn a_swell_that_builds_up_over_many_passes_is_found() {
    let file = file(|module| {
        module.pattern[0][4][FIRST].volume = 0x11;
        module.pattern[1] = vec![vec![PatternSlot::default(); 8]];
        effect(&mut module.pattern[1][0][FIRST], 0xea1);
    });
    assert_refused(&file, "pattern 1, row 0, channel 4: the volume slides past");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_place() {
    type Change = fn(&mut PatternSlot);
    let changes: [(Change, &str); 10] = [
        (|cell| effect(cell, 0x901), "901 is past the end"),
        (|cell| effect(cell, 0x742), "agb's tracker cannot play 742"),
        (|cell| effect(cell, 0xe61), "agb's tracker cannot play E61"),
        (|cell| effect(cell, 0x1020), "agb's tracker cannot play G20"),
        (|cell| effect(cell, 0xf00), "F00 stops a tune"),
        (
            |cell| effect(cell, 0x308),
            "this effect needs an earlier note",
        ),
        (|cell| cell.volume = 0xb4, "the volume column can only"),
        (|cell| cell.instrument = 0, "a note needs an instrument"),
        (|cell| cell.instrument = 9, "instrument 9 has no sample"),
        (|cell| cell.note = Note::None, "an instrument needs a note"),
    ];
    for (change, cause) in changes {
        let file = file(|module| change(&mut module.pattern[1][4][SECOND]));
        assert_refused(&file, &format!("pattern 1, row 4, channel 7: {cause}"));
    }

    type Setting = fn(&mut InstrDefault);
    let settings: [(Setting, &str); 2] = [
        (
            |it| it.vibrato.depth = 0.5,
            "agb's tracker cannot play instrument 1's",
        ),
        (|it| it.sample[0].relative_note = 101, "this note plays 480"),
    ];
    for (change, cause) in settings {
        let file = file(|module| change(instrument(module, 0)));
        assert_refused(&file, &format!("pattern 0, row 0, channel 4: {cause}"));
    }
}

#[test]
fn a_stereo_sample_is_refused() {
    let mut file = file(|module| instrument(module, 1).sample[0].name = "mark".into());
    let name = file.windows(4).position(|run| run == b"mark").unwrap();
    file[name - 4] |= 0x20;
    assert_refused(&file, "instrument 2 has a stereo or compressed sample");
}

#[test]
fn jumps_and_tempo_changes_are_followed_and_unplayed_rows_ignored() {
    // 24 rows of an eighth of a second.
    assert_eq!(read(|_| {}).frames, 180);
    let tune = read(|module| {
        effect(&mut module.pattern[0][3][FIRST], 0xd12);
        effect(&mut module.pattern[0][4][FIRST], 0x742);
        effect(&mut module.pattern[1][12][FIRST], 0xf20);
    });
    // Four such rows, then the last four and the first twelve at a tempo of 32.
    assert_eq!(tune.frames, 553);
}

#[test]
fn volumes_and_remembered_values_mean_what_they_do_in_a_tracker() {
    let tune = read(|module| {
        instrument(module, 0).sample[0].volume = 0.25;
        effect(&mut module.pattern[0][0][FIRST], 0xc20);
        effect(&mut module.pattern[0][1][FIRST], 0xa02);
        effect(&mut module.pattern[1][0][SECOND], 0xa0f);
        effect(&mut module.pattern[1][1][FIRST], 0xa00);
    });
    let half = PatternEffect::Volume(Num::from_raw(128));
    assert_eq!(*effect_at(&tune, 0, 0), half);
    let slide = PatternEffect::VolumeSlide(Num::from_raw(-8), false);
    assert_eq!(*effect_at(&tune, 1, 1), slide);
}

#[test]
fn a_600_with_no_earlier_slide_keeps_the_vibrato_going() {
    let tune = read(|module| {
        effect(&mut module.pattern[0][0][FIRST], 0x448);
        // The reader would remember another channel's slide.
        effect(&mut module.pattern[0][0][SECOND], 0x604);
        effect(&mut module.pattern[0][1][FIRST], 0x600);
    });
    let unchanged = PatternEffect::Vibrato(Default::default(), Num::new(0), 0);
    assert_eq!(*effect_at(&tune, 0, 1), unchanged);
}

#[test]
fn a_slide_that_would_bring_back_a_note_is_refused() {
    // The first channel's note is let go on row 3 of each.
    let with = |codes: [u16; 2]| {
        file(|module| {
            effect(&mut module.pattern[1][4][FIRST], codes[0]);
            effect(&mut module.pattern[1][5][FIRST], codes[1]);
        })
    };
    for slide in [0xa01, 0x601, 0xeb1] {
        let cause = "pattern 1, row 5, channel 4: agb's tracker would bring back";
        assert_refused(&with([0, slide]), cause);
        assert!(Tune::read(&with([0xc00, slide])).is_ok());
    }
}

/// The first instrument holds its note from the envelope's frame `sustain`, and fades in 16 ticks.
fn fading(sustain: Option<usize>, volume: u8) -> Vec<u8> {
    file(|module| {
        module.pattern[0][0][FIRST].volume = 0x10 + volume;
        let fading = instrument(module, 0);
        let points = [0, sustain.unwrap_or(0) + 1].map(|frame| EnvelopePoint { frame, value: 1.0 });
        fading.volume_envelope = Envelope {
            enabled: true,
            point: points.into(),
            sustain_enabled: sustain.is_some(),
            sustain_point: 1,
            ..Envelope::default()
        };
        fading.volume_fadeout = 1.0 / 16.0;
    })
}

#[test]
fn a_fade_out_multiplies_a_note_of_any_volume() {
    let track = Tune::read(&fading(Some(3), 16)).unwrap().track;
    let envelope = &track.envelopes[track.samples[0].volume_envelope.unwrap()];
    let fade = &envelope.amount[envelope.sustain.unwrap()..];
    // Sixteen ticks are 17.07 frames.
    let levels = [0, 4, 8, 18].map(|frame| fade[frame].to_raw());
    assert_eq!((levels, fade.len()), ([256, 196, 136, 0], 19));
    assert_eq!(track.samples[0].fadeout, Num::new(0));
}

#[test]
fn a_fade_out_that_cannot_be_followed_is_refused() {
    let cause = "pattern 0, row 3, channel 4: agb's tracker cannot follow this note's fade-out";
    assert_refused(&fading(Some(40), 64), cause);
    assert_refused(&fading(None, 16), cause);
    let track = Tune::read(&fading(None, 64)).unwrap().track;
    assert_eq!(track.samples[0].fadeout, Num::from_raw(15));
}

#[test]
fn a_delayed_note_is_refused_only_if_it_would_cut_another() {
    let delayed = |before: Note| {
        file(|module| {
            module.pattern[0][3][FIRST].note = before;
            effect(&mut module.pattern[0][4][FIRST], 0xed3);
        })
    };
    assert!(Tune::read(&delayed(Note::KeyOff)).is_ok());
    let cause = "pattern 0, row 4, channel 4: agb's tracker would cut the note before";
    assert_refused(&delayed(Note::None), cause);
}

#[test]
fn a_split_keyboard_changes_sample_on_the_right_note() {
    let tune = read(|module| {
        let other = instrument(module, 1).sample.remove(0);
        module.pattern_order.truncate(1);
        module.pattern[0][4][FIRST].note = Note::As4;
        let split = instrument(module, 0);
        split.sample.push(other);
        split.sample_for_note[usize::from(Note::As4.value()) - 1..].fill(1);
    });
    let samples = [0, 4].map(|row| tune.track.pattern_data[row].sample);
    assert_eq!(samples, [1, 2]);
}

#[test]
fn a_file_cut_short_or_of_another_kind_is_refused() {
    let file = file(|_| {});
    for length in 0..file.len() {
        assert!(Tune::read(&file[..length]).is_err(), "{length} bytes");
    }
    assert_refused(&file[..file.len() - 1], "this XM file is damaged");
    assert_refused(b"IMPM", "this is not an XM file");
}

#[test]
fn no_damaged_byte_panics_or_lets_a_loud_tune_through() {
    let good = file(|_| {});
    for index in 0..good.len() {
        for byte in [0, 0x61, 0xff] {
            let mut file = good.clone();
            file[index] = byte;
            assert!(Tune::read(&file).ok().is_none_or(|tune| tune.peak <= 110));
        }
    }
}

#[test]
fn a_file_in_sfx_is_the_tune_that_it_is_named_after() {
    let compile = |name: &str| {
        let root = tempfile::tempdir().unwrap();
        let folder = root.path().join("sfx");
        fs::create_dir(&folder).unwrap();
        let air = "drum K\nnoise C5\ntune Air bar=1\nvoice v drums\nsection A\nv K\nplay A";
        fs::write(folder.join("x.sfx"), air).unwrap();
        fs::write(folder.join(name), file(|_| {})).unwrap();
        let bank = Project::read(root.path()).unwrap().compile();
        let [_, (_, code)] = sound::emit(&bank.map_err(|error| error.to_string())?);
        Ok::<_, String>(String::from_utf8(code).unwrap())
    };
    for name in ["last_lap.xm", "LAST_LAP.XM"] {
        let code = compile(name).unwrap();
        assert!(code.contains("Tune::Air =>") && code.contains("Tune::LastLap =>"));
    }
    assert_eq!(
        compile("air.xm").unwrap_err(),
        "sfx/air.xm: `Air` is already defined at sfx/x.sfx:3"
    );
    assert!(compile("air (2).xm").unwrap_err().contains("name the file"));
}
