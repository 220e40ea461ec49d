//! What the chip has been told to do. Each task is checked, and tried again if it fails.
//!
//! | on flash | the ROM |
//! |---|---|
//! | asking for the id | waits up to 20 ms on the way in and out, and sends the second exit that Sanyo's chip needs |
//! | a byte or an erase seems to have ended | believes three matching reads in a row, and then reads back all that was written or erased |
//! | a byte takes 8 frames of saving, or an erase 240 | resets the chip |
//! | a write fails, or an erase times out | tries five times in all |
//! | an erase ends but leaves bytes | tries 80 times in all |

use heapless::{Deque, Vec};

use crate::save::store::cell::CELL_SIZE;
use crate::save::store::storage::{self, ERASED, SECTOR_SIZE, Storage, WriteFailed};

/// For how many slices the chip may be busy: twice an erase's longest time, and
/// over ten times a byte's.
const ERASE_PATIENCE: u8 = 240;
const BYTE_PATIENCE: u8 = 8;

/// The erases that a sector of SST's may need.
const ERASE_TRIES: u8 = 80;
/// A program, or an erase that does not end, is tried this often.
const TRIES: u8 = 5;

/// The bytes of an erased sector that one slice checks.
const CHECKED_AT_ONCE: usize = SECTOR_SIZE / 2;

enum Work {
    Erase,
    Program(Vec<u8, CELL_SIZE>),
}

pub(super) struct Tasks {
    /// Each with its address. Opening a sector takes the most.
    queue: Deque<(usize, Work), 5>,
    /// How many bytes this try of the first has begun to program, or has
    /// checked of its erase. `None` until the try starts.
    progress: Option<usize>,
    /// For how many slices the chip has been busy.
    waited: u8,
    failures: u8,
}

impl Tasks {
    pub const NONE: Self = Self {
        queue: Deque::new(),
        progress: None,
        waited: 0,
        failures: 0,
    };

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn erase(&mut self, address: usize) {
        self.push(address, Work::Erase);
    }

    pub fn program(&mut self, address: usize, bytes: &[u8]) {
        let bytes = Vec::from_slice(bytes).unwrap_or_default();
        self.push(address, Work::Program(bytes));
    }

    fn push(&mut self, address: usize, work: Work) {
        let outcome = self.queue.push_back((address, work));
        debug_assert!(outcome.is_ok(), "too many tasks");
    }

    /// Goes on until the tasks are done, or the chip or the frame needs time.
    pub fn run(&mut self, storage: &mut dyn Storage) -> Result<(), WriteFailed> {
        while let Some((address, work)) = self.queue.front() {
            let is_erase = matches!(work, Work::Erase);
            if storage.is_busy() {
                return self.wait(is_erase, storage);
            }
            self.waited = 0;
            let (address, progress) = (*address, self.progress);
            let done = self.progress.get_or_insert(0);
            match work {
                Work::Erase if progress.is_none() => {
                    storage.erase(address);
                    return Ok(());
                }
                Work::Erase => {
                    let part = address + *done..address + *done + CHECKED_AT_ONCE;
                    if !storage::is_blank(storage, part, ERASED, |_, _| false) {
                        return self.fail(ERASE_TRIES);
                    }
                    *done += CHECKED_AT_ONCE;
                    if *done == SECTOR_SIZE {
                        self.finish();
                    }
                    return Ok(());
                }
                Work::Program(bytes) => {
                    let (start, rest) = (address + *done, &bytes[*done..]);
                    *done += match self.failures {
                        0 => storage.program(start, rest),
                        _ => program_again(storage, start, rest),
                    };
                    if *done < bytes.len() || storage.is_busy() {
                        return Ok(());
                    } else if !storage.holds(address, bytes) {
                        return self.fail(TRIES);
                    }
                    self.finish();
                }
            }
        }
        Ok(())
    }

    /// Does them all. It is for a file, which is never busy.
    pub fn flush(&mut self, storage: &mut dyn Storage) -> Result<(), WriteFailed> {
        while !self.is_empty() {
            self.run(storage)?;
        }
        Ok(())
    }

    fn wait(&mut self, is_erase: bool, storage: &mut dyn Storage) -> Result<(), WriteFailed> {
        self.waited += 1;
        if self.waited < [BYTE_PATIENCE, ERASE_PATIENCE][usize::from(is_erase)] {
            return Ok(());
        }
        storage.reset();
        self.fail(TRIES)
    }

    /// The next slice tries again, unless this was the last of `tries`.
    fn fail(&mut self, tries: u8) -> Result<(), WriteFailed> {
        (self.progress, self.waited, self.failures) = (None, 0, self.failures + 1);
        (self.failures < tries).then_some(()).ok_or(WriteFailed)
    }

    fn finish(&mut self) {
        self.queue.pop_front();
        (self.progress, self.failures) = (None, 0);
    }
}

/// Like [`Storage::program`], but leaves out the bytes that the chip has taken.
fn program_again(storage: &mut dyn Storage, address: usize, bytes: &[u8]) -> usize {
    let missing = &mut [0; CELL_SIZE][..bytes.len()];
    storage.read(address, missing);
    for (found, &wanted) in missing.iter_mut().zip(bytes) {
        *found = if *found == wanted { ERASED } else { wanted };
    }
    storage.program(address, missing)
}
