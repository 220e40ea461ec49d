//! The text of Snake's level files: `field: value` lines, and the rows of drawings.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};

/// What the screens have room for.
const MAX_NAME: usize = 15;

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
                let is_new = entry.fields.iter().all(|(other, ..)| other != field);
                ensure!(is_new, "line {number}: a second `{field}:`");
                entry.fields.push((field.into(), number, value.into()));
            }
            None => entry.rows.push((number, line)),
        }
    }
    Ok((heading, entries))
}

impl Entry {
    fn take(&mut self, field: &str) -> Option<(usize, String)> {
        let index = self.fields.iter().position(|(name, ..)| name == field)?;
        let (_, number, value) = self.fields.remove(index);
        Some((number, value))
    }

    fn need(&mut self, field: &str) -> Result<(usize, String)> {
        let value = self.take(field);
        value.with_context(|| format!("it needs a line `{field}:`"))
    }

    pub fn name(&mut self, field: &str) -> Result<String> {
        let (number, name) = self.need(field)?;
        ensure!(
            (1..=MAX_NAME).contains(&name.chars().count()),
            "line {number}: `{field}:` takes 1 to {MAX_NAME} letters"
        );
        Ok(name)
    }

    pub fn numbers<const N: usize>(
        &mut self,
        field: &str,
        range: RangeInclusive<u8>,
    ) -> Result<[u8; N]> {
        let (number, value) = self.need(field)?;
        let parse = |word: &str| word.parse().ok().filter(|number| range.contains(number));
        let numbers: Option<Vec<u8>> = value.split_whitespace().map(parse).collect();
        let (least, most) = (range.start(), range.end());
        let count = if N == 1 {
            "a number".into()
        } else {
            format!("{N} numbers")
        };
        numbers
            .and_then(|numbers| numbers.try_into().ok())
            .with_context(|| {
                format!("line {number}: `{field}:` takes {count} from {least} to {most}")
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
