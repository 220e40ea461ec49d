//! Replacing a save on disk, so that neither the old one nor another's change is lost.

use std::fs::{self, File, Metadata};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use quadrille_savefile::LIMIT_MIB;

use crate::write::{Draft, Kind};

/// A file that no other run of this tool can change until this is dropped.
pub struct Locked {
    name: PathBuf,
    /// Renaming onto a link would replace the link, not the save.
    path: PathBuf,
    pub contents: Vec<u8>,
    lock: File,
}

impl Locked {
    /// Waits its turn, and reads the file.
    pub fn open(name: &Path) -> Result<Self> {
        let open = || -> Result<Self> {
            let path = fs::canonicalize(name)?;
            ensure!(path.is_file(), "it is not a regular file");
            let file = loop {
                let file = File::open(&path)?;
                match file.lock() {
                    Err(error) if error.kind() == ErrorKind::Unsupported => {}
                    outcome => outcome?,
                }
                // Whoever had the lock may have put a new file in its place.
                if is_same_file(&file.metadata()?, &fs::metadata(&path)?) {
                    break file;
                }
            };
            let mut contents = Vec::new();
            (&file)
                .take((LIMIT_MIB << 20) + 1)
                .read_to_end(&mut contents)?;
            let name = name.into();
            Ok(Self {
                name,
                path,
                contents,
                lock: file,
            })
        };
        let locked = open().with_context(|| format!("cannot read {}", name.display()))?;
        ensure!(
            locked.contents.len() as u64 <= LIMIT_MIB << 20,
            "{} is larger than {LIMIT_MIB} MiB",
            name.display()
        );
        Ok(locked)
    }

    /// Replaces the file in one step, and says where the old one now is.
    pub fn replace(self, contents: &[u8]) -> Result<()> {
        let write = || -> Result<PathBuf> {
            let new = Draft::of(&self.path, contents)?;
            let old = Draft::of(&self.path, &self.contents)?;
            let backup = old.keep_as(backup_names(&self.path))?;
            let backup = backup.context("it has too many backups")?;
            match new.replace() {
                // On an SD card, Windows replaces no file that is open. That
                // holds for any other run too, so the lock can be done without.
                Err(_) if cfg!(windows) => {
                    drop(self.lock);
                    Draft::of(&self.path, contents)?.replace()?;
                }
                outcome => outcome?,
            }
            Ok(backup)
        };
        let backup = write().with_context(|| format!("cannot change {}", self.name.display()))?;
        eprintln!("note: the old save is kept as {}", backup.display());
        Ok(())
    }
}

/// Writes a file at `path`. A save that is there already is kept as a backup.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    if !path.exists() {
        let created = Draft::of(path, contents).and_then(Draft::create);
        if created.with_context(|| format!("cannot write {}", path.display()))? {
            return Ok(());
        }
    }
    Kind::Save.check_replaceable(path)?;
    Locked::open(path)?.replace(contents)
}

#[cfg(unix)]
fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    (a.dev(), a.ino()) == (b.dev(), b.ino())
}

#[cfg(not(unix))]
fn is_same_file(a: &Metadata, b: &Metadata) -> bool {
    a.modified().ok() == b.modified().ok()
}

/// `PATH.bak`, `PATH.2.bak` and so on: no backup is replaced.
fn backup_names(path: &Path) -> impl Iterator<Item = PathBuf> {
    (1..u32::MAX).map(|number| match number {
        1 => path.with_added_extension("bak"),
        _ => path.with_added_extension(format!("{number}.bak")),
    })
}
