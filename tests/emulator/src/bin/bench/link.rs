//! Link play, on two and four consoles.

use anyhow::Result;
use quadrille_emulator::link::Party;
use quadrille_emulator::{Console, Load};

pub fn run() -> Result<()> {
    for count in [2, 4] {
        let mut party = Party::in_a_match(count);
        party.frames_a_fault = 10;
        party.steer_until("result");
        let frames = party.consoles().iter().flat_map(Console::frames);
        let load = Load::of(frames.map(|(_, cycles)| cycles));
        println!("a match of {count}, with a damaged word every ten frames: {load}");

        let mut party = Party::in_a_match(count);
        party.frames_a_fault = 10;
        party.each(Console::start_profiling);
        party.wait(400);
        println!("  of which the link: {}", party.link_load());
    }
    Ok(())
}
