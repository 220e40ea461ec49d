//! The bar above the board: the mine counter, the face and the clock.

use crate::ui::{Colour, Interface, Rect, Scene, Style, WIDTH, art};
use quadrille_rules::mines::{Board, State, Time};

const COUNTER: Rect = Rect::new(2, 1, 60, 13);
const GAUGE: Rect = Rect::new(133, 9, 22, 3);
const CLOCK_RIGHT: i32 = WIDTH - 13;

/// The clock changes colour and chirps this many seconds before the best time.
pub(super) const CHIRP_SECONDS: u32 = 3;

/// `is_tense` is for a button held down, or a deal under way.
pub(super) fn stage(scene: &mut Scene, board: &Board, is_tense: bool) {
    let face = match board.state() {
        State::Lost => 2,
        State::Won => 3,
        _ => is_tense.into(),
    };
    scene.front_sprite(art::FACE.frame(face), WIDTH / 2 - 8, 0);
}

/// `remark` is a word beside the counter. `best` is the time to beat, if it can be, with its name.
pub(super) fn draw(
    ui: &mut Interface,
    board: &Board,
    remark: &str,
    time: Time,
    best: Option<(&str, Time)>,
) {
    ui.status_bar();
    ui.rounded(COUNTER, Colour::Paper);
    ui.text(COUNTER.x + 3, 4, Style::TEXT.colour(Colour::Bad), "⚑");
    ui.text(
        COUNTER.right() - 3,
        2,
        Style::TITLE.right(),
        board.mine_counter(),
    );
    if !remark.is_empty() {
        ui.text(
            COUNTER.right() + 4,
            4,
            Style::TEXT.colour(Colour::OnBar),
            remark,
        );
    }
    draw_clock(ui, time, best);
}

fn draw_clock(ui: &mut Interface, time: Time, best: Option<(&str, Time)>) {
    let (name, best) = best.unzip();
    let width = if time.seconds() < 3600 { 68 } else { 82 };
    let plate = Rect {
        x: CLOCK_RIGHT - width,
        width,
        ..COUNTER
    };
    let left = best.and_then(|best| best.0.checked_sub(time.0)).map(Time);
    let is_close = left.is_some_and(|left| left.seconds() < CHIRP_SECONDS);
    let (ground, ink) = if is_close {
        (Colour::Accent, Colour::OnAccent)
    } else {
        (Colour::Paper, Colour::Ink)
    };
    ui.rounded(plate, ground);
    // A gauge beside the clock drains as the best time nears.
    if let Some((left, best)) = left.zip(best).filter(|_| plate.x > GAUGE.right()) {
        let width = (left.0 * GAUGE.width as u32).div_ceil(best.0.max(1)) as i32;
        let style = Style::TINY.colour(Colour::OnBar).centred();
        ui.text(GAUGE.centre_x(), 2, style, name.unwrap_or_default());
        ui.fill(GAUGE.inset(-1, -1), Colour::Edge);
        ui.fill(Rect { width, ..GAUGE }, Colour::White);
    }
    ui.text(plate.x + 3, 4, Style::TEXT.colour(ink), "◷");
    let tenths = plate.right() - 11;
    ui.text(
        tenths - 1,
        2,
        Style::TITLE.colour(ink).right(),
        time.whole_seconds(),
    );
    ui.text(
        tenths,
        5,
        Style::TEXT.colour(ink),
        TENTHS[time.tenths() as usize],
    );
}

/// Formatting a number is slow, and this one changes ten times a second.
const TENTHS: [&str; 10] = [".0", ".1", ".2", ".3", ".4", ".5", ".6", ".7", ".8", ".9"];
