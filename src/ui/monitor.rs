//! The GBA's picture, worked out in software for the web page, tests and the desktop tool.

use super::frame::{
    BackdropRow, Colours, Frame, MOST_FRONT_SPRITES, MOST_SPRITES, Sprite, Tile, View, tiles,
};
use super::geometry::{HEIGHT, WIDTH};

/// A screen that follows [`Frame`]s as the console's does.
pub struct Monitor {
    interface: [Tile; 600],
    /// The tile and the palette bank of each entry of the map.
    board: [[(u16, u8); 32]; 32],
    backdrop: &'static [u16],
    /// The rows of its map that are rearranged.
    backdrop_rows: [Option<[u8; 32]>; BackdropRow::ROWS],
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
            backdrop_rows: [None; _],
            palettes: [[0; 16]; 16],
            sprites: heapless::Vec::new(),
            view: View::BLACK,
        }
    }
}

/// The colours of one line of the screen, with a tile's width to spare at each end.
struct Line([u16; Monitor::WIDTH + 16]);

/// The console's colours leave this bit free. It marks a pixel that is not darkened.
const UNDARKENED: u16 = 1 << 15;

impl Line {
    /// Paints a row of a tile, with its left edge at `x`, over what is there.
    fn paint(&mut self, x: i32, row: u32, colours: &Colours, mark: u16) {
        let place = usize::try_from(x + 8).ok().filter(|_| row != 0);
        let Some(pixels) = place.and_then(|at| self.0.get_mut(at..at + 8)) else {
            return;
        };
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let index = row >> (column * 4) & 0xf;
            if index != 0 {
                *pixel = colours[index as usize] | mark;
            }
        }
    }

    /// Paints line `y` of a wrapping 256x256 layer, given the tile, its flips and its colours at each column and row.
    fn paint_layer<'a>(
        &mut self,
        y: usize,
        scroll: (i32, i32),
        entry: impl Fn(usize, usize) -> (u16, [bool; 2], &'a Colours),
    ) {
        let (left, y) = (scroll.0 & 255, (y as i32 + scroll.1) as usize % 256);
        for step in 0..=WIDTH / 8 {
            let (tile, [is_mirrored, is_upside_down], colours) =
                entry((left / 8 + step) as usize % 32, y / 8);
            let row = tiles()[usize::from(tile)][if is_upside_down { 7 - y % 8 } else { y % 8 }];
            let row = if is_mirrored { mirrored(row) } else { row };
            self.paint(step * 8 - left % 8, row, colours, 0);
        }
    }

    fn paint_sprite(&mut self, y: usize, sprite: &Sprite) {
        let columns = usize::from(sprite.columns);
        let height = sprite.tiles.len() / columns * 8;
        let y = y.checked_add_signed(-isize::from(sprite.y));
        let Some(y) = y.filter(|&y| y < height) else {
            return;
        };
        let y = if sprite.upside_down {
            height - 1 - y
        } else {
            y
        };
        for (column, &tile) in sprite.tiles[y / 8 * columns..][..columns]
            .iter()
            .enumerate()
        {
            let row = tiles()[usize::from(tile)][y % 8];
            let (column, row) = match sprite.mirrored {
                true => (columns - 1 - column, mirrored(row)),
                false => (column, row),
            };
            self.paint(
                i32::from(sprite.x) + column as i32 * 8,
                row,
                sprite.colours,
                0,
            );
        }
    }
}

fn mirrored(row: u32) -> u32 {
    let bytes = row.swap_bytes();
    bytes >> 4 & 0x0f0f_0f0f | bytes << 4 & 0xf0f0_f0f0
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
        if frame.restores_backdrop() {
            self.backdrop_rows = [None; _];
        }
        for row in frame.backdrop_rows() {
            self.backdrop_rows[usize::from(row.row)] = Some(row.entries);
        }
        self.sprites = frame.sprites().copied().collect();
        self.view = frame.view();
    }

    /// The picture as red, green and blue bytes, row by row.
    pub fn pixels(&self) -> impl Iterator<Item = [u8; 3]> {
        (0..Self::HEIGHT).flat_map(|y| self.line(y))
    }

    /// The tiles of the interface, row by row.
    #[cfg(test)]
    pub(crate) fn interface(&self) -> &[Tile] {
        &self.interface
    }

    /// One row of the picture, counted from the top.
    pub fn line(&self, y: usize) -> [[u8; 3]; Self::WIDTH] {
        let Line(colours) = self.paint_line(y);
        let levels = [16 - u16::from(self.view.darkness), 16].map(|brightness| {
            let widen = |level: usize| (level << 3 | level >> 2) as u16;
            core::array::from_fn::<_, 32, _>(|level| (widen(level) * brightness / 16) as u8)
        });
        let mut line = [[0; 3]; Self::WIDTH];
        for (pixel, &colour) in line.iter_mut().zip(&colours[8..]) {
            let levels = &levels[usize::from(colour >= UNDARKENED)];
            let level = |shift: u16| levels[usize::from(colour >> shift & 31)];
            *pixel = [level(0), level(5), level(10)];
        }
        line
    }

    /// The layers, from back to front.
    fn paint_line(&self, y: usize) -> Line {
        let bank = |bank: u8| &self.palettes[usize::from(bank)];
        let paint_sprites = |line: &mut Line, in_front| {
            let sprites = self.sprites.iter().rev();
            (sprites.filter(|sprite| sprite.in_front == in_front))
                .for_each(|sprite| line.paint_sprite(y, sprite));
        };
        let mut line = Line([bank(Frame::INTERFACE_BANK)[0]; _]);
        line.paint_layer(y, self.view.backdrop_scroll, |column, row| {
            let repeated = (row % 4 * 4 + column % 4) as u8;
            let entry = match self.backdrop_rows.get(row) {
                Some(entries) => entries.map_or(repeated, |it| it[column]),
                // The console's map ends here. While it repeats, the view is kept within it.
                None if self.backdrop_rows[0].is_some() => return (0, [false; 2], bank(0)),
                None => repeated,
            };
            let flips = [entry & 16 != 0, entry & 32 != 0];
            (
                self.backdrop[usize::from(entry % 16)],
                flips,
                bank(Frame::BACKDROP_BANK),
            )
        });
        if self.view.shows_board {
            line.paint_layer(y, self.view.board_scroll, |column, row| {
                let (tile, colours) = self.board[row][column];
                (tile, [false; 2], bank(colours))
            });
        }
        paint_sprites(&mut line, false);
        let mark = u16::from(!self.view.darkens_interface) * UNDARKENED;
        for (x, tile) in (0..).step_by(8).zip(&self.interface[y / 8 * 30..][..30]) {
            line.paint(x, tile[y % 8], bank(Frame::INTERFACE_BANK), mark);
        }
        paint_sprites(&mut line, true);
        line
    }
}
