//! Scores: voices, sections of bars, and the order in which they are played.
//!
//! A voice of `drums` names drums, and `T:-5` plays one five semitones lower. A further line for the same voice
//! carries on from the last; `lead:bell` plays that line on another instrument. A voice may be left out of
//! a section. `play` gives the order of the sections.
//!
//! | option | meaning | default |
//! |---|---|---|
//! | `step` | frames in a step | 12 |
//! | `bar` | steps in a bar | 8 |
//! | `swing` | frames by which every second step is late | 0 |
//! | `level` (voice) | volume, as a percentage | 100 |
//! | `pan` (voice) | -100 is left, 100 is right | 0 |
//!
//! A `tune` loops, and has up to five voices. A `jingle` has as many, and plays once in the tune's place. A
//! `blast` has one, and plays once over the tune. The build refuses a score whose voices could add up to
//! more than 110.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::Instruments;
use super::pitch::{self, Pitch};
use super::source::{Block, KINDS, Key, Line};

/// C2 to C7. Lower notes are lost on the speaker, and higher ones are shrill.
const PLAYABLE: RangeInclusive<Pitch> = 36..=96;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tone {
    Pitched { instrument: String, pitch: Pitch },
    Drum { name: String, semitones: i32 },
}

#[derive(Clone)]
pub struct Note {
    pub tone: Tone,
    /// Where it starts, and how long it lasts, in steps.
    pub start: usize,
    pub steps: usize,
}

pub struct Voice {
    pub name: String,
    /// An instrument, or `drums`.
    instrument: String,
    /// From 0 to 1.
    pub level: f64,
    /// From -1 on the left to 1 on the right.
    pub pan: f64,
    pub notes: Vec<Note>,
}

pub struct Score {
    pub voices: Vec<Voice>,
    /// The length of the whole score, and of one bar, in steps.
    pub steps: usize,
    pub bar: usize,
    frames_per_step: usize,
    /// The frames by which every second step is late.
    swing: usize,
}

/// What one voice plays in one section.
#[derive(Clone, Default)]
struct Part {
    notes: Vec<Note>,
    steps: usize,
}

struct Section<'a> {
    name: &'a str,
    head: &'a Line<'a>,
    parts: Vec<Part>,
}

impl Score {
    pub(super) fn read(
        block: &Block,
        instruments: &Instruments,
        most_voices: usize,
    ) -> Result<Self> {
        let keys = [
            Key("step", 2..=60, 12),
            Key("bar", 1..=64, 8),
            Key("swing", 0..=20, 0),
        ];
        let [step, bar, swing] = block.head.options(2, keys)?.map(|value| value as usize);
        if swing > 0 && (swing * 2 > step || bar % 2 == 1) {
            return Err(block
                .head
                .error("`swing=` needs an even bar, and is at most half a step"));
        }
        let mut score = Self {
            voices: Vec::new(),
            steps: 0,
            bar,
            frames_per_step: step,
            swing,
        };
        let mut sections: Vec<Section> = Vec::new();
        for line in &block.body {
            match (line.words[0], sections.last_mut()) {
                ("voice", None) if score.voices.len() < most_voices => {
                    score.add_voice(line, instruments)?
                }
                ("voice", None) => {
                    let cause = format!("too many voices: a {} has {most_voices}", block.kind);
                    return Err(line.error(cause));
                }
                ("voice", Some(_)) => return Err(line.error("voices come before sections")),
                ("section", _) => sections.push(score.start_section(line, &sections)?),
                ("play", _) => score.play(line, &sections)?,
                (_, Some(section)) if score.steps == 0 => {
                    score.add_bars(line, instruments, section)?
                }
                (other, _) => {
                    let cause = "notes come after a `section` line and before `play`";
                    return Err(line.error(format!("unexpected `{other}`: {cause}")));
                }
            }
        }
        if score.steps == 0 {
            return Err(block.head.error("nothing is played: add a `play` line"));
        }
        Ok(score)
    }

    /// The frame on which a step starts.
    pub fn frame(&self, step: usize) -> usize {
        step * self.frames_per_step + step % 2 * self.swing
    }

    fn add_voice(&mut self, line: &Line, instruments: &Instruments) -> Result<()> {
        let name = line.word(1, "a name")?;
        if KINDS.contains(&name) || ["voice", "section", "play"].contains(&name) {
            return Err(line.error(format!("`{name}` cannot name a voice")));
        }
        if self.voices.iter().any(|voice| voice.name == name) {
            return Err(line.error(format!("there is already a voice `{name}`")));
        }
        let instrument = line.word(2, "a name, then an instrument or `drums`")?;
        check_instrument(instrument, instruments).map_err(|cause| line.error(cause))?;
        let keys = [Key("level", 1..=100, 100), Key("pan", -100..=100, 0)];
        let [level, pan] = line.options(3, keys)?.map(|value| f64::from(value) / 100.0);
        self.voices.push(Voice {
            name: name.to_owned(),
            instrument: instrument.to_owned(),
            level,
            pan,
            notes: Vec::new(),
        });
        Ok(())
    }

    fn start_section<'a>(&self, line: &'a Line, sections: &[Section]) -> Result<Section<'a>> {
        let ["section", name] = line.words[..] else {
            return Err(line.error("`section` needs a name of one word"));
        };
        if sections.iter().any(|section| section.name == name) {
            return Err(line.error(format!("there is already a section `{name}`")));
        }
        Ok(Section {
            name,
            head: line,
            parts: vec![Part::default(); self.voices.len()],
        })
    }

    /// Reads a line `VOICE | bar | bar |`, or `VOICE:INSTRUMENT | bar |`.
    fn add_bars(
        &self,
        line: &Line,
        instruments: &Instruments,
        section: &mut Section,
    ) -> Result<()> {
        let label = line.words[0];
        let (name, instrument) = label.split_once(':').unzip();
        let name = name.unwrap_or(label);
        let index = self.voices.iter().position(|voice| voice.name == name);
        let index = index.ok_or_else(|| line.error(format!("there is no voice `{name}`")))?;
        let instrument = instrument.unwrap_or(&self.voices[index].instrument);
        check_instrument(instrument, instruments).map_err(|cause| line.error(cause))?;

        let text = line.words[1..].join(" ");
        let bars = text.split('|').filter(|bar| !bar.trim().is_empty());
        for (number, bar) in (1..).zip(bars) {
            let in_bar = |cause| line.error(format!("bar {number}: {cause}"));
            let steps = bar.split_whitespace().count();
            if steps != self.bar {
                return Err(in_bar(format!(
                    "{steps} steps, where a bar has {}",
                    self.bar
                )));
            }
            for word in bar.split_whitespace() {
                section.parts[index]
                    .add_step(word, instrument, instruments)
                    .map_err(in_bar)?;
            }
        }
        Ok(())
    }

    fn play(&mut self, line: &Line, sections: &[Section]) -> Result<()> {
        line.word(1, "a list of sections")?;
        for name in &line.words[1..] {
            let section = sections.iter().find(|section| section.name == *name);
            let section =
                section.ok_or_else(|| line.error(format!("there is no section `{name}`")))?;
            let steps = section.parts.iter().map(|part| part.steps).max();
            let steps = steps.filter(|&steps| steps > 0);
            let steps = steps.ok_or_else(|| section.head.error("this section has no bars"))?;
            for (voice, part) in self.voices.iter_mut().zip(&section.parts) {
                if part.steps != 0 && part.steps != steps {
                    let (has, needs) = (part.steps / self.bar, steps / self.bar);
                    let cause =
                        format!("`{}` has {has} of this section's {needs} bars", voice.name);
                    return Err(section.head.error(cause));
                }
                voice.notes.extend(part.notes.iter().map(|note| Note {
                    start: self.steps + note.start,
                    ..note.clone()
                }));
            }
            self.steps += steps;
        }
        Ok(())
    }
}

impl Part {
    fn add_step(
        &mut self,
        word: &str,
        instrument: &str,
        instruments: &Instruments,
    ) -> Result<(), String> {
        match word {
            "." => {}
            "-" => match self.notes.last_mut() {
                Some(note) if note.start + note.steps == self.steps => note.steps += 1,
                _ => return Err("`-` has no note to hold".to_owned()),
            },
            _ => self.notes.push(Note {
                tone: tone(word, instrument, instruments)?,
                start: self.steps,
                steps: 1,
            }),
        }
        self.steps += 1;
        Ok(())
    }
}

fn check_instrument(name: &str, instruments: &Instruments) -> Result<(), String> {
    if name == "drums" || instruments.pitched.contains_key(name) {
        Ok(())
    } else {
        Err(format!("there is no instrument `{name}`"))
    }
}

fn tone(word: &str, instrument: &str, instruments: &Instruments) -> Result<Tone, String> {
    if instrument == "drums" {
        let (name, shift) = word.split_once(':').unwrap_or((word, "0"));
        if !instruments.drums.contains_key(name) {
            return Err(format!("there is no drum `{name}`"));
        }
        let semitones = shift.parse().ok().filter(|shift| (-24..=6).contains(shift));
        return Ok(Tone::Drum {
            name: name.to_owned(),
            semitones: semitones.ok_or(format!("`{shift}` is not a shift from -24 to 6"))?,
        });
    }
    let pitch = pitch::parse(word)?;
    if !PLAYABLE.contains(&pitch) {
        return Err(format!("`{word}` is outside C2 to C7"));
    }
    Ok(Tone::Pitched {
        instrument: instrument.to_owned(),
        pitch,
    })
}

impl Voice {
    /// The notes that are not drums.
    pub fn pitched(&self) -> impl Iterator<Item = (&Note, Pitch)> {
        self.notes.iter().filter_map(|note| match note.tone {
            Tone::Pitched { pitch, .. } => Some((note, pitch)),
            Tone::Drum { .. } => None,
        })
    }
}
