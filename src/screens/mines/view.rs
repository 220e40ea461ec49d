//! A board on the screen: its camera, its cursor, and the ripple that reveals it.

use crate::cost;
use crate::screens::Context;
use crate::ui::{BOTTOM_BAR, Cue, Glide, Grid, HEIGHT, Scene, TOP_BAR, WIDTH, art};
use quadrille_rules::mines::{Board, Cell, Cells, Effect, Face, Size};

/// The camera's top speed, in pixels a frame. Any faster, and tiles would come
/// into view before there is time to draw them.
const SCROLL_SPEED: i32 = 12;
/// The pixels that the camera keeps in view beyond the cursor.
const LOOK_AHEAD: i32 = 32;
/// About as many as can be uploaded, and enough to scroll diagonally.
const TILES_A_FRAME: i32 = 80;
/// A ripple this wide has covered any board.
const WIDEST_RIPPLE: u8 = 33;
/// The frames for which a blast is left alone before the other mines show.
const BLAST_FRAMES: u8 = 16;

/// The frames of `MINES_8` and `MINES_16` after the numbers.
pub(super) mod frame {
    pub const COVERED: usize = 9;
    pub const FLAG: usize = 10;
    pub const QUESTION: usize = 11;
    pub const MINE: usize = 12;
    pub const EXPLODED: usize = 13;
    pub const WRONG_FLAG: usize = 14;
    pub const OPENING: usize = 15;
}

/// The frames of `MARK_8` and `MARK_16`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Safe,
    Danger,
    Evidence,
}

pub(super) struct View {
    pub cursor: Cell,
    is_zoomed: bool,
    grid: Grid,
    glide: Glide,
    /// Where the board's corner is on the screen, once it has been placed.
    corner: Option<(i32, i32)>,
    /// The revealed cells that the ripple has passed. The rest still look covered.
    passed: Cells,
    ripple_centre: Cell,
    ripple_radius: u8,
    ripple_delay: u8,
}

impl View {
    pub const fn new() -> Self {
        Self {
            cursor: Cell::new(0, 0),
            is_zoomed: false,
            grid: Grid::paced(TILES_A_FRAME),
            glide: Glide::new(),
            corner: None,
            passed: Cells::NONE,
            ripple_centre: Cell::new(0, 0),
            ripple_radius: WIDEST_RIPPLE,
            ripple_delay: 0,
        }
    }

    /// Shows another board, in large cells if they fit.
    pub fn open(&mut self, board: &Board, cursor: Cell) {
        let (width, height) = sides(board.size(), 16);
        self.is_zoomed = width <= WIDTH && height <= HEIGHT - TOP_BAR.height;
        self.cursor = cursor;
        self.redraw(board);
    }

    /// Catches up with a board that has changed in any way.
    pub fn redraw(&mut self, board: &Board) {
        self.passed = Cells::from_rows(board.size(), |y| board.revealed(y));
        self.ripple_radius = WIDEST_RIPPLE;
        self.grid.mark_all();
    }

    pub fn toggle_zoom(&mut self, cx: &mut Context) {
        self.is_zoomed = !self.is_zoomed;
        cx.play(Cue::Adjust);
        cx.refresh();
    }

    fn cell_size(&self) -> i32 {
        if self.is_zoomed { 16 } else { 8 }
    }

    /// Whether the whole board fits above the bar of prompts.
    pub fn leaves_room_below(&self, size: Size) -> bool {
        sides(size, self.cell_size()).1 <= BOTTOM_BAR.y - TOP_BAR.height
    }

    /// The pixels that are free on each side of the board.
    pub fn side_margin(&self, size: Size) -> i32 {
        (WIDTH - sides(size, self.cell_size()).0) / 2
    }

    /// Whether the picture has yet to catch up with the board.
    pub fn is_busy(&self) -> bool {
        self.is_rippling() || self.grid.is_behind()
    }

    fn is_rippling(&self) -> bool {
        self.ripple_radius < WIDEST_RIPPLE
    }

    /// Moves the ripple on a frame.
    pub fn update(&mut self, board: &Board) {
        if self.ripple_delay > 0 {
            self.ripple_delay -= 1;
        } else if self.is_rippling() && !self.grid.is_behind() {
            self.widen_ripple(board);
        }
    }

    /// Ends the ripple at once. Call it before the board changes.
    pub fn finish_ripple(&mut self, board: &Board) {
        if self.is_rippling() {
            self.ripple_radius = WIDEST_RIPPLE - 1;
            self.widen_ripple(board);
        }
    }

    /// Shows and sounds what an action on `cell` has just done.
    pub fn react(&mut self, board: &Board, cell: Cell, effect: Effect, cx: &mut Context) {
        cx.budget.spend(cost::SHOW_MINES_MOVE);
        for y in cell.row().saturating_sub(1)..=cell.row() + 1 {
            self.grid.mark_row(y as i32, cell.columns_within(1));
        }
        if !matches!(effect, Effect::Flagged | Effect::Unflagged) {
            (self.ripple_centre, self.ripple_radius) = (cell, 0);
            self.widen_ripple(board);
        }
        cx.play(match effect {
            Effect::Opened => Cue::Open,
            Effect::Flooded => Cue::Flood,
            Effect::Chorded => Cue::Chord,
            Effect::Flagged => Cue::Flag,
            Effect::Unflagged => Cue::Unflag,
            Effect::Exploded => Cue::Explosion,
        });
        if effect == Effect::Exploded {
            for mine in board.layout().mines().around(cell) {
                if board.face(mine) == Face::Exploded {
                    let ((x, y), half) = (self.place(mine), self.cell_size() / 2);
                    cx.effects.burst(art::EXPLOSION, x + half, y + half, 5);
                    self.passed.insert(mine);
                }
            }
            cx.effects.shake(16);
            self.ripple_delay = BLAST_FRAMES;
        }
    }

    /// Reveals the cells within the radius, and half opens the ring outside it.
    fn widen_ripple(&mut self, board: &Board) {
        self.ripple_radius += 1;
        let (centre, radius) = (self.ripple_centre, self.ripple_radius);
        let (inside, with_ring) = (
            centre.columns_within(radius - 1),
            centre.columns_within(radius),
        );
        let mut left = 0;
        for y in 0..board.size().rows() {
            let waiting = board.revealed(y) & !self.passed.row(y);
            let distance = centre.y.abs_diff(y as u8);
            if distance <= radius && waiting & with_ring != 0 {
                self.grid.mark_row(y as i32, waiting & with_ring);
            }
            let passed = if distance < radius {
                waiting & inside
            } else {
                0
            };
            *self.passed.row_mut(y) |= passed;
            left |= waiting & !passed;
        }
        if left == 0 {
            self.ripple_radius = WIDEST_RIPPLE;
        }
        // Large cells, and the mines at the end, are worth a longer look.
        self.ripple_delay = u8::from(self.is_zoomed) + u8::from(board.is_over());
    }

    /// Sets out the board between the status bar and `bottom`.
    pub fn stage(&mut self, scene: &mut Scene, board: &Board, bottom: i32) {
        if scene.is_fresh() {
            (self.corner, self.glide) = (None, Glide::new());
        }
        let corner = self.move_camera(board.size(), bottom);
        scene.backdrop(art::BACKDROP_MINES, 0, 0);

        let (size, cell_size) = (board.size(), self.cell_size());
        let tiles = if self.is_zoomed {
            art::MINES_16
        } else {
            art::MINES_8
        };
        let (passed, centre, radius) = (&self.passed, self.ripple_centre, self.ripple_radius);
        self.grid.stage(scene, corner, cell_size, |x, y| {
            if x as u32 >= size.width().into() || y as u32 >= size.height().into() {
                return None;
            }
            let cell = Cell::new(x as u8, y as u8);
            Some(tiles.frame(if passed.contains(cell) {
                frame_of(board.face(cell))
            } else if board.open_cells().contains(cell) && cell.distance(centre) == radius {
                frame::OPENING
            } else {
                frame_of(board.cover(cell))
            }))
        });
    }

    fn move_camera(&mut self, size: Size, bottom: i32) -> (i32, i32) {
        let (cell_size, (width, height)) = (self.cell_size(), sides(size, self.cell_size()));
        let follow = |now: Option<i32>, cursor: u8, length: i32, start: i32, end: i32| {
            let cursor = i32::from(cursor) * cell_size;
            let target = if length <= end - start {
                (start + end - length) / 2
            } else {
                let wanted = now.unwrap_or((start + end - cell_size) / 2 - cursor);
                let in_view = wanted
                    .max(start + LOOK_AHEAD - cursor)
                    .min(end - LOOK_AHEAD - cell_size - cursor);
                in_view.min(start).max(end - length)
            };
            now.map_or(target, |now| {
                let gap = target - now;
                now + (gap / 4 + gap.signum()).clamp(-SCROLL_SPEED, SCROLL_SPEED)
            })
        };
        let (x, y) = self.corner.unzip();
        let x = follow(x, self.cursor.x, width, 0, WIDTH);
        *self
            .corner
            .insert((x, follow(y, self.cursor.y, height, TOP_BAR.height, bottom)))
    }

    /// The corner of `cell` on the screen.
    fn place(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.corner.unwrap_or_default();
        (
            x + i32::from(cell.x) * self.cell_size(),
            y + i32::from(cell.y) * self.cell_size(),
        )
    }

    pub fn stage_mark(&self, scene: &mut Scene, cell: Cell, mark: Mark) {
        let marks = if self.is_zoomed {
            art::MARK_16
        } else {
            art::MARK_8
        };
        let (x, y) = self.place(cell);
        scene.sprite(marks.frame(mark as usize), x, y);
    }

    pub fn stage_cursor(&mut self, scene: &mut Scene) {
        // It glides over the board, so that scrolling does not drag it.
        let (left, top) = self.corner.unwrap_or_default();
        let (x, y) = self.place(self.cursor);
        let (x, y) = self.glide.toward((x - left, y - top));
        let (cursor, inset) = if self.is_zoomed {
            (art::CURSOR_16, 0)
        } else {
            (art::CURSOR_8, 4)
        };
        let pulse = scene.frames() as usize / 32 % 2;
        scene.sprite(cursor.frame(pulse), left + x - inset, top + y - inset);
    }
}

fn sides(size: Size, cell_size: i32) -> (i32, i32) {
    (
        i32::from(size.width()) * cell_size,
        i32::from(size.height()) * cell_size,
    )
}

fn frame_of(face: Face) -> usize {
    match face {
        Face::Number(number) => number.into(),
        Face::Covered => frame::COVERED,
        Face::Flag => frame::FLAG,
        Face::Question => frame::QUESTION,
        Face::Mine => frame::MINE,
        Face::Exploded => frame::EXPLODED,
        Face::WrongFlag => frame::WRONG_FLAG,
    }
}
