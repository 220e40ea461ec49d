//! The core, with a screen and save memory.

use quadrille::save::STORAGE_SIZE;
use quadrille::{App, Buttons, FastPaths, Monitor, Platform, Site};

static SITE: Site = Site::new(option_env!("QUADRILLE_SITE"));

pub struct Console {
    pub app: Box<App>,
    pub save: Box<[u8; STORAGE_SIZE]>,
    pub has_new_text: bool,
    monitor: Box<Monitor>,
    picture: Vec<[u8; 4]>,
    has_new_picture: bool,
}

impl Console {
    /// Switches on. What `stored` lacks of a whole save is blank.
    pub fn new(stored: &[u8]) -> Self {
        let mut save = Box::new([0xFF; STORAGE_SIZE]);
        let length = stored.len().min(STORAGE_SIZE);
        save[..length].copy_from_slice(&stored[..length]);
        let mut app = Box::new(App::new(FastPaths::PORTABLE));
        app.set_platform(Platform {
            has_cable: false,
            can_sleep: false,
            site: &SITE,
            today: None,
        });
        app.power_on(&mut *save);
        Self {
            app,
            save,
            has_new_text: true,
            monitor: Box::default(),
            picture: vec![[0; 4]; Monitor::WIDTH * Monitor::HEIGHT],
            has_new_picture: true,
        }
    }

    /// Returns the frame's lines of the trace.
    pub fn play(&mut self, buttons: Buttons) -> String {
        let frame = self.app.update(buttons, &mut *self.save);
        self.monitor.show(frame);
        self.has_new_text |= !frame.interface().is_empty() || !frame.events().is_empty();
        self.has_new_picture |= frame.moves_layers()
            || !frame.interface().is_empty()
            || !frame.palettes().is_empty()
            || !frame.backdrop_rows().is_empty()
            || frame.backdrop().is_some();
        let lines = frame.events().iter().map(ToString::to_string);
        Vec::from_iter(lines).join("\n")
    }

    /// The picture, unless it is the same as last time.
    pub fn draw(&mut self) -> Option<&[u8]> {
        if !std::mem::take(&mut self.has_new_picture) {
            return None;
        }
        for (y, row) in self.picture.chunks_mut(Monitor::WIDTH).enumerate() {
            for (pixel, &[red, green, blue]) in row.iter_mut().zip(&self.monitor.line(y)) {
                *pixel = [red, green, blue, u8::MAX];
            }
        }
        Some(self.picture.as_flattened())
    }
}
