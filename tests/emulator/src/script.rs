//! Key scripts: a frame count and the buttons held, a line.

use std::str::FromStr;
use std::{fs, iter};

use anyhow::{Context, Error, Result, ensure};

use crate::{Keys, in_repository};

/// In the order of their bits in the hardware's register.
const NAMES: [&str; 10] = [
    "A", "B", "SELECT", "START", "RIGHT", "LEFT", "UP", "DOWN", "R", "L",
];

fn parse_keys(text: &str) -> Result<Keys> {
    text.split('+').try_fold(Keys::NONE, |keys, name| {
        let bit = NAMES
            .iter()
            .position(|known| known.eq_ignore_ascii_case(name));
        let bit = bit.with_context(|| format!("no button is called `{name}`"))?;
        Ok(keys | Keys::from_bits(1 << bit))
    })
}

/// The buttons held on each frame.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(pub Vec<Keys>);

impl Script {
    /// `tests/scripts/NAME.keys`. Panics if it is missing or malformed.
    pub fn named(name: &str) -> Self {
        let path = format!("tests/scripts/{name}.keys");
        let text = fs::read_to_string(in_repository(&path)).map_err(Error::from);
        text.and_then(|text| text.parse())
            .unwrap_or_else(|error| panic!("{path}: {error:#}"))
    }

    /// The names of all the scripts in `tests/scripts`, in order.
    pub fn names() -> Vec<String> {
        let folder = fs::read_dir(in_repository("tests/scripts")).expect("tests/scripts exists");
        let mut names: Vec<_> = folder
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter_map(|file| file.strip_suffix(".keys").map(String::from))
            .collect();
        names.sort();
        names
    }

    fn push_line(&mut self, line: &str) -> Result<()> {
        let mut words = line.split('#').next().unwrap_or("").split_whitespace();
        if let Some(count) = words.next() {
            let count = count
                .parse()
                .with_context(|| format!("`{count}` is not a frame count"))?;
            let keys = words.next().map_or(Ok(Keys::NONE), parse_keys)?;
            ensure!(words.next().is_none(), "join buttons with `+`");
            self.0.extend(iter::repeat_n(keys, count));
        }
        Ok(())
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut script = Self::default();
        for (line, number) in text.lines().zip(1..) {
            script
                .push_line(line)
                .with_context(|| format!("line {number}"))?;
        }
        Ok(script)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_gives_the_buttons_of_each_frame() {
        let script: Script = "# go\n2 a\n\n1 # rest\n1 L+R".parse().unwrap();
        assert_eq!(script.0, [Keys::A, Keys::A, Keys::NONE, Keys::L | Keys::R]);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let error = "1\n2 X".parse::<Script>().unwrap_err();
        assert_eq!(format!("{error:#}"), "line 2: no button is called `X`");
    }
}
