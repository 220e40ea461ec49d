//! `quadrille rom add-pack`.

use std::collections::HashSet;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use quadrille::craters::{Entry, Moves};
use quadrille_assets::levels::{Compiled, Ids, idea_of, pages};
use quadrille_rules::craters::hint::TooLarge;
use quadrille_rules::craters::pack::{AddedPacks, MAX_ADDED_LEVELS, PackLevel, World};

use super::image::Image;
use crate::level::pack::Pack;
use crate::level::solve::with_progress;
use crate::level::solver::{Limits, SearchResult};
use crate::output::OUT_OF_MEMORY;
use crate::write::{Kind, replace_file};

#[derive(clap::Args)]
pub struct Args {
    /// The ROM to start from, which is not changed
    rom: PathBuf,
    /// Level files. Each is named after its file, and replaces a pack of that name
    #[arg(required = true)]
    pack: Vec<PathBuf>,
    /// Where to write the new ROM
    #[arg(short, long)]
    output: PathBuf,
    #[command(flatten)]
    limits: Limits,
}

/// A pack's name, and its levels.
type Named<'a> = (&'a str, Vec<PackLevel<'a>>);

/// Writes nothing unless every level can go in.
pub fn run(args: &Args, out: &mut impl Write) -> Result<()> {
    if let Ok(output) = args.output.canonicalize() {
        let is_output = |input: &PathBuf| input.canonicalize().is_ok_and(|input| input == output);
        ensure!(
            !is_output(&args.rom) && !args.pack.iter().any(is_output),
            "{} is one of the inputs: give -o another name",
            args.output.display()
        );
    }
    // Before the searches, which may be long.
    Kind::Rom.check_replaceable(&args.output)?;
    let image = Image::load(&args.rom)?;
    let mut packs = packs_in(image.packs()?).context("the packs in the ROM are damaged")?;
    let files = args
        .pack
        .iter()
        .map(|path| Pack::load(path))
        .collect::<Result<Vec<_>>>()?;

    let (mut ids, mut count, mut names) = (Ids::default(), 0, HashSet::new());
    for (name, levels) in &packs {
        if files.iter().any(|file| file.stem == *name) {
            levels.iter().for_each(|level| ids.vacate(level));
        } else {
            levels.iter().for_each(|level| ids.keep(level));
            count += levels.len();
        }
    }
    for file in &files {
        ensure!(
            names.insert(&file.stem),
            "two of the packs are called \"{}\"",
            file.stem
        );
        count += file
            .entries()?
            .iter()
            .filter(|entry| entry.level.position().is_ok())
            .count();
    }
    ensure!(
        count <= MAX_ADDED_LEVELS,
        "that makes {count} added levels, and a save has room for the wins of {MAX_ADDED_LEVELS}"
    );

    let compiled = files
        .iter()
        .map(|file| compile(file, &mut ids, &image, args.limits))
        .collect::<Result<Vec<_>>>()?;
    let mut report = Vec::new();
    for (file, levels) in files.iter().zip(&compiled) {
        let pack = (
            file.stem.as_str(),
            levels.iter().map(|level| level.in_world(0)).collect(),
        );
        let outcome = match packs.iter_mut().find(|(name, _)| *name == file.stem) {
            Some(old) if write(std::slice::from_ref(old)) == write(std::slice::from_ref(&pack)) => {
                "already there"
            }
            Some(old) => {
                *old = pack;
                "replaced"
            }
            None => {
                packs.push(pack);
                "added"
            }
        };
        writeln!(report, "{}\t{}\t{outcome}", file.stem, levels.len())?;
    }
    replace_file(&args.output, Kind::Rom, &image.with(&write(&packs))?)?;
    Ok(out.write_all(&report)?)
}

fn packs_in(added: AddedPacks<'_>) -> Option<Vec<Named<'_>>> {
    let mut packs: Vec<Named> = Vec::new();
    for number in 0..added.world_count() {
        let world = added.world(number)?;
        let levels = world
            .levels
            .map(|index| added.level(index))
            .collect::<Option<Vec<_>>>()?;
        match packs.last_mut() {
            Some((name, earlier)) if *name == world.pack => earlier.extend(levels),
            _ => packs.push((world.pack, levels)),
        }
    }
    Some(packs)
}

fn write(packs: &[Named]) -> Vec<u8> {
    let (mut pages_of_all, mut all) = (Vec::new(), Vec::new());
    for (pack, levels) in packs {
        for (name, page) in pages(pack, levels.len()) {
            let (first, world) = (all.len(), pages_of_all.len());
            all.extend(
                levels[page]
                    .iter()
                    .map(|&level| PackLevel { world, ..level }),
            );
            pages_of_all.push((name, first..all.len(), *pack));
        }
    }
    let worlds: Vec<_> = pages_of_all
        .iter()
        .map(|(name, levels, pack)| World {
            name,
            levels: levels.clone(),
            pack,
        })
        .collect();
    AddedPacks::write(&worlds, &all)
}

fn compile(file: &Pack, ids: &mut Ids, image: &Image, limits: Limits) -> Result<Vec<Compiled>> {
    let (mut levels, mut faults) = (Vec::new(), 0);
    for entry in file.entries()?.iter() {
        let place = format!("{}:{}: \"{}\"", file.name, entry.line, entry.level.name());
        match compile_level(entry, file, &place, ids, image, limits) {
            Ok(level) => levels.extend(level),
            Err(cause) => {
                faults += 1;
                eprintln!("error: {place}: {cause}");
            }
        }
    }
    ensure!(
        faults == 0,
        "nothing was written: {faults} of the levels in {} cannot be added",
        file.name
    );
    ensure!(
        !levels.is_empty(),
        "{} has no level that can be played",
        file.name
    );
    Ok(levels)
}

/// `None` for a draft that cannot be played.
fn compile_level(
    mut entry: Entry,
    file: &Pack,
    place: &str,
    ids: &mut Ids,
    image: &Image,
    limits: Limits,
) -> Result<Option<Compiled>> {
    let start = match entry.level.position() {
        Ok(start) => start,
        Err(lack) => {
            eprintln!("warning: {place}: left a draft out, as {lack}");
            return Ok(None);
        }
    };
    let idea = idea_of(&entry, &file.text)?;
    // An `id:` could be a built-in level's, so the id always comes from the board.
    let (id, mut board) = ids.invent(entry.level.name(), &start)?;
    if !image.knows_boards && id != board.preferred_id {
        eprintln!(
            "warning: {place}: a ROM of Quadrille 1.1 may mix up its win with another level's \
             if the packs are added afresh in another order; a newer ROM does not"
        );
    }
    let moves = match (with_progress(&entry.level, limits), entry.solution) {
        (SearchResult::Solved(moves), _) => {
            // No `best` in the file can beat a proven par.
            entry.level.best = None;
            board.fewest_moves = moves.len().try_into().unwrap_or(board.fewest_moves);
            moves
        }
        (SearchResult::Unsolvable, _) => bail!("it cannot be won"),
        (SearchResult::GaveUp, None) => bail!("the solver gave up; add a `solution:` line"),
        (SearchResult::GaveUp, solution) => {
            eprintln!("warning: {place}: its par is the best in the file, and is not proven");
            solution.into_iter().flat_map(Moves::iter).collect()
        }
    };
    let board = image.knows_boards.then_some(board);
    let level = Compiled::new(&entry, &start, (id, board), &idea, moves);
    ensure!(
        level.tabulated != Err(TooLarge::Memory),
        "gave up on its hints {OUT_OF_MEMORY}"
    );
    if let Err(cause) = level.tabulated {
        eprintln!("warning: {place}: its hints will come from the console's solver, as {cause}");
    }
    Ok(Some(level))
}
