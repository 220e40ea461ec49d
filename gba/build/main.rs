//! Compiles the text in `sfx/` into the samples and tracks that the ROM plays.

mod sfx;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

fn main() {
    println!("cargo::rerun-if-changed=../sfx");
    println!("cargo::rerun-if-changed=../src/ui/sound.rs");
    if let Err(error) = build() {
        println!("cargo::error={error:#}");
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("OUT_DIR is not set")?);
    let bank = sfx::Project::read(Path::new(".."))?.compile()?;
    for (name, contents) in sfx::emit(&bank) {
        fs::write(out.join(name), contents).with_context(|| format!("cannot write {name}"))?;
    }
    Ok(())
}
