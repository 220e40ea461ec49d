//! Tells the player, once each, when progress is not being kept or was lost.

use super::Context;
use crate::save::{Findings, Save, Status};
use crate::ui::{Answer, Dialog};

/// The dialog of ours that is open.
#[derive(Clone, Copy)]
enum Asking {
    Nothing,
    Notice,
    /// What to do about memory that is not ours. Either answer is asked about
    /// again, with the cursor on the way back, so tapping decides nothing.
    WhatToDo,
    ReallyErase,
    ReallyNotSave,
}

pub(super) struct Notices {
    /// The status that the player last heard of.
    told: Status,
    has_lost_records: bool,
    asking: Asking,
}

impl Notices {
    pub const fn new() -> Self {
        Self {
            told: Status::Working,
            has_lost_records: false,
            asking: Asking::Nothing,
        }
    }

    pub fn note_findings(&mut self, findings: Findings) {
        self.has_lost_records = findings.lost > 0;
    }

    /// What the player has yet to be told. Ask only while no dialog is open.
    pub fn due(&mut self, save: &Save) -> Option<Dialog> {
        // Going home closes a dialog unanswered.
        let is_undecided = !matches!(self.asking, Asking::Nothing | Asking::Notice);
        self.asking = Asking::Nothing;
        if self.told == save.status() && !self.has_lost_records && !is_undecided {
            return None;
        }
        self.told = save.status();
        let has_lost_records = core::mem::take(&mut self.has_lost_records);
        let (title, text) = match self.told {
            Status::Foreign | Status::Newer => return Some(self.ask(Asking::WhatToDo)),
            Status::NoMemory => (
                "No save memory",
                "This cartridge has no working save memory. You can play, but your progress will not be kept.",
            ),
            Status::WriteFailed => (
                "Saving failed",
                "The save memory did not take a write. You can play on, but new progress will not be kept.",
            ),
            Status::Working if has_lost_records => (
                "Damaged save",
                "Part of the save was damaged beyond repair and is gone. The rest is intact.",
            ),
            Status::Working => return None,
        };
        self.asking = Asking::Notice;
        Some(Dialog::notice(title, text))
    }

    fn ask(&mut self, question: Asking) -> Dialog {
        self.asking = question;
        let (without, erase) = ("Play without saving", "Erase it and save here");
        match question {
            Asking::ReallyErase => Dialog::question(
                "Erase it?",
                "Whatever the save memory holds now will be gone for good.",
                "Go back",
                erase,
            ),
            Asking::ReallyNotSave => Dialog::question(
                "Save nothing?",
                "All your progress will be lost when you switch off. You will be asked again next time.",
                "Go back",
                without,
            ),
            _ if self.told == Status::Newer => Dialog::question(
                "Newer save",
                "A newer version of Quadrille wrote this save. Unless it is erased, your progress will not be kept.",
                without,
                erase,
            ),
            _ => Dialog::question(
                "New cartridge?",
                "The save memory holds something unknown. A new cartridge looks like this, and is safe to erase. But it could be another game's save.",
                without,
                erase,
            ),
        }
    }

    /// Acts on the answer to a notice. Returns false if the dialog was a screen's.
    pub fn take_answer(&mut self, cx: &mut Context) -> bool {
        let is_yes = cx.answer() == Some(Answer::Yes);
        let next = match core::mem::replace(&mut self.asking, Asking::Nothing) {
            Asking::Nothing => return false,
            Asking::WhatToDo if is_yes => Asking::ReallyErase,
            Asking::WhatToDo => Asking::ReallyNotSave,
            Asking::ReallyErase | Asking::ReallyNotSave if !is_yes => Asking::WhatToDo,
            Asking::ReallyErase => {
                cx.save.format();
                return true;
            }
            Asking::Notice | Asking::ReallyNotSave => return true,
        };
        cx.announce(self.ask(next));
        true
    }
}
