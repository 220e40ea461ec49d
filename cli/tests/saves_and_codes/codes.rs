use super::Desk;

const WON: &str = "name: Pâté 水\nfuses: 1\nbest: 9\n@.B$*F\n";

#[test]
fn a_pack_survives_its_codes_and_gains_best_counts() {
    let desk = Desk::new();
    let rest = "name: Long way\nsolution: rlrr\n@.F\nname: Unplayed\n@..F\n";
    desk.write("pack.txt", format!("{WON}{rest}"));
    let codes = desk.succeeds("level encode pack.txt");
    assert_eq!(codes.split_whitespace().count(), 3);
    desk.write("codes.txt", codes.replace('\n', "\r\n"));
    assert_eq!(
        desk.succeeds("level decode - <codes.txt"),
        format!("{WON}\nname: Long way\nbest: 4\n@.F\n\nname: Unplayed\nbest: 3\n@..F\n")
    );
}

#[test]
fn notes_go_into_a_code_only_on_request() {
    let desk = Desk::new();
    let noted = "name: Walk\nauthor: Zoë\nidea: Go: right.\nbest: 4\nsolution: rlrr\n@.F\n";
    desk.write(
        "noted.txt",
        format!("{noted}name: Unplayed\nbest: 9\n@.F\n"),
    );
    desk.write(
        "bare.txt",
        "name: Walk\nbest: 4\n@.F\nname: Unplayed\nbest: 9\n@.F\n",
    );
    assert_eq!(
        desk.succeeds("level encode noted.txt"),
        desk.succeeds("level encode bare.txt")
    );
    desk.write("codes.txt", desk.succeeds("level encode --whole noted.txt"));
    assert_eq!(
        desk.succeeds("level decode - <codes.txt"),
        format!("{noted}\nname: Unplayed\nbest: 9\nsolution: rr\n@.F\n")
    );
}

#[test]
fn a_shelved_level_gains_the_notes_that_it_lacks_and_what_has_no_room_is_named() {
    let desk = Desk::new();
    desk.write("new.sav", [0xFF; 32768]);
    let noted = "name: Walk\nauthor: Zoë\nbest: 4\nsolution: rlrr\n@.F\n";
    desk.write("bare.txt", "name: Walk\nbest: 4\n@.F\n");
    desk.write("noted.txt", noted);
    desk.succeeds("save import new.sav bare.txt");
    assert!(
        desk.run("save import new.sav noted.txt")
            .errors
            .contains("gained")
    );
    desk.succeeds("save import new.sav bare.txt");
    assert_eq!(desk.succeeds("save export new.sav"), noted);

    desk.write(
        "long.txt",
        format!("solution: {}rr\n@.F\n", "rl".repeat(300)),
    );
    for command in [
        "save import new.sav long.txt",
        "level encode --whole wordy.txt",
    ] {
        desk.write(
            "wordy.txt",
            format!(
                "author: {0}\nidea: {0}{1}\n@.F",
                "水".repeat(24),
                "水".repeat(20)
            ),
        );
        let run = desk.run(command);
        assert!(
            run.status == 0 && run.errors.contains("has no room for its"),
            "{command}"
        );
    }
}

#[test]
fn the_pieces_that_a_level_does_not_need_are_listed() {
    let desk = Desk::new();
    let spare = "name: Spare\n@$O.F\nK####\n";
    desk.write(
        "pack.txt",
        format!("{spare}name: Tight\n*@.F\nname: Fence\n@MF\n...\n"),
    );
    assert_eq!(
        desk.succeeds("level pieces pack.txt"),
        "Spare\t0,1\tK\tfloor or wall\nTight\tneeds every piece\nFence\t1,0\tM\twall\n"
    );
    desk.write("lost.txt", "@OF");
    let run = desk.run("level pieces lost.txt");
    assert_eq!((run.status, &*run.out), (1, "lost\tunsolvable\n"));
}

#[test]
fn a_code_may_be_several_words_or_several_lines() {
    let desk = Desk::new();
    desk.write("level.txt", WON);
    let code = desk
        .succeeds("level encode level.txt")
        .trim()
        .to_lowercase();
    let words = code.replace('-', " ");
    assert_eq!(desk.succeeds(&format!("level decode {words}")), WON);
    desk.write("wrapped.txt", code.replace('-', "-\n"));
    assert_eq!(desk.succeeds("level decode - <wrapped.txt"), WON);
}

#[test]
fn a_link_is_read_as_its_code() {
    let desk = Desk::new();
    desk.write("level.txt", WON);
    let code = desk.succeeds("level encode level.txt");
    let link = format!("https://example.org/play/#level={}", code.trim());
    let altered = format!("<{}&from=chat>", link.replace('-', "%20"));
    for link in [&link, &altered] {
        desk.write("link.txt", link);
        assert_eq!(desk.succeeds("level decode - <link.txt"), WON);
    }
    assert_eq!(desk.succeeds(&format!("level decode {link}")), WON);
    for lines in [[&link, &code], [&code, &link], [&altered, &link]] {
        desk.write("two.txt", format!("{}\n{}", lines[0], lines[1]));
        let levels = desk.succeeds("level decode - <two.txt");
        assert_eq!(levels, format!("{WON}\n{WON}"));
    }
    desk.refuses(
        "level decode https://example.org/#medley=ABCDEF",
        "#medley=",
    );
}

#[test]
fn the_name_can_be_left_out() {
    let desk = Desk::new();
    desk.write("level.txt", WON);
    let code = desk.succeeds("level encode --no-name level.txt");
    let level = desk.succeeds(&format!("level decode {code}"));
    assert_eq!(level, WON.replace("Pâté 水", "Untitled"));
}

#[test]
fn a_slip_is_refused_with_its_place() {
    let desk = Desk::new();
    desk.write("level.txt", WON);
    let mut code = desk.succeeds("level encode level.txt");
    let slip = if &code[8..9] == "X" { "Y" } else { "X" };
    code.replace_range(8..9, slip);
    desk.refuses(&format!("level decode {code}"), "character 3 of group 2");
    desk.refuses("level decode 1AB?C-DEFGH", "'?'");
}

#[test]
fn a_level_that_cannot_be_won_gets_no_code() {
    let desk = Desk::new();
    desk.write("walled.txt", format!("{WON}name: Walled\n@#F\n"));
    desk.refuses(
        "level encode walled.txt",
        "\"Walled\" (line 5): it is unsolvable",
    );
    desk.write("draft.txt", "name: Draft\ndraft: yes\n@..\n");
    desk.refuses("level encode draft.txt", "no flag");
    desk.write("far.txt", "name: Far\n@.......F\n");
    desk.refuses("level encode --max-states 2 far.txt", "gave up");
}

#[test]
fn the_median_level_of_the_campaign_takes_at_most_64_characters() {
    let desk = Desk::new();
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../levels")).unwrap();
    let packs = folder.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    let mut lengths = Vec::new();
    for pack in packs.filter(|pack| !pack.is_empty()) {
        desk.write("pack.txt", pack);
        let codes = desk.succeeds("level encode --no-name pack.txt");
        lengths.extend(codes.lines().map(str::len));
    }
    lengths.sort();
    assert!(
        lengths.len() >= 72 && lengths[lengths.len() / 2] <= 64,
        "{lengths:?}"
    );
}

#[test]
fn render_draws_the_chosen_level_and_replaces_only_pictures() {
    let desk = Desk::new();
    desk.write("pack.txt", format!("{WON}name: Twins\n$$*\n@.F\n"));
    desk.succeeds("level render pack.txt --level twins --scale 1 -o a.png");
    let decoder = png::Decoder::new(std::io::Cursor::new(desk.read("a.png")));
    let mut pixels = vec![0; 48 * 32 * 3];
    let info = decoder
        .read_info()
        .unwrap()
        .next_frame(&mut pixels)
        .unwrap();
    assert_eq!((info.width, info.height), (48, 32));
    let middle_of = |cell: usize| &pixels[(8 * 48 + cell * 16 + 4) * 3..][..8 * 3];
    assert_eq!(middle_of(0), middle_of(1));
    assert_ne!(middle_of(1), middle_of(2));

    desk.succeeds("level render pack.txt --level 2 -o a.png");
    desk.refuses("level render pack.txt --level 3 -o a.png", "no such level");
    desk.refuses("level render pack.txt -o pack.txt", "not a PNG");
}

fn code_of(desk: &Desk, level: &str) -> String {
    desk.write("level.txt", level);
    desk.succeeds("level encode level.txt").trim().into()
}

fn with_slip(code: &str, at: usize) -> String {
    let slip = if code[at..].starts_with('X') {
        "Y"
    } else {
        "X"
    };
    [&code[..at], slip, &code[at + 1..]].concat()
}

#[test]
fn a_code_survives_being_pasted_from_a_message() {
    let desk = Desk::new();
    let code = code_of(&desk, WON);
    let widen = |letter| char::from_u32(u32::from(letter) + 0xFEE0).unwrap();
    let wrappings = [
        "\"%\"",
        "“%”",
        "`%`",
        "%.",
        "'%',",
        "(%)!",
        "**%**",
        "«%»",
        "「%」。",
        "[%]",
        "%…",
        "_%_",
        "\u{2068}%\u{2069}",
        "%🎉",
    ];
    let mut pastes = wrappings.map(|it| it.replace('%', &code)).to_vec();
    for invisible in ["\u{200E}-", "\u{202C}", "-\u{2060}", "\u{FE0F}–"] {
        pastes.push(code.replace('-', invisible));
    }
    pastes.push(code.chars().map(widen).collect());
    for paste in &pastes {
        assert_eq!(desk.succeeds(&format!("level decode {paste}")), WON);
    }
    desk.write("all.txt", format!("```\n{}\n```\n", pastes.join("\n")));
    let levels = vec![WON; pastes.len()].join("\n");
    assert_eq!(desk.succeeds("level decode - <all.txt"), levels);
    desk.write("reply.txt", format!("> {}", code.replace('-', "-\n> ")));
    assert_eq!(desk.succeeds("level decode - <reply.txt"), WON);
}

#[test]
fn each_mistyped_code_of_several_gets_its_line_and_place() {
    let desk = Desk::new();
    let code = code_of(&desk, WON);
    // Two fit in the length of one code, and twenty do not.
    for count in [2, 20] {
        let slips = (0..count).map(|line| with_slip(&code, 6 * (line % 2) + line % 5));
        desk.write("codes.txt", slips.collect::<Vec<_>>().join("\r\n\r\n"));
        let run = desk.run("level decode - <codes.txt");
        let expected = (0..count).map(|line| {
            let (number, character, group) = (2 * line + 1, line % 5 + 1, line % 2 + 1);
            format!(
                "error: line {number}: the code fails its checksum: \
                 character {character} of group {group} looks mistyped\n"
            )
        });
        assert_eq!((run.status, &*run.out), (1, ""));
        assert_eq!(run.errors, expected.collect::<String>());
    }
    let short = &code[..code.len() - 2];
    desk.write("codes.txt", format!("{short}\n{short}"));
    desk.refuses("level decode - <codes.txt", "line 2: the code fails");
    desk.write("codes.txt", format!("{code}\n1AB?CD\n{code}"));
    desk.refuses("level decode - <codes.txt", "line 2: no level code has");
    desk.write("wrapped.txt", with_slip(&code, 8).replace('-', "\n"));
    desk.refuses("level decode - <wrapped.txt", "character 3 of group 2");
}

#[test]
fn the_shorter_of_best_and_solution_counts() {
    let desk = Desk::new();
    for (best, solution, shorter) in [(50, "rr", 2), (2, "rlrr", 2), (3, "rlrr", 3)] {
        let code = code_of(
            &desk,
            &format!("name: A\nbest: {best}\nsolution: {solution}\n@.F"),
        );
        let level = desk.succeeds(&format!("level decode {code}"));
        assert_eq!(level, format!("name: A\nbest: {shorter}\n@.F\n"));
    }
}
