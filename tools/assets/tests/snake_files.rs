//! The compiler of Snake's stages and arenas: what it refuses, and where it lets food appear.

use std::fs;

use quadrille_assets::snake::Levels;
use quadrille_rules::snake::{Cell, CellSet};

/// It has an alcove at 1,1 and, at the bottom right, a room with one door.
const GARDEN: &str = "garden: Test
name: Yard
id: 1
goal: eat
quota: 1
pace: 12
say: Eat it.
route: r2 u3
#######E#######
#.#...........#
#.#...........#
#....>.1......#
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
            "id: 37",
            "line 3: `id:` takes a number from 1 to 36",
        ),
        ("id: 1", "id: 1\nid: 2", "line 4: a second `id:`"),
        ("pace: 12", "pace: 3", "`pace:` takes a number from 7 to 16"),
        (
            "pace: 12",
            "pace: 12\nspeed: 3",
            "line 7: there is no field `speed`",
        ),
        (
            "pace: 12",
            "pace: 12\nfruit: ripe",
            "one of ordered, runaway",
        ),
        ("pace: 12", "pace: 12\nrival: guard", "a rival needs both"),
        ("goal: eat", "goal: ring", "its goal needs butterflies"),
        ("r2 u3", "r2 u2", "it needs a `route:` that wins"),
        ("r2 u3", "r2 é3", "line 8: `route:` takes steps"),
        ("#E#", "###", "it has no exit"),
        ("#....>", ".....>", "it needs a wall all round"),
        (">", "?", "line 12, column 6: `?` is not a tile"),
        (">.", ">", "line 12: the row is 14 wide, not 15"),
        (
            ">.1....",
            ">.1...#",
            "needs 3 open cells behind it and 6 ahead",
        ),
        (
            ">.1....",
            ">.1...!",
            "needs 3 open cells behind it and 6 ahead",
        ),
        (">.1.", ">.1O", "portals come in pairs"),
        (">.1.", ">.13", "its numbered food needs one `2`"),
        (">.1.", ">.1*", "either numbered or `*`"),
        (
            "##.##\n#.........#..",
            "##.##\n#.........#.2",
            "the food at 12,5 is in a dead end",
        ),
        ("##.##", "##S##", "a gate `S` needs a plate"),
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
