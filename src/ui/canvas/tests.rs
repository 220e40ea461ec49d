use super::*;
use crate::cost;
use crate::ui::{Band, Colour, Monitor, Rect, Style, art};

/// A board, and perhaps a window with a sprite in it that takes several frames to paint.
#[derive(Default)]
struct Page {
    window: Option<u32>,
    dims: bool,
    has_new_tiles: bool,
    hurries: bool,
}

impl Subject for Page {
    fn stage(&mut self, scene: &mut Scene) {
        scene.backdrop(art::BACKDROP_MINES, 0, 0);
        if core::mem::take(&mut self.has_new_tiles) {
            (0..540).for_each(|at| scene.tiles(at % 30, at / 30, art::CURSOR_CORNER));
        }
        if self.hurries {
            scene.hurry_tiles();
        }
        if let Some(number) = self.window {
            scene.hide_board();
            if self.dims {
                scene.dim();
            }
            scene.front_sprite(art::SAVE_MARK, number as i32, 0);
        }
    }

    fn draw(&mut self, ui: &mut Interface) {
        let Some(number) = self.window else { return };
        // Each number has a window of its own, so all of the screen changes with it.
        ui.window(Rect::new(number as i32, 0, 200, 160));
        for line in 0..14 {
            let text = format_args!("Line {line} of the window numbered {number}");
            ui.text(45, 3 + line * 11, Style::TEXT.colour(Colour::Ink), text);
        }
    }
}

struct Bench {
    page: Page,
    canvas: Canvas,
    frame: Frame,
    monitor: Monitor,
}

impl Bench {
    fn new() -> Box<Self> {
        let mut bench = Box::new(Self {
            page: Page::default(),
            canvas: Canvas::new(),
            frame: Frame::new(),
            monitor: Monitor::default(),
        });
        while !bench.canvas.is_settled() {
            bench.step(0);
        }
        bench
    }

    /// Draws a frame of which jobs have `spent` some. Returns all that it was charged.
    fn step(&mut self, spent: i32) -> i32 {
        let mut budget = self.frame.begin();
        budget.spend(spent / cost::PUT_BYTE.cycles * cost::PUT_BYTE);
        let look = Look {
            theme: Theme::Light,
            is_calm: false,
            mapping: Mapping::DEFAULT,
        };
        let (page, paint) = (&mut self.page, |band: &mut Band| band.paint());
        (self.canvas).draw(
            page,
            &mut Effects::new(),
            look,
            &mut budget,
            paint,
            &mut self.frame,
        );
        self.monitor.show(&self.frame);
        budget.spent()
    }

    fn open(&mut self, window: Option<u32>) {
        self.page.window = window;
        self.canvas.request_redraw();
    }

    /// The number of the window that the monitor shows. Panics unless it is
    /// whole, and has its own sprite and a hidden board with it.
    fn shown(&self) -> Option<u32> {
        let window = self.frame.sprites().next().map(|sprite| sprite.x as u32);
        assert_eq!(self.frame.view().shows_board, window.is_none());
        let mut ui = Interface::new();
        let draw = |ui: &mut Interface| {
            Page {
                window,
                ..Page::default()
            }
            .draw(ui)
        };
        ui.redraw(Mapping::DEFAULT, &mut Budget::new(), i32::MAX, draw);
        assert!(self.monitor.interface() == ui.tiles(), "not {window:?}");
        window
    }
}

#[test]
fn a_window_comes_and_goes_on_one_frame_with_its_sprites() {
    let mut bench = Bench::new();
    for window in [Some(8), Some(16), None] {
        bench.open(window);
        let frames = (1..20).find(|_| {
            bench.step(0);
            bench.shown() == window
        });
        assert!(frames > Some(1) || window.is_none() && frames.is_some());
    }
}

#[test]
fn a_screen_that_changes_on_every_frame_keeps_being_shown_and_is_never_late() {
    for (spent, has_presses) in [(0, false), (0, true), (120_000, false), (120_000, true)] {
        let mut bench = Bench::new();
        let mut seen = vec![None];
        for frame in 0..400 {
            bench.open(Some(frame % 37));
            if has_presses {
                bench.canvas.hurry();
            }
            // The next frame starts by showing what this one handed over, so jobs get less.
            let spent = if bench.frame.interface().is_empty() && !bench.canvas.is_starved() {
                spent
            } else {
                0
            };
            assert!(bench.step(spent) <= 280_896);
            seen.push(bench.shown());
        }
        seen.dedup();
        assert!(seen.len() > 4, "{spent}, {has_presses}: {seen:?}");
    }
}

#[test]
fn a_press_whose_window_is_not_ready_darkens_the_scene_at_once() {
    for (dims, darkness) in [(true, 7), (false, NOD)] {
        let mut bench = Bench::new();
        bench.page.dims = dims;
        bench.open(Some(8));
        bench.canvas.hurry();
        bench.step(60_000);
        assert_eq!(
            (bench.shown(), bench.frame.view().darkness),
            (None, darkness)
        );
    }
}

#[test]
fn hurried_tiles_are_shown_sooner_and_are_never_late() {
    let [usual, hurried] = [false, true].map(|hurries| {
        let mut bench = Bench::new();
        (bench.page.has_new_tiles, bench.page.hurries) = (true, hurries);
        let frames = (1..50).find(|_| {
            assert!(bench.step(0) <= 280_896);
            bench.canvas.is_settled()
        });
        frames.unwrap()
    });
    assert!(4 * hurried <= 3 * usual, "{hurried} and {usual} frames");
}
