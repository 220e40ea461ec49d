use super::*;
use crate::craters::{Blast, Blocked};

/// The grid after `letters`, with `/` between rows, and the turns taken.
fn after(text: &str, letters: &str) -> (String, usize) {
    let mut position = start(text);
    let turns = position.play(moves(letters));
    (position.to_string().trim_end().replace('\n', "/"), turns)
}

#[track_caller]
fn check(text: &str, letters: &str, grid: &str, turns: usize) {
    assert_eq!(after(text, letters), (grid.into(), turns));
}

#[test]
fn walls_craters_and_every_edge_block() {
    check("@#F/O..", "urdl", "@#F/O..", 0);
    let last = format!(
        "F..............{}/..............@",
        "/...............".repeat(7)
    );
    check(&last, "rd", &last, 0);
    check(
        "F............../.............@$",
        "r",
        "F............../.............@$",
        0,
    );
}

#[test]
fn the_flag_opens_with_the_last_coin_and_ends_the_game() {
    let mut position = start("*@F.");
    assert_eq!(
        position.step(Direction::Right),
        Err(Blocked::By(Tile::Flag))
    );
    assert_eq!(position.play(moves("lrr")), 3);
    assert!(position.is_won());
    assert_eq!(position.step(Direction::Right), Err(Blocked::Won));
}

#[test]
fn any_key_opens_one_door_for_good() {
    check("@DF", "r", "@DF", 0);
    check("@KDDF", "rrr", "..@DF", 2);
    check("@KD.F", "rrrlll", "@...F", 6);
    check("D@KKDF", "rrrr", "D....@", 4);
}

#[test]
fn things_are_pushed_onto_floor_alone_and_one_at_a_time() {
    for thing in ['$', 'M', 'B'] {
        for behind in Tile::ALL {
            let flag = if behind == Tile::Flag { '.' } else { 'F' };
            let grid = format!("@{thing}{}{flag}", behind.symbol());
            let fuses = "9 ".repeat(grid.matches('B').count());
            let expected = match (thing, behind) {
                (_, Tile::Floor) => (format!(".@{thing}F"), 1),
                ('$', Tile::Crater) => (".@.F".into(), 1),
                _ => (grid.clone(), 0),
            };
            assert_eq!(after(&format!("fuses: {fuses}/{grid}"), "r"), expected);
        }
    }
}

#[test]
fn a_one_way_blocks_only_against_its_arrow_and_is_left_any_way() {
    for arrow in Direction::ALL {
        for way in Direction::ALL {
            let mut position = start(&format!("F../.{}./..@", Tile::OneWay(arrow).symbol()));
            position.player = Cell::new(1, 1);
            assert!(position.step(way).is_ok());
            assert_eq!(position.step(way.opposite()).is_ok(), way != arrow);
        }
    }
}

#[test]
fn cracked_floor_falls_in_when_left_and_can_be_filled() {
    check("@~#F", "rr", ".@#F", 1);
    check("@~.F", "rrl", ".O@F", 2);
    check("@~$.F", "rr", ".O@$F", 2);
    check("@~./.$./..F", "rlddru", ".../.@./..F", 6);
}

#[test]
fn fuses_burn_on_turns_only_and_follow_their_bombs() {
    let mut position = start("fuses: 5 9/@../B.B/..F");
    position.play(moves("uld"));
    let fuse = |x, y| position.board.fuse(Cell::new(x, y));
    assert_eq!(
        (fuse(0, 2), fuse(2, 1), fuse(0, 1)),
        (Some(4), Some(8), None)
    );
    assert!(position.board.bombs().is_sorted_by_key(|bomb| bomb.cell));
}

#[test]
fn a_blast_destroys_the_crates_on_its_four_sides_and_nothing_else() {
    check("fuses: 1/$$$@/$B$./$$$F", "d", "$.$./...@/$.$F", 1);
    check("fuses: 1 9/.M.@/*BB./.K.F", "d", ".M../*.B@/.K.F", 1);
    check("fuses: 1/@.BF", "r", ".@.F", 1);
    check("fuses: 1/@B.$F", "r", ".@..F", 1);
    check("fuses: 2/@$../..BF", "rr", "..@$/...F", 2);
    check("fuses: 1/@$../..BF", "r", ".@../...F", 1);
}

#[test]
fn a_turn_tells_what_happened() {
    let mut position = start("fuses: 2 2/@~$O/B$BF");
    assert!(position.step(Direction::Right).unwrap().is_walk());
    let turn = position.step(Direction::Right).unwrap();
    assert_eq!(
        (turn.entered, turn.filled, turn.crumbled),
        (Tile::Crate, true, true)
    );
    let blast = |x, crates| Blast {
        cell: Cell::new(x, 1),
        crates,
    };
    assert_eq!(
        turn.blasts,
        [blast(0, [false, true, false, false]), blast(2, [false; 4])]
    );
}

#[test]
fn sixteen_bombs_go_off_together_on_the_winning_turn() {
    let text = format!("fuses: {}/BBBBBBBB@/BBBBBBBBF", "1 ".repeat(16));
    check(&text, "d", "........./........@", 1);
}

proptest! {
    #![proptest_config(seeded_cases(128))]

    #[test]
    fn play_keeps_a_position_consistent(
        level in any_level(),
        path in prop::collection::vec(any_direction(), 0..150),
    ) {
        let mut position = level.position().unwrap();
        for direction in path {
            let before = position.clone();
            if position.step(direction).is_err() {
                prop_assert_eq!(&position, &before);
            }
            // Reading a snapshot counts the coins and finds the bombs afresh.
            prop_assert_eq!(Position::from_snapshot(&position.snapshot()), Some(position.clone()));
        }
    }

    #[test]
    fn a_damaged_snapshot_is_refused_or_playable(
        level in any_level(),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..3),
        path in prop::collection::vec(any_direction(), 40),
    ) {
        let mut bytes = level.position().unwrap().snapshot();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Some(mut position) = Position::from_snapshot(&bytes) {
            position.play(path);
            prop_assert!(position.board.contains(position.player));
        }
    }

    #[test]
    fn find_gives_the_first_cell_with_a_tile(level in any_level()) {
        let board = level.board();
        for tile in Tile::ALL {
            prop_assert_eq!(board.find(tile), board.cells().find(|&cell| board.tile(cell) == tile));
        }
    }
}
