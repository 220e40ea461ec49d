//! What saving costs, and how long level codes are.

use std::fs;

use anyhow::Result;
use quadrille::craters::{Code, Naming, read};
use quadrille_emulator::{Console, Script, full_save, in_repository};

pub fn run() -> Result<()> {
    for (name, mut console) in [
        ("blank", Console::new()),
        ("full", Console::with_save(&full_save())),
    ] {
        console.start_profiling();
        console.wait(30);
        let cycles = console.profile().cycles_in("Save>::load");
        println!("loading a {name} save: {cycles} cycles");
    }

    let mut console = Console::new();
    console.start_profiling();
    console.play(&Script::named("mines-win"));
    let steps = console
        .profiles()
        .iter()
        .map(|frame| frame.cycles_in("writer::Writer>::step"));
    println!(
        "the longest step of writing: {} cycles",
        steps.max().unwrap_or(0)
    );

    for naming in [Naming::Nameless, Naming::Named] {
        let lengths = code_lengths(naming)?;
        let (median, longest) = (lengths[lengths.len() / 2], lengths[lengths.len() - 1]);
        println!("{naming:?} codes of the campaign: median {median} characters, longest {longest}");
    }
    Ok(())
}

/// In order, with the dashes counted.
fn code_lengths(naming: Naming) -> Result<Vec<usize>> {
    let mut lengths = Vec::new();
    for file in fs::read_dir(in_repository("levels"))? {
        // The folder of mazes cannot be read as text.
        let text = fs::read_to_string(file?.path()).unwrap_or_default();
        for mut entry in read(&text, "").flatten() {
            entry.level.best = entry.solution.map(|moves| moves.iter().count() as u16);
            lengths.extend(Code::encode(&entry.level, naming).map(|code| code.to_string().len()));
        }
    }
    lengths.sort();
    Ok(lengths)
}
