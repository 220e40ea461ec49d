//! The check code that ends each stored block, and the labels that name a format.

use crc::{CRC_32_ISO_HDLC, Crc};

pub(super) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

pub(super) const CRC_SIZE: usize = 4;

/// The format that this release writes.
pub(super) const VERSION: u16 = 2;

/// Ends `block` with the CRC of the rest of it.
pub(super) fn seal(block: &mut [u8]) {
    let (body, crc) = block.split_at_mut(block.len() - CRC_SIZE);
    crc.copy_from_slice(&CRC.checksum(body).to_le_bytes());
}

/// Zero for a sealed block. Otherwise it depends on the damage alone.
fn syndrome(block: &[u8]) -> u32 {
    CRC.checksum(block) ^ !CRC_32_ISO_HDLC.residue
}

pub(super) fn is_intact(block: &[u8]) -> bool {
    syndrome(block) == 0
}

/// How a block was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Health {
    Intact,
    /// One byte was wrong, and has been put right.
    Mended,
    Ruined,
}

/// Checks `block`, and puts it right if one byte is wrong.
///
/// A wrong byte enters the CRC's register as its lowest eight bits, and each
/// byte after it only mixes them. So the register is run backward until just
/// those bits are left. They are the error, and the distance is its place.
pub(super) fn mend(block: &mut [u8]) -> Health {
    const POLYNOMIAL: u32 = CRC_32_ISO_HDLC.poly.reverse_bits();
    let mut register = syndrome(block);
    if register == 0 {
        return Health::Intact;
    }
    for byte in block.iter_mut().rev() {
        for _ in 0..u8::BITS {
            let carry = register >> 31;
            register = (register ^ (carry * POLYNOMIAL)) << 1 | carry;
        }
        if let Ok(error) = u8::try_from(register) {
            *byte ^= error;
            return Health::Mended;
        }
    }
    Health::Ruined
}

/// A name, a version and a check code. Every version keeps this much, so that
/// an older release can tell that it must leave the memory alone.
pub(super) type Label = [u8; 16];
pub(super) type Name = [u8; 10];

pub(super) fn label(name: &Name, version: u16) -> Label {
    let mut label = Label::default();
    label[..name.len()].copy_from_slice(name);
    label[name.len()..][..2].copy_from_slice(&version.to_le_bytes());
    seal(&mut label);
    label
}

/// The version that `bytes` declare, if they start with an intact label of this name.
pub(super) fn version_of(name: &Name, bytes: &[u8]) -> Option<u16> {
    let version = u16::from_le_bytes(*bytes.strip_prefix(name)?.first_chunk()?);
    bytes.starts_with(&label(name, version)).then_some(version)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contents do not matter, and no block that is mended is longer.
    #[test]
    fn every_wrong_value_of_every_byte_is_mended() {
        let mut good: [u8; 80] = core::array::from_fn(|index| index as u8);
        seal(&mut good);
        assert_eq!(mend(&mut good), Health::Intact);
        for (place, error) in (0..good.len()).flat_map(|at| (1..=255).map(move |by| (at, by))) {
            let mut block = good;
            block[place] ^= error;
            assert_eq!((mend(&mut block), block), (Health::Mended, good));
        }
    }

    #[test]
    fn a_block_of_one_value_is_never_believed() {
        for value in 0..=255 {
            assert_eq!(mend(&mut [value; 64]), Health::Ruined);
            assert_eq!(mend(&mut [value; 70]), Health::Ruined);
        }
    }
}
