//! Random presses and random power cuts, through the whole cartridge.

use std::collections::BTreeMap;

use super::Rig;
use super::flaky::Flaky;
use super::rig::{HOME, SLEEP};
use super::tour::STOPS;
use crate::Buttons;
use crate::games::random::Random;
use crate::save::{STORAGE_SIZE, Save, Status};

struct Soak {
    rig: Rig<Flaky>,
    random: Random,
    frames: usize,
    /// How often each screen has been reached.
    visits: BTreeMap<&'static str, usize>,
}

impl Soak {
    fn one_in(&mut self, odds: u16) -> bool {
        self.random.below(odds) == 0
    }

    /// Mostly what a player would press, so as to get somewhere, and sometimes anything.
    fn buttons(&mut self) -> Buttons {
        use Buttons as B;
        match self.random.below(64) {
            0..12 => B::A,
            12..22 => B::DOWN,
            22..30 => B::RIGHT,
            30..36 => B::UP,
            36..42 => B::LEFT,
            42..45 => B::B,
            45..48 => B::START,
            48..51 => B::SELECT,
            51..53 => B::L,
            53..55 => B::R,
            55 => B::from_bits(self.random.below(1024)),
            _ => B::NONE,
        }
    }

    fn hold(&mut self, buttons: Buttons, frames: u16) {
        for _ in 0..frames {
            if self.rig.memory.writes_left == 0 {
                return self.cut_power();
            }
            self.rig.frame(buttons);
            self.frames += 1;
        }
    }

    fn cut_power(&mut self) {
        let mut save = Save::new();
        let findings = save.load(&mut self.rig.memory.bytes.clone());
        assert_eq!(
            (save.status(), findings.lost, save.count_invalid()),
            (Status::Working, 0, 0)
        );
        self.rig.memory.writes_left = usize::MAX;
        self.rig.power_cycle();
        self.arm_next_cut();
    }

    fn arm_next_cut(&mut self) {
        self.rig.memory.writes_left = 1 + usize::from(self.random.below(30_000));
    }

    fn go_home(&mut self) {
        let from = self.rig.screen();
        self.rig.memory.writes_left = usize::MAX;
        // Any button may be the pause button by now.
        let ways_out = [
            Buttons::START,
            Buttons::B,
            Buttons::SELECT,
            Buttons::A,
            Buttons::L,
            Buttons::R,
        ];
        for button in ways_out.into_iter().cycle().take(36) {
            self.rig.wait(2);
            let combination = if self.rig.screen() == "sleep" {
                &SLEEP[..]
            } else {
                &HOME
            };
            if self.rig.app.is_in_menu() {
                self.rig.press(
                    combination
                        .iter()
                        .fold(Buttons::NONE, |all, &button| all | button),
                );
            } else {
                self.rig.press(button);
            }
            if self.rig.screen() == "home" {
                return self.arm_next_cut();
            }
        }
        panic!("no way home from {from}: stuck on {}", self.rig.screen());
    }

    fn step(&mut self) {
        let before = self.rig.screen();
        let (buttons, frames) = if self.one_in(400) {
            (Buttons::NONE, self.random.below(1500))
        } else {
            let longest = if self.one_in(20) { 40 } else { 3 };
            (self.buttons(), 1 + self.random.below(longest))
        };
        self.hold(buttons, frames);
        let gap = self.random.below(3);
        self.hold(Buttons::NONE, gap);

        let screen = self.rig.screen();
        if screen != before {
            let visits = self.visits.entry(screen).or_default();
            *visits += 1;
            if *visits % 100 == 1 || screen == "sleep" {
                self.go_home();
            }
        } else if self.one_in(3000) {
            self.cut_power();
        }
    }
}

/// Plays `frames` in runs. Every other one starts from a blank save, and the rest
/// from a full one at a stop of the tour, since chance alone never wins a campaign.
fn soak(frames: usize, frames_a_run: usize) -> BTreeMap<&'static str, usize> {
    let mut visits = BTreeMap::new();
    for seed in 0..frames / frames_a_run {
        let is_full = seed % 2 == 1;
        let bytes = if is_full {
            *Rig::with_save(crate::save::fill).memory
        } else {
            [0; STORAGE_SIZE]
        };
        let mut rig = Rig::with_memory(Flaky::new(bytes));
        if is_full {
            let (_, walk) = STOPS[seed / 2 % STOPS.len()];
            walk(&mut rig);
        }
        *visits.entry(rig.screen()).or_default() += 1;
        let mut soak = Soak {
            rig,
            random: Random::new(seed as u64),
            frames: 0,
            visits,
        };
        println!("run {seed}");
        soak.arm_next_cut();
        while soak.frames < frames_a_run {
            soak.step();
        }
        visits = soak.visits;
    }
    println!("{frames} frames reached {visits:#?}");
    let unlisted: Vec<_> = visits
        .keys()
        .filter(|screen| !STOPS.iter().any(|stop| stop.0 == **screen))
        .collect();
    assert!(unlisted.is_empty(), "add {unlisted:?} to the tour");
    visits
}

#[test]
fn a_short_soak_plays_every_game() {
    let visits = soak(400_000, 20_000);
    for screen in ["mines", "craters", "editor", "snake", "swap"] {
        assert!(visits.contains_key(screen), "{screen} was never reached");
    }
}

#[test]
#[ignore = "slow: ./x soak runs it"]
fn ten_million_frames_reach_every_screen() {
    let visits = soak(10_000_000, 50_000);
    let missed: Vec<_> = STOPS
        .iter()
        .map(|stop| stop.0)
        .filter(|screen| !visits.contains_key(screen))
        .collect();
    assert!(missed.is_empty(), "never reached {missed:?}");
}
