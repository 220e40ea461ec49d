use proptest::prelude::*;

use super::*;
use crate::craters::{Cell, Solution, read};
use crate::random::Random;
use crate::testing::craters::{self as testing, level, random_level, scatter};

fn sample() -> Level {
    level("name: Short Fuse/fuses: 1/best: 5/########/#@.B$*F#/########")
}

fn code_of(level: &Level) -> Code {
    Code::encode(level, Naming::Named).unwrap()
}

fn decode(text: &str) -> Result<Level, CodeError> {
    text.parse::<Code>()?.decode()
}

fn with_checksum(body: &[u8]) -> Code {
    testing::with_checksum(body).unwrap()
}

#[test]
fn a_nameless_code_is_shorter_and_gives_the_same_board() {
    let code = Code::encode(&sample(), Naming::Nameless).unwrap();
    assert!(code.symbols.len() < code_of(&sample()).symbols.len());
    let mut decoded = code.decode().unwrap();
    assert_eq!(decoded.name(), "Untitled");
    decoded.set_name("Short Fuse").unwrap();
    assert_eq!(decoded, sample());
}

#[test]
fn only_a_won_level_has_a_code() {
    for text in ["@.F", "draft: yes/best: 2/@..", "draft: yes/best: 2/..F"] {
        let refusal = Code::encode(&level(text), Naming::Named);
        assert_eq!(refusal, Err(CodeError::NotWon), "{text}");
    }
}

#[test]
fn case_spaces_dashes_and_look_alikes_do_not_matter() {
    let level = random_level(&mut Random::new(1), 15, 9);
    let word = code_of(&level).to_string();
    assert!(word.contains('0') && word.contains('1'));
    for typed in [
        word.to_lowercase(),
        word.replace('-', ""),
        word.replace('-', " \n\t"),
        word.replace('-', "\u{2013}"),
        word.replace('0', "O").replace('1', "I"),
        word.replace('0', "o").replace('1', "l"),
    ] {
        assert_eq!(decode(&typed).as_ref(), Ok(&level), "{typed}");
    }
    assert_eq!(decode("1AB!C"), Err(CodeError::Character('!')));
    assert_eq!(decode("1ABC"), Err(CodeError::TooShort));
    assert_eq!(decode(&"A".repeat(281)), Err(CodeError::TooLong));
}

#[test]
fn any_one_wrong_character_is_caught_and_pointed_at() {
    let longest = with_checksum(&[PLAIN; MAX_SYMBOLS - checksum::SYMBOLS]);
    for code in [code_of(&sample()), longest] {
        for place in 0..code.symbols.len() {
            for slip in 1..32 {
                let mut typed = code.clone();
                typed.symbols[place] ^= slip;
                let suspect = Some(place);
                assert_eq!(typed.decode(), Err(CodeError::Mistyped { suspect }));
            }
        }
    }
}

#[test]
fn swapped_dropped_and_doubled_characters_are_caught() {
    for seed in 0..20 {
        let code = code_of(&random_level(&mut Random::new(seed), 8, 6));
        for place in 0..code.symbols.len() {
            let [mut swapped, mut dropped, mut doubled, mut cut] = [(); 4].map(|()| code.clone());
            swapped.symbols.swap(place, place.saturating_sub(1));
            dropped.symbols.remove(place);
            doubled.symbols.insert(place, code.symbols[place]).unwrap();
            cut.symbols.truncate(place);
            for typed in [swapped, dropped, doubled, cut] {
                assert!(typed == code || typed.decode().is_err(), "{typed}");
            }
        }
    }
}

#[test]
fn a_later_version_is_told_from_a_slip() {
    assert_eq!(with_checksum(&[3, 7, 7]).decode(), Err(CodeError::Newer));
}

fn noted() -> Level {
    level(
        "name: Né 水/author: Zoë/idea: Wait: a bomb clears the way./fuses: 1/best: 5/solution: rlrlrrrrr/@.B$*F",
    )
}

#[test]
fn only_a_whole_code_has_the_notes_and_needs_the_second_version() {
    let whole = Code::encode_whole(&noted()).unwrap();
    assert_eq!((whole.symbols[0], whole.decode()), (NOTED, Ok(noted())));
    let bare = level("name: Né 水/fuses: 1/best: 5/@.B$*F");
    assert_eq!(code_of(&noted()), code_of(&bare));
    assert_eq!(Code::encode_whole(&bare), Ok(code_of(&bare)));
}

#[test]
fn a_whole_code_drops_the_words_and_then_the_solution_until_it_fits() {
    let mut level = level("best: 2/@.F");
    level.set_name(&"水".repeat(24)).unwrap();
    level.solution = Solution::of(testing::moves(&format!("{}rr", "rl".repeat(249)))).unwrap();
    let without_words = level.clone();
    level.set_idea(&"水".repeat(44)).unwrap();
    assert_eq!(
        Code::encode_whole(&level).unwrap().decode(),
        Ok(without_words)
    );
    // Nor is a solution that does not win ever passed on.
    level.solution = Solution::of(testing::moves("r")).unwrap();
    assert!(
        !Code::encode_whole(&level)
            .unwrap()
            .decode()
            .unwrap()
            .has_notes()
    );
}

/// Climbs toward the board that the model predicts worst.
#[test]
fn the_longest_code_that_a_search_finds_is_within_the_limit() {
    let mut random = Random::new(3);
    let mut worst = random_level(&mut random, 15, 9);
    worst.set_name(&"\u{10FFFD}".repeat(24)).unwrap();
    let mut longest = 0;
    for _ in 0..10_000 {
        let mut level = worst.clone();
        let cell = Cell::new(random.below(15) as u8, random.below(9) as u8);
        scatter(&mut level, &mut random, cell);
        level.best = Some(u16::MAX);
        if level.position().is_ok() && code_of(&level).symbols.len() >= longest {
            longest = code_of(&level).symbols.len();
            worst = level;
        }
    }
    println!("the longest has {longest} symbols");
    assert_eq!(code_of(&worst).decode(), Ok(worst));
    let full = with_checksum(&[PLAIN; MAX_SYMBOLS - checksum::SYMBOLS]);
    assert_eq!(full.to_string().len(), MAX_TEXT);
}

/// The file reader is the judge of what a valid level is.
#[test]
fn altered_codes_with_good_checksums_give_a_valid_level_or_none() {
    let mut random = Random::new(2);
    let mut accepted = 0;
    for round in 0..30_000 {
        let mut level = random_level(&mut random, 5, 4);
        level.set_name("Né 水").unwrap();
        let level = if round % 3 == 0 { noted() } else { level };
        let mut body = Code::encode_whole(&level).unwrap().symbols;
        body.truncate(body.len() - checksum::SYMBOLS);
        let place = usize::from(random.below(body.len() as u16));
        body[place] = random.below(32) as u8;
        if let Ok(level) = with_checksum(&body).decode() {
            assert!(level.position().is_ok() && level.best.is_some());
            let text = level.to_string();
            assert_eq!(read(&text, "").next().unwrap().unwrap().level, level);
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(2000))]

    #[test]
    fn a_level_survives_its_code(
        seed: u64,
        width in 2..=15u8,
        height in 1..=9u8,
        name in "[ -~]{1,24}|\\PC{1,24}",
        best in 1..=u16::MAX,
    ) {
        let mut level = random_level(&mut Random::new(seed), width, height);
        prop_assume!(level.set_name(&name).is_ok());
        level.best = Some(best);
        prop_assert_eq!(decode(&code_of(&level).to_string()), Ok(level));
    }
}

#[test]
fn a_dropped_or_doubled_character_is_found() {
    let good = code_of(&sample()).symbols;
    for at in 0..good.len() {
        let (mut short, mut long) = (good.clone(), good.clone());
        let symbol = short.remove(at);
        long.insert(at, symbol).unwrap();
        // In a run of one character, the last place stands for them all.
        let last = at
            + good[at + 1..]
                .iter()
                .take_while(|&&next| next == symbol)
                .count();
        assert_eq!(
            Code { symbols: short }.slip(),
            Some(Slip::Dropped { before: last })
        );
        assert_eq!(
            Code { symbols: long }.slip(),
            Some(Slip::Extra { at: last + 1 })
        );
    }
    assert_eq!(Code { symbols: good }.slip(), None);
}
