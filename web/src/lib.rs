//! The core as a WebAssembly module. `page/core.ts` is the other side of each function.
//!
//! Only numbers pass as arguments. Text and files go through [`exchange`].

mod console;
mod exchange;
mod mixer;
mod save_file;
mod speaker;

use std::cell::RefCell;

use percent_encoding::percent_decode;
use quadrille::{Buttons, CodeOnScreen, Refusal};
use quadrille_rules::Day;
use quadrille_savefile::{LIMIT_MIB, Side};

use console::Console;
use save_file::Reading;

thread_local! {
    static CONSOLE: RefCell<Console> = RefCell::new(Console::new(&[]));
}

/// Starts afresh on the save in the request, or on a blank one if that is empty.
#[unsafe(no_mangle)]
extern "C" fn power_on() {
    std::panic::set_hook(Box::new(|panic| exchange::reply(panic.to_string())));
    CONSOLE.set(Console::new(&exchange::request()));
}

/// Plays a frame, and replies with its lines of the trace.
#[unsafe(no_mangle)]
extern "C" fn play_frame(buttons: u16) {
    exchange::reply(CONSOLE.with_borrow_mut(|console| console.play(Buttons::from_bits(buttons))));
}

/// The picture as red, green, blue and alpha bytes, or null if it is as it was.
#[unsafe(no_mangle)]
extern "C" fn draw() -> *const u8 {
    CONSOLE.with_borrow_mut(|console| console.draw().map_or(std::ptr::null(), <[u8]>::as_ptr))
}

/// Replies with the last frame's [message](speaker::message) to the speaker.
#[unsafe(no_mangle)]
extern "C" fn read_sound() {
    exchange::reply(CONSOLE.with_borrow(|console| speaker::message(console.app.frame().sound())));
}

#[unsafe(no_mangle)]
extern "C" fn pause() {
    CONSOLE.with_borrow_mut(|console| console.app.pause());
}

#[unsafe(no_mangle)]
extern "C" fn is_saving() -> bool {
    CONSOLE.with_borrow(|console| console.app.is_saving())
}

/// Replies with the bytes of the cartridge's SRAM.
#[unsafe(no_mangle)]
extern "C" fn read_save() {
    CONSOLE.with_borrow(|console| exchange::reply(&console.save[..]));
}

#[unsafe(no_mangle)]
extern "C" fn set_storage_refused(is_refused: bool) {
    CONSOLE.with_borrow_mut(|console| console.app.set_storage_refused(is_refused));
}

/// The month and the day count from 1. A date outside the calendar counts as no clock.
#[unsafe(no_mangle)]
extern "C" fn set_today(year: i32, month: u32, day: u32) {
    let today = Day::of_date(year, month, day).ok();
    CONSOLE.with_borrow_mut(|console| console.app.set_today(today));
}

/// Returns whether the interface has changed since this was last asked.
#[unsafe(no_mangle)]
extern "C" fn take_new_text() -> bool {
    CONSOLE.with_borrow_mut(|console| std::mem::take(&mut console.has_new_text))
}

/// Replies with the text on the screen, or only with what is highlighted.
#[unsafe(no_mangle)]
extern "C" fn read_text(only_highlighted: bool) {
    fn join(lines: impl Iterator<Item = impl Iterator<Item = char>>) -> String {
        Vec::from_iter(lines.map(String::from_iter)).join("\n")
    }
    exchange::reply(CONSOLE.with_borrow(|console| match only_highlighted {
        true => join(console.app.highlighted()),
        false => join(console.app.text()),
    }));
}

/// Replies with what the screen's code stands for, if it has one. If it shows
/// that code, and does not ask for it, a second line has the end of its link.
/// Any more lines are a result to share.
#[unsafe(no_mangle)]
extern "C" fn read_code() {
    let code = CONSOLE.with_borrow_mut(|console| console.app.code_on_screen());
    exchange::reply(match code {
        Some(CodeOnScreen::Shown(kind, code)) => format!("{}\n#{}={code}", kind.noun, kind.key),
        Some(CodeOnScreen::Result(kind, code, lines)) => {
            format!("{}\n#{}={code}\n{lines}", kind.noun, kind.key)
        }
        Some(CodeOnScreen::Asked(kind)) => kind.noun.into(),
        None => String::new(),
    });
}

/// Opens the link in the request, and replies with the cause if it cannot.
#[unsafe(no_mangle)]
extern "C" fn open_link() {
    take_text(quadrille::App::open_link);
}

/// Enters the code or the link in the request, and replies likewise.
#[unsafe(no_mangle)]
extern "C" fn enter_code() {
    take_text(quadrille::App::enter_code);
}

fn take_text(take: fn(&mut quadrille::App, &str) -> Result<(), Refusal>) {
    let request = exchange::request();
    let text = percent_decode(&request).decode_utf8_lossy();
    let outcome = CONSOLE.with_borrow_mut(|console| take(&mut console.app, &text));
    exchange::reply(outcome.err().unwrap_or_default().as_str());
}

#[unsafe(no_mangle)]
extern "C" fn largest_save_file() -> usize {
    (LIMIT_MIB << 20) as usize
}

/// Reads the `.sav` file in the request. `side` is 1 for its SRAM save or 2 for its flash save.
///
/// Returns 0, and replies with the bytes for SRAM followed by any warnings; or 1
/// if it needs a `side`, or 2 if it is refused, and replies with the cause.
#[unsafe(no_mangle)]
extern "C" fn read_save_file(side: usize) -> u32 {
    let side = [None, Some(Side::Sram), Some(Side::Flash)][side];
    let (status, reply) = match save_file::read(&exchange::request(), side) {
        Reading::Save(bytes, warnings) => (0, [bytes, warnings.join("\n").into()].concat()),
        Reading::TwoSaves(cause) => (1, cause.into()),
        Reading::Refused(cause) => (2, cause.into()),
    };
    exchange::reply(reply);
    status
}
