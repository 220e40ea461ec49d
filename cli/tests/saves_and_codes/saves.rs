use quadrille::save::STORAGE_SIZE;

use super::Desk;

const BANK: usize = STORAGE_SIZE / 2;

pub const PACK: &str = "\
name: Pâté 水
fuses: 1
best: 9
@.B$*F

name: Unplayed
@..F

name: Sketch
draft: yes
..#

name: Sketch
draft: yes
..#
";

/// A desk with `PACK` in `pack.txt`, and imported into `a.sav`.
pub fn desk_with_save() -> Desk {
    let desk = Desk::new();
    desk.write("a.sav", [0xFF; STORAGE_SIZE]);
    desk.write("pack.txt", PACK);
    desk.succeeds("save import a.sav pack.txt");
    desk
}

fn with_bytes_flipped(sav: &[u8], addresses: &[usize]) -> Vec<u8> {
    let mut sav = sav.to_vec();
    addresses.iter().for_each(|&address| sav[address] ^= 0x10);
    sav
}

/// Where each copy of the name "Unplayed" is.
fn addresses_of_a_level(sav: &[u8]) -> [usize; 2] {
    let is_name = |&at: &usize| sav[at..].starts_with(b"U\0\0n");
    let copies: Vec<_> = (0..sav.len()).filter(is_name).collect();
    copies.try_into().unwrap()
}

#[test]
fn export_gives_back_what_was_imported() {
    assert_eq!(desk_with_save().succeeds("save export a.sav"), PACK);
}

#[test]
fn a_solution_counts_as_a_win() {
    let desk = Desk::new();
    desk.write("a.sav", [0x00; STORAGE_SIZE]);
    desk.write("pack.txt", "name: Solved\nsolution: urr\n@.F\n");
    desk.succeeds("save import a.sav - <pack.txt");
    let pack = desk.succeeds("save export - <a.sav");
    assert_eq!(pack, "name: Solved\nbest: 2\nsolution: rr\n@.F\n");
}

#[test]
fn show_lists_the_levels_as_text_and_as_json() {
    let desk = desk_with_save();
    let text = desk.run("save show a.sav");
    assert!(text.out.contains("My Levels: 4 of 24"));
    assert_eq!(text.errors, "");
    let json = desk.succeeds("save show a.sav --json");
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["shelf"][0]["name"], "Pâté 水");
    assert_eq!(json["shelf"][0]["best"], 9);
}

#[test]
fn import_keeps_the_padding_and_every_backup() {
    let desk = Desk::new();
    let padded = [vec![0xFF; STORAGE_SIZE], vec![0xAB; 3 * STORAGE_SIZE]].concat();
    desk.write("a.sav", &padded);
    desk.write("pack.txt", PACK);
    desk.succeeds("save import a.sav pack.txt");
    let first = desk.read("a.sav");
    assert!(first[STORAGE_SIZE..] == padded[STORAGE_SIZE..]);

    desk.write("pack.txt", format!("{PACK}name: More\n@F\n"));
    let report = desk.succeeds("save import a.sav pack.txt");
    assert_eq!(report, "added 1, skipped 4 already there\n");
    desk.succeeds("save import a.sav pack.txt");
    let names = ["a.sav", "a.sav.2.bak", "a.sav.bak", "pack.txt"];
    assert_eq!(desk.files(), names);
    assert!(desk.read("a.sav.bak") == padded && desk.read("a.sav.2.bak") == first);
}

#[cfg(unix)]
#[test]
fn import_changes_the_save_behind_a_link() {
    let desk = desk_with_save();
    std::os::unix::fs::symlink("a.sav", desk.0.path().join("link.sav")).unwrap();
    desk.write("more.txt", "name: More\n@F\n");
    desk.succeeds("save import link.sav more.txt");
    assert!(desk.succeeds("save export a.sav").contains("name: More"));
}

#[test]
fn imports_at_the_same_time_all_land() {
    let desk = desk_with_save();
    std::thread::scope(|scope| {
        for number in 0..16 {
            let desk = &desk;
            scope.spawn(move || {
                desk.write(&format!("{number}.txt"), format!("name: {number}\n@F\n"));
                let report = desk.succeeds(&format!("save import a.sav {number}.txt"));
                assert_eq!(report, "added 1, skipped 0 already there\n");
            });
        }
    });
    assert!(
        desk.succeeds("save show a.sav")
            .contains("My Levels: 20 of 24")
    );
}

#[test]
fn import_is_all_or_nothing() {
    let desk = desk_with_save();
    let before = desk.read("a.sav");
    let levels = |count| -> String { (0..count).map(|n| format!("name: {n}\n@F\n")).collect() };
    desk.write("many.txt", levels(21));
    desk.refuses("save import a.sav many.txt", "room for 20 more");
    desk.write("bad.txt", levels(1) + "name: Bad\n@?F\n");
    desk.refuses("save import a.sav bad.txt", "bad.txt:4:2");
    desk.refuses("save import - pack.txt <a.sav", "must be a file");
    assert!(desk.read("a.sav") == before);

    desk.write("many.txt", levels(20));
    desk.succeeds("save import a.sav many.txt");
}

#[test]
fn a_save_that_the_console_would_recover_is_read_with_a_warning() {
    let desk = desk_with_save();
    let sav = desk.read("a.sav");
    let [first, second] = addresses_of_a_level(&sav);
    for address in [0, BANK + 11, first, second] {
        let damaged = with_bytes_flipped(&sav, &[address]);
        desk.write("b.sav", &damaged);
        let run = desk.run("save export b.sav");
        assert_eq!((run.status, &*run.out), (0, PACK));
        assert!(run.errors.starts_with("warning: "));
        assert!(desk.read("b.sav") == damaged);
    }
}

#[test]
fn a_bad_file_is_refused_for_the_right_reason() {
    let desk = desk_with_save();
    let sav = desk.read("a.sav");
    let [first, second] = addresses_of_a_level(&sav);
    let mut newer = sav.clone();
    newer[..16].copy_from_slice(b"QUADRILLE\0\x03\0\x7D\xDF\x0A\x83");
    for (contents, cause) in [
        (Vec::new(), "truncated"),
        (sav[..5].to_vec(), "truncated"),
        (sav[..STORAGE_SIZE - 1].to_vec(), "truncated"),
        (PACK.into(), "not a Quadrille save"),
        (vec![0x55; STORAGE_SIZE], "not a Quadrille save"),
        (newer, "newer format"),
        (with_bytes_flipped(&sav, &[3, BANK]), "damaged beyond"),
        (
            with_bytes_flipped(&sav, &[first, first + 1, second, second + 1]),
            "damaged beyond",
        ),
    ] {
        desk.write("b.sav", &contents);
        desk.refuses("save show b.sav", cause);
        desk.refuses("save import b.sav pack.txt", cause);
        assert!(desk.read("b.sav") == contents);
    }
    let salvaged = desk.succeeds("save export --salvage b.sav");
    assert_eq!(salvaged, PACK.replace("name: Unplayed\n@..F\n\n", ""));
}
