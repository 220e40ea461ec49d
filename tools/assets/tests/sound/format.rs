//! The compiler for `sfx/`: what it makes of good text, and says about bad.

use anyhow::Result;

use super::BANK;
use quadrille_assets::sound::source::File;
use quadrille_assets::sound::track::Row;
use quadrille_assets::sound::{self, Bank, Project, pitch};

const SOURCE: &str = "\
instrument pipe peak=30 ; a comment
  harmonics 100 20
drum K
  noise C5 for=40
effect Ping
  pipe C5,E5>G5 every=30
tune Air step=10 bar=4
  voice high pipe
  voice low pipe pan=-50
  voice beat drums level=50
  section A
  high | C5 - E5 . | G5 - - - |
  low  | C3 - -  - | C3 - - - |
  beat | K  . .  . | K:-5 . . . |
  play A A
";

fn compile(bytes: &[u8]) -> Result<Bank> {
    let project = Project {
        files: vec![File::decode("x.sfx".to_owned(), bytes)?],
        ..Project::default()
    };
    project.compile()
}

/// Compiles bars of four steps for the voices `high` and `low`.
pub fn compile_tune(bars: &str) -> Result<Bank> {
    let (head, _) = SOURCE.split_once("  high |").unwrap();
    compile(format!("{head}{bars}\nplay A").as_bytes())
}

fn error(bytes: &[u8]) -> String {
    compile(bytes)
        .err()
        .expect("it should be refused")
        .to_string()
}

#[test]
fn notes_have_their_concert_pitch() {
    for (name, hertz) in [
        ("A4", 440.0),
        ("C4", 261.63),
        ("F#5", 739.99),
        ("bb2", 116.54),
    ] {
        assert!((pitch::hertz(pitch::parse(name).unwrap()) - hertz).abs() < 0.01);
    }
}

#[test]
fn rows_are_only_where_notes_start_and_are_shared() {
    let bank = compile(SOURCE.as_bytes()).unwrap();
    let track = &bank.tunes[0].1;
    let rows = |pattern: &Vec<Row>| Vec::from_iter(pattern.iter().map(|row| row.frames));
    assert_eq!(
        Vec::from_iter(track.patterns.iter().map(rows)),
        [&[20, 20][..], &[40]]
    );
    assert_eq!(track.order, [0, 1, 0, 1]);
}

#[test]
fn swing_delays_every_second_step() {
    let bank = compile(SOURCE.replace("bar=4", "bar=4 swing=3").as_bytes()).unwrap();
    let frames = [0, 1, 2, 3, 4].map(|step| bank.tunes[0].1.score.frame(step));
    assert_eq!(frames, [0, 13, 20, 33, 40]);
}

#[test]
fn line_ends_marks_and_spacing_change_nothing() {
    let output = |text: &str| sound::emit(&compile(text.as_bytes()).unwrap());
    for variant in [
        SOURCE.replace('\n', "\r\n"),
        SOURCE.replace('\n', "\r"),
        SOURCE.replace('\n', " \n\n"),
        SOURCE.replace(' ', "\t"),
        SOURCE.replace("- |", "-|"),
        SOURCE.trim_end().to_owned(),
        format!("\u{feff}{SOURCE}"),
    ] {
        assert!(output(&variant) == output(SOURCE), "{variant:?}");
    }
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    for (good, bad, message) in [
        ("instrument", "instrment", "1: unknown block `instrment`"),
        ("peak=30", "peek=30", "1: unknown option `peek`"),
        ("peak=30", "peak=300", "1: `peak=` must be a whole number"),
        ("peak=30", "peak=3 peak=4", "1: `peak=` is given twice"),
        ("100 20", "0", "1: an instrument needs `harmonics`"),
        ("100 20", "100 x", "2: a strength must be a whole number"),
        ("drum K", "drum", "3: `drum` needs a name"),
        ("noise C5 for=40", "", "3: this makes no sound"),
        ("noise", "nose", "4: `nose` is not `noise`"),
        (
            "effect Ping",
            "drum K",
            "5: `K` is already defined at x.sfx:3",
        ),
        ("E5>G5", "E5>", "6: `` is not a note"),
        ("bar=4", "bar=4 swing=6", "7: `swing=` needs"),
        ("peak=30", "peak=90", "7: the voices add up to"),
        ("play A A", "", "7: nothing is played"),
        ("high pipe", "high tuba", "8: there is no instrument `tuba`"),
        (
            "voice low",
            "voice high",
            "9: there is already a voice `high`",
        ),
        ("voice low", "voice play", "9: `play` cannot name a voice"),
        (
            " G5 - - - |",
            "",
            "11: `high` has 1 of this section's 2 bars",
        ),
        (
            "G5 - - -",
            "G5 - -",
            "12: bar 2: 3 steps, where a bar has 4",
        ),
        ("G5 - - -", "H5 - - -", "12: bar 2: `H5` is not a note"),
        ("G5 - - -", "- - - -", "12: bar 2: `-` has no note to hold"),
        (
            "G5 - - -",
            "G8 - - -",
            "12: bar 2: `G8` is outside C2 to C7",
        ),
        ("low  |", "lo |", "13: there is no voice `lo`"),
        ("K:-5", "S", "14: bar 2: there is no drum `S`"),
        ("K:-5", "K:99", "14: bar 2: `99` is not a shift"),
        ("play A A", "play A B", "15: there is no section `B`"),
        (
            "play A A",
            "play A\nlow | C3 - - - |",
            "16: unexpected `low`",
        ),
    ] {
        let error = error(SOURCE.replacen(good, bad, 1).as_bytes());
        assert!(error.starts_with(&format!("x.sfx:{message}")), "{error}");
    }
    assert_eq!(error(b"\n\xff\xfei\0"), "x.sfx:2: this is not UTF-8 text");
}

#[test]
fn each_sound_is_listed_under_its_variant() {
    let [_, (_, code)] = sound::emit(&compile(SOURCE.as_bytes()).unwrap());
    let code = String::from_utf8(code).unwrap();
    assert!(code.contains("[Sound; 1] = [Sound::Effect(") && code.contains("Tune::Air => {"));
}

#[test]
fn losing_any_one_character_never_panics_the_compiler() {
    for index in 0..SOURCE.len() {
        let mut bytes = SOURCE.as_bytes().to_vec();
        bytes.remove(index);
        if let Err(error) = compile(&bytes) {
            let error = error.to_string();
            assert!(error.starts_with("x.sfx:"), "{error}");
        }
    }
}

#[test]
fn waves_and_patterns_fit_their_share_of_the_rom() {
    // About a seventh of the cartridge's 4 MiB.
    const BUDGET: usize = 629_000;
    let [(_, waves), ..] = sound::emit(&BANK);
    let shared = &BANK.samples;
    let patterns = BANK.tunes.iter().flat_map(|(_, track)| &track.patterns);
    // The sizes of the tracker's types on the console.
    let parts = [
        waves.len(),
        shared.samples.len() * 28,
        shared
            .envelopes
            .iter()
            .map(|it| 48 + 2 * it.volumes.len())
            .sum(),
        patterns.flatten().map(|row| 20 * row.slots.len()).sum(),
    ];
    println!("waves, samples, envelopes and patterns: {parts:?}");
    assert!(parts.iter().sum::<usize>() <= BUDGET, "{parts:?}");
}
