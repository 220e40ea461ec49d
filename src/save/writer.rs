//! The sliced job that carries changes to the storage.
//!
//! One record is written at a time, to one bank and then to the other, from a
//! private copy. So a record may change again in mid-write, and at any moment
//! at most one copy of one record is incomplete.

use core::ops::Range;

use crc::Digest;
use heapless::Deque;

use super::Storage;
use super::catalogue::SLOT_COUNT;
use super::layout::{BANK_SIZE, BANKS, MAX_CAPACITY};
use super::seal::{self, CRC_SIZE, LABEL_SIZE, SEAL_SIZE, VERSION};
use super::storage::{WriteFailed, write_checked};

/// The bytes that are summed or written in one frame.
const WORK_PER_FRAME: usize = 384;
/// What starting a stage costs, counted in bytes of work.
const WORK_PER_STAGE: usize = 16;

pub(super) enum Progress {
    Working,
    Finished,
}

/// Formatting wipes the labels first and writes them last, so memory that is
/// only half taken over is never mistaken for a save.
#[derive(Clone, Copy, PartialEq)]
enum Labels {
    Current,
    ToWipe,
    ToWrite,
}

enum Stage {
    Idle,
    Summing(Digest<'static, u32>),
    Writing { bank: usize },
}

pub(super) struct Writer {
    /// The offsets of the slots that have changed, oldest change first. None
    /// is in it twice, so it cannot overflow.
    queue: Deque<u16, SLOT_COUNT>,
    labels: Labels,
    stage: Stage,
    /// What is being written, and where in each bank it goes.
    bytes: [u8; SEAL_SIZE + MAX_CAPACITY],
    offset: usize,
    /// The part of `bytes` that this stage has yet to reach.
    left: Range<usize>,
}

impl Writer {
    pub const fn new() -> Self {
        Self {
            queue: Deque::new(),
            labels: Labels::Current,
            stage: Stage::Idle,
            bytes: [0; SEAL_SIZE + MAX_CAPACITY],
            offset: 0,
            left: 0..0,
        }
    }

    pub fn cancel(&mut self) {
        self.queue.clear();
        self.labels = Labels::Current;
        self.stage = Stage::Idle;
    }

    /// Puts the slot at `offset` last in line.
    pub fn enqueue(&mut self, offset: usize) {
        let entry = offset as u16;
        self.queue.retain(|&queued| queued != entry);
        self.queue.push_back(entry).ok();
    }

    pub fn relabel(&mut self) {
        self.labels = Labels::ToWipe;
    }

    pub fn is_busy(&self) -> bool {
        !matches!(self.stage, Stage::Idle)
            || !self.queue.is_empty()
            || self.labels != Labels::Current
    }

    // Not inlined, so that profiles of the ROM show it.
    #[inline(never)]
    pub fn step(
        &mut self,
        image: &mut [u8; BANK_SIZE],
        storage: &mut dyn Storage,
    ) -> Result<Progress, WriteFailed> {
        let mut work = WORK_PER_FRAME;
        while self.is_busy() {
            if work <= WORK_PER_STAGE {
                return Ok(Progress::Working);
            }
            work -= WORK_PER_STAGE;
            match &mut self.stage {
                Stage::Idle => self.start_next(image),
                Stage::Summing(digest) => {
                    digest.update(&self.bytes[take(&mut self.left, &mut work)]);
                    if self.left.is_empty() {
                        let crc = digest.clone().finalize();
                        self.bytes[..CRC_SIZE].copy_from_slice(&crc.to_le_bytes());
                        self.start_bank(0);
                    }
                }
                &mut Stage::Writing { bank } => {
                    let part = take(&mut self.left, &mut work);
                    let address = BANKS[bank] + self.offset + part.start;
                    write_checked(storage, address, &self.bytes[part])?;
                    if self.left.is_empty() {
                        self.start_bank(bank + 1);
                    }
                }
            }
        }
        Ok(Progress::Finished)
    }

    fn start_next(&mut self, image: &mut [u8; BANK_SIZE]) {
        if self.labels == Labels::ToWipe {
            self.labels = Labels::ToWrite;
            self.start_label([0; LABEL_SIZE]);
        } else if let Some(offset) = self.queue.pop_front() {
            self.start_record(offset.into(), image);
        } else {
            self.labels = Labels::Current;
            self.start_label(seal::label(VERSION));
        }
    }

    fn start_label(&mut self, label: [u8; LABEL_SIZE]) {
        self.stage_bytes(0, &label);
        self.start_bank(0);
    }

    fn start_record(&mut self, offset: usize, image: &mut [u8; BANK_SIZE]) {
        let slot = &mut image[offset..];
        seal::advance_sequence(slot);
        self.stage_bytes(offset, &slot[..seal::record_size(slot)]);
        self.left.start = CRC_SIZE;
        self.stage = Stage::Summing(seal::start_crc(offset));
    }

    fn stage_bytes(&mut self, offset: usize, bytes: &[u8]) {
        self.bytes[..bytes.len()].copy_from_slice(bytes);
        self.offset = offset;
        self.left = 0..bytes.len();
    }

    fn start_bank(&mut self, bank: usize) {
        self.left.start = 0;
        self.stage = if bank < BANKS.len() {
            Stage::Writing { bank }
        } else {
            Stage::Idle
        };
    }
}

/// Takes as much from the front of `left` as `work` pays for.
fn take(left: &mut Range<usize>, work: &mut usize) -> Range<usize> {
    let part = left.start..left.end.min(left.start + *work);
    left.start = part.end;
    *work -= part.len();
    part
}
