//! A `.sav` file, read by the same code as on the console.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use quadrille::save::{STORAGE_SIZE, Save, Status};
use tempfile::NamedTempFile;

use crate::input;

/// Emulators and flash carts pad saves to 128 KiB at most.
const LIMIT_MIB: u64 = 1;

/// What to do about records that have no good copy.
#[derive(Clone, Copy, PartialEq)]
pub enum Damage {
    Refuse,
    Skip,
}

/// The arguments of a command that only reads a save.
#[derive(clap::Args)]
pub struct Source {
    /// The .sav file, or - for standard input
    sav: PathBuf,
    /// Read what is left of a save in which some records are beyond recovery
    #[arg(long)]
    salvage: bool,
}

impl Source {
    pub fn read(&self) -> Result<Box<Save>> {
        let damage = if self.salvage {
            Damage::Skip
        } else {
            Damage::Refuse
        };
        Ok(SaveFile::open(&self.sav, damage)?.save)
    }
}

pub struct SaveFile {
    pub save: Box<Save>,
    /// The console's share of the file, with any repairs made.
    memory: Box<[u8; STORAGE_SIZE]>,
    original: Vec<u8>,
}

impl SaveFile {
    /// Reads a save, and warns on standard error of what had to be recovered.
    pub fn open(path: &Path, damage: Damage) -> Result<Self> {
        let name = input::name(path);
        let original = input::bytes(path, LIMIT_MIB)?;
        let size = original.len();

        // A short file is filled out, to learn whether it began as one of ours.
        let is_zeroed = original.iter().all(|&byte| byte == 0);
        let mut memory = Box::new([if is_zeroed { 0x00 } else { 0xFF }; STORAGE_SIZE]);
        let present = size.min(STORAGE_SIZE);
        memory[..present].copy_from_slice(&original[..present]);
        let mut save = Box::new(Save::new());
        let findings = save.load(&mut *memory);

        if save.status() == Status::Foreign && !findings.labels_lost {
            bail!("{name} is not a Quadrille save: it holds foreign data");
        }
        ensure!(
            size >= STORAGE_SIZE,
            "{name} is truncated: it has {size} bytes, and a save has at least {STORAGE_SIZE}"
        );
        ensure!(
            save.status() != Status::Newer,
            "{name} is in a newer format than this version of quadrille reads"
        );
        ensure!(
            !findings.labels_lost,
            "{name} is damaged beyond recovery: both copies of its header are unreadable"
        );
        let lost = findings.lost + save.count_invalid();
        if lost > 0 {
            let cause = format!("{lost} of its records had no good copy");
            ensure!(
                damage == Damage::Skip,
                "{name} is damaged beyond recovery: {cause} \
                 (`save show` and `save export` read the rest with --salvage)"
            );
            eprintln!("warning: {name} is damaged: {cause}");
        }
        if findings.was_blank {
            eprintln!("warning: {name} is blank: nothing has been saved in it yet");
        }
        if findings.repaired > 0 {
            eprintln!(
                "warning: {name} has one damaged or unfinished copy of {} of its records; \
                 the other copy was used",
                findings.repaired
            );
        }
        Ok(Self {
            save,
            memory,
            original,
        })
    }

    /// Replaces the file at `path` in one step, keeping its size and padding.
    /// Returns where its old contents now are.
    pub fn replace(mut self, path: &Path) -> Result<PathBuf> {
        self.save.flush(&mut *self.memory);
        let contents = [&self.memory[..], &self.original[STORAGE_SIZE..]].concat();
        let write = || -> Result<PathBuf> {
            // Renaming onto a link would replace the link, not the save.
            let path = fs::canonicalize(path)?;
            let metadata = fs::metadata(&path)?;
            ensure!(metadata.is_file(), "it is not a regular file");
            ensure!(!metadata.permissions().readonly(), "it is read-only");
            let new = write_beside(&path, &contents)?;
            let backup = keep_as_backup(write_beside(&path, &self.original)?, &path)?;
            new.persist(&path)?;
            Ok(backup)
        };
        write().with_context(|| format!("cannot change {}", path.display()))
    }
}

/// A temporary file in the folder of `path`, and with its permissions.
fn write_beside(path: &Path, contents: &[u8]) -> Result<NamedTempFile> {
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(contents)?;
    file.as_file()
        .set_permissions(fs::metadata(path)?.permissions())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// Names `file` `PATH.bak`, or `PATH.2.bak` and so on: no backup is replaced.
fn keep_as_backup(mut file: NamedTempFile, path: &Path) -> Result<PathBuf> {
    let mut backup = path.with_added_extension("bak");
    let mut number = 1;
    loop {
        match file.persist_noclobber(&backup) {
            Ok(_) => return Ok(backup),
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => file = taken.file,
            Err(other) => return Err(other.error.into()),
        }
        number += 1;
        backup = path.with_added_extension(format!("{number}.bak"));
    }
}
