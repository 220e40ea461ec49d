use super::*;
use crate::games::snake::built_in::ARENAS;
use crate::games::snake::records::{Adjourned, MatchOptions, Matches};
use crate::preferences::Theme;
use crate::save::settings::Settings;

fn rounds(rig: &Rig) -> Vec<u64> {
    let winners = rig.events.iter().filter_map(|event| match event {
        Event::Number("round", winner) => Some(*winner),
        _ => None,
    });
    winners.collect()
}

pub(super) fn play_until(rig: &mut Rig, style: Style, is_done: impl Fn(&Rig) -> bool) {
    for _ in 0..100_000 {
        if is_done(rig) {
            return;
        }
        drive(rig, |game| Pilot::new(PLAYER, style).run_to_end(game));
    }
    panic!("still playing after {:?}", rig.events);
}

pub(super) fn four_snakes(arena: u8, speed: Speed, theme: Theme) -> Rig {
    let mut rig = open(|save| {
        save.put(&Settings {
            theme,
            ..Settings::DEFAULT
        });
        let options = MatchOptions {
            is_in: [true; 3],
            arena,
            speed: speed as u8,
        };
        save.put(&Matches {
            options,
            ..Matches::DEFAULT
        });
    });
    rig.choose("Match");
    rig.shot("snake-line-up-full");
    rig.choose("Play");
    rig
}

#[test]
fn a_match_is_won_in_three_rounds_and_counted() {
    let mut rig = Rig::new();
    rig.open_game("Snake");
    rig.choose("Match");
    rig.choose("Play");
    play_until(&mut rig, Style::Cutthroat, |rig| {
        rig.saw(Event::Won("snake"))
    });
    rig.wait_until_saved();
    rig.write_script("snake-match");
    assert_eq!(rounds(&rig).iter().filter(|&&seat| seat == 1).count(), 3);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("YOU WIN THE MATCH!");
    rig.shot("snake-match-won");
    rig.power_cycle();
    rig.open_game("Snake");
    rig.choose("Match");
    rig.select("Guzzle");
    rig.assert_shows("You have won 1 and lost 0");
}

#[test]
fn rounds_follow_one_another_without_a_press_and_the_score_outlasts_the_power() {
    let mut rig = four_snakes(ARENAS[0].id, Speed::Frantic, Theme::Light);
    while rounds(&rig).is_empty() {
        rig.wait(1);
    }
    let winner = rounds(&rig)[0] as usize;
    let name = ["A DRAW", "YOUR", "GUZZLE'S", "PRUDENCE'S", "SNIP'S"][winner];
    rig.wait(60);
    rig.assert_shows(name);
    rig.shot("snake-match-score");
    rig.press(Buttons::START);
    let score = rig.save().get::<Adjourned>();
    rig.wait_until_saved();
    rig.power_cycle();
    rig.open_game("Snake");
    rig.assert_shows("A match, round 2.");
    rig.choose("Continue");
    rig.press(Buttons::START);
    assert!(score.is_some() && rig.save().get::<Adjourned>() == score);
    rig.choose("Resume");
    assert!((0..100_000).any(|_| {
        rig.wait(1);
        rig.screen() == "result"
    }));
    rig.assert_shows("MATCH LOST");
    rig.shot("snake-match-lost");
    assert!(rig.save().get::<Adjourned>().is_none());
    assert_eq!(rig.save().get_or_default::<Matches>().results, [[0, 1]; 3]);
}

#[test]
fn the_line_up_always_has_a_rival_and_fits_every_choice() {
    let mut rig = open(|_| {});
    rig.choose("Match");
    for rival in ["Guzzle", "Prudence", "Snip"] {
        rig.select(rival);
        rig.shot(&format!("snake-line-up-{rival}"));
        rig.press(Buttons::RIGHT);
        let options = rig.save().get::<Matches>().unwrap().options;
        assert_eq!(options.rivals().count(), 1);
    }
    for arena in ARENAS {
        rig.set("Arena", arena.name);
    }
}

#[test]
fn tiles_changed_by_crashes_and_closing_walls_match_tiles_drawn_afresh() {
    let mut closings = 0;
    for (arena, &theme) in ARENAS.iter().zip(Theme::ALL.iter().cycle()) {
        let mut rig = four_snakes(arena.id, Speed::Lazy, theme);
        play_until(&mut rig, Style::Careful, |rig| game(rig).clock() > 60);
        rig.shot(&format!("snake-arena-{}", arena.id));
        let walls = game(&rig).field().walls;
        let has_closed =
            |rig: &Rig| game(rig).field().walls != walls && game(rig).frames_to_walls() < 60;
        play_until(&mut rig, Style::Careful, |rig| {
            has_closed(rig) || rounds(rig).len() == 2
        });
        closings += usize::from(has_closed(&rig));
        rig.shot(&format!("snake-walls-{}", arena.id));
        rig.press(Buttons::START);
        rig.wait(30);
        assert_tiles_are_fresh(&mut rig);
    }
    assert!(closings >= 1, "{closings}");
}
