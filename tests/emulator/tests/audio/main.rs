//! Records the ROM's sound and checks it.

mod cartridge;
mod ear;
mod jukebox;
mod mixing;
mod speaker;
mod tunes;
mod xm;

use std::sync::LazyLock;

use quadrille_assets::sound;
use quadrille_emulator::in_repository;

/// What the build compiled into the ROM.
static BANK: LazyLock<sound::Bank> = LazyLock::new(|| {
    let project = sound::Project::read(&in_repository("")).unwrap();
    project.compile().unwrap()
});
