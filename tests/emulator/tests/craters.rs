//! Craters on the ROM: no frame is late, whatever the level or the player does.

use std::fs;

use quadrille::craters::{Cell, Direction, read};
use quadrille::save::{STORAGE_SIZE, Save};
use quadrille_emulator::{Console, Keys, Monkey, Script, in_repository, percent};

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

/// Presses for one frame and lets go for one, faster than any thumb.
fn tap(console: &mut Console, keys: &[Keys]) {
    for &keys in keys {
        console.run(1, keys);
        console.wait(1);
    }
}

/// Taps each button, and lets its screen appear.
fn go(console: &mut Console, keys: &[Keys]) {
    for &keys in keys {
        console.press(keys);
        console.wait(20);
    }
}

fn finish(console: &Console) {
    let (frame, cycles) = console.frames().max_by_key(|&(_, cycles)| cycles).unwrap();
    let (median, worst) = (percent(console.load().percentile(50)), percent(cycles));
    println!(
        "median {median:.1}%, worst {worst:.1}% on {}",
        console.screen_at(frame)
    );
    console.assert_healthy();
}

/// At the start of the level in `text`, which is played from the shelf.
fn on_shelf(text: &str) -> Console {
    let (mut save, mut sram) = (Box::new(Save::new()), [0xFF; STORAGE_SIZE]);
    save.load(&mut sram);
    save.add_level(&read(text, "Test").next().unwrap().unwrap().level)
        .unwrap();
    save.flush(&mut sram);
    let mut console = Console::with_save(&sram);
    console.wait(40);
    let (a, down) = (Keys::A, Keys::DOWN);
    go(&mut console, &[Keys::RIGHT, a, down, down, a, down, a, a]);
    assert_eq!(console.screen(), "craters");
    console
}

fn campaign_solutions() -> Vec<Vec<Keys>> {
    let keys = |way: Direction| [Keys::UP, Keys::RIGHT, Keys::DOWN, Keys::LEFT][way as usize];
    let worlds = [
        "meadow", "keep", "harbour", "quarry", "foundry", "glacier", "temple", "moon",
    ];
    let mut solutions = Vec::new();
    for (number, world) in (1..).zip(worlds) {
        let path = in_repository(&format!("levels/{number}-{world}.txt"));
        for entry in read(&fs::read_to_string(path).unwrap(), "") {
            solutions.push(entry.unwrap().solution.unwrap().iter().map(keys).collect());
        }
    }
    solutions
}

#[test]
fn the_campaign_is_won_with_a_hint_in_each_level_and_then_browsed() {
    let mut console = Console::new();
    console.play(&Script::named("craters-play"));
    for solution in campaign_solutions() {
        assert_eq!(console.screen(), "craters");
        let (first, second) = solution.split_at(solution.len() / 2);
        tap(&mut console, first);
        tap(
            &mut console,
            &[Keys::B, Keys::R, Keys::L, Keys::B, Keys::SELECT],
        );
        console.wait(16);
        tap(&mut console, second);
        console.wait(30);
        go(&mut console, &[Keys::A]);
        if console.screen() == "result" {
            console.press(Keys::A);
        }
    }
    assert_eq!(console.screen(), "craters-ending");
    console.wait(1600);
    go(&mut console, &[Keys::A, Keys::B, Keys::DOWN, Keys::A]);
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
    console.wait(40);
    go(&mut console, &[Keys::A, Keys::A]);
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
