//! The store's guarantees, tested on the games' real records.

mod damage;
mod power_cuts;
mod unusable;
mod writing;

use super::layout::BANK_SIZE;
use super::{STORAGE_SIZE, Save, Storage, catalogue, fill, seal};
use quadrille_rules::craters::Level;

type Memory = [u8; STORAGE_SIZE];

/// Memory that remembers every byte written to it, in order.
struct Logged {
    memory: Memory,
    writes: Vec<(usize, u8)>,
}

impl Logged {
    fn new(memory: Memory) -> Self {
        let writes = Vec::new();
        Self { memory, writes }
    }
}

impl Storage for Logged {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.memory.read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.writes.extend((address..).zip(bytes.iter().copied()));
        self.memory.write(address, bytes);
    }
}

fn boot(storage: &mut dyn Storage) -> Save {
    let mut save = Save::new();
    save.load(storage);
    save
}

/// Blank memory after `change` has been made and written.
fn saved(change: impl FnOnce(&mut Save)) -> Memory {
    let mut memory = [0xFF; STORAGE_SIZE];
    let mut save = boot(&mut memory);
    change(&mut save);
    save.flush(&mut memory);
    memory
}

fn full() -> Memory {
    saved(fill)
}

fn noise() -> Memory {
    let mut random = quadrille_rules::random::Random::new(7);
    core::array::from_fn(|_| random.below(256) as u8)
}

/// The payload of every slot.
fn records(save: &Save) -> Vec<&[u8]> {
    let payload = |(_, place)| seal::payload(&save.image[place]);
    catalogue::slots().map(payload).collect()
}

/// A small record that differs with `width`.
fn draft(width: u8) -> Level {
    Level::new(width, 3)
}

/// Where the shelf's first slot is, in a bank.
fn first_level_slot() -> core::ops::Range<usize> {
    catalogue::slots_of::<super::shelf::Shelved>()
        .get(0)
        .unwrap()
}

/// Changes one copy of the first level's slot, and gives it a good CRC.
fn forge(memory: &mut Memory, bank: usize, change: impl FnOnce(&mut [u8])) {
    let place = first_level_slot();
    let slot = &mut memory[bank * BANK_SIZE..][place.clone()];
    change(slot);
    seal::close(place.start, slot);
}
