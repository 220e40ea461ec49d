//! Bytes that a record borrows from the save.

use serde::{Deserialize, Serialize, Serializer};

/// Saved just as a `Blob` is. Replays and the history are too large to be
/// copied onto the GBA's stack.
#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0)
    }
}
