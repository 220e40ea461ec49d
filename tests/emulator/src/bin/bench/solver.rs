//! The speed and the memory of `quadrille level solve`, as it is released.

use std::io::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use quadrille_emulator::in_repository;

use crate::children_seconds;

const STATES: u32 = 4_000_000;

/// Each has its flag walled in and far more states than any limit, so the
/// solver visits exactly as many as it is allowed.
const LEVELS: [(&str, &str); 4] = [
    (
        "crates and craters",
        "#########F#\n#@.....*###\n#.$.$.#...#\n#..O#.$.O.#\n#.$...$.#.#\n#.*.O.M..*#\n#...#.....#",
    ),
    (
        "every tile",
        "fuses: 20 40\n@...>..K.#F\n.$.B.#.$.##\n..~..D..O.*\n.M.#.$.B.v.\n*..O..~....",
    ),
    (
        "sixteen bombs",
        "fuses: 99 98 97 96 95 94 93 92 91 90 89 88 87 86 85 84\n@............#F\n.B.B.B.B.B.B.##\n...............\n.B.B.B.B.B.B...\n...............\n.B.B.B.B.$.$...\n...............",
    ),
    (
        "all cracked floor",
        "@~~~~~~~~~~~~#F\n~~~~~~~~~~~~~##\n~~~~~~~~~~~~~~~\n~~~~~~~~~~~~~~~\n~~~~~~~~~~~~~~~\n~~~~~~~~~~~~~~~",
    ),
];

pub fn run() -> Result<()> {
    for (name, level) in LEVELS {
        let seconds = give_up_on(level, &["--max-states", &STATES.to_string()])?;
        let rate = f64::from(STATES) / seconds / 1e6;
        println!("{name:20} {rate:5.1} million states a second of CPU time");
    }
    // On cracked floor every state has a board of its own, which takes the most memory.
    give_up_on(LEVELS[3].1, &[])?;
    let unit = if cfg!(target_os = "macos") { 20 } else { 10 };
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() >> unit;
    println!("peak memory at the default limit: {peak} MiB");
    Ok(())
}

/// Runs the solver until it gives up, and returns the seconds of CPU time that took.
fn give_up_on(level: &str, options: &[&str]) -> Result<f64> {
    let before = children_seconds()?;
    let mut solver = Command::new(in_repository("target/release/quadrille"))
        .args(["level", "solve", "-"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("cannot run the desktop tool, which `./x cli` builds")?;
    solver
        .stdin
        .take()
        .context("the solver has no input")?
        .write_all(level.as_bytes())?;
    let errors = String::from_utf8(solver.wait_with_output()?.stderr)?;
    let limit = options.first().unwrap_or(&"--max-memory");
    ensure!(
        errors.contains(limit),
        "the solver did not stop at {limit}: {errors}"
    );
    Ok(children_seconds()? - before)
}
