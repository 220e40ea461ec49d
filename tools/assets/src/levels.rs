//! Compiles the Craters packs in `levels/` with the reader that the desktop tool uses.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use quadrille_rules::craters::{
    Entry, Level, MAX_FILE_MIB, Moves, Position, ReadError, decode_text, read,
};

/// The campaign's files, in order. Any other file is an added pack.
const CAMPAIGN: [&str; 10] = [
    "1-meadow.txt",
    "2-keep.txt",
    "3-harbour.txt",
    "4-quarry.txt",
    "5-foundry.txt",
    "6-glacier.txt",
    "7-temple.txt",
    "8-moon.txt",
    "9-caldera.txt",
    "10-clockwork.txt",
];

/// What the level picker shows at once. A longer pack takes several pages.
const PAGE_LEVELS: usize = 9;
/// What fits the picker's heading, before a page number.
const PAGE_NAME_CHARS: usize = 12;

struct Pack {
    path: PathBuf,
    stem: String,
    text: String,
    is_campaign: bool,
}

/// The Rust source of the levels in `folder`, or every fault in them.
pub fn tables(folder: &Path) -> Result<String> {
    let packs = load_packs(folder)?;
    let mut entries = Vec::new();
    let mut faults = Vec::new();
    for pack in &packs {
        entries.push(playable_entries(pack, &mut faults));
    }
    let mut ids = claim_ids(&packs, &entries, &mut faults);
    ensure!(faults.is_empty(), "{}", faults.join("\n"));

    let (mut levels, mut worlds, mut campaign_levels) = (Vec::new(), Vec::new(), 0);
    for (pack, entries) in packs.iter().zip(&entries) {
        for (page, chunk) in entries.chunks(PAGE_LEVELS).enumerate() {
            let first = levels.len();
            for (entry, start) in chunk {
                let id = entry.id.map_or_else(|| invent_id(start, &mut ids), Ok)?;
                levels.push(level_row(entry, start, id, worlds.len()));
            }
            let mut name = world_name(&pack.stem);
            if entries.len() > PAGE_LEVELS {
                write!(name, " {}", page + 1)?;
            }
            let range = first..levels.len();
            worlds.push(format!("World {{ name: {name:?}, levels: {range:?} }}"));
        }
        if pack.is_campaign {
            campaign_levels = levels.len();
        }
    }
    ensure!(
        campaign_levels > 0,
        "the campaign is missing: {} has no {}",
        folder.display(),
        CAMPAIGN[0]
    );
    let (levels, worlds) = (levels.join(",\n"), worlds.join(",\n"));
    Ok(format!(
        "pub(crate) const CAMPAIGN_LEVELS: usize = {campaign_levels};\n\
         pub(crate) static LEVELS: &[BuiltIn] = &[{levels}];\n\
         pub(crate) static WORLDS: &[World] = &[{worlds}];\n"
    ))
}

/// Every file in `folder` but hidden ones, backups and notes, the campaign first.
fn load_packs(folder: &Path) -> Result<Vec<Pack>> {
    let mut packs = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_dir() || name.starts_with('.') || name.ends_with('~') || name.ends_with(".md") {
            continue;
        }
        let cannot_read = || format!("cannot read {}", path.display());
        if fs::metadata(&path).with_context(cannot_read)?.len() > MAX_FILE_MIB << 20 {
            bail!("{} is larger than {MAX_FILE_MIB} MiB", path.display());
        }
        packs.push(Pack {
            text: decode_text(&fs::read(&path).with_context(cannot_read)?),
            stem: path.file_stem().unwrap_or_default().display().to_string(),
            is_campaign: CAMPAIGN.contains(&&*name),
            path,
        });
    }
    let place = |pack: &Pack| CAMPAIGN.iter().position(|name| pack.path.ends_with(name));
    packs.sort_by_key(|pack| (!pack.is_campaign, place(pack), pack.path.clone()));
    Ok(packs)
}

fn playable_entries<'a>(pack: &'a Pack, faults: &mut Vec<String>) -> Vec<(Entry<'a>, Position)> {
    let path = pack.path.display();
    let mut entries = Vec::new();
    for entry in read(&pack.text, &pack.stem) {
        match entry.map(|entry| (entry.level.position(), entry)) {
            Ok((Ok(start), entry)) => entries.push((entry, start)),
            Ok((Err(lack), Entry { line, .. })) => {
                println!("cargo::warning={path}:{line}: left a draft out, as {lack}");
            }
            Err(error @ ReadError { text, column, .. }) => {
                let (text, indent) = (text.replace('\t', " "), " ".repeat(column - 1));
                faults.push(format!("{path}:{error}\n    {text}\n    {indent}^"));
            }
        }
    }
    entries
}

/// The ids that levels give themselves, and the names of those levels.
fn claim_ids<'a>(
    packs: &[Pack],
    entries: &'a [Vec<(Entry, Position)>],
    faults: &mut Vec<String>,
) -> HashMap<u16, &'a str> {
    let mut ids = HashMap::new();
    for (pack, entries) in packs.iter().zip(entries) {
        for (entry, _) in entries {
            if let Some(id) = entry.id
                && let Some(other) = ids.insert(id, entry.level.name())
            {
                let (path, line) = (pack.path.display(), entry.line);
                faults.push(format!(
                    "{path}:{line}: \"{other}\" has id {id} already: change this one, or leave it out"
                ));
            }
        }
    }
    ids
}

/// An id made from the board, so that it stays when packs are renamed or
/// reordered. It has the top bit set, out of the campaign's way.
fn invent_id(start: &Position, taken: &mut HashMap<u16, &str>) -> Result<u16> {
    let wanted = start.board.fingerprint() as u16 ^ start.player.index() as u16;
    let mut candidates = (0..0x8000).map(|offset| wanted.wrapping_add(offset) | 0x8000);
    let id = candidates.find(|id| !taken.contains_key(id));
    let id = id.context("levels/ holds more levels than there are ids")?;
    taken.insert(id, "");
    Ok(id)
}

fn level_row(entry: &Entry, start: &Position, id: u16, world: usize) -> String {
    let Level { best, .. } = entry.level;
    let mut position = start.clone();
    let moves = entry.solution.into_iter().flat_map(Moves::iter);
    let mut solution: Vec<_> = moves.filter(|&step| position.step(step).is_ok()).collect();
    // Hints count a solution's moves in 16 bits.
    let length = u16::try_from(solution.len()).unwrap_or(0);
    solution.truncate(length.into());
    let par = best.into_iter().chain((length > 0).then_some(length)).min();
    let (name, snapshot) = (entry.level.name(), start.snapshot());
    format!(
        "BuiltIn {{ id: {id}, name: {name:?}, world: {world}, par: {par:?}, \
         solution: &{solution:?}, snapshot: &{snapshot:?} }}"
    )
}

/// `1-meadow` is "Meadow", and `my_first-pack` is "My first pac".
fn world_name(stem: &str) -> String {
    let numbered = stem.split_once('-');
    let numbered =
        numbered.filter(|(number, rest)| number.parse::<u32>().is_ok() && !rest.is_empty());
    let words = numbered
        .map_or(stem, |(_, rest)| rest)
        .replace(['-', '_'], " ");
    let mut letters = words.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).take(PAGE_NAME_CHARS).collect()
}
