//! Compiles the text under `gfx/` and `levels/` into Rust tables in `OUT_DIR`.

mod art;
pub mod craters;
mod levels;
mod mazes;

use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=gfx");
    println!("cargo::rerun-if-changed=levels");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let compiled = [art::compile, levels::compile, mazes::compile]
        .iter()
        .try_for_each(|compile| compile(&out));
    if let Err(error) = compiled {
        eprintln!("{error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
