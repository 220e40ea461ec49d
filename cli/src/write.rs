//! The one way in which the tool writes a file: whole, beside its place, and
//! then renamed into it. So a failure leaves what was there as it was.

use std::fs::{self, File};
use std::io::Write;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempPath;

/// Makes `bytes` the contents of `path`.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        // A device or a pipe cannot be replaced.
        if path.exists() && !path.is_file() {
            return Ok(fs::write(path, bytes)?);
        }
        Draft::of(path, bytes)?.replace()
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// The next contents of a file, on disk under another name. Dropping it deletes them.
pub struct Draft {
    file: TempPath,
    place: PathBuf,
}

impl Draft {
    /// It has the permissions of any file that is at `path`.
    pub fn of(path: &Path, bytes: &[u8]) -> Result<Self> {
        // Renaming onto a link would replace the link, not the file.
        let place = path.canonicalize().or_else(|_| path::absolute(path))?;
        let folder = place.parent().unwrap_or(&place);
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&place) {
            ensure!(!old.permissions().readonly(), "it is read-only");
            file.as_file().set_permissions(old.permissions())?;
        }
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        let file = file.into_temp_path();
        Ok(Self { file, place })
    }

    /// Takes the file's place.
    pub fn replace(mut self) -> Result<()> {
        // Unlike `persist`, this can replace a file that is open on Windows, as a locked save is.
        fs::rename(&self.file, self.place)?;
        self.file.disable_cleanup(true);
        Ok(())
    }

    /// Takes the first of `names` that no file has, if there is one.
    pub fn keep_as(self, names: impl IntoIterator<Item = PathBuf>) -> Result<Option<PathBuf>> {
        let mut file = self.file;
        for name in names {
            match file.persist_noclobber(&name) {
                Ok(()) => return Ok(Some(name)),
                Err(taken) if name.symlink_metadata().is_ok() => file = taken.path,
                Err(other) => return Err(other.error.into()),
            }
        }
        Ok(None)
    }
}
