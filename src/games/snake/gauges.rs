//! Each snake's length and belly, in the status bar of a match or a duel.

use crate::ui::art::SNAKE_BELLY;
use crate::ui::{Colour, Interface, Palette, Rect, Scene, Style};
use quadrille_rules::snake::{Game, MAX_SNAKES};

/// The room for one snake. Four fill the bar.
pub(super) const WIDTH: i32 = 56;

/// What the interface shows of a seat: its length, and whether it is starving.
pub(super) type Readings = [Option<(u16, bool)>; MAX_SNAKES];

pub(super) fn readings(game: &Game) -> Readings {
    let mut readings = [None; _];
    for (seat, snake) in game.snakes() {
        readings[seat] = Some((snake.length, game.belly(seat).is_starving()));
    }
    readings
}

/// Where a seat's belly is shown.
pub(super) fn track(seat: usize) -> Rect {
    Rect::new(22 + seat as i32 * WIDTH, 7, 32, 7)
}

/// A belly is a sprite: it changes too often for the interface, and is in its snake's colours.
pub(super) fn stage(game: &Game, palettes: &[Palette; MAX_SNAKES], scene: &mut Scene) {
    for (seat, _) in game.snakes() {
        let (belly, Rect { x, y, .. }) = (game.belly(seat), track(seat));
        let level = usize::from(belly.left) * SNAKE_BELLY.frames() / usize::from(belly.full);
        scene.front_sprite(SNAKE_BELLY.frame(level).in_palette(palettes[seat]), x, y);
    }
}

/// The length of a snake that is longer than all others stands out.
pub(super) fn draw(game: &Game, names: impl Iterator<Item = &'static str>, ui: &mut Interface) {
    let readings = readings(game);
    for ((seat, name), reading) in names.enumerate().zip(readings) {
        let track = track(seat);
        ui.text(track.x + 1, 1, Style::TINY.colour(Colour::OnBar), name);
        let Some((length, is_starving)) = reading else {
            ui.text(track.x + 1, 8, Style::TINY.colour(Colour::OnBar), "out");
            continue;
        };
        let as_long = readings.iter().flatten().filter(|it| it.0 >= length);
        let mut ink = Colour::OnBar;
        if as_long.count() == 1 {
            ui.rounded(Rect::new(track.x - 21, 1, 20, 13), Colour::OnBar);
            ink = Colour::Bar;
        }
        ui.text(
            track.x - 11,
            2,
            Style::TITLE.colour(ink).centred(),
            length.min(99),
        );
        ui.fill(
            track,
            if is_starving {
                Colour::Bad
            } else {
                Colour::White
            },
        );
    }
}
