//! What is put during play reaches either kind of chip in time. Each game tests what it puts.

use quadrille_rules::Time;

use super::Rig;
use crate::Buttons;
use crate::app::fill;
use crate::games::craters::my_levels::Origin;
use crate::games::swap::records::Ladder;
use crate::save::{Model, STORAGE_SIZE, Save};

/// The most that a power cut may cost, in frames.
pub(crate) const TEN_SECONDS: u32 = Time::of_seconds(10).0;

/// A stamp and a stage's time, with a day's first try and a stage that were paused.
pub(crate) const ON_A_DAY: &[u8; STORAGE_SIZE] =
    include_bytes!("../../tests/fixtures/calendar/played.sav");

/// Mines cut off in play, and a stage, an endless game and a medley that were paused.
pub(crate) const IN_PLAY: &[u8; STORAGE_SIZE] =
    include_bytes!("../../tests/fixtures/v2/in-play.sav");

#[test]
fn the_games_in_a_save_of_this_format_go_on() {
    let mut rig = Rig::with_memory(*IN_PLAY);
    assert_eq!(rig.save().count_invalid(), 0);
    assert!(Origin::at(rig.save(), 0).is_received());
    rig.open_game("Mines");
    rig.assert_shows("Expert, at 0:04.98 Cut off");
    rig.choose("Records");
    rig.choose("History");
    rig.assert_shows("won, cut off");
    (0..2).for_each(|_| rig.press(Buttons::B));
    rig.choose("Continue");
    rig.assert_shows("⚑ 98 Cut off");
}

#[test]
fn the_slowest_chip_is_never_ten_seconds_behind_the_play() {
    for chip in Model::CHIPS {
        let (mut memory, mut save) = (Model::blank(chip), Save::new());
        save.load(&mut memory);
        fill(&mut save);
        save.flush(&mut memory);
        // Two seconds, the longest that a chip's maker allows.
        memory.erase_time = 120;
        let erases: usize = memory.wear.iter().sum();
        let mut rig = Rig::with_memory(memory);
        rig.open_game("Swap");
        rig.choose("Ladder");
        rig.choose("Start a new game");
        rig.press(Buttons::A);
        let (mut on_chip, mut most_behind) = (0, 0);
        for frame in 0..60_000 {
            // A thumb that never rests for long.
            rig.frame([Buttons::NONE, Buttons::LEFT][usize::from(frame % 64 == 0)]);
            if frame >= on_chip + TEN_SECONDS - 30 {
                save.load(&mut rig.memory.copy());
                on_chip = save.get::<Ladder>().unwrap().climb.unwrap().time.0;
                most_behind = most_behind.max(frame.saturating_sub(on_chip));
            }
        }
        assert!(most_behind < TEN_SECONDS, "{chip:?}: {most_behind}");
        assert!(!chip.is_flash() || rig.memory.wear.iter().sum::<usize>() >= erases + 2);
    }
}
