//! The GBA's picture, worked out in software for tests and the desktop tool.

use super::frame::{Colours, Frame, MOST_FRONT_SPRITES, MOST_SPRITES, Sprite, Tile, View, tiles};
use super::geometry::{HEIGHT, WIDTH};

/// A screen that follows [`Frame`]s as the console's does.
pub struct Monitor {
    interface: [Tile; 600],
    /// The tile and the palette bank of each entry of the map.
    board: [[(u16, u8); 32]; 32],
    backdrop: &'static [u16],
    palettes: [Colours; 16],
    sprites: heapless::Vec<Sprite, { MOST_SPRITES + MOST_FRONT_SPRITES }>,
    view: View,
}

impl Default for Monitor {
    fn default() -> Self {
        Self {
            interface: [[0; 8]; 600],
            board: [[(0, 0); 32]; 32],
            backdrop: &[0; 16],
            palettes: [[0; 16]; 16],
            sprites: heapless::Vec::new(),
            view: View::BLACK,
        }
    }
}

/// The colour of a tile's pixel, unless it is transparent.
fn colour(tile: &Tile, x: usize, y: usize, colours: &Colours) -> Option<u16> {
    let index = tile[y % 8] >> (x % 8 * 4) & 0xf;
    (index != 0).then(|| colours[index as usize])
}

fn sprite_colour(sprite: &Sprite, x: usize, y: usize) -> Option<u16> {
    let columns = usize::from(sprite.columns);
    let within = |at: usize, start: i16, size: usize, flipped: bool| {
        let offset = at
            .checked_add_signed(-isize::from(start))
            .filter(|&at| at < size)?;
        Some(if flipped { size - 1 - offset } else { offset })
    };
    let x = within(x, sprite.x, columns * 8, sprite.mirrored)?;
    let y = within(
        y,
        sprite.y,
        sprite.tiles.len() / columns * 8,
        sprite.upside_down,
    )?;
    let tile = sprite.tiles[y / 8 * columns + x / 8];
    colour(&tiles()[usize::from(tile)], x, y, sprite.colours)
}

impl Monitor {
    /// The picture's width in pixels.
    pub const WIDTH: usize = WIDTH as usize;
    /// The picture's height in pixels.
    pub const HEIGHT: usize = HEIGHT as usize;

    /// Takes in a frame's changes. It must be given every frame, in order.
    pub fn show(&mut self, frame: &Frame) {
        for tile in frame.interface() {
            self.interface[tile.index] = tile.pixels;
        }
        for entry in frame.board() {
            self.board[usize::from(entry.row)][usize::from(entry.column)] =
                (entry.tile, entry.bank);
        }
        for &(bank, colours) in frame.palettes() {
            self.palettes[usize::from(bank)] = *colours;
        }
        self.backdrop = frame.backdrop().unwrap_or(self.backdrop);
        self.sprites = frame.sprites().copied().collect();
        self.view = frame.view();
    }

    /// The picture as red, green and blue bytes, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = [u8; 3]> {
        (0..Self::HEIGHT).flat_map(move |y| (0..Self::WIDTH).map(move |x| self.pixel(x, y)))
    }

    /// The tiles of the interface, row by row.
    #[cfg(test)]
    pub(crate) fn interface(&self) -> &[Tile] {
        &self.interface
    }

    fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        let sprite = |in_front| {
            let mut layer = self
                .sprites
                .iter()
                .filter(|sprite| sprite.in_front == in_front);
            layer.find_map(|sprite| sprite_colour(sprite, x, y))
        };
        let front = sprite(true);
        let interface_colours = &self.palettes[usize::from(Frame::INTERFACE_BANK)];
        let interface = colour(&self.interface[y / 8 * 30 + x / 8], x, y, interface_colours);
        let top = (front.or(interface))
            .or_else(|| sprite(false))
            .or_else(|| self.board_colour(x, y))
            .or_else(|| self.backdrop_colour(x, y))
            .unwrap_or(interface_colours[0]);
        let is_spared = front.is_none() && interface.is_some() && !self.view.darkens_interface;
        let brightness = if is_spared {
            16
        } else {
            16 - u16::from(self.view.darkness)
        };
        [0, 5, 10].map(|shift| {
            let level = top >> shift & 31;
            ((level << 3 | level >> 2) * brightness / 16) as u8
        })
    }

    fn board_colour(&self, x: usize, y: usize) -> Option<u16> {
        let (x, y) = scrolled(x, y, self.view.board_scroll);
        let (tile, bank) = self.board[y / 8][x / 8];
        colour(
            &tiles()[usize::from(tile)],
            x,
            y,
            &self.palettes[usize::from(bank)],
        )
        .filter(|_| self.view.shows_board)
    }

    fn backdrop_colour(&self, x: usize, y: usize) -> Option<u16> {
        let (x, y) = scrolled(x, y, self.view.backdrop_scroll);
        let tile = self.backdrop[y / 8 % 4 * 4 + x / 8 % 4];
        let colours = &self.palettes[usize::from(Frame::BACKDROP_BANK)];
        colour(&tiles()[usize::from(tile)], x, y, colours)
    }
}

/// The pixel of a wrapping 256x256 layer that is at `x`, `y` on the screen.
fn scrolled(x: usize, y: usize, scroll: (i32, i32)) -> (usize, usize) {
    let wrap = |at: usize, by: i32| (at as i32 + by).rem_euclid(256) as usize;
    (wrap(x, scroll.0), wrap(y, scroll.1))
}
