//! Films a few seconds of each game on the ROM, as the animated PNG at the top of the README.

use std::fs;

use anyhow::{Context, Result, ensure};
use quadrille_emulator::craters::{built_in, next_level, tap};
use quadrille_emulator::{Console, Keys, Screenshot, Script, in_repository};

const PATH: &str = "docs/pictures/play.png";
const MOST_BYTES: usize = 1_000_000;
const SCALE: usize = 2;
/// One frame in this many is kept.
const STRIDE: usize = 3;
/// A new screen has faded in after this many frames.
const FADE_FRAMES: usize = 18;
/// How long a clip goes on after its last press.
const TAIL_FRAMES: usize = 75;
/// The place in the campaign of the level that is filmed.
const CRATERS_LEVEL: usize = 6;
const SNAKE_FRAMES: usize = 270;

fn main() -> Result<()> {
    let film = [mines()?, craters(), snake()?, swap()?].concat();
    let png = animate(&film)?;
    ensure!(png.len() <= MOST_BYTES, "{} bytes is too many", png.len());
    fs::write(in_repository(PATH), &png)?;
    println!("Wrote {PATH}: {} bytes", png.len());
    Ok(())
}

fn played(script: &str) -> Console {
    let mut console = Console::new();
    console.play(&Script::named(script));
    console
}

/// Plays `keys` unseen up to `start`, and films the rest.
fn film(keys: &[Keys], start: usize) -> Vec<Screenshot> {
    let mut console = Console::new();
    console.play(&Script(keys[..start].into()));
    let shoot = |keys: &[Keys]| {
        console.play(&Script(keys.into()));
        console.screenshot().enlarged(SCALE)
    };
    keys[start..].chunks(STRIDE).map(shoot).collect()
}

/// Films a bot's presses from `start` on at a thumb's pace, each taking `frames`.
fn film_slowly(console: &Console, start: usize, frames: usize) -> Vec<Screenshot> {
    let (unseen, seen) = console.keys().0.split_at(start);
    let rest = |frames| vec![Keys::NONE; frames];
    let mut keys = [unseen, &rest(2 * FADE_FRAMES)].concat();
    for press in seen.chunk_by(PartialEq::eq) {
        if press[0] != Keys::NONE {
            keys.extend(press);
            keys.extend(rest(frames - press.len()));
        }
    }
    keys.extend(rest(TAIL_FRAMES));
    film(&keys, start + FADE_FRAMES)
}

fn mines() -> Result<Vec<Screenshot>> {
    let console = played("mines-win");
    // The timing of the presses up to here picks the board.
    let start = console.frame_of("dealt").context("no board was dealt")?;
    Ok(film_slowly(&console, start, 7))
}

fn craters() -> Vec<Screenshot> {
    let (mut console, levels) = (played("craters-play"), built_in());
    for level in &levels[..CRATERS_LEVEL] {
        tap(&mut console, &level.solution);
        next_level(&mut console);
    }
    let start = console.frame();
    tap(&mut console, &levels[CRATERS_LEVEL].solution);
    film_slowly(&console, start, 9)
}

/// The end of a match's first round, as it was played.
fn snake() -> Result<Vec<Screenshot>> {
    let console = played("snake-match");
    let mut lines = console.trace().iter();
    let round = lines.find(|line| line.text.starts_with("round"));
    let end = round.context("no round ended")?.frame + TAIL_FRAMES / 2;
    Ok(film(&console.keys().0[..end], end - SNAKE_FRAMES))
}

fn swap() -> Result<Vec<Screenshot>> {
    let console = played("swap-win");
    let start = console.frame_of("screen swap").context("no game began")?;
    Ok(film_slowly(&console, start + 2, 11))
}

/// Each picture is laid over the last, and is clear wherever that is right already.
fn animate(film: &[Screenshot]) -> Result<Vec<u8>> {
    let stills: Vec<_> = film.chunk_by(PartialEq::eq).collect();
    let (width, height) = (film[0].width, film[0].height());
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_animated(stills.len() as u32, 0)?;
    encoder.set_blend_op(png::BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    let mut last: Option<&Screenshot> = None;
    for still in stills {
        let picture = &still[0];
        let pixels = picture.pixels.iter().enumerate().flat_map(|(at, &pixel)| {
            let [red, green, blue] = pixel;
            match last {
                Some(last) if last.pixels[at] == pixel => [0; 4],
                _ => [red, green, blue, u8::MAX],
            }
        });
        writer.set_frame_delay((still.len() * STRIDE) as u16, 60)?;
        writer.write_image_data(&Vec::from_iter(pixels))?;
        last = Some(picture);
    }
    writer.finish()?;
    Ok(png)
}
