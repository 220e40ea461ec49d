//! What saving costs, and how long level codes are.

use std::fs;

use anyhow::Result;
use quadrille::craters::{Code, Naming, read};
use quadrille::save::FLASH_SIZE;
use quadrille_emulator::{Console, Script, fixture, full_save, in_repository};

static BLANK_FLASH: [u8; FLASH_SIZE] = [0xFF; _];

pub fn run() -> Result<()> {
    for (name, mut console) in [
        ("blank", Console::new()),
        ("full", Console::with_save(&fixture("v2/full.sav"))),
        ("full version 1", Console::with_save(&full_save())),
        ("blank flash", Console::with_flash(&BLANK_FLASH)),
        (
            "full flash",
            Console::with_flash(&fixture("v2/full-flash.sav")),
        ),
    ] {
        console.start_profiling();
        console.wait(30);
        let profile = console.profile();
        let (cycles, frame) = (
            profile.cycles_in("Save>::load"),
            console.frame_of("screen home"),
        );
        println!(
            "loading a {name} save: {cycles} cycles, home on frame {}",
            frame.unwrap_or(0)
        );
    }

    for (name, mut console) in [
        ("SRAM", Console::new()),
        ("flash", Console::with_flash(&BLANK_FLASH)),
    ] {
        console.start_profiling();
        console.play(&Script::named("mines-win"));
        console.run_until("saved", 300);
        let frames = console.profiles().iter().skip(30);
        let steps = frames.map(|frame| frame.cycles_in("Save>::step"));
        let [won, saved] = ["won mines", "saved"].map(|line| console.frame_of(line).unwrap_or(0));
        println!(
            "a won game of Mines on {name}: saved in {} frames, the longest step {} cycles",
            saved.saturating_sub(won),
            steps.max().unwrap_or(0)
        );
    }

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
