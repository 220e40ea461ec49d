//! The CPU's load, under the key scripts and under random input.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use quadrille_emulator::{Console, EPISODE_FRAMES, Ledger, Load, Script, episode, percent};

const RANDOM_FRAMES: usize = 100_000;

/// The screens on which a game is being played.
pub const PLAY_SCREENS: [&str; 5] = ["mines", "craters", "editor", "snake", "swap"];

pub fn scripts() -> Result<()> {
    for name in Script::names() {
        let mut console = Console::new();
        console.play(&Script::named(&name));
        // What the last press sets off counts too.
        console.wait(120);
        println!("{name:16}{}", console.load());
    }
    Ok(())
}

/// Prints the load of `frames`, each of which has its cycles and whether it ran a job.
fn report<'a>(name: &str, frames: impl IntoIterator<Item = &'a (u32, bool)> + Clone) {
    let all = frames.clone().into_iter().map(|&(cycles, _)| cycles);
    let without_jobs = frames.into_iter().filter(|(_, ran_job)| !ran_job);
    println!("{name:16}{}", Load::of(all));
    let load = Load::of(without_jobs.map(|&(cycles, _)| cycles));
    println!("{:16}{load}", "  outside jobs");
}

pub fn random() -> Result<()> {
    let mut by_screen = BTreeMap::<String, Vec<(u32, bool)>>::new();
    let mut heaviest = Vec::new();
    let mut headroom = usize::MAX;
    for number in 0..RANDOM_FRAMES / EPISODE_FRAMES {
        let (mut console, script) = episode(number);
        let sram = console.sram().to_vec();
        console.play(&script);
        let ledger = Ledger::of(&console, &sram);
        ensure!(
            console.faults().is_empty(),
            "episode {number}: {}",
            console.faults()[0]
        );
        for (frame, cycles) in console
            .frames()
            .filter(|&(frame, _)| frame >= console.frame() - EPISODE_FRAMES)
        {
            by_screen
                .entry(console.screen_at(frame).into())
                .or_default()
                .push((cycles, ledger.ran_job(frame) || ledger.loaded_screen(frame)));
        }
        let worst = console
            .frames()
            .map(|(frame, cycles)| (cycles, frame))
            .max();
        heaviest.extend(
            worst.map(|(cycles, frame)| {
                (cycles, number, frame, console.screen_at(frame).to_owned())
            }),
        );
        headroom = headroom.min(console.stack_headroom());
    }

    report("all", by_screen.values().flatten());
    for screen in PLAY_SCREENS {
        report(screen, &by_screen.remove(screen).unwrap_or_default());
    }
    let others = format!("{} other screens", by_screen.len());
    report(&others, by_screen.values().flatten());
    println!("least stack headroom: {headroom} bytes");
    heaviest.sort();
    for (cycles, number, frame, screen) in heaviest.iter().rev().take(5) {
        println!(
            "heavy: episode {number}, frame {frame}, on {screen}, {:.1}%",
            percent(*cycles)
        );
    }
    Ok(())
}
