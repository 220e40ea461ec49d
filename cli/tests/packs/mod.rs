//! `quadrille level solve --write` and `quadrille rom add-pack`, as a user calls them.

mod identities;
mod writing;

use std::fs;
use std::process::Command;

use quadrille_rules::ADDED_MARKER;
use quadrille_rules::craters::pack::AddedPacks;
use tempfile::TempDir;

struct Folder(TempDir);

impl Folder {
    /// With `game.gba`, which has only what the tool looks for in a ROM.
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.write(
            "game.gba",
            [
                &[7; 0xA0][..],
                b"QUADRILLE\0\0\0",
                &ADDED_MARKER,
                &[0; 8],
                b"end",
            ]
            .concat(),
        );
        folder
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut tool = Command::new(env!("CARGO_BIN_EXE_quadrille"));
        tool.current_dir(&self.0).args(arguments.split(' '));
        tool
    }

    /// The exit code, the output and the errors.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (
            output.status.code().unwrap(),
            text(output.stdout),
            text(output.stderr),
        )
    }

    fn with_packs<T>(&self, rom: &str, look: impl FnOnce(AddedPacks) -> T) -> T {
        let rom = self.read(rom).unwrap();
        let start = u32::from_le_bytes(*rom[0xAC + ADDED_MARKER.len()..].first_chunk().unwrap());
        look(AddedPacks::read(&rom[start as usize..]).unwrap())
    }

    /// Each added level's world, name, id, par, idea, and whether it has a table.
    fn levels(&self, rom: &str) -> Vec<String> {
        self.with_packs(rom, Self::describe)
    }

    fn describe(packs: AddedPacks) -> Vec<String> {
        let describe = |index| {
            let level = packs.level(index).unwrap();
            assert_eq!(packs.id_and_par(index), Some((level.id, level.par)));
            let world = packs.world(level.world).unwrap();
            assert!(world.levels.contains(&index));
            let hints = if level.table.is_some() {
                "table"
            } else {
                "solver"
            };
            format!(
                "{}/{} {} {hints} {:?} #{}",
                world.name,
                level.name,
                level.par.unwrap(),
                level.idea,
                level.id
            )
        };
        (0..packs.level_count()).map(describe).collect()
    }
}

#[test]
fn solutions_are_filled_in_and_nothing_else_changes() {
    let old = "\u{feff}Title\n; solution: x\nname: A\n\n  @.F\nname: B\nSOLUTION :  lrlrr \t\n@.F\nname: Shut\n@#F\nname: C\n@F";
    let new = old
        .replace("  @.F", "  solution: rr\n  @.F")
        .replace("lrlrr", "rr")
        .replace("C\n", "C\nsolution: r\n");
    let spellings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for spell in spellings {
        let folder = Folder::new();
        folder.write("a.txt", spell(old));
        let plain = folder.run("level solve a.txt");
        assert_eq!((plain.0, folder.read("a.txt")), (1, Some(spell(old))));
        for _ in 0..2 {
            assert_eq!(folder.run("level solve --write a.txt"), plain);
            assert_eq!(folder.read("a.txt"), Some(spell(&new)));
        }
    }
}

#[test]
fn a_bare_grid_is_filled_in_and_a_bad_file_is_left_alone() {
    let folder = Folder::new();
    for (old, code, new) in [
        ("@.F", 0, "solution: rr\n@.F"),
        ("name: A\n@F\nname: B\n@?F", 1, "name: A\n@F\nname: B\n@?F"),
    ] {
        folder.write("a.txt", old);
        assert_eq!(
            (
                folder.run("level solve --write a.txt").0,
                folder.read("a.txt")
            ),
            (code, Some(new.into()))
        );
    }
    assert_eq!(folder.run("level solve --write -").0, 2);
}

#[test]
fn an_added_level_keeps_its_author_and_idea_when_more_are_added() {
    let folder = Folder::new();
    folder.write(
        "caves.txt",
        "name: One\nauthor: Zoë\nidea: Go right.\n@.F\nname: Two\n@F",
    );
    folder.write("hills.txt", "name: Three\nauthor: Ada\n@..F");
    folder.run("rom add-pack game.gba caves.txt -o a.gba");
    folder.run("rom add-pack a.gba hills.txt -o b.gba");
    let words: Vec<_> = folder.with_packs("b.gba", |packs| {
        let levels = (0..packs.level_count()).map(|index| packs.level(index).unwrap());
        levels
            .map(|it| format!("{}/{}", it.author, it.idea))
            .collect()
    });
    assert_eq!(words, ["Zoë/Go right.", "/", "Ada/"]);
}

#[test]
fn packs_are_added_replaced_or_found_there_and_keep_their_ids() {
    let folder = Folder::new();
    let rom = folder.read("game.gba");
    folder.write(
        "caves.txt",
        "; Idea: Go right.\nname: One\nid: 1\nsolution: rlrr\n@.F\nname: Sketch\ndraft: yes\n..",
    );
    folder.write("hills.txt", "name: Two\n@*.F");
    let (code, out, errors) = folder.run("rom add-pack game.gba caves.txt -o a.gba");
    assert_eq!((code, out.as_str()), (0, "caves\t1\tadded\n"));
    assert!(errors.contains("left a draft out"));
    assert!(
        folder.levels("a.gba")[0].starts_with("Caves/One 2 table \"Go right.\" #")
            && !folder.levels("a.gba")[0].ends_with("#1")
    );

    assert_eq!(
        folder.run("rom add-pack a.gba caves.txt -o b.gba").1,
        "caves\t1\talready there\n"
    );
    assert_eq!(folder.read("b.gba"), folder.read("a.gba"));

    folder.write(
        "caves.txt",
        "name: Nought\n@F\n; Idea: Go right.\nname: One\n@.F",
    );
    assert_eq!(
        folder
            .run("rom add-pack a.gba hills.txt caves.txt -o b.gba")
            .1,
        "hills\t1\tadded\ncaves\t2\treplaced\n"
    );
    let levels = folder.levels("b.gba");
    assert!(
        levels.len() == 3
            && levels[1] == folder.levels("a.gba")[0]
            && levels[2].starts_with("Hills/Two 3")
    );
    assert_eq!(folder.read("game.gba"), rom);
}

#[test]
fn a_level_too_large_to_tabulate_goes_in_with_a_warning() {
    let folder = Folder::new();
    folder.write(
        "a.txt",
        "@F..........\n.$.$.$.$.$..\n............\n.$.$.$.$.$..\n............",
    );
    let (code, _, errors) = folder.run("rom add-pack game.gba a.txt -o a.gba");
    assert!(code == 0 && errors.contains("hints will come from the console's solver"));
    assert!(folder.levels("a.gba")[0].starts_with("A/a 1 solver"));
}

#[test]
fn each_refusal_names_its_cause_and_writes_nothing() {
    let folder = Folder::new();
    let rom = folder.read("game.gba").unwrap();
    folder.write("good.txt", "@F");
    folder.write("bad.txt", "name: A\n@F\nname: B\n@?F");
    folder.write("shut.txt", "name: A\n@F\nname: Shut\n@#F");
    folder.write("many.txt", "name: A\n@F\n".repeat(217));
    folder.write("old.gba", &rom[..0xAC]);
    for (arguments, cause) in [
        ("game.gba good.txt bad.txt -o a.gba", "bad.txt:4:2"),
        (
            "game.gba shut.txt -o a.gba",
            "shut.txt:3: \"Shut\": it cannot be won",
        ),
        ("game.gba many.txt -o a.gba", "217 added levels"),
        (
            "game.gba good.txt good.txt -o a.gba",
            "two of the packs are called",
        ),
        ("good.txt good.txt -o a.gba", "not a Quadrille ROM"),
        ("old.gba good.txt -o a.gba", "takes no packs"),
        ("game.gba good.txt -o ./game.gba", "one of the inputs"),
    ] {
        let (code, out, errors) = folder.run(&format!("rom add-pack {arguments}"));
        assert!(
            code == 1 && out.is_empty() && errors.contains(cause),
            "{errors}"
        );
        assert!(folder.read("a.gba").is_none() && folder.read("game.gba").as_ref() == Some(&rom));
    }
}
