//! The compiler for `sfx/`, whose format `docs/sound.md` describes.
//!
//! `source` splits the text into blocks. `instrument`, `effect` and `score`
//! each read one kind of block, `track` turns a score into the tracker's rows,
//! `xm` reads a tracker's file instead, and `emit` writes the result as Rust.

mod effect;
mod emit;
mod instrument;
pub mod names;
pub mod pitch;
pub mod score;
pub mod source;
pub mod track;
pub mod xm;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

pub use emit::{emit, emit_module};
use instrument::Instrument;
use score::Score;
use source::{Block, File};
use track::{Samples, Track};

/// The samples that the mixer plays in each frame.
const FRAME_SAMPLES: usize = 304;
/// Frames a second.
const FRAME_RATE: f64 = 16_777_216.0 / 280_896.0;
/// Samples a second: 18,157.
const SAMPLE_RATE: f64 = FRAME_RATE * FRAME_SAMPLES as f64;

/// Waves hold whole words, so that each starts on one, as agb's mixer needs.
const WORD: usize = 4;

/// The mixer's eight channels are shared out: these for a tune or a jingle,
/// one for a blast, and the rest for effects.
const MUSIC_VOICES: usize = 5;
const BLAST_VOICES: usize = 1;

const CUE_KINDS: [&str; 3] = ["effect", "jingle", "blast"];

/// Signed 8-bit samples at [`SAMPLE_RATE`].
type Wave = Vec<i8>;

/// What the compiler reads.
#[derive(Default)]
pub struct Project {
    /// The text files in `sfx/`.
    pub files: Vec<File>,
    /// The name and the contents of each XM file there.
    pub modules: Vec<(String, Vec<u8>)>,
}

/// What a cue plays.
pub enum Sound {
    Effect(Wave),
    Jingle(Track),
    Blast(Track),
}

/// Every sound, under the name of its `Cue` or `Tune`.
pub struct Bank {
    pub cues: Vec<(String, Sound)>,
    pub tunes: Vec<(String, Track)>,
    /// The tunes that came from XM files.
    pub modules: Vec<(String, xm::Tune)>,
    pub samples: Samples,
}

/// What scores and effects are made of.
#[derive(Default)]
struct Instruments {
    pitched: BTreeMap<String, Instrument>,
    drums: BTreeMap<String, Wave>,
}

impl Project {
    /// Reads the sources under the root of the repository.
    pub fn read(root: &Path) -> Result<Self> {
        let mut project = Self::default();
        for entry in fs::read_dir(root.join("sfx")).context("cannot list sfx/")? {
            let entry = entry?;
            let name = format!("sfx/{}", entry.file_name().to_string_lossy());
            // Editors leave hidden lock files beside the files that they have open.
            if name.starts_with("sfx/.") {
                continue;
            }
            let read = || fs::read(entry.path()).with_context(|| format!("cannot read {name}"));
            if name.ends_with(".sfx") {
                project.files.push(File::decode(name.clone(), &read()?)?);
            } else if name.to_lowercase().ends_with(".xm") {
                project.modules.push((name.clone(), read()?));
            }
        }
        project.files.sort_by(|a, b| a.name.cmp(&b.name));
        project.modules.sort();
        Ok(project)
    }

    /// Compiles everything, or names the first fault.
    pub fn compile(&self) -> Result<Bank> {
        let blocks = source::blocks(&self.files)?;
        let instruments = Instruments::read(&blocks)?;
        let mut samples = Samples::default();
        let mut track = |block: &Block, voices| {
            let score = Score::read(block, &instruments, voices)?;
            Track::arrange(score, &instruments, &mut samples)
                .map_err(|cause| block.head.error(cause))
        };

        let mut tunes = Vec::new();
        for block in of_kinds(&blocks, &["tune"])? {
            tunes.push((block.name.to_owned(), track(block, MUSIC_VOICES)?));
        }
        let mut cues = Vec::new();
        for block in of_kinds(&blocks, &CUE_KINDS)? {
            let sound = match block.kind {
                "jingle" => Sound::Jingle(track(block, MUSIC_VOICES)?),
                "blast" => Sound::Blast(track(block, BLAST_VOICES)?),
                _ => Sound::Effect(effect::render(block, &instruments)?),
            };
            cues.push((block.name.to_owned(), sound));
        }
        Ok(Bank {
            cues,
            tunes,
            modules: self.compile_modules(&blocks)?,
            samples,
        })
    }

    fn compile_modules(&self, blocks: &[Block]) -> Result<Vec<(String, xm::Tune)>> {
        let written = of_kinds(blocks, &["tune"])?;
        let written = written
            .iter()
            .map(|tune| (tune.name.to_owned(), tune.head.to_string()));
        let mut taken = BTreeMap::from_iter(written);
        let mut modules = Vec::new();
        for (file, bytes) in &self.modules {
            let name = tune_name(file)?;
            if let Some(first) = taken.insert(name.clone(), file.clone()) {
                bail!("{file}: `{name}` is already defined at {first}");
            }
            modules.push((name, xm::Tune::read(bytes).context(file.clone())?));
        }
        Ok(modules)
    }
}

impl Bank {
    /// Every tune, in the order that the ROM lists them.
    pub fn tune_names(&self) -> impl Iterator<Item = &str> {
        let written = self.tunes.iter().map(|(name, _)| name.as_str());
        written.chain(self.modules.iter().map(|(name, _)| name.as_str()))
    }
}

/// The variant of `Tune` that a file is for: `sfx/last_lap.xm` is `LastLap`.
fn tune_name(file: &str) -> Result<String> {
    let stem = Path::new(file).file_stem().unwrap_or_default();
    let mut name = String::new();
    for word in stem.to_string_lossy().split('_') {
        let mut letters = word.chars();
        name.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        name.extend(letters.map(|letter| letter.to_ascii_lowercase()));
    }
    ensure!(
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_ascii_alphanumeric()),
        "{file}: name the file after its tune, as in title.xm"
    );
    Ok(name)
}

impl Instruments {
    fn read(blocks: &[Block]) -> Result<Self> {
        let mut instruments = Self::default();
        for block in of_kinds(blocks, &["instrument"])? {
            let instrument = Instrument::read(block)?;
            instruments
                .pitched
                .insert(block.name.to_owned(), instrument);
        }
        for block in of_kinds(blocks, &["drum"])? {
            let wave = effect::render(block, &instruments)?;
            instruments.drums.insert(block.name.to_owned(), wave);
        }
        Ok(instruments)
    }
}

/// The blocks of these kinds, among which no name may come twice.
fn of_kinds<'a>(blocks: &'a [Block], kinds: &[&str]) -> Result<Vec<&'a Block<'a>>> {
    let mut found: Vec<&Block> = Vec::new();
    for block in blocks.iter().filter(|block| kinds.contains(&block.kind)) {
        if let Some(first) = found.iter().find(|first| first.name == block.name) {
            let cause = format!("`{}` is already defined at {}", block.name, first.head);
            return Err(block.head.error(cause));
        }
        found.push(block);
    }
    Ok(found)
}

/// Scales a signal so that its largest sample is `peak`.
fn quantise(signal: &[f64], peak: f64) -> Wave {
    let largest = signal.iter().fold(f64::MIN_POSITIVE, |a, b| a.max(b.abs()));
    let scaled = signal.iter().map(|sample| sample / largest * peak);
    scaled.map(|sample| sample.round() as i8).collect()
}

fn peak(wave: &[i8]) -> u8 {
    let sizes = wave.iter().map(|sample| sample.unsigned_abs());
    sizes.max().unwrap_or(0)
}
