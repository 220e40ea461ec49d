//! A search for the heaviest frame, over generated levels, names and boards.

use anyhow::{Context, Result, ensure};
use quadrille_emulator::{Stress, Trial, percent};

const SEEDS: u64 = 24;
const RANDOM_FRAMES: usize = 1000;

pub fn run() -> Result<()> {
    let (mut heaviest, mut frames) = (0, 0);
    for stress in Stress::ALL {
        let mut worst = Vec::new();
        for seed in 0..SEEDS {
            let trial = Trial(stress, seed);
            let mut console = trial.console();
            trial.play(&mut console, RANDOM_FRAMES);
            let faults = console.faults();
            ensure!(faults.is_empty(), "{trial}: {}", faults[0]);
            frames += console.frames().count();
            let found = console.frames().max_by_key(|&(_, cycles)| cycles);
            let (frame, cycles) = found.context("a trial has frames")?;
            worst.push((cycles, seed, frame, console.screen_at(frame).to_owned()));
        }
        let (cycles, seed, frame, screen) = worst.iter().max().context("there are seeds")?;
        let (name, load) = (format!("{stress:?}"), percent(*cycles));
        println!("{name:8}{load:5.1}%: seed {seed}, frame {frame}, on {screen}");
        heaviest = heaviest.max(*cycles);
    }
    println!("the heaviest of {frames} frames: {:.1}%", percent(heaviest));
    Ok(())
}
