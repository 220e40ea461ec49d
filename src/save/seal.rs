//! The headers and checksums that make stored bytes trustworthy.
//!
//! A bank starts with a *label*: a name, the format's version and a CRC. A
//! slot starts with a *seal*: a CRC, a sequence number and the length of the
//! payload that follows. Numbers are little-endian.

use core::ops::Range;

use crc::{CRC_32_ISO_HDLC, Crc, Digest};

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The format that this release reads and writes.
pub(super) const VERSION: u16 = 1;

pub(super) const LABEL_SIZE: usize = 16;
const NAME: &[u8; 10] = b"QUADRILLE\0";
const LABEL_VERSION: Range<usize> = 10..12;
const LABEL_CRC: Range<usize> = 12..16;

pub(super) const SEAL_SIZE: usize = 8;
/// The CRC comes first, and covers all that follows it.
pub(super) const CRC_SIZE: usize = 4;
const SEQUENCE: Range<usize> = 4..6;
const LENGTH: Range<usize> = 6..8;

fn number(bytes: &[u8], field: Range<usize>) -> u16 {
    u16::from_le_bytes([bytes[field.start], bytes[field.start + 1]])
}

pub(super) fn label(version: u16) -> [u8; LABEL_SIZE] {
    let mut label = [0; LABEL_SIZE];
    label[..NAME.len()].copy_from_slice(NAME);
    label[LABEL_VERSION].copy_from_slice(&version.to_le_bytes());
    let crc = CRC.checksum(&label[..LABEL_CRC.start]);
    label[LABEL_CRC].copy_from_slice(&crc.to_le_bytes());
    label
}

/// The version that `bytes` declare, if they are an intact label.
pub(super) fn version_of(bytes: &[u8; LABEL_SIZE]) -> Option<u16> {
    let version = number(bytes, LABEL_VERSION);
    (*bytes == label(version)).then_some(version)
}

/// The size of the seal and payload that `slot` claims to hold.
pub(super) fn record_size(slot: &[u8]) -> usize {
    SEAL_SIZE + usize::from(number(slot, LENGTH))
}

/// The payload of a trusted slot. An empty one means "no record".
pub(super) fn payload(slot: &[u8]) -> &[u8] {
    &slot[SEAL_SIZE..record_size(slot)]
}

/// Replaces the payload, which leaves the CRC out of date.
pub(super) fn set_payload(slot: &mut [u8], payload: &[u8]) {
    slot[LENGTH].copy_from_slice(&(payload.len() as u16).to_le_bytes());
    slot[SEAL_SIZE..][..payload.len()].copy_from_slice(payload);
}

pub(super) fn advance_sequence(slot: &mut [u8]) {
    let next = number(slot, SEQUENCE).wrapping_add(1);
    slot[SEQUENCE].copy_from_slice(&next.to_le_bytes());
}

/// Whether `slot` was written after `other`. Two copies are at most one write
/// apart, so the shorter way round tells, even where the numbers wrap.
pub(super) fn is_newer(slot: &[u8], other: &[u8]) -> bool {
    let lead = number(slot, SEQUENCE).wrapping_sub(number(other, SEQUENCE));
    lead.cast_signed() > 0
}

/// Starts the CRC of the slot at `offset` in its bank. The offset counts, so
/// that a record which lands in the wrong slot is not believed.
pub(super) fn start_crc(offset: usize) -> Digest<'static, u32> {
    let mut digest = CRC.digest();
    digest.update(&(offset as u16).to_le_bytes());
    digest
}

fn crc(offset: usize, slot: &[u8]) -> Option<[u8; CRC_SIZE]> {
    let mut digest = start_crc(offset);
    digest.update(slot.get(CRC_SIZE..record_size(slot))?);
    Some(digest.finalize().to_le_bytes())
}

/// Brings the CRC up to date, in one go.
pub(super) fn close(offset: usize, slot: &mut [u8]) {
    if let Some(crc) = crc(offset, slot) {
        slot[..CRC_SIZE].copy_from_slice(&crc);
    }
}

/// Makes `slot` a sealed slot with no record.
pub(super) fn make_empty(offset: usize, slot: &mut [u8]) {
    slot[..SEAL_SIZE].fill(0);
    close(offset, slot);
}

pub(super) fn is_intact(offset: usize, slot: &[u8]) -> bool {
    crc(offset, slot).is_some_and(|crc| slot.starts_with(&crc))
}
