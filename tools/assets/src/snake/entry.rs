//! The text of Snake's level files: `field: value` lines, and the rows of drawings.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

/// What the screens have room for.
pub const MAX_NAME: usize = 15;

/// A `name:` line and all that follows it, up to the next.
#[derive(Default)]
pub struct Entry {
    /// The fields that have not been asked for yet, each with its line and value.
    fields: Vec<(String, usize, String)>,
    /// Each with its line.
    pub rows: Vec<(usize, String)>,
}

/// What comes before the first `name:`, and then the entries.
pub fn read(text: &str) -> Result<(Entry, Vec<Entry>)> {
    let (mut heading, mut entries) = (Entry::default(), Vec::new());
    for (number, line) in crate::mazes::lines(text) {
        let field = line.split_once(':');
        let field = field.map(|(field, value)| (field.trim(), value.trim()));
        if matches!(field, Some(("name", _))) {
            entries.push(Entry::default());
        }
        let entry = entries.last_mut().unwrap_or(&mut heading);
        match field {
            Some((field, value)) => {
                ensure!(!entry.has(field), "line {number}: a second `{field}:`");
                entry.fields.push((field.into(), number, value.into()));
            }
            None => entry.rows.push((number, line)),
        }
    }
    Ok((heading, entries))
}

impl Entry {
    pub fn has(&self, field: &str) -> bool {
        self.fields.iter().any(|(name, ..)| name == field)
    }

    pub fn take(&mut self, field: &str) -> Option<(usize, String)> {
        let index = self.fields.iter().position(|(name, ..)| name == field)?;
        let (_, number, value) = self.fields.remove(index);
        Some((number, value))
    }

    fn need(&mut self, field: &str) -> Result<(usize, String)> {
        let value = self.take(field);
        value.with_context(|| format!("it needs a line `{field}:`"))
    }

    /// A field of text, of at most `longest` letters.
    pub fn line(&mut self, field: &str, longest: usize) -> Result<String> {
        let (number, text) = self.need(field)?;
        ensure!(
            (1..=longest).contains(&text.chars().count()),
            "line {number}: `{field}:` takes 1 to {longest} letters"
        );
        Ok(text)
    }

    pub fn number(&mut self, field: &str, range: RangeInclusive<u8>) -> Result<u8> {
        let (number, value) = self.need(field)?;
        let (least, most) = (range.start(), range.end());
        let value = value.parse().ok().filter(|value| range.contains(value));
        value.with_context(|| {
            format!("line {number}: `{field}:` takes a number from {least} to {most}")
        })
    }

    /// The meaning of a field that may be left out.
    pub fn one_of<T: Copy>(&mut self, field: &str, words: &[(&str, T)]) -> Result<Option<T>> {
        let Some((number, value)) = self.take(field) else {
            return Ok(None);
        };
        if let Some(&(_, meaning)) = words.iter().find(|&&(word, _)| word == value) {
            return Ok(Some(meaning));
        }
        let words: Vec<_> = words.iter().map(|&(word, _)| word).collect();
        bail!(
            "line {number}: `{field}:` takes one of {}",
            words.join(", ")
        )
    }

    /// Refuses any field that was not asked for.
    pub fn finish(&self) -> Result<()> {
        match self.fields.first() {
            Some((field, number, _)) => bail!("line {number}: there is no field `{field}` here"),
            None => Ok(()),
        }
    }
}
