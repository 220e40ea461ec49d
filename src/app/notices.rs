//! Tells the player, once each, when progress is not being kept or was lost.

use crate::save::{Findings, Save, Status};
use crate::shell::Context;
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
    is_on_flash: bool,
    /// Whether the player knows that the browser keeps nothing.
    has_told_of_refusal: bool,
}

impl Notices {
    pub const fn new() -> Self {
        Self {
            told: Status::Working,
            has_lost_records: false,
            asking: Asking::Nothing,
            is_on_flash: false,
            has_told_of_refusal: false,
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
        let has_news = self.has_lost_records && save.status() == Status::Working;
        if self.told == save.status() && !has_news && !is_undecided {
            return self.refusal(save);
        }
        (self.told, self.is_on_flash) = (save.status(), save.chip().is_flash());
        let has_lost_records = core::mem::take(&mut self.has_lost_records);
        let (title, text) = match self.told {
            Status::Foreign | Status::Newer | Status::HalfOfFlashSave | Status::TwoSaves => {
                // Of two saves one is kept, and its losses are still to be told.
                self.has_lost_records = has_lost_records && self.told == Status::TwoSaves;
                return Some(self.ask(Asking::WhatToDo));
            }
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

    fn refusal(&mut self, save: &Save) -> Option<Dialog> {
        let has_told = core::mem::replace(&mut self.has_told_of_refusal, save.is_refused);
        (save.is_refused && !has_told).then(|| {
            self.asking = Asking::Notice;
            Dialog::notice(
                "Not saving",
                "This browser refuses to store your save. You can play, but to keep your progress, download it with the page's Save button.",
            )
        })
    }

    fn ask(&mut self, question: Asking) -> Dialog {
        self.asking = question;
        let without = "Play without saving";
        let (erase, what_goes) = match self.told {
            Status::TwoSaves => (
                "Erase the SRAM save",
                "The save from SRAM will be gone for good. The flash chip's own save stays.",
            ),
            _ => (
                "Erase it and save here",
                "Whatever the save memory holds now will be gone for good.",
            ),
        };
        match question {
            Asking::ReallyErase => Dialog::question("Erase it?", what_goes, "Go back", erase),
            Asking::ReallyNotSave => Dialog::question(
                "Save nothing?",
                "All your progress will be lost when you switch off. You will be asked again next time.",
                "Go back",
                without,
            ),
            _ => {
                let (title, text) = self.what_was_found();
                Dialog::question(title, text, without, erase)
            }
        }
    }

    fn what_was_found(&self) -> (&'static str, &'static str) {
        match self.told {
            Status::Newer => (
                "Newer save",
                "A newer version of Quadrille wrote this save. Unless it is erased, your progress will not be kept.",
            ),
            Status::HalfOfFlashSave if self.is_on_flash => (
                "Half a save",
                "This is only the first half of a save for a flash chip. To keep it, switch off and copy the whole file again.",
            ),
            Status::HalfOfFlashSave => (
                "Flash save",
                "This save is for a flash chip, but here there is SRAM. To keep it, switch off and run \"quadrille save convert\" on the original file.",
            ),
            Status::TwoSaves => (
                "Two saves",
                "This flash chip holds a save from SRAM beside its own, and either may be newer. \"quadrille save convert\" can take out the one you want.",
            ),
            _ if self.is_on_flash => (
                "New cartridge?",
                "The save memory holds something unknown. A new cartridge looks like this, and is safe to erase. But it could be another game's save.",
            ),
            _ => (
                "New cartridge?",
                "The memory holds noise, or another game's save. A new cartridge looks like this, and is safe to erase. If you erase it and this still comes every time, the battery is flat or missing.",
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

#[cfg(test)]
mod tests {
    use crate::save::{Chip, Model, STORAGE_SIZE, Status};
    use crate::testing::Rig;

    const FLASH: &[u8] = include_bytes!("../../tests/fixtures/v2/carried-round-flash.sav");
    const SRAM: &[u8] = include_bytes!("../../tests/fixtures/v2/full.sav");

    #[test]
    fn what_was_found_is_named_and_left_alone_until_the_player_agrees() {
        let (first_half, second_half) = FLASH.split_at(STORAGE_SIZE);
        let both = [SRAM, second_half].concat();
        let noise = [0x5A; STORAGE_SIZE];
        for (name, chip, bytes, words, levels) in [
            ("flash-on-sram", Chip::Sram, FLASH, "for a flash chip", 0),
            ("half-a-save", Chip::Flash64, first_half, "first half", 0),
            ("two-saves", Chip::Flash64, &both, "TWO SAVES", 24),
            ("noise-in-sram", Chip::Sram, &noise, "battery", 0),
            ("noise-in-flash", Chip::Flash64, &noise, "unknown", 0),
        ] {
            let mut rig = Rig::with_memory(Model::holding(chip, bytes));
            rig.assert_shows(words);
            rig.shot(name);
            rig.choose("Erase");
            rig.shot(&format!("{name}-again"));
            assert!(rig.memory.is_untouched());
            rig.choose("Erase");
            rig.wait_until_saved();
            rig.power_cycle();
            assert_eq!(rig.save().status(), Status::Working);
            assert_eq!(rig.save().levels().count(), levels);
        }
    }
}
