//! How fast Mines deals, on the ROM and on the desktop, and how rich its boards are.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use quadrille::mines::{Cell, Dealer, Style};
use quadrille_emulator::{Console, Keys, Load, Script, in_repository, mines};

const ROM_DEALS: usize = 200;
const RICHNESS_DEALS: u64 = 1000;
const DESKTOP_DEALS: u32 = 20_000;
/// Where the cursor starts on these boards.
const FIRST: Cell = Cell { x: 15, y: 8 };

/// Each board's mines, its key script, and how many the slower baseline deals.
const BOARDS: [(u16, &str, u32); 2] = [(99, "mines-expert", 500), (170, "mines-dense", 50)];

pub fn run() -> Result<()> {
    for (mines, script, baseline_deals) in BOARDS {
        let size = format!("30x16/{mines}");
        println!("{size}, guess-free with Standard logic");
        on_the_rom(script)?;
        println!(
            "  mean 3BV of {RICHNESS_DEALS} deals: {:.1} (classic boards: {:.1})",
            mean_3bv(&size, Style::Standard)?,
            mean_3bv(&size, Style::Classic)?
        );
        on_the_desktop(&size, mines, baseline_deals)?;
    }
    Ok(())
}

fn on_the_rom(script: &str) -> Result<()> {
    let mut console = Console::new();
    console.play(&Script::named(script));
    let start = console.frame();
    let (mut cycles, mut frames) = (Vec::new(), Vec::new());
    let mut dearest_slice = 0;
    for _ in 0..ROM_DEALS {
        console.start_profiling();
        console.step(Keys::A);
        let waited = console
            .run_until("dealt", 1000)
            .context("no board was dealt")?;
        // The frame of the press counts too.
        frames.push(waited as u32 + 1);
        let slices = console
            .profiles()
            .iter()
            .map(|it| it.cycles_in("deal_mines"));
        dearest_slice = slices.fold(dearest_slice, u64::max);
        let profile = console.profile();
        let parts =
            ["Dealer>::new", "Dealer as quadrille_rules::job::Job"].map(|it| profile.cycles_in(it));
        ensure!(!parts.contains(&0), "a part of the dealer has no symbol");
        cycles.push(parts.iter().sum::<u64>() as u32);
        mines::restart(&mut console);
    }
    for (name, counts) in [
        ("cycles of dealing", cycles),
        ("frames from the press to `dealt`", frames),
    ] {
        let [median, high] = {
            let counts = Load::of(counts);
            [50, 99].map(|rank| counts.percentile(rank))
        };
        println!("  ROM, {ROM_DEALS} deals, {name}: median {median}, 99th percentile {high}");
    }
    println!("  ROM, the dearest slice: {dearest_slice} cycles");
    let late = console
        .late_frames()
        .into_iter()
        .filter(|&frame| frame >= start);
    println!("  ROM, late frames meanwhile: {}", late.count());
    Ok(())
}

fn mean_3bv(size: &str, style: Style) -> Result<f64> {
    let mut sum = 0.0;
    for seed in 0..RICHNESS_DEALS {
        sum += f64::from(
            Dealer::new(size.parse()?, style, FIRST, seed)?
                .finish()?
                .three_bv(),
        );
    }
    Ok(sum / RICHNESS_DEALS as f64)
}

fn on_the_desktop(size: &str, mines: u16, baseline_deals: u32) -> Result<()> {
    let mut ours = Command::new(in_repository("target/release/quadrille"));
    ours.args(["mines", "deal", size, "--seed=0"]);
    ours.args([
        format!("--first={},{}", FIRST.x, FIRST.y),
        format!("--count={DESKTOP_DEALS}"),
    ]);
    let ours = microseconds(&mut ours)? / f64::from(DESKTOP_DEALS);

    let mut theirs = Command::new("/usr/games/sgt-mines");
    theirs.args([
        "--generate".into(),
        baseline_deals.to_string(),
        format!("30x16n{mines}#1"),
    ]);
    let theirs = microseconds(&mut theirs)? / f64::from(baseline_deals);
    println!(
        "  desktop CPU time a board: {ours:.1} µs, against {theirs:.0} µs for sgt-mines: {:.0} times faster",
        theirs / ours
    );
    Ok(())
}

/// The CPU time of a whole run, start-up and printing included. Unlike the time
/// on the wall, it holds on a busy machine.
fn microseconds(command: &mut Command) -> Result<f64> {
    let before = crate::children_seconds()?;
    let status = command.stdout(Stdio::null()).status();
    let status = status.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok((crate::children_seconds()? - before) * 1e6)
}
