//! The syntax that every block shares: lines, words and `key=value` options.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use anyhow::{Error, Result, anyhow, bail};
use quadrille_rules::text::decode_text;

pub const KINDS: [&str; 6] = ["instrument", "drum", "effect", "tune", "jingle", "blast"];

/// A source file.
pub struct File {
    pub name: String,
    pub text: String,
}

impl File {
    /// Accepts any line ends, and anything in a comment.
    pub fn decode(name: String, bytes: &[u8]) -> Result<Self> {
        let text = decode_text(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let is_garbled = |line: &str| code(line).contains(['\0', char::REPLACEMENT_CHARACTER]);
        if let Some(index) = text.lines().position(is_garbled) {
            bail!("{name}:{}: this is not UTF-8 text", index + 1);
        }
        Ok(Self { name, text })
    }
}

/// A line without its comment.
fn code(line: &str) -> &str {
    line.split_once(';').map_or(line, |(code, _)| code)
}

/// A line that holds at least one word. It displays as `file:line`.
pub struct Line<'a> {
    file: &'a str,
    number: usize,
    pub words: Vec<&'a str>,
}

impl Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.number)
    }
}

impl<'a> Line<'a> {
    pub fn error(&self, cause: impl Display) -> Error {
        anyhow!("{self}: {cause}")
    }

    /// The word at `index`, which the message calls `what` if it is missing.
    pub fn word(&self, index: usize, what: &str) -> Result<&'a str> {
        let word = self.words.get(index).filter(|word| !word.contains('='));
        let missing = || self.error(format!("`{}` needs {what}", self.words[0]));
        word.copied().ok_or_else(missing)
    }

    pub fn number(&self, text: &str, what: &str, range: RangeInclusive<i32>) -> Result<i32> {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let (low, high) = range.into_inner();
            self.error(format!(
                "{what} must be a whole number from {low} to {high}, not `{text}`"
            ))
        })
    }

    /// Reads the words from `start` on as options, and returns their values in
    /// the order of `known`.
    pub fn options<const N: usize>(&self, start: usize, known: [Key; N]) -> Result<[i32; N]> {
        let mut given = [None; N];
        for word in self.words.iter().skip(start) {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let Some(index) = known.iter().position(|Key(key, ..)| *key == name) else {
                let keys = known.map(|Key(key, ..)| key).join(", ");
                return Err(self.error(format!("unknown option `{name}`: expected {keys}")));
            };
            let value = self.number(value, &format!("`{name}=`"), known[index].1.clone())?;
            if given[index].replace(value).is_some() {
                return Err(self.error(format!("`{name}=` is given twice")));
            }
        }
        Ok(std::array::from_fn(|i| given[i].unwrap_or(known[i].2)))
    }
}

/// An option's name, range and default.
pub struct Key(pub &'static str, pub RangeInclusive<i32>, pub i32);

/// A line `KIND NAME options`, and the lines up to the next such line.
pub struct Block<'a> {
    pub kind: &'a str,
    pub name: &'a str,
    pub head: Line<'a>,
    pub body: Vec<Line<'a>>,
}

pub fn blocks(files: &[File]) -> Result<Vec<Block<'_>>> {
    let mut blocks: Vec<Block> = Vec::new();
    for file in files {
        let first_block = blocks.len();
        for (index, text) in file.text.lines().enumerate() {
            let line = Line {
                file: &file.name,
                number: index + 1,
                words: code(text).split_whitespace().collect(),
            };
            let Some(&kind) = line.words.first() else {
                continue;
            };
            if KINDS.contains(&kind) {
                blocks.push(Block {
                    kind,
                    name: line.word(1, "a name")?,
                    head: line,
                    body: Vec::new(),
                });
            } else if let Some(block) = blocks[first_block..].last_mut() {
                block.body.push(line);
            } else {
                let kinds = KINDS.join(", ");
                return Err(line.error(format!("unknown block `{kind}`: expected {kinds}")));
            }
        }
    }
    Ok(blocks)
}
