//! Records the ROM's sound and checks it, and tests the compiler for `sfx/`.

mod cartridge;
mod ear;
mod format;
mod harmony;
mod jukebox;
mod mixing;
#[path = "../../../../gba/build/sfx/mod.rs"]
mod sfx;
mod tunes;

use std::sync::LazyLock;

use quadrille_emulator::in_repository;

/// What the build compiled into the ROM.
static BANK: LazyLock<sfx::Bank> = LazyLock::new(|| {
    let project = sfx::Project::read(&in_repository("")).unwrap();
    project.compile().unwrap()
});
