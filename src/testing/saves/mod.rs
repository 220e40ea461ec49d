//! The store's guarantees, tested on the games' real records and on each kind of chip.

mod chips;
mod damage;
mod flash;
mod gpsp;
mod migration;
mod moved_before;
mod moving;
mod power_cuts;
mod releases;
mod unusable;
mod wear;
mod writing;

use quadrille_rules::craters::Level;
use quadrille_rules::random::Random;

use crate::app::fill;
use crate::games::craters::my_levels;
use crate::games::craters::my_levels::tests::largest;
use crate::save::testing::{Model, find_cells, find_labels, forge, newer_label};
use crate::save::{Chip, Findings, STORAGE_SIZE, Save, Status, Storage};

const HALF: usize = STORAGE_SIZE / 2;

/// The tests that would take long try every so-manyth byte. It shares no factor
/// with any size in the format, so every place in a cell has its turn. Each has
/// an ignored twin that tries them all.
const STRIDE: usize = 23;

fn boot(storage: &mut dyn Storage) -> Save {
    let mut save = Save::new();
    save.load(storage);
    save
}

/// Switches on, makes `change`, and writes it.
fn play(chip: &mut Model, change: impl FnOnce(&mut Save)) {
    let mut save = boot(chip);
    save.flush(chip);
    change(&mut save);
    save.flush(chip);
    assert_eq!(save.status(), Status::Working);
}

/// A blank chip after `change`.
fn saved(chip: Chip, change: impl FnOnce(&mut Save)) -> Model {
    let mut model = Model::blank(chip);
    play(&mut model, change);
    model.copy()
}

fn full(chip: Chip) -> Model {
    saved(chip, fill)
}

fn noise(length: usize) -> Vec<u8> {
    let mut random = Random::new(7);
    (0..length).map(|_| random.below(256) as u8).collect()
}

/// Every record, to compare.
fn contents(save: &Save) -> Vec<Vec<u8>> {
    save.payloads().into_iter().map(Vec::from).collect()
}

fn sram(bytes: &[u8]) -> Model {
    Model::holding(Chip::Sram, bytes)
}

fn flash(bytes: &[u8]) -> Model {
    Model::holding(Chip::Flash64, bytes)
}

/// A small record that differs with `width`.
fn draft(width: u8) -> Level {
    Level::new(width, 3)
}

/// The tag of the first piece of the shelf's first level starts so.
const FIRST_LEVEL: [u8; 2] = [0x30, 0];

/// Checks that `chip` loads with nothing lost, and that it then needs no more repair.
#[track_caller]
fn recover(save: &mut Save, chip: &mut Model) -> Findings {
    let findings = save.load(chip);
    assert_eq!((save.status(), findings.lost), (Status::Working, 0));
    save.flush(chip);
    assert_eq!(save.status(), Status::Working);
    if !chip.is_untouched() {
        assert_eq!(save.load(chip), Findings::default());
    }
    findings
}
