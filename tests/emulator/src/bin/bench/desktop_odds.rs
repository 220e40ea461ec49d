//! Times `quadrille mines odds` against the `ms_toollib` crate.

use std::fmt::Write;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, ensure};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};
use nix::sys::time::TimeValLike;
use quadrille_emulator::in_repository;
use quadrille_rules::mines::exact::View;

/// Each goes through the boards this many times, to be long enough to time.
const ROUNDS: usize = 20;
/// The CPU time that `ms_toollib` may take for a board. On a few it would take hours.
const LIMIT_SECONDS: u64 = 1;
/// With this as its first argument, the bench is a process that tries one board.
pub const TRIAL: &str = "--try-baseline";

pub fn compare(views: &[View]) -> Result<()> {
    let (path, mut text) = (in_repository("target/stuck-boards.txt"), String::new());
    for view in views {
        writeln!(text, "mines: {}\n{}", view.mines, grid(view))?;
    }
    std::fs::write(&path, text.repeat(ROUNDS))?;
    let each = |seconds: f64| seconds * 1e6 / (views.len() * ROUNDS) as f64;

    let before = crate::children_seconds()?;
    let mut tool = Command::new(in_repository("target/release/quadrille"));
    let output = tool.args(["mines", "odds"]).arg(&path).output()?;
    let ours = each(crate::children_seconds()? - before);
    ensure!(output.status.success(), "{tool:?} failed");
    println!("  desktop CPU time a board, with reading and printing: {ours:.1} µs");

    let printed = String::from_utf8(output.stdout)?;
    for (way, marks_first) in [("alone", false), ("after mark_board", true)] {
        let (mut seconds, mut largest_gap, mut left_out) = (0.0, 0.0_f64, 0);
        for (view, printed) in views.iter().zip(printed.split("\n\n")) {
            if !finishes(view, marks_first)? {
                left_out += 1;
                continue;
            }
            let (grid, before, mut theirs) = (cells(&grid(view)), own_seconds()?, Vec::new());
            for _ in 0..ROUNDS {
                theirs = baseline(&grid, view.mines, marks_first)?;
            }
            seconds += own_seconds()? - before;
            for (ours, theirs) in printed.split_whitespace().zip(theirs.concat()) {
                let gap = ours.parse().map_or(0.0, |ours: f64| (ours - theirs).abs());
                largest_gap = largest_gap.max(gap);
            }
        }
        let time = each(seconds);
        println!(
            "  ms_toollib's cal_probability_onboard {way}: {time:.1} µs, {:.1} times as long; \
             the largest difference is {largest_gap:.1e}",
            time / ours,
        );
        println!(
            "    boards that it failed or took over {LIMIT_SECONDS} s on, \
             which count as taking it no time: {left_out}"
        );
    }
    Ok(())
}

/// Only a process can be stopped in the middle of another's code.
fn finishes(view: &View, marks_first: bool) -> Result<bool> {
    let mut trial = Command::new(std::env::current_exe()?);
    trial.args([TRIAL, &grid(view), &view.mines.to_string()]);
    trial.arg(marks_first.to_string()).stderr(Stdio::null());
    Ok(trial.status()?.success())
}

/// What [`finishes`] runs.
pub fn trial(arguments: &[String]) -> Result<()> {
    let [grid, mines, marks_first] = arguments.first_chunk().context("too few arguments")?;
    setrlimit(Resource::RLIMIT_CPU, LIMIT_SECONDS, LIMIT_SECONDS)?;
    let odds = baseline(&cells(grid), mines.parse()?, marks_first.parse()?)?;
    std::hint::black_box(odds);
    Ok(())
}

fn grid(view: &View) -> String {
    let letter = |cell: &Option<u8>| cell.map_or('?', |number| char::from(b'0' + number));
    let rows = view.numbers.chunks(view.width);
    rows.flat_map(|row| row.iter().map(letter).chain(['\n']))
        .collect()
}

/// A grid as `ms_toollib` has it.
fn cells(grid: &str) -> Vec<Vec<i32>> {
    const COVERED: u32 = 10;
    let cell = |letter: char| letter.to_digit(10).unwrap_or(COVERED) as i32;
    grid.lines()
        .map(|row| row.chars().map(cell).collect())
        .collect()
}

fn baseline(cells: &[Vec<i32>], mines: usize, marks_first: bool) -> Result<Vec<Vec<f64>>> {
    let mut board = cells.to_vec();
    let failed = |code| anyhow!("ms_toollib failed with code {code}");
    if marks_first {
        ms_toollib::mark_board(&mut board, false).map_err(failed)?;
    }
    let odds = ms_toollib::cal_probability_onboard(&board, mines as f64);
    Ok(odds.map_err(failed)?.0)
}

fn own_seconds() -> Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_SELF)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6)
}
