//! A board on the screen: its cells, its cursor, and the ripple that reveals it.

use super::camera::Camera;
use super::tiles::{Mark, Tiles, frame};
use crate::shell::Context;
use crate::ui::{BOTTOM_BAR, Cue, Glide, Grid, HEIGHT, Scene, TOP_BAR, WIDTH, art};
use quadrille_rules::mines::{Board, Cell, Cells, Effect, Face, Odds, Risk, Size};

/// About as many as can be uploaded, and enough to scroll diagonally.
const TILES_A_FRAME: i32 = 80;
/// A ripple this wide has covered any board.
const WIDEST_RIPPLE: u8 = 33;
/// The frames for which a blast is left alone before the other mines show.
const BLAST_FRAMES: u8 = 16;

pub(super) struct View {
    pub cursor: Cell,
    is_zoomed: bool,
    /// Whether cells are missing from the board, which then has no frame.
    is_shaped: bool,
    grid: Grid,
    glide: Glide,
    /// `None` until the board has been placed.
    camera: Option<Camera>,
    shows_odds: bool,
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
            is_shaped: false,
            grid: Grid::paced(TILES_A_FRAME),
            glide: Glide::new(),
            camera: None,
            shows_odds: false,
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
        self.is_shaped = (0..board.size().rows()).any(|y| board.layout().absent(y) != 0);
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

    fn tiles(&self) -> &'static Tiles {
        if self.is_zoomed {
            &Tiles::LARGE
        } else {
            &Tiles::SMALL
        }
    }

    fn cell_size(&self) -> i32 {
        self.tiles().side
    }

    /// Scrolls the board, for when the cursor is not showing.
    pub fn pan(&mut self, size: Size, step: (i32, i32)) {
        if let Some(camera) = self.camera.filter(|_| step != (0, 0)) {
            self.cursor = camera.pull(size, step);
        }
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// Has `cell` and its neighbours drawn again.
    pub fn mark_around(&mut self, cell: Cell) {
        for y in cell.row().saturating_sub(1)..=cell.row() + 1 {
            self.grid.mark_row(y as i32, cell.columns_within(1));
        }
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
        self.mark_around(cell);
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

    /// Sets out the board between the status bar and `bottom`, shaded by any `odds`.
    pub fn stage(&mut self, scene: &mut Scene, board: &Board, odds: Option<&Odds>, bottom: i32) {
        if scene.is_fresh() {
            (self.camera, self.glide) = (None, Glide::new());
        }
        let (size, tiles) = (board.size(), self.tiles());
        let camera = Camera::follow(self.camera, size, self.cursor, tiles.side, bottom);
        self.camera = Some(camera);
        scene.backdrop(art::BACKDROP_MINES, 0, 0);
        if self.shows_odds != odds.is_some() {
            self.shows_odds ^= true;
            for y in 0..size.rows() {
                let covered = size.full_row() & !board.open_cells().row(y);
                self.grid.mark_row(y as i32, covered);
            }
        }
        if self.shows_odds {
            scene.hurry_tiles();
        }

        let (passed, centre, radius) = (&self.passed, self.ripple_centre, self.ripple_radius);
        let is_shaped = self.is_shaped;
        self.grid.stage(scene, camera.corner, tiles.side, |x, y| {
            if x as u32 >= size.width().into() || y as u32 >= size.height().into() {
                return tiles.border(size, x, y).filter(|_| !is_shaped);
            }
            let cell = Cell::new(x as u8, y as u8);
            if is_shaped && board.layout().absent(cell.row()) & cell.bit() != 0 {
                return None;
            }
            let is_open = board.open_cells().contains(cell);
            Some(if let Some(odds) = odds.filter(|_| !is_open) {
                match odds.risk(cell) {
                    Risk::MINE if board.flags().contains(cell) => tiles.face(Face::Flag),
                    risk => tiles.shading(risk),
                }
            } else if passed.contains(cell) {
                tiles.face(board.face(cell))
            } else if is_open && cell.distance(centre) == radius {
                tiles.cells.frame(frame::OPENING)
            } else {
                tiles.face(board.cover(cell))
            })
        });
        camera.stage_signs(scene, board);
    }

    fn corner(&self) -> (i32, i32) {
        self.camera.map_or((0, 0), |camera| camera.corner)
    }

    /// The corner of `cell` on the screen.
    fn place(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.corner();
        (
            x + i32::from(cell.x) * self.cell_size(),
            y + i32::from(cell.y) * self.cell_size(),
        )
    }

    /// The line of the screen through the middle of the cursor.
    pub fn cursor_line(&self) -> i32 {
        self.place(self.cursor).1 + self.cell_size() / 2
    }

    pub fn stage_mark(&self, scene: &mut Scene, cell: Cell, mark: Mark) {
        let (x, y) = self.place(cell);
        scene.sprite(self.tiles().mark(mark), x, y);
    }

    pub fn stage_cursor(&mut self, scene: &mut Scene) {
        // It glides over the board, so that scrolling does not drag it.
        let (left, top) = self.corner();
        let (x, y) = self.place(self.cursor);
        let (x, y) = self.glide.toward((x - left, y - top));
        let (cursor, pulse) = (self.tiles().cursor, scene.frames() as usize / 32 % 2);
        let inset = (cursor.width() - self.cell_size()) / 2;
        scene.sprite(cursor.frame(pulse), left + x - inset, top + y - inset);
    }
}

fn sides(size: Size, cell_size: i32) -> (i32, i32) {
    (
        i32::from(size.width()) * cell_size,
        i32::from(size.height()) * cell_size,
    )
}
