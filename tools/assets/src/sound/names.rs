//! Writes the core's `Cue` and `Tune`, from the blocks of `sfx/` and its list of tunes.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::source::{self, File};
use super::{CUE_KINDS, Project, of_kinds};

pub const TUNE_LIST: &str = "sfx/tunes.txt";

/// The Rust source of both enums, for the repository at `root`.
pub fn enums(root: &Path) -> Result<String> {
    let project = Project::read(root)?;
    let blocks = source::blocks(&project.files)?;
    let cues = Vec::from_iter(
        of_kinds(&blocks, &CUE_KINDS)?
            .iter()
            .map(|block| block.name),
    );

    let list = fs::read(root.join(TUNE_LIST)).context(TUNE_LIST)?;
    let list = File::decode(TUNE_LIST.into(), &list)?.text;
    let (mut tunes, mut about) = (Vec::new(), String::new());
    for (number, line) in (1..).zip(list.lines().map(str::trim)) {
        if line.is_empty() || line.starts_with(';') {
            continue;
        }
        let [name, beats, title, kind, place] = Vec::from_iter(line.split('|').map(str::trim))[..]
        else {
            bail!("{TUNE_LIST}:{number}: a tune has five columns, with `|` between them");
        };
        let beats = beats
            .split_whitespace()
            .map(str::parse::<std::num::NonZeroU8>);
        let Some(beats) = beats
            .collect::<Result<Vec<_>, _>>()
            .ok()
            .filter(|it| !it.is_empty())
        else {
            bail!("{TUNE_LIST}:{number}: the steps of a dance are from 1 to 255 frames");
        };
        tunes.push(name);
        about += &format!(
            "AboutTune {{ beats: &{beats:?}, title: {title:?}, kind: {kind:?}, place: {place:?} }},"
        );
    }
    let cues = declare("Cue", "A sound effect or jingle", &cues);
    let tunes = declare("Tune", "A piece of looping music", &tunes);
    Ok(format!(
        "{cues}\n{tunes}\nstatic ABOUT_TUNES: &[AboutTune] = &[{about}];"
    ))
}

fn declare(name: &str, about: &str, variants: &[&str]) -> String {
    let (declared, all) = (variants.join(", "), variants.join(", Self::"));
    format!(
        "/// {about}.
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]
         #[allow(missing_docs)]
         pub enum {name} {{ {declared} }}
         impl {name} {{
             /// Each of them, in the order of their numbers.
             pub const ALL: &[Self] = &[Self::{all}];
         }}"
    )
}
