//! How soon Craters' hints answer: from a table, and from the console's solver.

use anyhow::{Context, Result, ensure};
use quadrille_emulator::craters::{built_in, hint, next_level, on_shelf, tap, with_shelved};
use quadrille_emulator::{Console, Load, Script, routes};

const SECOND: usize = 60;
/// How long each level is given.
const PATIENCE: usize = 20 * SECOND;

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
    let (levels, mut cycles) = (built_in(), Vec::new());
    let (mut wins, mut pars, mut proofs) = (Vec::new(), Vec::new(), Vec::new());
    for level in &levels {
        let (name, par) = (level.level.name(), level.solution.len());
        let mut console = on_shelf(&level.unsolved());
        match hint(&mut console, PATIENCE) {
            Some((verdict, frames)) if verdict == "winnable" => wins.push(frames),
            Some((verdict, _)) => {
                ensure!(verdict == "unknown", "{name}: {verdict}");
                println!("could not tell: {name}");
            }
            None => println!("over 20 seconds: {name}"),
        }
        cycles.extend(console.frames().map(|(_, cycles)| cycles));

        let mut console = with_shelved(&level.unsolved());
        console.go(routes::CHECK_MY_LEVEL);
        let began = console.frame_of("screen check-level").context("no check")?;
        console.run_until(&format!("par {par}"), PATIENCE);
        let wait = |line: &str| {
            let frame = console.frame_of(&format!("{line} {par}"))?;
            Some(frame - began).filter(|&frames| frames <= PATIENCE)
        };
        pars.extend(wait("shortest"));
        proofs.extend(wait("par"));
        cycles.extend(console.frames().map(|(_, cycles)| cycles));
    }
    println!("of {} levels, within 1, 5 and 20 seconds:", levels.len());
    for (what, waits) in [
        ("a hint has a win", wins),
        ("Check has a win at par", pars),
        ("Check has proved par", proofs),
    ] {
        let within = |seconds| waits.iter().filter(|&&it| it <= seconds * SECOND).count();
        println!("{what}: {}, {}, {}", within(1), within(5), within(20));
    }
    println!("{}", Load::of(cycles));
    Ok(())
}
