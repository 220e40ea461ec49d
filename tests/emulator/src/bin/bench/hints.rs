//! How soon Craters' hints answer: from a table, and from the console's solver.

use anyhow::{Context, Result, ensure};
use quadrille_emulator::craters::{built_in, hint, next_level, on_shelf, tap};
use quadrille_emulator::{Console, Load, Script};

const SECOND: usize = 60;
const FIRST_RELEASE_LEVELS: u16 = 72;

pub fn from_tables() -> Result<()> {
    let mut console = Console::new();
    console.play(&Script::named("craters-play"));
    let mut waits = Vec::new();
    for level in built_in() {
        if console.screen() != "craters" {
            break;
        }
        for part in level.solution.chunks(level.solution.len().div_ceil(3)) {
            waits.push(hint(&mut console, 10 * SECOND).context("no hint came")?.1);
            tap(&mut console, part);
        }
        next_level(&mut console);
    }
    waits.sort_unstable();
    let (median, most) = (waits[waits.len() / 2], waits[waits.len() - 1]);
    println!("{} hints: median {median} frames, most {most}", waits.len());
    println!("{}", console.load());
    Ok(())
}

pub fn from_the_solver() -> Result<()> {
    let (mut waits, mut cycles) = (Vec::new(), Vec::new());
    for level in built_in() {
        if level.id > FIRST_RELEASE_LEVELS {
            continue;
        }
        let mut console = on_shelf(&level.level);
        match hint(&mut console, 20 * SECOND) {
            Some((verdict, frames)) if verdict == "winnable" => waits.push(frames),
            Some((verdict, _)) => {
                ensure!(verdict == "unknown", "level {}: {verdict}", level.id);
                println!("could not tell: {}", level.level.name());
            }
            None => println!("over 20 seconds: {}", level.level.name()),
        }
        cycles.extend(console.frames().map(|(_, cycles)| cycles));
    }
    waits.sort_unstable();
    let within = |seconds| waits.partition_point(|&frames| frames <= seconds * SECOND);
    println!(
        "of the first {FIRST_RELEASE_LEVELS} levels, solved within 1 second: {}, 5: {}, 20: {}",
        within(1),
        within(5),
        waits.len()
    );
    println!("{}", Load::of(cycles));
    Ok(())
}
