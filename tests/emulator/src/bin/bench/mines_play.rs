//! How fast Mines counts its odds, and how many presses an Expert board takes.

use anyhow::{Context, Result, ensure};
use quadrille_emulator::mines::{clear_by_sight, deal, get_stuck, time_the_odds};
use quadrille_emulator::{Console, Keys, Load, Script};
use quadrille_rules::mines::Style;

const STUCK_BOARDS: usize = 200;
const CLEARED_BOARDS: usize = 51;

pub fn odds() -> Result<()> {
    let mut console = Console::new();
    console.play(&Script::named("mines-stuck"));
    let (mut views, mut frames) = (Vec::new(), Vec::new());
    for _ in 0..STUCK_BOARDS {
        views.push(get_stuck(&mut console));
        frames.extend(time_the_odds(&mut console).map(|frames| frames as u32));
    }
    let (too_large, frames) = (STUCK_BOARDS - frames.len(), Load::of(frames));
    let [median, high, worst] = [50, 99, 100].map(|rank| frames.percentile(rank));
    println!("{STUCK_BOARDS} classic Expert boards on which logic has run out");
    println!(
        "  ROM, frames from the press to `odds`: median {median}, 99th percentile {high}, worst {worst}"
    );
    println!(
        "  ROM, too large: {too_large}; late frames: {}",
        console.late_frames().len()
    );
    crate::desktop_odds::compare(&views)
}

pub fn presses() -> Result<()> {
    let mut console = Console::new();
    console.play(&Script::named("mines-expert"));
    let mut counts = Vec::new();
    for _ in 0..CLEARED_BOARDS {
        let (_, layout) = deal(&mut console, "30x16/99", Style::Standard);
        counts.push(clear_by_sight(&mut console, &layout) as u32);
        console
            .run_until("screen result", 400)
            .context("the game did not end")?;
        // A result takes a choice only once its show is over.
        console.wait(180);
        console.press(Keys::A);
        console.wait(16);
    }
    let wins = console
        .trace()
        .iter()
        .filter(|line| line.text == "won mines");
    ensure!(wins.count() == CLEARED_BOARDS, "the bot lost a game");
    let counts = Load::of(counts);
    let [median, most] = [50, 100].map(|rank| counts.percentile(rank));
    println!(
        "{CLEARED_BOARDS} guess-free Expert boards, cleared by a bot that sees only the numbers"
    );
    println!(
        "  presses: median {median}, most {most}; late frames: {}",
        console.late_frames().len()
    );
    Ok(())
}
