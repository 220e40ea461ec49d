//! `quadrille save export` and `save import`.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use quadrille::SHELF_SIZE;
use quadrille::craters::Level;
use quadrille::save::Save;
use quadrille_savefile::Damage;

use super::disk::Locked;
use super::file;
use crate::input;
use crate::level::pack::Pack;
use crate::level::share::{warn_of_lost_notes, with_best, write_pack};

pub fn export(save: &Save, out: &mut impl Write) -> Result<()> {
    if save.levels().next().is_none() {
        eprintln!("note: the save holds no levels");
    }
    write_pack(save.levels(), out)
}

pub fn import(sav: &Path, pack: &Path, out: &mut impl Write) -> Result<()> {
    ensure!(
        sav != Path::new("-"),
        "the save is changed in place, so it must be a file and not standard input"
    );
    // The pack may be slow to arrive, so it is read before others are made to wait.
    let pack = Pack::load(pack);
    let locked = Locked::open(sav)?;
    let mut file = file::parse(&input::name(sav), &locked.contents, Damage::Refuse, None)?;
    let pack = pack?;
    let entries = pack.entries()?;

    // Each shelved level answers for one of the pack's, so that a shelf with
    // twins on it survives being exported and imported.
    let mut unmatched: Vec<Level> = file.save.levels().collect();
    let room = SHELF_SIZE - unmatched.len();
    let (mut new, mut completed) = (Vec::new(), 0);
    for entry in entries.iter() {
        let (has_solution, level) = (entry.solution.is_some(), with_best(entry));
        match unmatched.iter().position(|old| old.is_same_puzzle(&level)) {
            Some(index) => {
                unmatched.swap_remove(index);
                completed += usize::from(file.save.add_notes(&level));
            }
            None => new.push((level, has_solution)),
        }
    }
    ensure!(
        new.len() <= room,
        "the shelf would be over full, so nothing was imported: \
         it has room for {room} more of its {SHELF_SIZE} levels, and the pack would add {}",
        new.len()
    );

    for (level, has_solution) in &new {
        file.save.add_level(level)?;
        if let Some(kept) = Level::unpack(&level.pack()) {
            warn_of_lost_notes(&kept, level.has_words(), *has_solution, "the save");
        }
    }
    if !new.is_empty() || completed > 0 {
        locked.replace(&file.into_bytes()?)?;
    }
    if completed > 0 {
        eprintln!(
            "note: {completed} of those already there gained a solution, an author or an idea"
        );
    }
    let skipped = entries.len() - new.len();
    writeln!(out, "added {}, skipped {skipped} already there", new.len())?;
    Ok(())
}
