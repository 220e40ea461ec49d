//! Tells kinds of file by their contents, so that a slip cannot destroy a save or a pack.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use quadrille::craters::{self, MAX_FILE_MIB};
use quadrille::save::{FLASH_SIZE, STORAGE_SIZE};
use quadrille_rules::text::decode_text;

/// Where a ROM's header has its title.
const TITLE: usize = 0xA0;
/// Each half of SRAM, and each sector of flash, starts with a label.
const LABEL_SPACING: usize = 0x1000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Rom,
    Save,
    Png,
    Levels,
}

impl Kind {
    /// The kind of a file that starts with `head`, if it is one that the tool writes.
    pub fn of(head: &[u8]) -> Option<Self> {
        let title = head.get(TITLE..).unwrap_or_default();
        if head.starts_with(b"\x89PNG") {
            Some(Self::Png)
        } else if title.starts_with(b"QUADRILLE\0\0\0") {
            Some(Self::Rom)
        } else if is_save(head) {
            Some(Self::Save)
        } else {
            let text = decode_text(head);
            let has_level = craters::read(&text, "level").any(|entry| entry.is_ok());
            has_level.then_some(Self::Levels)
        }
    }

    /// Fails if `path` leads to a file that holds anything of another kind.
    pub fn check_replaceable(self, path: &Path) -> Result<()> {
        let check = || {
            let mut head = Vec::new();
            if path.is_file() {
                File::open(path)?
                    .take(MAX_FILE_MIB << 20)
                    .read_to_end(&mut head)?;
            }
            let found = match Self::of(&head) {
                found if head.is_empty() || found == Some(self) => return Ok(()),
                Some(other) => format!(" but {}", other.name()),
                None => String::new(),
            };
            bail!(
                "it exists and is not {}{found}: give -o another name",
                self.name()
            )
        };
        check().with_context(|| format!("cannot write {}", path.display()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rom => "a Quadrille ROM",
            Self::Save => "a Quadrille save",
            Self::Png => "a PNG",
            Self::Levels => "a level file",
        }
    }
}

/// A damaged save counts, as do a blank one and one that RetroArch compressed.
fn is_save(file: &[u8]) -> bool {
    let is_label = |part: &[u8]| part.starts_with(b"QUADRILLE\0") || part.starts_with(b"QUADFLASH");
    let is_blank = || {
        [0x00, 0xFF]
            .iter()
            .any(|blank| file.iter().all(|byte| byte == blank))
    };
    file.starts_with(b"#RZIPv")
        || file
            .chunks(LABEL_SPACING)
            .take(FLASH_SIZE / LABEL_SPACING)
            .any(is_label)
        || (STORAGE_SIZE..=2 * FLASH_SIZE).contains(&file.len()) && is_blank()
}
