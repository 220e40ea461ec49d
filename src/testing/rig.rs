//! A console on the desktop: presses buttons, reads the screen, and records key scripts.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;

use crate::link::testing::Port;
use crate::save::{STORAGE_SIZE, Save, Storage};
use crate::ui::{Colour, Cue};
use crate::{App, Buttons, Event, FastPaths, Monitor, Platform};
use quadrille_rules::Direction;

/// A wait gives up after this many frames.
const PATIENCE: usize = 3000;

/// The combinations.
pub(super) const SLEEP: [Buttons; 3] = [Buttons::L, Buttons::R, Buttons::SELECT];
pub(super) const HOME: [Buttons; 4] = [Buttons::A, Buttons::B, Buttons::START, Buttons::SELECT];

pub(crate) type Memory = [u8; STORAGE_SIZE];

/// The D-pad's button for `direction`.
pub(crate) fn button(direction: Direction) -> Buttons {
    [Buttons::UP, Buttons::RIGHT, Buttons::DOWN, Buttons::LEFT][direction as usize]
}

/// Every frame is checked for clipped or overlapping text and for the
/// console's limits, so each test guards the screens that it passes through.
pub(crate) struct Rig<S = Memory> {
    pub app: Box<App>,
    pub memory: Box<S>,
    pub port: Port,
    /// The packs that are added to the ROM, from the next power-on.
    pub added: &'static [u8],
    /// What it runs on, likewise.
    pub platform: Platform,
    /// Everything traced and played since power-on. Tests may clear them.
    pub events: Vec<Event>,
    pub cues: Vec<Cue>,
    monitor: Box<Monitor>,
    screen: &'static str,
    has_example: bool,
    /// The buttons of each frame since power-on.
    presses: Vec<Buttons>,
}

impl Rig {
    /// On the home screen, with a blank save.
    pub fn new() -> Self {
        Self::with_memory([0xff; STORAGE_SIZE])
    }

    /// On the home screen, with the records that `prepare` puts.
    pub fn with_save(prepare: impl FnOnce(&mut Save)) -> Self {
        let mut memory = [0xff; STORAGE_SIZE];
        let mut save = Save::new();
        save.load(&mut memory);
        prepare(&mut save);
        save.flush(&mut memory);
        Self::with_memory(memory)
    }
}

impl<S: Storage> Rig<S> {
    pub fn with_memory(memory: S) -> Self {
        let mut rig = Self {
            app: Box::new(App::new(FastPaths::PORTABLE)),
            memory: Box::new(memory),
            port: Port::default(),
            added: &[],
            platform: Platform::CONSOLE,
            events: Vec::new(),
            cues: Vec::new(),
            monitor: Box::default(),
            screen: "",
            has_example: false,
            presses: Vec::new(),
        };
        rig.power_cycle();
        rig
    }

    /// The same, with the example game plugged in.
    pub fn with_example(mut self) -> Self {
        self.has_example = true;
        self.power_cycle();
        self
    }

    /// Cuts the power at once, and starts again.
    pub fn power_cycle(&mut self) {
        *self.app = App::new(FastPaths::PORTABLE);
        if self.has_example {
            self.app.plug_in_example();
        }
        *self.monitor = Monitor::default();
        self.port = Port::default();
        self.events.clear();
        self.cues.clear();
        self.presses = vec![Buttons::NONE; App::START_UP_FRAMES as usize];
        self.app.attach(self.added);
        self.app.set_platform(self.platform);
        self.app.power_on(&mut *self.memory);
        self.wait(20);
    }

    /// Plays one frame.
    pub fn frame(&mut self, buttons: Buttons) {
        self.presses.push(buttons);
        let frame = self
            .app
            .update_linked(buttons, &mut *self.memory, &mut self.port);
        self.monitor.show(frame);
        self.cues.extend(frame.sound().cues());
        for &event in frame.events() {
            self.events.push(event);
            if let Event::Screen(name) = event {
                self.screen = name;
            }
        }
        let is_painting = !frame.interface().is_empty();
        let canvas = self.app.canvas();
        let layout_fault = is_painting
            .then(|| canvas.interface.layout_fault())
            .flatten();
        if let Some(fault) = layout_fault.as_deref().or(canvas.scene.limit_fault()) {
            panic!("on {}: {fault}", self.screen);
        }
        super::whole::check(&self.app, &self.monitor, self.screen);
    }

    pub fn hold(&mut self, buttons: Buttons, frames: usize) {
        (0..frames).for_each(|_| self.frame(buttons));
    }

    pub fn wait(&mut self, frames: usize) {
        self.hold(Buttons::NONE, frames);
    }

    /// Two frames down and two up.
    pub fn press(&mut self, buttons: Buttons) {
        self.hold(buttons, 2);
        self.wait(2);
    }

    /// Presses Select for as long as the first hint of a timed game needs.
    pub fn ask_for_hint(&mut self) {
        self.hold(Buttons::SELECT, 4);
    }

    /// Presses the D-pad.
    pub fn steer(&mut self, direction: Direction) {
        self.press(button(direction));
    }

    /// Plays until `event` comes. One that came before the call does not count.
    #[track_caller]
    pub fn wait_for(&mut self, event: Event) {
        let before = self.events.len();
        self.wait_until(|rig| rig.events[before..].contains(&event));
    }

    /// Plays until all that has been put is in the save memory.
    #[track_caller]
    pub fn wait_until_saved(&mut self) {
        self.wait_until(|rig| !rig.save().is_writing());
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..PATIENCE {
            if is_done(self) {
                return;
            }
            self.wait(1);
        }
        panic!("still waiting after {:?}", self.events);
    }

    /// The buttons of each frame since power-on.
    pub fn presses(&self) -> &[Buttons] {
        &self.presses
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    /// Waits until the picture has faded in and is all painted, and takes presses.
    pub fn settle(&mut self) {
        // The show of a result is the longest wait.
        for _ in 0..180 {
            if self.app.canvas().is_settled() && !self.app.context().is_waiting() {
                return;
            }
            self.wait(1);
        }
        panic!("the picture of {} never settles", self.screen);
    }

    /// The name of the screen, as the trace has it.
    pub fn screen(&self) -> &'static str {
        self.screen
    }

    pub fn save(&self) -> &Save {
        &self.app.context().save
    }

    /// The text on the screen once it has settled, with a space between lines.
    /// Titles read in capitals.
    pub fn text(&mut self) -> String {
        self.settle();
        self.app.canvas().interface.lines(None).join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&mut self, words: &str) {
        let text = self.text();
        assert!(
            text.contains(words),
            "no {words:?} on {}: {text}",
            self.screen
        );
    }

    /// The text that is highlighted as a menu's or a keyboard's choice.
    pub fn selected(&mut self) -> Vec<String> {
        self.settle();
        self.app.canvas().interface.lines(Some(Colour::OnAccent))
    }

    /// Moves down a menu to the row that starts with `name`. If it is not on a
    /// game's first screen, it is looked for in the options, and the other way round.
    #[track_caller]
    pub fn select(&mut self, name: &str) {
        self.settle();
        let lines = |colour| self.app.canvas().interface.lines(Some(colour));
        let rows = [Colour::Ink, Colour::OnAccent, Colour::Muted].map(lines);
        if !rows.iter().flatten().any(|row| row.starts_with(name)) {
            match self.screen {
                _ if self.app.context().is_asking() => {}
                "menu" => self.press(Buttons::SELECT),
                "options" => self.press(Buttons::B),
                _ => {}
            }
        }
        let is_across = self.screen == "menu" && !self.app.context().is_asking();
        let button = if is_across {
            Buttons::RIGHT
        } else {
            Buttons::DOWN
        };
        self.seek(button, name, Colour::OnAccent);
    }

    /// Chooses a row, or one of the first screen's buttons by its prompt.
    #[track_caller]
    pub fn choose(&mut self, name: &str) {
        for (prompt, button) in [("Options", Buttons::SELECT), ("How to play", Buttons::R)] {
            if self.screen == "menu" && name == prompt {
                self.assert_shows(prompt);
                return self.press(button);
            }
        }
        self.select(name);
        self.press(Buttons::A);
    }

    /// Steps the option `name` on until it reads `value`.
    #[track_caller]
    pub fn set(&mut self, name: &str, value: &str) {
        self.select(name);
        self.seek(Buttons::RIGHT, &format!("◀ {value} ▶"), Colour::OnAccent);
    }

    /// From the home screen to the menu of the game with this title.
    #[track_caller]
    pub fn open_game(&mut self, title: &str) {
        self.open(title, false);
    }

    /// From the home screen to the mode with this title.
    #[track_caller]
    pub fn open_mode(&mut self, title: &str) {
        self.open(title, true);
    }

    /// Types on the keyboard that is showing.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            // Along each row in turn, until the key is under the cursor.
            for step in 1.. {
                assert!(step < 400, "no key for {letter}");
                if self.selected().contains(&letter) {
                    break;
                }
                self.press([Buttons::RIGHT, Buttons::DOWN][usize::from(step % 13 == 0)]);
            }
            self.press(Buttons::A);
        }
    }

    /// From any menu, by the combination.
    #[track_caller]
    pub fn go_home(&mut self) {
        self.settle();
        self.press(HOME.into_iter().fold(Buttons::NONE, |all, it| all | it));
        assert_eq!(self.screen, "home");
    }

    #[track_caller]
    fn open(&mut self, title: &str, is_mode: bool) {
        let (selected, mut modes) = (self.selected(), crate::modes::Modes::INFOS.iter());
        if modes.any(|mode| selected == [mode.title]) != is_mode {
            self.press(Buttons::DOWN);
        }
        self.seek(Buttons::RIGHT, title, Colour::OnAccent);
        self.press(Buttons::A);
        self.wait_until(|rig| rig.screen != "home");
    }

    #[track_caller]
    fn seek(&mut self, button: Buttons, start: &str, colour: Colour) {
        for _ in 0..64 {
            self.settle();
            let lines = self.app.canvas().interface.lines(Some(colour));
            if lines.iter().any(|line| line.starts_with(start)) {
                return;
            }
            self.press(button);
        }
        let text = self.text();
        panic!("no {start:?} to select on {}: {text}", self.screen);
    }

    /// The picture as it is now.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        self.monitor.pixels().collect()
    }

    /// Lets the picture settle. If `QUADRILLE_SHOTS` names a folder, writes it there.
    pub fn shot(&mut self, name: &str) {
        self.settle();
        self.snap(name);
    }

    /// The same at once, for a picture in motion.
    pub fn snap(&self, name: &str) {
        if let Some(folder) = std::env::var_os("QUADRILLE_SHOTS") {
            fs::create_dir_all(&folder).unwrap();
            let file = File::create(Path::new(&folder).join(format!("{name}.png"))).unwrap();
            let mut encoder =
                png::Encoder::new(file, Monitor::WIDTH as u32, Monitor::HEIGHT as u32);
            encoder.set_color(png::ColorType::Rgb);
            encoder
                .write_header()
                .unwrap()
                .write_image_data(self.pixels().as_flattened())
                .unwrap();
        }
    }

    /// If `QUADRILLE_RENEW` is set, writes the presses since power-on as a key script.
    pub fn write_script(&self, name: &str) {
        /// The picture reaches the console's screen this long after the core makes it.
        const TAIL: [Buttons; 2] = [Buttons::NONE; 2];
        const NAMES: [&str; 10] = [
            "A", "B", "SELECT", "START", "RIGHT", "LEFT", "UP", "DOWN", "R", "L",
        ];
        if std::env::var_os("QUADRILLE_RENEW").is_none() {
            return;
        }
        let mut script = String::from("# Written by a bot: `./x scripts` renews it.\n");
        for run in [&self.presses[..], &TAIL].concat().chunk_by(|a, b| a == b) {
            let held = (0..NAMES.len()).filter(|bit| run[0].bits() >> bit & 1 != 0);
            let names: Vec<_> = held.map(|bit| NAMES[bit]).collect();
            writeln!(
                script,
                "{}",
                format!("{} {}", run.len(), names.join("+")).trim()
            )
            .unwrap();
        }
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/scripts");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(format!("{name}.keys")), script).unwrap();
    }
}
