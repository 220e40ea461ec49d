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
