//! Buttons, and key scripts: a frame count and the buttons held, a line.

use std::ops::BitOr;
use std::str::FromStr;
use std::{fmt, fs, iter};

use anyhow::{Context, Error, Result, ensure};

use crate::in_repository;

/// In the order of their bits in the hardware's register.
const NAMES: [&str; 10] = [
    "A", "B", "SELECT", "START", "RIGHT", "LEFT", "UP", "DOWN", "R", "L",
];

/// A set of buttons, with the bits of the hardware's register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(pub u16);

impl Keys {
    /// No button.
    pub const NONE: Self = Self(0);
    /// A.
    pub const A: Self = Self(1);
    /// B.
    pub const B: Self = Self(1 << 1);
    /// Select.
    pub const SELECT: Self = Self(1 << 2);
    /// Start.
    pub const START: Self = Self(1 << 3);
    /// Right on the D-pad.
    pub const RIGHT: Self = Self(1 << 4);
    /// Left on the D-pad.
    pub const LEFT: Self = Self(1 << 5);
    /// Up on the D-pad.
    pub const UP: Self = Self(1 << 6);
    /// Down on the D-pad.
    pub const DOWN: Self = Self(1 << 7);
    /// The right shoulder.
    pub const R: Self = Self(1 << 8);
    /// The left shoulder.
    pub const L: Self = Self(1 << 9);
}

impl BitOr for Keys {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromStr for Keys {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.split('+').try_fold(Self::NONE, |keys, name| {
            let bit = NAMES
                .iter()
                .position(|known| known.eq_ignore_ascii_case(name));
            Ok(keys | Self(1 << bit.with_context(|| format!("no button is called `{name}`"))?))
        })
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let held = (0..NAMES.len()).filter(|bit| self.0 >> bit & 1 == 1);
        f.write_str(&held.map(|bit| NAMES[bit]).collect::<Vec<_>>().join("+"))
    }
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
            let keys = words.next().map_or(Ok(Keys::NONE), str::parse)?;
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

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.chunk_by(Keys::eq).try_for_each(|run| match run[0] {
            Keys::NONE => writeln!(f, "{}", run.len()),
            keys => writeln!(f, "{} {keys}", run.len()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_script_reads_back_as_it_is_written() {
        let script: Script = "# go\n2 a\n\n1 # rest\n1 L+R".parse().unwrap();
        assert_eq!(script.0, [Keys::A, Keys::A, Keys::NONE, Keys::L | Keys::R]);
        assert_eq!(script.to_string(), "2 A\n1\n1 R+L\n");
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let error = "1\n2 X".parse::<Script>().unwrap_err();
        assert_eq!(format!("{error:#}"), "line 2: no button is called `X`");
    }
}
