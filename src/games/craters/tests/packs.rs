//! Added packs and the Extras: whose a win is, what is counted, and what is offered next.

use quadrille_assets::levels::{Compiled, Ids, pages};
use quadrille_rules::craters::pack::{AddedPacks, MAX_ADDED_LEVELS, World};
use quadrille_rules::craters::read;

use super::super::campaign::Campaign;
use super::*;
use crate::games::craters::built_in::{COUNTED_LEVELS, Library};
use crate::games::craters::records::{MAX_WINS, upgrade};
use crate::save::STORAGE_SIZE;
use crate::shell::WinResult;

/// These two prefer the same id.
const SHORT: &str = "@..F";
const LONG: &str = "@..****.F";
const OTHER: &str = "@*F";
/// These two have the same fingerprint too.
const TWINS: [&str; 2] = ["@.......KKKK..F", "@......*KKK*..F"];

/// Version 1.1 wrote this with [`SHORT`], [`LONG`] and [`OTHER`] added in that order. It
/// has wins of the first two, in 5 and 8 moves, and a game of the second after 2 moves.
const RELEASED: &[u8; STORAGE_SIZE] =
    include_bytes!("../../../../tests/fixtures/v2-packs/pair.sav");

/// And this with the first 216 [`corridors`], all won at par.
const RELEASED_FULL: &[u8; STORAGE_SIZE] =
    include_bytes!("../../../../tests/fixtures/v2-packs/halls.sav");

/// A pack of one-row levels, each won by walking right.
fn pack(rows: &[impl AsRef<str>]) -> &'static [u8] {
    let mut ids = Ids::default();
    let mut compile = |row: &str| {
        let entry = read(row, "Hall").next().unwrap().unwrap();
        let start = entry.level.position().unwrap();
        let (id, board) = ids.invent("Hall", &start).unwrap();
        let solution = vec![Direction::Right; row.find('F').unwrap()];
        Compiled::new(&entry, &start, (id, Some(board)), "", solution)
    };
    let levels: Vec<_> = rows.iter().map(|row| compile(row.as_ref())).collect();
    let levels: Vec<_> = (levels.iter().enumerate())
        .map(|(index, level)| level.in_world(index / 9))
        .collect();
    let (name, pack) = ("Halls", "halls");
    let worlds = pages(pack, rows.len()).map(|(_, levels)| World { name, levels, pack });
    AddedPacks::write(&worlds.collect::<Vec<_>>(), &levels).leak()
}

/// Corridors that differ in their coins.
fn corridors(numbers: core::ops::Range<usize>) -> Vec<String> {
    let cell = |number: usize, bit: usize| if number >> bit & 1 == 1 { '*' } else { '.' };
    let cells = |number| String::from_iter((0..9).map(|bit| cell(number, bit)));
    numbers
        .map(|number| format!("@{}F", cells(number)))
        .collect()
}

/// A save, and the cartridge that it is in.
struct Player {
    save: Box<Save>,
    campaign: Campaign,
}

impl Player {
    fn with(mut memory: [u8; STORAGE_SIZE]) -> Self {
        let (mut save, campaign) = (Box::new(Save::new()), Campaign::new());
        save.load(&mut memory);
        Self { save, campaign }
    }

    fn new() -> Self {
        Self::with([0xFF; _])
    }

    /// Switches on a cartridge that has these levels added, and returns the best moves of each.
    fn insert(&mut self, rows: &[impl AsRef<str>]) -> Vec<Option<u16>> {
        self.campaign = Campaign::new();
        self.campaign.library = Library::with(pack(rows));
        upgrade(&mut self.save, &self.campaign.library);
        (0..).find(|&part| self.campaign.load(&self.save, part).is_ready());
        let best = |index| {
            let best = self.campaign.best(index, &self.save);
            assert_eq!(best.is_some(), self.campaign.stars(index) > 0);
            Some(best?.moves)
        };
        (LEVELS.len()..LEVELS.len() + rows.len())
            .map(best)
            .collect()
    }

    fn win(&mut self, index: usize, moves: u16) -> WinResult {
        let hinted = false;
        self.campaign.begin(index, &mut self.save);
        self.campaign
            .count_win(index, Win { moves, hinted }, &mut self.save)
    }

    fn win_added(&mut self, place: usize, moves: u16) {
        assert!(self.win(LEVELS.len() + place, moves) != WinResult::NoRoom);
    }

    /// Records a win as version 1.1 did.
    fn win_by_id(&mut self, place: usize, moves: u16) {
        let mut progress = self.save.get_or_default::<Progress>();
        let id = self.campaign.library.listing(LEVELS.len() + place).id;
        progress.record(
            id,
            Win {
                moves,
                hinted: false,
            },
        );
        self.save.put(&progress);
    }

    /// Which of the added levels Continue returns to.
    fn unfinished(&self) -> Option<usize> {
        match super::super::session::find_unfinished(&self.campaign, &self.save)? {
            Choice::BuiltIn(index) => Some(index - LEVELS.len()),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_win_stays_with_its_board_in_any_order_and_company() {
    for [first, second] in [[SHORT, LONG], TWINS] {
        let mut player = Player::new();
        player.insert(&[first]);
        player.win_added(0, 99);
        assert_eq!(player.insert(&[second]), [None]);
        assert_eq!(player.insert(&[second, first]), [None, Some(99)]);
        player.win_added(0, 98);
        assert_eq!(player.insert(&[first, second]), [Some(99), Some(98)]);
        assert_eq!(player.insert(&[OTHER, second]), [None, Some(98)]);
        assert_eq!(
            player.insert(&[format!("{first}\n{}", "#".repeat(first.len()))]),
            [Some(99)]
        );
    }
}

#[test]
fn levels_with_the_same_board_share_a_win() {
    let mut player = Player::new();
    player.insert(&[SHORT, LONG, SHORT]);
    player.win_added(2, 3);
    assert_eq!(player.campaign.wins(), 2);
    assert_eq!(
        player.insert(&[SHORT, LONG, SHORT]),
        [Some(3), None, Some(3)]
    );

    let mut player = Player::new();
    player.insert(&[SHORT, SHORT, LONG]);
    for (place, moves) in [7, 5, 8].into_iter().enumerate() {
        player.win_by_id(place, moves);
    }
    assert_eq!(
        player.insert(&[SHORT, SHORT, LONG]),
        [Some(5), Some(5), Some(8)]
    );
}

#[test]
fn the_wins_and_the_game_of_a_released_save_find_their_boards_and_keep_them() {
    for first_rom in [[SHORT, LONG, OTHER], [OTHER, LONG, SHORT]] {
        let mut player = Player::with(*RELEASED);
        let before = player.save.get::<crate::records::craters::Progress>();
        // A cartridge without them leaves them alone.
        assert_eq!(player.insert(&[OTHER]), [None]);
        assert_eq!(player.insert(&first_rom)[1], Some(8));
        assert_eq!(player.unfinished(), Some(1));
        assert_eq!(
            player.insert(&[LONG, SHORT, OTHER]),
            [Some(8), Some(5), None]
        );
        assert_eq!(player.unfinished(), Some(0));
        assert_eq!(player.insert(&[SHORT]), [Some(5)]);
        assert_eq!(player.unfinished(), None);
        assert_eq!(
            player.save.get::<crate::records::craters::Progress>(),
            before
        );
    }
}

#[test]
fn every_win_of_a_full_released_pack_keeps_its_board() {
    let mut player = Player::with(*RELEASED_FULL);
    let mut rows = corridors(0..MAX_ADDED_LEVELS);
    for _ in 0..2 {
        assert_eq!(player.insert(&rows), [Some(10); MAX_ADDED_LEVELS]);
        rows.reverse();
    }
    assert_eq!(player.insert(&corridors(300..500)), [None; 200]);
}

#[test]
fn a_released_win_goes_by_the_order_unless_its_moves_rule_that_out() {
    let mut player = Player::new();
    player.insert(&TWINS);
    player.win_by_id(1, 98);
    assert_eq!(player.insert(&TWINS), [None, Some(98)]);

    let mut player = Player::new();
    player.insert(&[SHORT]);
    player.win_by_id(0, 3);
    assert_eq!(player.insert(&[LONG]), [None]);
    player.win_added(0, 8);
    assert_eq!(player.insert(&[SHORT, LONG]), [Some(3), Some(8)]);
}

#[test]
fn a_full_save_forgets_only_levels_that_the_cartridge_lacks() {
    let [old, new] = [0, 296].map(|first| corridors(first..first + MAX_ADDED_LEVELS));
    for (is_released, campaign) in [(false, 0), (false, COUNTED_LEVELS), (true, COUNTED_LEVELS)] {
        let mut player = Player::new();
        player.insert(&old);
        (0..campaign).for_each(|index| _ = player.win(index, 999));
        for place in 0..old.len() {
            match is_released {
                true => player.win_by_id(place, 13),
                false => player.win_added(place, 13),
            }
        }
        assert!(player.insert(&new).iter().all(Option::is_none));
        (0..new.len()).for_each(|place| player.win_added(place, 10));
        assert!(player.insert(&new).iter().all(|&best| best == Some(10)));
        assert_eq!(player.campaign.wins(), campaign + new.len());
        let kept = player.insert(&old).into_iter().flatten().count();
        assert!(kept >= MAX_WINS - COUNTED_LEVELS - new.len() || is_released);
    }
}

fn rig_with(rows: &[&str], prepare: impl FnOnce(&mut Save)) -> Rig {
    let mut rig = Rig::with_save(prepare);
    rig.added = pack(rows);
    rig.power_cycle();
    rig
}

#[test]
fn the_road_of_a_pack_of_four_ends_at_the_first_bend() {
    let mut rig = Rig::new();
    rig.added = pack(&corridors(0..4));
    rig.power_cycle();
    rig.open_game("Craters");
    rig.choose("Choose a level");
    rig.press(Buttons::L);
    rig.press(Buttons::DOWN);
    assert_eq!(rig.app.games().craters().game.picked, LEVELS.len() + 3);
    rig.shot("place-short-map");
    rig.press(Buttons::RIGHT);
    rig.assert_shows("World 1 of");
}

#[test]
fn the_unfinished_game_follows_its_board() {
    let mut rig = rig_with(&TWINS, |save| reach(save, COUNTED_LEVELS, 9999));
    rig.open_game("Craters");
    rig.choose("Play");
    walk(&mut rig, &moves("rr"));
    let left = position(&rig);
    rig.press(Buttons::START);
    rig.wait_until_saved();
    rig.added = pack(&[TWINS[1], TWINS[0]]);
    rig.power_cycle();
    rig.open_game("Craters");
    rig.choose("Continue");
    rig.wait(5);
    let choice = play(&rig).puzzle().choice;
    assert_eq!(
        (choice, position(&rig)),
        (Choice::BuiltIn(LEVELS.len() + 1), left)
    );
}

#[test]
fn play_and_next_level_go_through_the_extras_and_packs_and_all_are_counted() {
    let all = LEVELS.len() + 2;
    let mut rig = rig_with(&[SHORT, LONG], |_| ());
    rig.open_game("Craters");
    rig.assert_shows(&format!("{all} levels"));

    let mut rig = rig_with(&[SHORT, LONG], |save| {
        reach(save, CAMPAIGN_LEVELS - 1, 9999)
    });
    rig.open_game("Craters");
    rig.choose("Play");
    walk(&mut rig, &moves(LEVELS[CAMPAIGN_LEVELS - 1].solution));
    rig.wait_for(Event::Screen("craters-ending"));
    rig.wait(60);
    rig.press(Buttons::B);
    rig.assert_shows(&format!("⚑ {CAMPAIGN_LEVELS} of {all}"));
    rig.shot("craters-ending-with-packs");
    rig.press(Buttons::A);
    assert_eq!(rig.selected(), ["Ⓐ", "Next level"]);
    rig.choose("Quit");
    rig.select("Play");
    rig.assert_shows("Level 11-1");
    rig.shot("craters-menu-extras");
    rig.choose("Play");
    for index in CAMPAIGN_LEVELS..all {
        assert_eq!(play(&rig).puzzle().choice, Choice::BuiltIn(index));
        let solution = moves(play(&rig).puzzle().known.unwrap().solution);
        walk(&mut rig, &solution);
        rig.wait_for(Event::Screen("result"));
        rig.choose(if index + 1 < all {
            "Next level"
        } else {
            "Quit"
        });
    }
    rig.assert_shows(&format!("⚑ {all} of {all}"));
    let stars = CAMPAIGN_LEVELS + 2 + (all - CAMPAIGN_LEVELS) * 3;
    rig.assert_shows(&format!("★ {stars} of {}", all * 3));
    rig.shot("craters-menu-with-packs");
}

#[test]
fn a_won_level_is_offered_only_when_replaying_or_when_all_are_won() {
    let mut player = Player::new();
    player.insert(&[SHORT, LONG]);
    player.win_added(1, 8);
    assert_eq!(player.campaign.suggestion(), 0);
    assert!(!player.campaign.is_open(3), "a pack's win opens nothing");
    player.win(1, 999);
    let result = player.win(0, 999);
    assert_eq!(player.campaign.after(0, result), Some(2));
    let result = player.win(0, 999);
    assert_eq!(player.campaign.after(0, result), Some(1));

    let mut offered = vec![2];
    while let Some(&index) = offered.last() {
        let result = player.win(index, 999);
        let Some(next) = player.campaign.after(index, result) else {
            break;
        };
        assert_eq!(next, player.campaign.suggestion());
        offered.push(next);
    }
    assert!(offered.into_iter().eq(2..=LEVELS.len()));
    assert!(player.campaign.stars(player.campaign.suggestion()) < 3);
}
