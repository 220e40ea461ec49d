//! Saves of version 1.

use super::*;

pub(super) const FULL: &[u8] = include_bytes!("../../../tests/fixtures/v1/full.sav");
pub(super) const PLAYED: &[u8] = include_bytes!("../../../tests/fixtures/v1/played.sav");
/// The slot of the shelf's first level.
const LEVEL: usize = 0x24A4;

pub(super) fn assert_no_cut_loses_anything(start: &Model, stride: usize) {
    let (original, mut save) = (boot(&mut start.copy()), Save::new());
    assert!(original.payloads().iter().any(|record| !record.is_empty()));
    start.cut_every(
        stride,
        |chip| play(chip, |_| ()),
        |chip| {
            recover(&mut save, chip);
            assert!(save.payloads() == original.payloads());
        },
    );
}

#[test]
fn no_cut_of_a_migration_loses_anything() {
    assert_no_cut_loses_anything(&sram(PLAYED), 3);
    assert_no_cut_loses_anything(&sram(FULL), STRIDE);
    assert_no_cut_loses_anything(&Model::holding(Chip::Flash64, PLAYED), STRIDE);
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn soak_every_cut_of_a_migration() {
    for (chip, bytes) in Model::CHIPS
        .into_iter()
        .flat_map(|chip| [(chip, FULL), (chip, PLAYED)])
    {
        assert_no_cut_loses_anything(&Model::holding(chip, bytes), 1);
    }
}

#[test]
fn nor_does_a_cut_of_one_that_was_cut_before() {
    let session = |chip: &mut Model| play(chip, |_| ());
    let mut cuts = Vec::new();
    sram(FULL).cut_every(1733, session, |chip| cuts.push(chip.copy()));
    for cut in &cuts[..11] {
        assert_no_cut_loses_anything(cut, 499);
    }
}

#[test]
fn nor_of_one_whose_only_good_copies_are_in_the_half_that_goes_first() {
    let mut start = sram(FULL);
    start.bytes[..HALF].fill(0xA5);
    assert_no_cut_loses_anything(&start, 5 * STRIDE);
}

#[test]
fn a_migration_ends_within_load_and_finds_nothing_to_report() {
    for bytes in [FULL, PLAYED] {
        let (mut chip, mut save) = (sram(bytes), Save::new());
        assert_eq!(save.load(&mut chip), Findings::default());
        assert_eq!(save.count_invalid(), 0);
        // The first release leaves alone a save with either label newer than its own.
        for half in [0, HALF] {
            assert!(chip.bytes[half..].starts_with(b"QUADRILLE\0\x02\0"));
        }
    }
}

#[test]
fn no_damaged_byte_of_the_old_save_matters() {
    let (original, mut save) = (boot(&mut sram(FULL)), Save::new());
    for address in (0..STORAGE_SIZE).step_by(2 * STRIDE + 1) {
        let mut chip = sram(FULL);
        chip.bytes[address] ^= 0x44;
        recover(&mut save, &mut chip);
        assert!(save.payloads() == original.payloads(), "byte {address}");
    }
}

#[test]
fn an_old_record_with_no_good_copy_is_reported() {
    let (mut chip, mut save) = (sram(FULL), Save::new());
    for slot in [LEVEL, HALF + LEVEL] {
        chip.bytes[slot + 20] ^= 1;
    }
    assert_eq!((save.load(&mut chip).lost, save.levels().count()), (1, 23));
}

#[test]
fn of_two_good_copies_the_later_wins() {
    // The first level, as the second is, and one write later.
    let length = usize::from(FULL[LEVEL + 178 + 6]);
    let mut slot = FULL[LEVEL + 178..][..8 + length].to_vec();
    slot[4] = FULL[LEVEL + 4] + 1;
    let sealed = [&(LEVEL as u16).to_le_bytes(), &slot[4..]].concat();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&sealed);
    slot[..4].copy_from_slice(&crc.to_le_bytes());
    let original = boot(&mut sram(FULL));
    assert_ne!(
        my_levels::level(&original, 0),
        my_levels::level(&original, 1)
    );
    for half in [0, HALF] {
        let mut chip = sram(FULL);
        chip.bytes[half + LEVEL..][..slot.len()].copy_from_slice(&slot);
        assert_eq!(
            my_levels::level(&boot(&mut chip), 0),
            my_levels::level(&original, 1)
        );
    }
}

#[test]
fn an_old_set_up_that_was_cut_short_is_still_blank() {
    let mut chip = Model::blank(Chip::Sram);
    // An empty record, which the game that was played has left as set-up wrote it.
    let last_level = LEVEL + 23 * 178;
    chip.bytes[last_level..][..8].copy_from_slice(&PLAYED[last_level..][..8]);
    chip.bytes[..14].copy_from_slice(&PLAYED[..14]);
    assert!(recover(&mut Save::new(), &mut chip).was_blank);
}

#[test]
fn the_bytes_that_test_for_sram_are_no_part_of_either_version() {
    let longest_settings = boot(&mut full(Chip::Sram)).payloads()[0].len();
    assert!(Chip::SPARE_BYTES[0] >= 0x10 + 8 + longest_settings);
    for mut chip in [sram(FULL), full(Chip::Sram), Model::blank(Chip::Sram)] {
        let (mut save, mut untouched) = (Save::new(), chip.copy());
        let expected = (save.load(&mut untouched), contents(&save));
        for address in Chip::SPARE_BYTES {
            chip.bytes[address] ^= 0x33;
        }
        assert_eq!((save.load(&mut chip), contents(&save)), expected);
    }
}
