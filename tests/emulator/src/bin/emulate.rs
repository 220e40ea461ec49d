//! Plays key scripts on the ROM and reports on the run.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use quadrille_emulator::{Boot, Console, Monkey, Profile, Rom, Script, episode, percent};

/// Plays key scripts on the built ROM, then prints its trace, load, late frames and memory use.
#[derive(Parser)]
struct Options {
    /// Key scripts to play in turn: a file, a name in tests/scripts, or - for standard input
    scripts: Vec<String>,
    /// Follow the scripts with this many frames of random presses
    #[arg(long, value_name = "FRAMES", default_value_t = 0)]
    random: usize,
    /// The seed of the random presses
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Begin with this episode of the bench's random input
    #[arg(long, value_name = "NUMBER", conflicts_with = "sav")]
    episode: Option<usize>,
    /// Start from this save, which is left as it is
    #[arg(long, value_name = "FILE")]
    sav: Option<PathBuf>,
    /// Give the cartridge a flash chip of this size, in place of SRAM
    #[arg(long, value_name = "KIB", value_parser = ["64", "128"], conflicts_with = "episode")]
    flash: Option<String>,
    /// Play the ROM as if it had been built with this QUADRILLE_SITE
    #[arg(long, value_name = "ADDRESS", conflicts_with_all = ["episode", "flash"])]
    site: Option<String>,
    /// Write the save as it is at the end
    #[arg(long, value_name = "FILE")]
    write_sav: Option<PathBuf>,
    /// Write a screenshot of the last frame
    #[arg(long, value_name = "PNG")]
    shot: Option<PathBuf>,
    /// Write screenshots of these frames too, with the number added to the name
    #[arg(long, value_name = "FRAME", value_delimiter = ',', requires = "shot")]
    at: Vec<usize>,
    /// How many times to enlarge screenshots
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=16))]
    scale: u8,
    /// Print the cycles of an average frame, by function
    #[arg(long)]
    profile: bool,
    /// Print the same for only the frames whose load is within a point of this, such as the median
    #[arg(long, value_name = "PERCENT")]
    around: Option<f64>,
    /// Print the cycles of this many of the heaviest frames, by function
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    worst: usize,
    /// Profile only from this frame on
    #[arg(long, value_name = "FRAME", default_value_t = 30)]
    from: usize,
    /// The functions in each profile
    #[arg(long, default_value_t = 25)]
    rows: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let (mut console, Script(mut keys)) = match (options.episode, &options.sav) {
        (Some(number), _) => episode(number),
        (None, path) if options.flash.is_some() => {
            let read = |path: &PathBuf| fs::read(path).with_context(|| path.display().to_string());
            let mut contents = path.as_ref().map(read).transpose()?.unwrap_or_default();
            let is_large = options.flash.as_deref() == Some("128");
            contents.resize(if is_large { 128 << 10 } else { 64 << 10 }, 0xFF);
            (Console::with_flash(&contents), Script::default())
        }
        (None, path) => {
            let mut boot = Boot::default();
            if let Some(path) = path {
                boot.sram = Some(fs::read(path).with_context(|| path.display().to_string())?);
            }
            if let Some(address) = &options.site {
                boot.rom = Rom::with_site(address)?;
            }
            (Console::boot(&boot), Script::default())
        }
    };
    for name in &options.scripts {
        keys.extend(read_script(name).with_context(|| name.clone())?.0);
    }
    keys.extend(Monkey::new(options.seed).take(options.random));
    ensure!(
        !keys.is_empty(),
        "nothing to play: give a script, --random or --episode"
    );

    let shoot = |console: &Console, path: &Path| {
        console
            .screenshot()
            .enlarged(options.scale.into())
            .save(path)
    };
    for (frame, keys) in keys.into_iter().enumerate() {
        if frame == options.from
            && (options.profile || options.around.is_some() || options.worst > 0)
        {
            console.start_profiling();
        }
        if options.episode.is_some() || options.random > 0 {
            console.step_awake(keys);
        } else {
            console.step(keys);
        }
        if let Some(path) = options
            .shot
            .as_ref()
            .filter(|_| options.at.contains(&frame))
        {
            shoot(&console, &path.with_extension(format!("{frame}.png")))?;
        }
    }

    if let Some(path) = &options.shot {
        shoot(&console, path)?;
    }
    if let Some(path) = &options.write_sav {
        fs::write(path, console.sram()).with_context(|| path.display().to_string())?;
    }
    report(&console, &options);
    ensure!(console.faults().is_empty(), "the ROM faulted");
    Ok(())
}

fn read_script(name: &str) -> Result<Script> {
    if name == "-" {
        io::read_to_string(io::stdin())?.parse()
    } else if !Path::new(name).is_file() && Script::names().iter().any(|known| known == name) {
        Ok(Script::named(name))
    } else {
        fs::read_to_string(name)?.parse()
    }
}

fn report(console: &Console, options: &Options) {
    for line in console.trace() {
        println!("{line}");
    }
    for fault in console.faults().iter().take(10) {
        println!("{fault} (fault)");
    }
    println!("load: {}", console.load());
    for frame in console.late_frames().into_iter().take(20) {
        println!("late: frame {frame}, on {}", console.screen_at(frame));
    }
    println!("stack headroom: {} bytes", console.stack_headroom());
    println!("heap: {} bytes", console.heap_size());

    if options.profile {
        print!(
            "\nAn average frame\n{}",
            console.profile().table(options.rows)
        );
    }
    let mut frames: Vec<_> = (options.from..).zip(console.profiles()).collect();
    if let Some(load) = options.around {
        let is_near = |frame: usize| (percent(console.cycles()[frame]) - load).abs() <= 1.0;
        let near = Vec::from_iter(frames.iter().filter(|(frame, _)| is_near(*frame)));
        let mut sum = Profile::default();
        near.iter().for_each(|(_, profile)| sum.add(profile));
        print!(
            "\n{} frames near {load}%\n{}",
            near.len(),
            sum.table(options.rows)
        );
    }
    frames.sort_by_key(|&(frame, _)| Reverse(console.cycles()[frame]));
    for (frame, profile) in frames.into_iter().take(options.worst) {
        let (screen, load) = (console.screen_at(frame), percent(console.cycles()[frame]));
        print!(
            "\nFrame {frame}, on {screen}: {load:.1}%\n{}",
            profile.table(options.rows)
        );
    }
}
