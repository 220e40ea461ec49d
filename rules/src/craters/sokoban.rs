//! Recognises a Sokoban file, which looks like a level file and is not one.

use crate::text::{Lines, Span};

/// The first line that shows `text` to be Sokoban, if it is.
pub(super) fn find(text: &str) -> Option<Span<'_>> {
    let lines = Lines::new(text);
    if let Some(tag) = lines
        .clone()
        .find(|line| line.text.starts_with('<') && line.text.contains("<SokobanLevels"))
    {
        return Some(tag);
    }
    let is_row = |line: &Span| {
        line.text.contains('#') && line.text.chars().all(|symbol| "#@+$*. -_".contains(symbol))
    };
    let mut rows = lines.filter(is_row);
    let count = |symbols: &[char]| {
        rows.clone()
            .map(|row| row.text.matches(symbols).count())
            .sum::<usize>()
    };
    // Our floor is Sokoban's goal, and it has exactly one goal for each box.
    let (boxes, goals) = (count(&['$', '*']), count(&['.', '+', '*']));
    let is_sokoban =
        boxes > 0 && boxes == goals && count(&['@', '+']) > 0 && count(&[' ', '-', '_']) > 0;
    rows.next().filter(|_| is_sokoban)
}
