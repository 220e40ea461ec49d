//! Save memory that can be made to stop taking writes.

use super::rig::Memory;
use crate::save::Storage;

pub(crate) struct Flaky {
    pub bytes: Memory,
    /// Writes past this many bytes are lost, as they are when the power goes.
    pub writes_left: usize,
}

impl Flaky {
    pub fn new(bytes: Memory) -> Self {
        Self {
            bytes,
            writes_left: usize::MAX,
        }
    }
}

impl Storage for Flaky {
    fn read(&mut self, address: usize, bytes: &mut [u8]) {
        self.bytes.read(address, bytes);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        let written = bytes.len().min(self.writes_left);
        self.bytes.write(address, &bytes[..written]);
        self.writes_left -= written;
    }
}
