//! Tells the player, once each, when progress is not being kept or was lost.

use super::Context;
use crate::save::{Findings, Save, Status};
use crate::ui::{Answer, Dialog};

pub(super) struct Notices {
    /// The status that the player last heard of.
    told: Status,
    has_lost_records: bool,
    is_asking: bool,
}

impl Notices {
    pub const fn new() -> Self {
        Self {
            told: Status::Working,
            has_lost_records: false,
            is_asking: false,
        }
    }

    pub fn note_findings(&mut self, findings: Findings) {
        self.has_lost_records = findings.lost > 0;
    }

    /// What the player has yet to be told. Ask only while no dialog is open.
    pub fn due(&mut self, save: &Save) -> Option<Dialog> {
        self.is_asking = false;
        if self.told == save.status() && !self.has_lost_records {
            return None;
        }
        self.told = save.status();
        let has_lost_records = core::mem::take(&mut self.has_lost_records);
        let overwrite = |title, text| {
            Dialog::question(title, text, "Play without saving", "Erase it and save here")
        };
        let dialog = match self.told {
            Status::NoMemory => Dialog::notice(
                "No save memory",
                "This cartridge has no working save memory. You can play, but your progress will not be kept.",
            ),
            Status::WriteFailed => Dialog::notice(
                "Saving failed",
                "The save memory did not take a write. You can play on, but new progress will not be kept.",
            ),
            Status::Foreign => overwrite(
                "Unknown save",
                "The save memory holds data that Quadrille cannot read, perhaps another game's. Unless it is erased, your progress will not be kept.",
            ),
            Status::Newer => overwrite(
                "Newer save",
                "A newer version of Quadrille wrote this save. Unless it is erased, your progress will not be kept.",
            ),
            Status::Working if has_lost_records => Dialog::notice(
                "Damaged save",
                "Part of the save was damaged in both of its copies and is gone. The rest is intact.",
            ),
            Status::Working => return None,
        };
        self.is_asking = true;
        Some(dialog)
    }

    /// Acts on the answer to a notice. Returns false if the dialog was a screen's.
    pub fn take_answer(&mut self, cx: &mut Context) -> bool {
        if self.is_asking && cx.answer() == Some(Answer::Yes) {
            cx.save.format();
        }
        core::mem::take(&mut self.is_asking)
    }
}
