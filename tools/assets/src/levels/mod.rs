//! Compiles the Craters packs in `levels/` with the reader that the desktop tool uses.

mod compiled;
mod ids;

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

pub(crate) use compiled::world_name;
pub use compiled::{Compiled, idea_of, pages};
pub use ids::Ids;
use quadrille_rules::craters::pack::{PackLevel, World};
use quadrille_rules::craters::{Entry, MAX_FILE_MIB, Moves, Position, read};
use quadrille_rules::text::decode_text;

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

/// Levels that the campaign once had. They follow it, and their stars count with its.
const EXTRAS: &str = "extras.txt";

struct Pack {
    path: PathBuf,
    stem: String,
    text: String,
    /// Its place in the campaign; next come the extras, and then all else.
    place: usize,
}

/// The Rust source of the levels in `folder` and the bytes of their tables, or every fault in them.
pub fn tables(folder: &Path) -> Result<(String, Vec<u8>)> {
    let packs = load_packs(folder)?;
    let mut faults = Vec::new();
    let entries: Vec<_> = packs
        .iter()
        .map(|pack| playable_entries(pack, &mut faults))
        .collect();
    let mut ids = Ids::default();
    let claimed = claim_ids(&packs, &entries, &mut faults);
    claimed.into_keys().for_each(|id| ids.reserve(id));
    ensure!(faults.is_empty(), "{}", faults.join("\n"));

    let (mut levels, mut worlds, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    let (mut campaign_levels, mut counted_levels) = (0, 0);
    for (pack, entries) in packs.iter().zip(&entries) {
        for (name, page) in pages(&pack.stem, entries.len()) {
            let first = levels.len();
            for (entry, start) in &entries[page] {
                let level = compile(pack, entry, start, &mut ids)?;
                levels.push(level_row(level.in_world(worlds.len()), &mut rows));
            }
            worlds.push(format!(
                "{:?}",
                World {
                    name: &name,
                    levels: first..levels.len(),
                    pack: &pack.stem
                }
            ));
        }
        if pack.place < CAMPAIGN.len() {
            campaign_levels = levels.len();
        }
        if pack.place <= CAMPAIGN.len() {
            counted_levels = levels.len();
        }
    }
    ensure!(
        campaign_levels > 0,
        "the campaign is missing: {} has no {}",
        folder.display(),
        CAMPAIGN[0]
    );
    let (levels, worlds) = (levels.join(",\n"), worlds.join(",\n"));
    let code = format!(
        "pub(crate) const CAMPAIGN_LEVELS: usize = {campaign_levels};\n\
         pub const COUNTED_LEVELS: usize = {counted_levels};\n\
         pub static LEVELS: &[PackLevel] = &[{levels}];\n\
         pub(crate) static WORLDS: &[World] = &[{worlds}];\n"
    );
    Ok((code, rows))
}

fn compile(pack: &Pack, entry: &Entry, start: &Position, ids: &mut Ids) -> Result<Compiled> {
    let place = format!("{}:{}", pack.path.display(), entry.line);
    let id = match entry.id {
        Some(id) => (id, None),
        None => {
            let invented = ids.invent(entry.level.name(), start);
            let (id, board) = invented.with_context(|| place.clone())?;
            (id, Some(board))
        }
    };
    let idea = idea_of(entry, &pack.text).with_context(|| place.clone())?;
    let level = Compiled::new(
        entry,
        start,
        id,
        &idea,
        entry.solution.into_iter().flat_map(Moves::iter),
    );
    if let Err(cause) = level.tabulated {
        println!(
            "cargo::warning={place}: its hints will come from the console's solver, as {cause}"
        );
    }
    Ok(level)
}

/// A level as Rust. Its table goes into `rows`, which the compiler reads far quicker as a file.
fn level_row(level: PackLevel, rows: &mut Vec<u8>) -> String {
    let PackLevel {
        id,
        board,
        par,
        world,
        name,
        author,
        idea,
        solution,
        snapshot,
        table,
        least_blasted,
    } = level;
    let table = table.map_or("None".to_owned(), |table| {
        let start = rows.len();
        rows.extend(table.rows);
        format!("Some(table({}, {start}, {}))", table.salt, table.rows.len())
    });
    format!(
        "PackLevel {{ id: {id}, name: {name:?}, world: {world}, par: {par:?}, solution: {solution:?}, \
         author: {author:?}, idea: {idea:?}, snapshot: &{snapshot:?}, table: {table}, least_blasted: {least_blasted}, \
         board: {board:?} }}"
    )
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
            text: decode_text(&fs::read(&path).with_context(cannot_read)?).into(),
            stem: path.file_stem().unwrap_or_default().display().to_string(),
            place: CAMPAIGN
                .iter()
                .chain(&[EXTRAS])
                .position(|known| *known == name)
                .unwrap_or(usize::MAX),
            path,
        });
    }
    packs.sort_by_key(|pack| (pack.place, pack.path.clone()));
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
            Err(error) => faults.push(crate::describe(&pack.path, &error)),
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
