//! Whole cartridges on a simulated cable.

mod faults;
mod leaving;
mod lobby;
mod matches;
mod post;
mod races;
mod soak;

use quadrille_rules::random::Random;

use super::session::Session;
use crate::link::testing::{Due, Wire};
use crate::testing::Rig;
use crate::{Buttons, Event};

/// A wait gives up after this many frames.
const PATIENCE: usize = 40_000;

/// The combinations.
const HOME: Buttons = Buttons::from_bits(0x00F);
const SLEEP: Buttons = Buttons::from_bits(0x304);

pub(super) struct Party {
    rigs: Vec<Rig>,
    wire: Wire,
    /// Those that are off play no frames.
    is_on: Vec<bool>,
    random: Random,
}

impl Party {
    /// Blank consoles, in the lobby.
    fn new(consoles: usize, seed: u64) -> Self {
        Self::of((0..consoles).map(|_| Rig::new()).collect(), seed)
    }

    /// Takes consoles that are on the home screen to the lobby.
    fn of(mut rigs: Vec<Rig>, seed: u64) -> Self {
        rigs.iter_mut().for_each(|rig| rig.open_mode("Link"));
        let mut party = Self::around(rigs, seed);
        party.wait(40 + seed as usize % 16);
        party
    }

    fn around(rigs: Vec<Rig>, seed: u64) -> Self {
        Self {
            wire: Wire::new(rigs.len(), seed),
            is_on: vec![true; rigs.len()],
            random: Random::new(seed),
            rigs,
        }
    }

    /// Runs until the parent has had a frame. `buttons` is asked before each console's.
    fn frame(&mut self, mut buttons: impl FnMut(usize, &Rig) -> Buttons) {
        loop {
            let Due::Frame(place) = self.wire.next() else {
                let mut ports: Vec<_> = self.rigs.iter_mut().map(|rig| &mut rig.port).collect();
                self.wire.transfer(&mut ports);
                continue;
            };
            if self.is_on[place] {
                let buttons = buttons(place, &self.rigs[place]);
                self.rigs[place].frame(buttons);
            }
            if place == 0 {
                return;
            }
        }
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.frame(|_, _| Buttons::NONE));
    }

    fn press_where(&mut self, is_pressing: impl Fn(usize) -> bool, buttons: Buttons) {
        for _ in 0..2 {
            self.frame(|seat, _| {
                if is_pressing(seat) {
                    buttons
                } else {
                    Buttons::NONE
                }
            });
        }
        self.wait(6);
    }

    fn press(&mut self, seat: usize, buttons: Buttons) {
        self.press_where(|other| other == seat, buttons);
    }

    fn all_press(&mut self, buttons: Buttons) {
        self.press_where(|_| true, buttons);
    }

    #[track_caller]
    fn play_until(
        &mut self,
        is_done: impl Fn(&Rig) -> bool,
        mut buttons: impl FnMut(usize, &Rig) -> Buttons,
    ) {
        for _ in 0..PATIENCE {
            if self.rigs.iter().all(&is_done) {
                return;
            }
            self.frame(&mut buttons);
        }
        let traces: Vec<_> = self.rigs.iter().map(|rig| &rig.events).collect();
        panic!("still waiting after {traces:?}");
    }

    #[track_caller]
    fn wait_for_screen(&mut self, name: &str) {
        self.play_until(|rig| rig.screen() == name, |_, _| Buttons::NONE);
    }

    /// Everyone steers at random until all are on the result.
    #[track_caller]
    fn steer_to_the_result(&mut self) {
        let mut random = Random::new(self.random.below(u16::MAX).into());
        self.play_until(
            |rig| rig.screen() == "result",
            |_, rig| match random.below(80) {
                way @ 0..4 if rig.screen() == "snake" => Buttons::from_bits(0x10 << way),
                4..24 if rig.screen() == "snake" => Buttons::A,
                _ => Buttons::NONE,
            },
        );
    }

    /// Waits until a console's picture is still and it takes presses, and reads it.
    fn text(&mut self, seat: usize) -> String {
        for _ in 0..200 {
            let app = &self.rigs[seat].app;
            if app.canvas().is_settled() && !app.context().is_waiting() {
                break;
            }
            self.wait(1);
        }
        self.rigs[seat].app.canvas().interface.lines(None).join(" ")
    }

    #[track_caller]
    fn assert_shows(&mut self, seat: usize, words: &str) {
        let text = self.text(seat);
        assert!(text.contains(words), "no {words:?} on {seat}: {text}");
    }

    fn shot(&mut self, seat: usize, name: &str) {
        self.text(seat);
        self.rigs[seat].shot(&format!("link-{name}"));
    }

    /// Has the parent step the line `down` from the top until it reads `value`.
    #[track_caller]
    fn set(&mut self, down: usize, value: &str) {
        (0..down).for_each(|_| self.press(0, Buttons::DOWN));
        let mut tries = 0..200;
        while !self.text(0).contains(&format!("◀ {value}")) {
            assert!(tries.next().is_some(), "no {value:?} to choose");
            self.press(0, Buttons::RIGHT);
        }
        (0..down).for_each(|_| self.press(0, Buttons::UP));
    }

    /// Everyone agrees to what the parent offers.
    #[track_caller]
    fn start(&mut self) {
        self.rigs.iter_mut().for_each(|rig| rig.events.clear());
        let linked = Event::Linked(self.rigs.len() as u8);
        self.all_press(Buttons::A);
        self.play_until(|rig| rig.saw(linked), |_, _| Buttons::NONE);
    }

    /// The winner of each round, which must be the same on every console.
    #[track_caller]
    fn rounds(&self) -> Vec<Event> {
        let rounds = |rig: &Rig| -> Vec<_> {
            let events = rig.events.iter().copied();
            events
                .filter(|it| matches!(it, Event::Number("round", _)))
                .collect()
        };
        let first = rounds(&self.rigs[0]);
        self.rigs
            .iter()
            .for_each(|rig| assert_eq!(rounds(rig), first));
        first
    }
}

fn session(rig: &Rig) -> Option<&Session> {
    rig.app.modes().link.session.as_ref()
}
