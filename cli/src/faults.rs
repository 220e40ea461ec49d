//! Shows the faults in any game's file of levels.

use std::fmt::Display;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use anyhow::{Result, ensure};
use quadrille_rules::text::Fault;

/// Counts the good entries of `file` and the faults, which are shown on standard error.
pub fn show<'a, T, P: Display>(
    file: &str,
    entries: impl Iterator<Item = Result<T, Fault<'a, P>>>,
) -> (usize, usize) {
    let (mut good, mut faults) = (0, 0);
    for entry in entries {
        match entry {
            Ok(_) => good += 1,
            Err(error) => {
                faults += 1;
                eprintln!("{}\n", describe(file, &error));
            }
        }
    }
    (good, faults)
}

/// Fails if there were any faults.
pub fn refuse(file: &str, faults: usize) -> Result<()> {
    let noun = if faults == 1 { "fault" } else { "faults" };
    ensure!(faults == 0, "{file} has {faults} {noun}");
    Ok(())
}

/// The cause, the place, and the line with a caret under the column.
fn describe(file: &str, error: &Fault<impl Display>) -> String {
    // The space gives the caret something to stand under at the line's end.
    let line = format!("{} ", error.text);
    let (at, letter) = line
        .char_indices()
        .nth(error.column - 1)
        .unwrap_or((0, ' '));
    let snippet = Snippet::source(&line)
        .path(file)
        .line_start(error.line)
        .annotation(AnnotationKind::Primary.span(at..at + letter.len_utf8()));
    let title = Level::ERROR.primary_title(error.problem.to_string());
    Renderer::plain().render(&[title.element(snippet)])
}
