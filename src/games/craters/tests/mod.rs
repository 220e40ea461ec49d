//! Tests of the rules and the formats, and the helpers that they share.

use super::{Level, Position, read};

/// The level in `text`, where `/` also ends a line.
pub(crate) fn level(text: &str) -> Level {
    let text = text.replace('/', "\n");
    read(&text, "Test").next().unwrap().unwrap().level
}

/// The start of the level in `text`.
pub(crate) fn start(text: &str) -> Position {
    level(text).position().unwrap()
}
