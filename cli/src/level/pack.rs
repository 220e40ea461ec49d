//! Loads level files, and shows their faults.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Result, ensure};
use quadrille::craters::{self, Entry, MAX_FILE_MIB, ReadError};

use super::rewrite::Encoding;
use crate::input;

/// The text of a level file.
pub struct Pack {
    /// What messages call the file.
    pub(crate) name: String,
    /// What a bare grid is called.
    pub(crate) stem: String,
    pub(crate) text: String,
    /// How the file spells its text.
    pub(super) encoding: Encoding,
}

/// The levels of a pack that has no fault. They are read afresh whenever they
/// are wanted, since a level in memory can be thirty times the size of its text.
pub struct Entries<'a> {
    pack: &'a Pack,
    count: usize,
}

impl<'a> Entries<'a> {
    pub fn iter(&self) -> impl Iterator<Item = Entry<'a>> + use<'a> {
        self.pack.good_entries()
    }

    #[expect(clippy::len_without_is_empty, reason = "a pack has a level or a fault")]
    pub fn len(&self) -> usize {
        self.count
    }
}

impl Pack {
    /// Reads `path`, or standard input for `-`.
    pub fn load(path: &Path) -> Result<Self> {
        let name = input::name(path);
        let stem = Path::new(&name).file_stem().unwrap_or_default();
        let bytes = input::bytes(path, MAX_FILE_MIB)?;
        Ok(Self {
            encoding: Encoding::of(&bytes),
            stem: stem.to_string_lossy().into_owned(),
            text: craters::decode_text(&bytes),
            name,
        })
    }

    /// Every level. If any is bad, shows each fault on standard error and fails.
    pub fn entries(&self) -> Result<Entries<'_>> {
        let (count, faults) = self.check();
        let noun = if faults == 1 { "fault" } else { "faults" };
        ensure!(faults == 0, "{} has {faults} {noun}", self.name);
        Ok(Entries { pack: self, count })
    }

    /// Counts the good levels and the faults, which are shown on standard error.
    pub(super) fn check(&self) -> (usize, usize) {
        let (mut good, mut faults) = (0, 0);
        for entry in craters::read(&self.text, &self.stem) {
            match entry {
                Ok(_) => good += 1,
                Err(error) => {
                    faults += 1;
                    eprintln!("{}\n", self.describe(&error));
                }
            }
        }
        (good, faults)
    }

    pub(super) fn good_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        craters::read(&self.text, &self.stem).flatten()
    }

    /// The cause, the place, and the line with a caret under the column.
    fn describe(&self, error: &ReadError) -> String {
        // The space gives the caret something to stand under at the line's end.
        let line = format!("{} ", error.text);
        let (at, letter) = line
            .char_indices()
            .nth(error.column - 1)
            .unwrap_or((0, ' '));
        let snippet = Snippet::source(&line)
            .path(&self.name)
            .line_start(error.line)
            .annotation(AnnotationKind::Primary.span(at..at + letter.len_utf8()));
        let title = Level::ERROR.primary_title(error.problem.to_string());
        Renderer::plain().render(&[title.element(snippet)])
    }
}
