//! Craters on the ROM: no frame is late, whatever the level or the player does.

use std::fs;
use std::ops::Range;

use clap::Parser;
use quadrille::craters::{Cell, read};
use quadrille::save::STORAGE_SIZE;
use quadrille_emulator::craters::{self, built_in, go, hint, next_level, tap};
use quadrille_emulator::{
    Boot, Console, Keys, Monkey, Rom, Script, in_repository, percent, routes,
};

const HALF_A_SECOND: usize = 30;

/// The most bombs, all about to go off together, amid the most coins that spin.
const BUSIEST: &str = "name: WWWWWWWWWWWWWWWWWWWWWWWW
fuses: 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12 12
$B$$B$$B$$B$$B$
*$**$**$**$**$*
$B$$B$$B$$B$$B$
***************
$B$$B$$B$$B$$B$
***************
$B$************
~~~~~~~~~KD^OM*
.........@.$.OF";

/// The most bombs, burning for as long as they can, which makes undo slowest.
const LONGEST_FUSES: &str = "fuses: 99 99 99 99 99 99 99 99 99 99 99 99 99 99 99 99
B.B.B.B.B.B.B.B
...............
B.B.B.B.B.B.B.B
...............
.......@......#
.............#F";

/// The metal can never be got out of the passage, which only trying everything would show.
const TOO_MUCH_TO_TRY: &str = "fuses: 99 99 99 99 99 99 99 99
............###
.B.B.B.B...@M.#
............#.#
.B.B.B.B.M..#F#
............###";

fn finish(console: &Console) {
    let (frame, cycles) = console.frames().max_by_key(|&(_, cycles)| cycles).unwrap();
    let (median, worst) = (percent(console.load().percentile(50)), percent(cycles));
    println!(
        "median {median:.1}%, worst {worst:.1}% on {}",
        console.screen_at(frame)
    );
    console.assert_healthy();
}

fn on_shelf(text: &str) -> Console {
    craters::on_shelf(&read(text, "Test").next().unwrap().unwrap().level)
}

#[test]
fn the_campaign_is_won_with_a_hint_in_each_level_and_then_browsed() {
    let mut console = Console::new();
    console.play(&Script::named("craters-play"));
    for level in built_in().iter().take(90) {
        assert_eq!(console.screen(), "craters");
        let (first, second) = level.solution.split_at(level.solution.len() / 2);
        tap(&mut console, first);
        tap(&mut console, &[Keys::B, Keys::R, Keys::L, Keys::B]);
        // The verdict, the idea, and then the trail.
        for _ in 0..3 {
            let (verdict, _) = hint(&mut console, HALF_A_SECOND).unwrap();
            assert_eq!(verdict, "winnable", "{}", level.id);
            console.wait(8);
        }
        tap(&mut console, second);
        next_level(&mut console);
    }
    assert_eq!(console.screen(), "craters-ending");
    console.wait(2000);
    go(&mut console, &[Keys::A]);
    console.wait(180);
    go(&mut console, &[Keys::A]);
    for level in &built_in()[90..] {
        tap(&mut console, &level.solution);
        next_level(&mut console);
    }
    assert_eq!(console.screen(), "craters-levels");
    for keys in [Keys::RIGHT, Keys::R, Keys::DOWN] {
        console.run(100, keys);
        tap(&mut console, &[keys; 20]);
    }
    finish(&console);
}

#[test]
fn a_full_history_is_kept_resumed_undone_and_redone() {
    let mut console = on_shelf(LONGEST_FUSES);
    tap(&mut console, &[Keys::LEFT, Keys::RIGHT].repeat(528));
    go(&mut console, &[Keys::START]);
    console.wait(60);
    finish(&console);

    console.power_cycle();
    console.go(routes::CRATERS_PLAY);
    console.wait(40);
    assert_eq!(console.screen(), "craters");
    console.run(500, Keys::B);
    console.run(500, Keys::R);
    finish(&console);
}

/// The pixels of each cell on which [`BUSIEST`] has a bomb.
fn bomb_cells(console: &Console) -> Vec<Vec<[u8; 3]>> {
    let level = read(BUSIEST, "").next().unwrap().unwrap().level;
    let picture = console.screenshot();
    let pixels = |cell: Cell| {
        let (x, y) = (usize::from(cell.x()) * 16, usize::from(cell.y()) * 16 + 16);
        (0..256)
            .map(|at| picture.pixel(x + at % 16, y + at / 16))
            .collect()
    };
    level
        .board()
        .bombs()
        .iter()
        .map(|bomb| pixels(bomb.cell))
        .collect()
}

#[test]
fn sixteen_bombs_go_off_at_once() {
    let mut console = on_shelf(BUSIEST);
    let bare = BUSIEST.replace('B', ".").replace("fuses:", ";");
    let floor = bomb_cells(&on_shelf(&bare));
    let bombs_left = |console: &Console| {
        bomb_cells(console)
            .iter()
            .zip(&floor)
            .filter(|(cell, floor)| cell != floor)
            .count()
    };
    tap(&mut console, &[Keys::LEFT, Keys::RIGHT].repeat(6)[..11]);
    assert_eq!(bombs_left(&console), 16);
    tap(&mut console, &[Keys::RIGHT]);
    console.wait(60);
    assert_eq!(bombs_left(&console), 0);
    for _ in 0..4 {
        go(&mut console, &[Keys::B, Keys::R, Keys::L, Keys::B]);
        tap(
            &mut console,
            &[Keys::B, Keys::R, Keys::B, Keys::B, Keys::R, Keys::R],
        );
    }
    finish(&console);
}

#[test]
fn random_presses_make_no_late_frame() {
    let mut console = Console::new();
    console.play(&Script::named("craters-play"));
    // Start would lead out of the game.
    for keys in Monkey::new(5)
        .filter(|keys| *keys | Keys::START != *keys)
        .take(5000)
    {
        console.step(keys);
    }
    finish(&console);
}

#[test]
fn the_solver_hints_a_received_level_to_its_end_and_can_be_cancelled() {
    let buoy = built_in()
        .into_iter()
        .find(|it| it.level.name() == "Round the Buoy");
    let mut console = craters::on_shelf(&buoy.unwrap().unsolved());
    while console.frame_of("won craters").is_none() {
        assert_eq!(hint(&mut console, 1200).unwrap().0, "winnable");
        console.wait(20);
        go(&mut console, &[Keys::A, Keys::A]);
        console.wait(120);
    }
    finish(&console);

    let mut console = on_shelf(TOO_MUCH_TO_TRY);
    assert_eq!(hint(&mut console, 300), None);
    go(&mut console, &[Keys::B]);
    console.wait(30);
    let busy = console.cycles()[console.frame() - 30..]
        .iter()
        .min()
        .unwrap();
    assert!(percent(*busy) < 30.0);
    finish(&console);
}

/// Corridors that differ in their coins, and are won in 10 moves.
fn corridors(numbers: Range<u16>) -> String {
    let corridor = |number: u16| {
        let cells = (0..9).map(|bit| if number >> bit & 1 == 1 { '*' } else { '.' });
        format!("name: Hall {number}\n@{}F\n", String::from_iter(cells))
    };
    numbers.map(corridor).collect()
}

/// A console with this save, and the ROM after `quadrille rom add-pack` of `levels`.
fn with_added(levels: &str, save: &[u8]) -> Console {
    #[derive(Parser)]
    struct Call {
        #[command(subcommand)]
        command: quadrille_cli::rom::Command,
    }

    let folder = tempfile::tempdir().unwrap();
    let [game, pack, out] = ["game.gba", "halls.txt", "out.gba"]
        .map(|name| folder.path().join(name).display().to_string());
    fs::write(&game, Rom::built().bytes()).unwrap();
    fs::write(&pack, levels).unwrap();
    let call = Call::parse_from(["rom", "add-pack", &game, &pack, "-o", &out]);
    call.command.run(&mut Vec::new()).unwrap();
    Console::boot(&Boot {
        rom: Rom::built_with(fs::read(out).unwrap()),
        sram: Some(save.to_vec()),
        ..Boot::default()
    })
}

fn count_wins(console: &Console) -> usize {
    let mut save = Box::new(quadrille::save::Save::new());
    save.load(&mut <[u8; STORAGE_SIZE]>::try_from(console.sram()).unwrap());
    let summary = quadrille_cli::save::Summary::of(&save).json;
    summary["craters"]["wins"].as_array().unwrap().len()
}

/// From the first map, wins the first `count` added corridors, with a hint in each.
fn win_corridors(console: &mut Console, count: usize) {
    go(console, &[Keys::R; 12]);
    go(console, &[Keys::A]);
    for _ in 0..count {
        assert_eq!(hint(console, HALF_A_SECOND).unwrap().0, "winnable");
        tap(console, &[Keys::RIGHT; 10]);
        next_level(console);
    }
}

#[test]
fn the_most_added_levels_have_hints_and_keep_their_wins() {
    let mut console = with_added(&corridors(0..216), &[0xFF; STORAGE_SIZE]);
    console.go(routes::CRATERS_MAP);
    win_corridors(&mut console, 216);
    finish(&console);

    console.power_cycle();
    console.wait(40);
    assert_eq!(count_wins(&console), 216);
    // Opening Craters after another game counts every level's stars again.
    go(&mut console, &[Keys::LEFT, Keys::A, Keys::B, Keys::RIGHT]);
    console.step(Keys::A);
    let pressed = console.frame();
    console.run_until("screen menu", 30).unwrap();
    assert!(
        console.frame() - pressed <= 8,
        "{}",
        console.frame() - pressed
    );
    console.run_until("saved", 60).unwrap();
    finish(&console);
    console.power_cycle();
    console.wait(40);
    // The list of levels to copy looks up every win.
    console.go(routes::COPY_LEVEL);
    console.run(200, Keys::DOWN);
    finish(&console);

    // These are more boards than the save can name.
    let mut console = with_added(&corridors(296..512), console.sram());
    console.go(routes::CRATERS_MAP);
    win_corridors(&mut console, 20);
    assert_eq!(count_wins(&console), 236);
    finish(&console);
}

#[test]
fn the_most_wins_of_version_1_1_find_their_boards_at_power_on() {
    let released = fs::read(in_repository("tests/fixtures/v2-packs/halls.sav")).unwrap();
    let mut console = with_added(&corridors(0..216), &released);
    for _ in 0..2 {
        console.go(routes::CRATERS);
        console.wait(120);
        assert_eq!(count_wins(&console), 216);
        assert!(console.stack_headroom() >= 4096);
        finish(&console);
        console.power_cycle();
    }
}
