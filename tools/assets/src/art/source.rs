//! Splits art files into blocks of lines that remember where they came from.

use std::borrow::Cow;
use std::fmt::{self, Display};

use anyhow::{Error, Result, anyhow, bail};
use quadrille_rules::text::decode_text;

/// A line that is neither blank nor a comment.
pub struct Line<'a> {
    pub file: &'a str,
    number: usize,
    /// Never empty.
    pub words: Vec<&'a str>,
}

impl Line<'_> {
    /// An error that points at this line.
    pub fn error(&self, cause: impl Display) -> Error {
        anyhow!("{self}: {cause}")
    }
}

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.number)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Palette,
    Picture,
    Font,
}

/// A heading and the lines under it.
pub struct Block<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub heading: Line<'a>,
    pub body: Vec<Line<'a>>,
}

/// The blocks of all the files, each with a name of its own.
pub fn blocks(files: &[(String, Vec<u8>)]) -> Result<Vec<Block<'_>>> {
    let mut blocks = Vec::new();
    for (file, bytes) in files {
        let earlier = blocks.len();
        for line in lines(file, bytes)? {
            if let Some(kind) = kind_of(&line) {
                let name = new_name(&line, &blocks)?;
                blocks.push(Block {
                    kind,
                    name,
                    heading: line,
                    body: Vec::new(),
                });
            } else if let Some(block) = blocks[earlier..].last_mut() {
                block.body.push(line);
            } else {
                return Err(line.error("expected `palette`, `picture` or `font`"));
            }
        }
    }
    Ok(blocks)
}

fn lines<'a>(file: &'a str, bytes: &'a [u8]) -> Result<Vec<Line<'a>>> {
    // An import redraws words where they lie, so they must be the file's own bytes.
    let text = match decode_text(bytes) {
        Cow::Borrowed(text) => text,
        Cow::Owned(text) => {
            let number = crate::garbled_line(&text).unwrap_or(1);
            bail!("{file}:{number}: not UTF-8; save the file in that encoding")
        }
    };
    let lines = text
        .split_inclusive('\n')
        .flat_map(|line| line.trim_end().split('\r'))
        .zip(1..)
        .map(|(line, number)| Line {
            file,
            number,
            words: line.split_whitespace().collect(),
        })
        .filter(|line| line.words.first().is_some_and(|w| !w.starts_with(';')));
    Ok(lines.collect())
}

fn kind_of(line: &Line) -> Option<Kind> {
    match line.words[0] {
        "palette" => Some(Kind::Palette),
        "picture" => Some(Kind::Picture),
        "font" => Some(Kind::Font),
        _ => None,
    }
}

/// The heading's name, if it can be a Rust constant and is not taken.
fn new_name<'a>(heading: &Line<'a>, blocks: &[Block]) -> Result<&'a str> {
    let name = heading.words.get(1).copied().unwrap_or_default();
    let allowed = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
    if !name.starts_with(|c: char| c.is_ascii_uppercase()) || !name.chars().all(allowed) {
        return Err(heading.error(format!("expected a name like METAL_CRATE, not `{name}`")));
    }
    match blocks.iter().find(|block| block.name == name) {
        Some(first) => Err(heading.error(format!("{name} is already at {}", first.heading))),
        None => Ok(name),
    }
}

/// The character that `word` is, if it is only one.
pub fn single_character(word: &str) -> Option<char> {
    word.parse().ok()
}

/// Cuts a band of rows into the drawings that stand side by side in it.
pub fn side_by_side<'a>(band: &[Line<'a>], count: usize) -> Result<Vec<Vec<&'a str>>> {
    if let Some(line) = band.iter().find(|line| line.words.len() != count) {
        let found = line.words.len();
        return Err(line.error(format!(
            "expected {count} drawings side by side, found {found}"
        )));
    }
    let drawing = |index| band.iter().map(|line| line.words[index]).collect();
    Ok((0..count).map(drawing).collect())
}
