//! The compiler of Snake's stages and arenas: what it refuses, and where it lets food appear.

use std::fs;

use quadrille_assets::snake::Levels;
use quadrille_rules::snake::{Cell, CellSet};

/// It has an alcove at 1,1 and, at the bottom right, a room with one door.
const GARDEN: &str = "garden: Test
name: Yard
id: 1
quota: 5
pace: 12 8
time: 20
#######E#######
#.#...........#
#.#...........#
#....>........#
#.........##.##
#.........#...#
#.........#...#
#.........#...#
###############
";

const ARENA: &str = "name: Ring
id: 1
look: 1
###############
#....>........#
#.............#
#.............#
#......#......#
#.............#
#.............#
#.............#
###############
";

fn read(garden: &str, arena: &str) -> Result<Levels, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1-test.txt"), garden).unwrap();
    fs::write(folder.path().join("arenas.txt"), arena).unwrap();
    Levels::read(folder.path()).map_err(|error| format!("{error:#}"))
}

#[test]
fn no_food_can_appear_in_an_alcove_or_a_room_with_one_door() {
    let has_beds = |garden: &str| {
        let levels = read(garden, ARENA).unwrap();
        let beds = CellSet::from_rows(levels.stages().next().unwrap().layout.beds);
        [(1, 1), (1, 2), (12, 4), (12, 6), (1, 3)].map(|(x, y)| beds.contains(Cell::new(x, y)))
    };
    assert_eq!(has_beds(GARDEN), [false, false, false, false, true]);
    let two_doors = GARDEN.replace("#...#\n####", "....#\n####");
    assert_eq!(has_beds(&two_doors), [false, false, true, true, true]);
}

#[test]
fn a_faulty_stage_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("garden: Test", "", "it needs a line `garden:`"),
        (
            "id: 1",
            "id: 41",
            "line 3: `id:` takes a number from 1 to 40",
        ),
        ("id: 1", "id: 1\nid: 2", "line 4: a second `id:`"),
        ("12 8", "12", "`pace:` takes 2 numbers from 4 to 16"),
        ("12 8", "8 12", "must not slow down"),
        (
            "time: 20",
            "time: 20\nspeed: 3",
            "line 7: there is no field `speed`",
        ),
        (
            "time: 20",
            "time: 20\nfruit: ripe",
            "one of ordered, runaway",
        ),
        ("time: 20", "time: 20\nrival: guard", "a rival needs both"),
        ("E", "#", "it has no exit"),
        ("#######E", "E#######", "the exit is out of reach"),
        (">", "?", "line 10, column 6: `?` is not a tile"),
        (">.", ">", "line 10: the row is 14 wide, not 15"),
        (">..", ">.#", "needs 3 open cells behind it and 2 ahead"),
        (">...", ">..O", "portals come in pairs"),
        (">......", ">..O.O.", "the portal at 10,3 needs open cells"),
    ] {
        let error = read(&GARDEN.replace(good, bad), ARENA).err().expect(bad);
        assert!(
            error.contains("1-test.txt") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn an_arena_gets_four_mirrored_starts_and_must_be_the_same_from_each() {
    let levels = read(GARDEN, ARENA).unwrap();
    let starts = levels.arenas[0].layout.starts.iter();
    let heads = [(5, 1), (9, 7), (9, 1), (5, 7)].map(|(x, y)| Cell::new(x, y));
    assert!(starts.map(|start| start.head).eq(heads));
    let lopsided = read(GARDEN, &ARENA.replace(".#.", "#.."));
    assert!(
        lopsided
            .err()
            .unwrap()
            .contains("the wall at 6,4 has no mirror image")
    );
}
