//! Replacing a save on disk, so that neither the old one nor another's change is lost.

use std::fs::{self, File, Metadata};
use std::io::{ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Emulators and flash carts pad saves to 128 KiB at most.
pub const LIMIT_MIB: u64 = 1;

/// A file that no other run of this tool can change until this is dropped.
pub struct Locked {
    name: PathBuf,
    /// Renaming onto a link would replace the link, not the save.
    path: PathBuf,
    pub contents: Vec<u8>,
    file: File,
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
                file,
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
            let metadata = self.file.metadata()?;
            ensure!(!metadata.permissions().readonly(), "it is read-only");
            let write_beside = |contents| -> Result<NamedTempFile> {
                let mut file = NamedTempFile::new_in(self.path.parent().unwrap_or(&self.path))?;
                file.write_all(contents)?;
                file.as_file().set_permissions(metadata.permissions())?;
                file.as_file().sync_all()?;
                Ok(file)
            };
            let new = write_beside(contents)?;
            let backup = keep_as_backup(write_beside(&self.contents)?, &self.path)?;
            new.persist(&self.path)?;
            Ok(backup)
        };
        let backup = write().with_context(|| format!("cannot change {}", self.name.display()))?;
        eprintln!("note: the old save is kept as {}", backup.display());
        Ok(())
    }
}

/// Writes a file at `path`. One that is there already is kept as a backup.
pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            Locked::open(path)?.replace(contents)
        }
        file => file
            .and_then(|mut file| file.write_all(contents).and_then(|()| file.sync_all()))
            .with_context(|| format!("cannot write {}", path.display())),
    }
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
