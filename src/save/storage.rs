//! The memory that saves are kept in.

/// The size of the cartridge's SRAM, in bytes.
pub const STORAGE_SIZE: usize = 32 * 1024;

/// [`STORAGE_SIZE`] bytes that outlive the power.
///
/// SRAM cannot report a failure, so neither method does: the store reads back
/// what it writes. It never reaches past the end.
pub trait Storage {
    /// Fills `bytes` from `address` onward.
    fn read(&mut self, address: usize, bytes: &mut [u8]);

    /// Writes `bytes` from `address` onward.
    fn write(&mut self, address: usize, bytes: &[u8]);
}

/// The contents of a `.sav` file.
impl Storage for [u8; STORAGE_SIZE] {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self[address..][..bytes.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self[address..][..bytes.len()].copy_from_slice(bytes);
    }
}

/// A write did not read back.
pub(super) struct WriteFailed;

/// Writes `bytes`, and checks that the memory took them.
pub(super) fn write_checked(
    storage: &mut dyn Storage,
    mut address: usize,
    bytes: &[u8],
) -> Result<(), WriteFailed> {
    let mut buffer = [0; 64];
    storage.write(address, bytes);
    for expected in bytes.chunks(buffer.len()) {
        let found = &mut buffer[..expected.len()];
        storage.read(address, found);
        if found != expected {
            return Err(WriteFailed);
        }
        address += expected.len();
    }
    Ok(())
}
