//! Prints every figure in docs/performance.md, or only the named sections.

mod cartridge;
mod chart;
mod costs;
mod desktop_odds;
mod frames;
mod heaviest;
mod hints;
mod link;
mod mines;
mod mines_play;
mod saves;
mod snake;
mod solver;

use std::process::Command;

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

type Section = (&'static str, fn() -> Result<()>);

const SECTIONS: &[Section] = &[
    ("scripts", frames::scripts),
    ("random", frames::random),
    ("heaviest", heaviest::run),
    ("costs", costs::run),
    ("picture", chart::picture),
    ("response", cartridge::response),
    ("size", cartridge::size),
    ("memory", cartridge::memory),
    ("saves", saves::run),
    ("snake", snake::run),
    ("link", link::run),
    ("mines", mines::run),
    ("hints", hints::from_tables),
    ("console-solver", hints::from_the_solver),
    ("odds", mines_play::odds),
    ("presses", mines_play::presses),
    ("solver", solver::run),
    ("web", web),
];

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    if arguments
        .first()
        .is_some_and(|first| first == desktop_odds::TRIAL)
    {
        return desktop_odds::trial(&arguments[1..]);
    }
    let names: Vec<_> = SECTIONS.iter().map(|&(name, _)| name).collect();
    let find = |wanted: String| {
        let section = SECTIONS.iter().find(|(name, _)| *name == wanted);
        section.with_context(|| {
            format!(
                "no section is called {wanted}; there are: {}",
                names.join(", ")
            )
        })
    };
    let mut chosen = arguments
        .into_iter()
        .map(find)
        .collect::<Result<Vec<_>>>()?;
    if chosen.is_empty() {
        chosen.extend(SECTIONS);
    }
    for (name, run) in chosen {
        println!("== {name}");
        run()?;
        println!();
    }
    Ok(())
}

/// The page is measured in a browser, by `web/tools/bench.ts`.
fn web() -> Result<()> {
    let x = quadrille_emulator::in_repository("x");
    let status = Command::new(x).arg("_bench-web").status()?;
    ensure!(status.success(), "the page's bench failed");
    Ok(())
}

/// The CPU time of all the programs that the bench has run so far.
fn children_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}
