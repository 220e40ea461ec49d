//! How fast Mines counts its odds, and how many presses an Expert board takes.

use std::fmt::Write;
use std::process::Command;

use anyhow::{Context, Result, anyhow, ensure};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use quadrille_emulator::mines::{clear_by_sight, deal, get_stuck, time_the_odds};
use quadrille_emulator::{Console, Keys, Load, Script, in_repository};
use quadrille_rules::mines::Style;
use quadrille_rules::mines::exact::View;

const STUCK_BOARDS: usize = 200;
/// The desktop goes through them this many times, to be long enough to time.
const DESKTOP_ROUNDS: usize = 20;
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
    on_the_desktop(&views)
}

fn on_the_desktop(views: &[View]) -> Result<()> {
    let (path, mut text) = (in_repository("target/stuck-boards.txt"), String::new());
    for view in views {
        writeln!(text, "mines: {}", view.mines)?;
        for row in view.numbers.chunks(view.width) {
            text.extend(
                row.iter()
                    .map(|it| it.map_or('?', |number| char::from(b'0' + number))),
            );
            text.push('\n');
        }
        text.push('\n');
    }
    std::fs::write(&path, text.repeat(DESKTOP_ROUNDS))?;
    let each = |seconds: f64| seconds * 1e6 / (views.len() * DESKTOP_ROUNDS) as f64;

    let before = crate::children_seconds()?;
    let mut tool = Command::new(in_repository("target/release/quadrille"));
    let output = tool.args(["mines", "odds"]).arg(&path).output()?;
    let ours = each(crate::children_seconds()? - before);
    ensure!(output.status.success(), "{tool:?} failed");
    println!("  desktop CPU time a board, with reading and printing: {ours:.1} µs");

    let printed = String::from_utf8(output.stdout)?;
    for (way, marks_first) in [("alone", false), ("after mark_board", true)] {
        let (before, mut theirs) = (own_seconds()?, Vec::new());
        for view in views.iter().cycle().take(views.len() * DESKTOP_ROUNDS) {
            theirs.push(baseline(view, marks_first)?);
        }
        let time = each(own_seconds()? - before);
        let pairs = printed
            .split_whitespace()
            .zip(theirs.iter().flatten().flatten());
        let gaps =
            pairs.filter_map(|(ours, theirs)| Some((ours.parse::<f64>().ok()? - theirs).abs()));
        println!(
            "  ms_toollib's cal_probability_onboard {way}: {time:.1} µs, {:.1} times as long; \
             the largest difference is {:.1e}",
            time / ours,
            gaps.max_by(f64::total_cmp).context("nothing was printed")?
        );
    }
    Ok(())
}

fn baseline(view: &View, marks_first: bool) -> Result<Vec<Vec<f64>>> {
    const COVERED: i32 = 10;
    let row = |row: &[Option<u8>]| row.iter().map(|it| it.map_or(COVERED, i32::from)).collect();
    let mut board: Vec<Vec<_>> = view.numbers.chunks(view.width).map(row).collect();
    let failed = |code| anyhow!("ms_toollib failed with code {code}");
    if marks_first {
        ms_toollib::mark_board(&mut board, false).map_err(failed)?;
    }
    let odds = ms_toollib::cal_probability_onboard(&board, view.mines as f64);
    Ok(odds.map_err(failed)?.0)
}

fn own_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_SELF)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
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
        console.wait(30);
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
