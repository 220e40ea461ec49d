//! Loads level files, and shows their faults.

use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Result, ensure};
use quadrille::craters::{self, Entry, MAX_FILE_MIB, ReadError};

use crate::input;

/// The text of a level file.
pub struct Pack {
    /// What messages call the file.
    name: String,
    /// What a bare grid is called.
    stem: String,
    text: String,
}

impl Pack {
    /// Reads `path`, or standard input for `-`.
    pub fn load(path: &Path) -> Result<Self> {
        let name = input::name(path);
        let stem = Path::new(&name).file_stem().unwrap_or_default();
        Ok(Self {
            stem: stem.to_string_lossy().into_owned(),
            text: craters::decode_text(&input::bytes(path, MAX_FILE_MIB)?),
            name,
        })
    }

    /// Every level. If any is bad, shows each fault on standard error and fails.
    pub fn entries(&self) -> Result<Vec<Entry<'_>>> {
        let (entries, faults) = self.good_entries();
        let noun = if faults == 1 { "fault" } else { "faults" };
        ensure!(faults == 0, "{} has {faults} {noun}", self.name);
        Ok(entries)
    }

    /// The good levels and the number of faults, which are shown on standard error.
    pub(super) fn good_entries(&self) -> (Vec<Entry<'_>>, usize) {
        let (mut entries, mut faults) = (Vec::new(), 0);
        for entry in craters::read(&self.text, &self.stem) {
            match entry {
                Ok(entry) => entries.push(entry),
                Err(error) => {
                    faults += 1;
                    eprintln!("{}\n", self.describe(&error));
                }
            }
        }
        (entries, faults)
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
