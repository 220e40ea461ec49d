//! Compiles the sources under `gfx/`, `levels/` and `sfx/` into Rust tables.
//! The build scripts of the core and of the ROM call it. It is no stable interface.

pub mod art;
pub mod expedition;
pub mod levels;
pub mod mazes;
pub mod pool;
pub mod school;
pub mod snake;
pub mod sound;
pub mod swap;

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use quadrille_rules::text::{Fault, decode_text};

/// The place, the cause, and the line with a caret under the column.
fn describe(path: &Path, fault: &Fault<impl Display>) -> String {
    let (text, indent) = (fault.text.replace('\t', " "), " ".repeat(fault.column - 1));
    format!("{}:{fault}\n    {text}\n    {indent}^", path.display())
}

/// The whole of a build script: writes the files that `compile` makes of the
/// `sources` into `OUT_DIR`, or fails the build with its message.
pub fn build<Name: AsRef<Path> + Display>(
    sources: &[&str],
    compile: impl FnOnce() -> Result<Vec<(Name, Vec<u8>)>>,
) {
    for source in sources {
        println!("cargo::rerun-if-changed={source}");
    }
    let written = compile().and_then(|files| {
        let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
        files.into_iter().try_for_each(|(name, contents)| {
            fs::write(out.join(&name), contents).with_context(|| format!("cannot write {name}"))
        })
    });
    if let Err(error) = written {
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

/// The text of a file in which every byte must make sense.
fn read_text(path: &Path) -> Result<String> {
    let text = decode_text(&fs::read(path)?).into_owned();
    if let Some(number) = garbled_line(&text) {
        bail!("line {number}: this is not UTF-8 text");
    }
    Ok(text)
}

/// The number of the first line that had bytes which are not text.
fn garbled_line(text: &str) -> Option<usize> {
    let (before, _) = text.split_once(char::REPLACEMENT_CHARACTER)?;
    Some(before.split('\n').count())
}

/// The files in `folder` that have this extension, in the order of their names.
fn files(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        paths.push(entry?.path());
    }
    paths.retain(|path| path.extension().is_some_and(|end| end == extension));
    paths.sort();
    Ok(paths)
}
