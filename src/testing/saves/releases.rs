//! A save goes to a later release, which adds and grows records, and comes back.

use serde::{Deserialize, Serialize};

use super::*;
use crate::save::{Blob, Kind, Record, Region, Schema, Slots};

/// Bytes under a key, with room for `COUNT` records of `SIZE`.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Note<const KEY: u8, const COUNT: usize, const SIZE: usize>(Blob<2000>);

impl<const KEY: u8, const COUNT: usize, const SIZE: usize> Note<KEY, COUNT, SIZE> {
    const KIND: Kind = Kind {
        slots: Self::SLOTS,
        is_valid: |_| true,
    };

    fn put(save: &mut Save, index: usize, bytes: &[u8]) {
        save.put_at(index, &Self(Blob::from_slice(bytes).unwrap()));
    }

    fn get(save: &Save, index: usize) -> Option<Vec<u8>> {
        save.get_at::<Self>(index).map(|note| note.0.to_vec())
    }
}

impl<const KEY: u8, const COUNT: usize, const SIZE: usize> Record for Note<KEY, COUNT, SIZE> {
    type Index = usize;

    const SLOTS: Slots = Region::new(KEY >> 4).slots(KEY & 15, COUNT, SIZE);

    fn is_valid(&self) -> bool {
        true
    }
}

type Small = Note<0x10, 2, 100>;
type Grown = Note<0x10, 3, 400>;
type Added = Note<0x11, 1, 300>;
type NewGame = Note<0x70, 11, 2002>;

static OLDER: Schema = Schema::new(&[Small::KIND], &[]);
static LATER: Schema = Schema::new(
    &[Added::KIND, Grown::KIND, Note::<0x70, 10, 2002>::KIND],
    &[],
);

fn run(schema: &'static Schema, chip: &mut Model, change: impl FnOnce(&mut Save)) -> Save {
    let mut save = Save::of(schema);
    let findings = save.load(chip);
    assert_eq!(
        (findings.lost, findings.repaired, save.count_invalid()),
        (0, 0, 0)
    );
    change(&mut save);
    save.flush(chip);
    assert_eq!(save.status(), Status::Working);
    save
}

fn from_the_later_release(chip: Chip) -> Model {
    let mut chip = Model::blank(chip);
    run(&OLDER, &mut chip, |save| Small::put(save, 0, b"old"));
    run(&LATER, &mut chip, |save| {
        assert_eq!(Grown::get(save, 0).unwrap(), b"old");
        (1..3).for_each(|index| Grown::put(save, index, &noise(390)));
        Added::put(save, 0, &noise(290));
        NewGame::put(save, 0, &noise(2000));
    });
    chip
}

fn lengths(chip: &mut Model) -> [Option<usize>; 4] {
    let save = run(&LATER, chip, |_| ());
    let notes = [
        Grown::get(&save, 1),
        Grown::get(&save, 2),
        Added::get(&save, 0),
        NewGame::get(&save, 0),
    ];
    assert!(
        notes
            .iter()
            .flatten()
            .all(|note| *note == noise(note.len()))
    );
    notes.map(|note| note.map(|note| note.len()))
}

const ALL: [Option<usize>; 4] = [Some(390), Some(390), Some(290), Some(2000)];

#[test]
fn an_older_release_leaves_alone_what_it_does_not_know() {
    for mut chip in Model::CHIPS.map(from_the_later_release) {
        // Enough for a log to go round twice.
        for round in 0..1000 {
            run(&OLDER, &mut chip, |save| {
                assert!(Small::get(save, 1).is_none() && !save.is_vacant::<Small>(1));
                Small::put(save, 0, &[round as u8; 90]);
            });
        }
        assert_eq!(lengths(&mut chip), ALL);
    }
}

#[test]
fn it_can_replace_a_grown_record_and_erase_the_unknown() {
    for mut chip in Model::CHIPS.map(from_the_later_release) {
        run(&OLDER, &mut chip, |save| Small::put(save, 1, &noise(5)));
        assert_eq!(lengths(&mut chip), [Some(5), ALL[1], ALL[2], ALL[3]]);
        run(&OLDER, &mut chip, |save| save.erase(Region::new(1)));
        assert_eq!(lengths(&mut chip), [None, None, None, ALL[3]]);
        run(&OLDER, &mut chip, Save::erase_all);
        run(&OLDER, &mut chip, |_| ());
        assert_eq!(lengths(&mut chip), [None; 4]);
    }
}

#[test]
fn moving_to_the_other_chip_takes_the_unknown_along() {
    for [from, to] in [Model::CHIPS, [Chip::Flash64, Chip::Sram]] {
        let (mut from, mut to) = (from_the_later_release(from), Model::blank(to));
        to.erase_time = 0;
        run(&OLDER, &mut from, |_| ()).move_to(&mut from, &mut to);
        assert_eq!(lengths(&mut to), ALL);
    }
}

fn fill_the_new_game(save: &mut Save, byte: u8) {
    (0..10).for_each(|index| NewGame::put(save, index, &[byte; 2000]));
}

#[test]
fn a_save_with_more_than_can_be_carried_counts_as_newer() {
    for mut chip in Model::CHIPS.map(Model::blank) {
        run(&LATER, &mut chip, |save| fill_the_new_game(save, 1));
        let (mut chip, mut save) = (chip.copy(), Save::of(&OLDER));
        save.load(&mut chip);
        assert!(save.status() == Status::Newer && chip.is_untouched());
    }
}

#[test]
fn an_event_too_large_for_the_free_cells_is_written_by_whole_records() {
    // The flash chip has room for it whole.
    for (mut start, parts) in Model::CHIPS.map(Model::blank).into_iter().zip([3, 1]) {
        run(&LATER, &mut start, |save| fill_the_new_game(save, 1));
        let session = |chip: &mut Model| drop(run(&LATER, chip, |save| fill_the_new_game(save, 2)));
        let (mut save, mut counts) = (Save::of(&LATER), Vec::new());
        start.cut_every(499, session, |chip| {
            recover(&mut save, chip);
            let count = |byte| {
                let is_all = |&index: &usize| NewGame::get(&save, index).unwrap() == [byte; 2000];
                (0..10).filter(is_all).count()
            };
            assert_eq!(count(1) + count(2), 10);
            counts.push(count(2));
        });
        counts.dedup();
        assert_eq!((counts.len() - 1, counts.last()), (parts, Some(&10)));
    }
}

#[test]
fn every_record_at_its_largest_leaves_room_for_one_more_cell() {
    let spare = Save::new().spare_bytes();
    println!("{spare} bytes");
    assert!(spare >= 57);
}
