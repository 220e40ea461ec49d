//! Any words from the link cable, to a console whose player agrees to whatever is offered.
//!
//! Chance never passes a packet's check, so this builds packets too, by `src/link/packet.rs`.

#![no_main]

use crc::{CRC_16_IBM_3740, Crc};
use libfuzzer_sys::arbitrary::{self, Arbitrary};
use libfuzzer_sys::fuzz_target;
use quadrille::save::STORAGE_SIZE;
use quadrille::{App, Buttons, Cable, Event, FastPaths};

const CHECK: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
/// From the home screen to the lobby.
const WAY_IN: [Buttons; 3] = [Buttons::DOWN, Buttons::RIGHT, Buttons::A];
const MOST_FRAMES: usize = 600;

/// What the parent does next. The console is the first child.
#[derive(Arbitrary, Debug)]
enum Deed {
    Noise([[u16; 4]; 4]),
    Packet {
        head: u16,
        body: [u16; 2],
    },
    /// A good hello with this offer, long enough for the player to agree.
    Offer(u16),
    /// Good packets with these symbols.
    Say(Vec<u8>),
    /// The same, for a letter with a good check.
    Post(Vec<u8>),
    Silence(u8),
}

fn packet(head: u16, [high, low]: [u16; 2]) -> [u16; 4] {
    let check = CHECK.checksum([head, high, low].map(u16::to_be_bytes).as_flattened());
    let tops = high >> 15 << 2 | low >> 15 << 1 | check >> 15;
    let [high, low, check] = [high, low, check].map(|word| word & 0x7FFF);
    [0x8000 | head << 3 | tops, high, low, check]
}

#[derive(Default)]
struct Line {
    arriving: [[u16; 4]; 4],
    sent: [u16; 4],
}

impl Cable for Line {
    fn receive(&mut self) -> &[[u16; 4]] {
        &self.arriving
    }

    fn place(&self) -> usize {
        1
    }

    fn send(&mut self, words: Option<[u16; 4]>) {
        self.sent = words.unwrap_or_default();
    }
}

struct Victim {
    app: Box<App>,
    memory: [u8; STORAGE_SIZE],
    line: Line,
    screen: &'static str,
    frames: usize,
    /// The parent's last four symbols, and how many it has given.
    symbols: [u8; 4],
    count: u16,
}

impl Victim {
    fn frame(&mut self, buttons: Buttons, transfers: [[u16; 4]; 4]) {
        (self.line.arriving, self.frames) = (transfers, self.frames + 1);
        let frame = self
            .app
            .update_linked(buttons, &mut self.memory, &mut self.line);
        for event in frame.events() {
            if let Event::Screen(name) = event {
                self.screen = name;
            }
        }
    }

    fn hear(&mut self, buttons: Buttons, words: [u16; 4]) {
        self.frame(buttons, words.map(|word| [word, 0, 0xFFFF, 0xFFFF]));
    }

    fn say(&mut self, symbols: impl Iterator<Item = u8>) {
        for symbol in symbols.take(MOST_FRAMES.saturating_sub(self.frames)) {
            self.symbols[usize::from(self.count % 4)] = symbol;
            self.count += 1;
            let [a, b, c, d] = self.symbols;
            let body = [[a, b], [c, d]].map(u16::from_be_bytes);
            self.hear(Buttons::NONE, packet(1 << 10 | self.count & 31, body));
        }
    }
}

fuzz_target!(|deeds: Vec<Deed>| {
    let mut it = Victim {
        app: Box::new(App::new(FastPaths::PORTABLE)),
        memory: [0xFF; STORAGE_SIZE],
        line: Line::default(),
        screen: "",
        frames: 0,
        symbols: [0; 4],
        count: 0,
    };
    it.app.power_on(&mut it.memory);
    for buttons in WAY_IN
        .into_iter()
        .flat_map(|it| [Buttons::NONE, it, Buttons::NONE])
    {
        it.hear(buttons, [0xFFFF; 4]);
    }
    assert_eq!(it.screen, "link");
    let (release, before) = (it.line.sent[1], it.memory);
    for deed in deeds {
        match deed {
            _ if it.frames >= MOST_FRAMES => break,
            Deed::Noise(transfers) => it.frame(Buttons::NONE, transfers),
            Deed::Packet { head, body } => it.hear(Buttons::NONE, packet(head & 0xFFF, body)),
            Deed::Offer(offer) => {
                for buttons in [Buttons::NONE, Buttons::NONE, Buttons::A, Buttons::NONE] {
                    let buttons = if it.screen == "link" {
                        buttons
                    } else {
                        Buttons::NONE
                    };
                    it.hear(buttons, packet(2 << 1, [release, offer]));
                }
                it.count = 2;
            }
            Deed::Say(symbols) => it.say(symbols.into_iter()),
            Deed::Post(mut bytes) => {
                bytes.extend(CHECK.checksum(&bytes).to_be_bytes());
                let escaped = bytes
                    .into_iter()
                    .flat_map(|byte| match byte.checked_sub(0xF8) {
                        Some(rest) => vec![0xFE, rest],
                        None => vec![byte],
                    });
                it.say([0xFD].into_iter().chain(escaped).chain([0xFF]));
            }
            Deed::Silence(frames) => (0..frames).for_each(|_| it.hear(Buttons::NONE, [0xFFFF; 4])),
        }
    }
    (0..20).for_each(|_| it.hear(Buttons::NONE, [0xFFFF; 4]));
    assert!(it.memory == before, "the save has changed");
});
