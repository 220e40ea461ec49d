//! Plays the Quadrille ROM on libmgba, without a display.
//!
//! `./x rom` must have built the ROM. Time is counted in emulated frames and
//! cycles, so a result is the same on every machine.
//!
//! ```no_run
//! use quadrille_emulator::{Console, Keys, Script};
//!
//! let mut console = Console::new();
//! console.play(&Script::named("mines-expert"));
//! console.press(Keys::A);
//! assert!(console.run_until("dealt", 60).is_some());
//! console.assert_healthy();
//! ```

#![warn(missing_docs)]

mod audit;
mod console;
pub mod craters;
mod hardware;
mod ledger;
pub mod link;
mod load;
mod mgba;
pub mod mines;
mod monkey;
mod profile;
mod response;
mod rom;
pub mod routes;
mod screenshot;
mod script;
mod spelling;
mod tour;
mod trial;

pub mod snake;

use std::path::{Path, PathBuf};

pub use audit::audit;
pub use console::{Boot, Console, Line, SAMPLE_RATE};
pub use ledger::{Account, Ledger};
pub use load::{FRAME_CYCLES, Load, percent};
pub use monkey::Monkey;
pub use profile::Profile;
pub use quadrille::Buttons as Keys;
pub use response::{PRESSES, Start, Way, frames_to_answer, frames_to_start};
pub use rom::Rom;
pub use screenshot::Screenshot;
pub use script::Script;
pub use tour::{EPISODE_FRAMES, EPISODES_A_ROUND, episode, fixture, full_save, is_sloppy};
pub use trial::{Stress, Trial};

/// Where `path`, given from the top of the repository, is.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}
