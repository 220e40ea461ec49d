//! Quitting and power cuts, in each kind of game.

use quadrille_rules::snake::{Attempt, Crew, Match};

use super::journey::{first_stage, win_stage};
use super::matches::four_snakes;
use super::*;
use crate::games::snake::built_in::{ARENAS, STAGES};
use crate::games::snake::records::{Adjourned, Journey};
use crate::preferences::Theme;
use crate::testing::TEN_SECONDS;

fn continued(rig: &Rig) -> Rig {
    let mut rig = Rig::with_memory(*rig.memory);
    rig.open_game("Snake");
    rig.choose("Continue");
    rig
}

#[track_caller]
fn assert_same(found: &Game, wanted: &Game) {
    assert!(found.snakes().eq(wanted.snakes()));
    assert_eq!(found.position(), wanted.position());
    let ground = |game: &Game| {
        let field = game.field();
        (field.open, field.walls, field.beds, field.looming)
    };
    assert_eq!(ground(found), ground(wanted));
    assert_eq!(found.score(PLAYER), wanted.score(PLAYER));
    assert!(found.things().eq(wanted.things()));
}

#[test]
fn every_tick_of_every_stage_and_arena_can_be_taken_up() {
    let check = |mut fresh: Game, game: &Game| {
        let (position, trail) = game.position();
        if game.outcome().is_none() {
            fresh.take_up(&position, &trail).unwrap();
            assert_same(&fresh, game);
        }
    };
    for (index, stage) in STAGES.iter().enumerate() {
        journey::replay(index, |game| {
            check(
                Attempt::resumed(stage, 1, game.tally()).unwrap().life(),
                game,
            );
        });
    }
    let mut closings = 0;
    for arena in ARENAS {
        let contest = Match::new(arena, Speed::Lazy, 4);
        let mut game = contest.round(1);
        let mut crew: Crew = [Style::Careful; 4].into_iter().enumerate().collect();
        while game.outcome().is_none() {
            _ = crew.work(&mut game);
            if game.advance().is_some() {
                check(contest.round(7), &game);
            }
        }
        closings += usize::from(game.field().walls != contest.round(1).field().walls);
    }
    assert!(closings > 0);
}

#[test]
fn a_scrambled_position_is_refused_or_plays_on() {
    let contest = Match::new(&ARENAS[0], Speed::Frantic, 4);
    let stage = STAGES.iter().rfind(|stage| stage.rival.is_some()).unwrap();
    let mut random = quadrille_rules::random::Random::new(1);
    let mut played = 0;
    for round in 0..6000 {
        let mut game = match round % 2 {
            0 => contest.round(1),
            _ => Attempt::new(stage).life(),
        };
        let mut bytes = postcard::to_slice(&game.position(), &mut [0; 200])
            .unwrap()
            .to_vec();
        let place = usize::from(random.below(bytes.len() as u16));
        bytes[place] = random.below([8, 256][round / 2 % 2]) as u8;
        let read = postcard::from_bytes::<(_, &[u8])>(&bytes).ok();
        if read.is_some_and(|(position, trail)| game.take_up(&position, trail).is_some()) {
            played += 1;
            (0..100).for_each(|_| _ = game.advance());
        }
    }
    assert!((500..5500).contains(&played), "{played}");
}

#[test]
fn quitting_just_before_a_crash_keeps_neither_the_life_nor_the_round() {
    for mut rig in [
        first_stage(),
        four_snakes(ARENAS[1].id, Speed::Steady, Theme::Light),
    ] {
        let is_doomed = |game: &Game| {
            let player = game.player();
            !(game.field().open).contains(game.field().step(player.head, player.heading))
        };
        rig.wait_until(|rig| is_doomed(game(rig)));
        rig.press(Buttons::START);
        rig.choose("Quit");
        rig.wait_until_saved();
        let mut other = continued(&rig);
        assert_same(game(&other), game(&rig));
        other.shot(&format!("snake-continued-{}", game(&rig).seats()));
        other.press(Buttons::START);
        assert_tiles_are_fresh(&mut other);
        let mut other = continued(&rig);
        wait_for_go(&mut other);
        other.wait(30);
        assert!(other.cues.contains(&Cue::Crash));
    }
}

#[test]
fn a_lost_life_and_a_lost_round_are_saved_at_once() {
    let rigs = [
        first_stage(),
        four_snakes(ARENAS[0].id, Speed::Frantic, Theme::Light),
    ];
    for mut rig in rigs {
        while game(&rig).outcome().is_none() {
            rig.wait(1);
        }
        rig.wait(20);
        let other = continued(&rig);
        assert!(game(&other).outcome().is_none());
        assert!(matches!(
            other.save().get(),
            Some(Adjourned::Stage { lives: 2, .. } | Adjourned::Match { rounds: 1, .. })
        ));
    }
}

#[test]
fn a_stage_that_was_cut_off_is_won_for_one_star_and_no_time() {
    let mut rig = first_stage();
    journey::follow_route(&mut rig, Buttons::NONE, |game| game.clock() > 700);
    let before = game(&rig).clock();
    let mut rig = continued(&rig);
    assert!(game(&rig).clock() + TEN_SECONDS > before);
    win_stage(&mut rig);
    rig.wait_for(Event::Screen("result"));
    rig.assert_shows("The power went off in play");
    rig.shot("snake-cut-off");
    let won = |rig: &Rig| {
        let journey = Journey::read(rig.save());
        (
            journey.wins(),
            journey.stars(&STAGES[0]),
            journey.best(&STAGES[0]),
        )
    };
    assert_eq!(won(&rig), (1, 1, None));
    rig.choose("Play again");
    win_stage(&mut rig);
    assert_eq!(won(&rig), (1, 3, Some(STAGES[0].time)));
}

#[test]
fn an_endless_game_and_a_match_lose_under_ten_seconds() {
    let endless = start(Setup::DEFAULT);
    for mut rig in [
        endless,
        four_snakes(ARENAS[0].id, Speed::Lazy, Theme::Light),
    ] {
        let mut past = Vec::new();
        while game(&rig).clock() < 2 * TEN_SECONDS {
            drive(&mut rig, |game| {
                Pilot::new(PLAYER, Style::Careful).run_to_end(game)
            });
            past.push((game(&rig).player().clone(), game(&rig).food().clone()));
        }
        let other = continued(&rig);
        let found = (game(&other).player().clone(), game(&other).food().clone());
        assert!(past[past.len() - TEN_SECONDS as usize..].contains(&found));
    }
}

#[test]
fn the_games_in_a_save_of_this_format_go_on() {
    let rig = continued(&Rig::with_memory(*crate::testing::IN_PLAY));
    let head = |game: &Game| (game.player().head.x, game.player().head.y);
    assert_eq!((head(game(&rig)), game(&rig).clock()), ((6, 5), 30));
    let endless = rig.save().get::<Unfinished>().unwrap().restore(0).unwrap();
    assert_eq!(head(&endless), (13, 6));
    let journey = Journey::read(rig.save());
    assert_eq!(
        (journey.stars(&STAGES[1]), journey.earlier_best(&STAGES[1])),
        (1, None)
    );
}

#[test]
fn a_stage_with_things_taken_goes_on_from_the_first_save_that_had_one() {
    let rig = continued(&Rig::with_memory(*crate::testing::ON_A_DAY));
    let (game, head) = (game(&rig), game(&rig).player().head);
    assert_eq!((game.tally().taken, head.x, head.y), (0b10110, 12, 1));
    assert_eq!((game.score(PLAYER), game.grown_length(PLAYER)), (3, 10));
}
