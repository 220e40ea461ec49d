//! The picture of a game: its tiles, its snakes, and the props between them.

use super::figure::Figure;
use super::garden::Look;
use super::props::Props;
use super::tileset::{Sides, Tileset};
use super::{cost, footings};
use crate::ui::art::{PUFF, SNAKE_LOOMING_COLOURS, SPARKLE};
use crate::ui::{Effects, Palette, Picture, Scene, TOP_BAR};
use quadrille_rules::Direction;
use quadrille_rules::snake::{
    Cell, CellSet, Change, Game, Grid, MAX_SNAKES, Meal, PLAYER, Step, Tick,
};

/// A frame redraws at most this many cells of a new screen, and of a crash or a new wall.
const FIRST_CELLS_A_FRAME: usize = 32;
const LATER_CELLS_A_FRAME: usize = 10;

pub(super) struct FieldView {
    /// The seat whose snake is marked as the player's.
    pub seat: usize,
    look: &'static Look,
    /// By seat.
    figures: [Figure; MAX_SNAKES],
    /// The walls that were there before any closed in.
    first_walls: CellSet,
    /// The cell that a runaway fruit left on the last tick.
    fled: Option<Cell>,
    /// The cells whose tiles must change now, for the snakes to stay whole.
    stale: CellSet,
    /// Those that can take a few frames.
    backlog: CellSet,
    /// How many of them to draw a frame, or none if there are none.
    backlog_pace: usize,
    /// The rows of the medium grid's footings that are up to date.
    footings: u8,
}

impl FieldView {
    pub fn new(game: &Game, look: &'static Look, palettes: [Palette; MAX_SNAKES]) -> Self {
        Self {
            seat: PLAYER,
            look,
            figures: palettes.map(Figure::new),
            first_walls: game.field().walls,
            fled: None,
            stale: CellSet::EMPTY,
            backlog: all_that_shows(game),
            backlog_pace: FIRST_CELLS_A_FRAME,
            footings: 0,
        }
    }

    fn redraw_soon(&mut self, cells: &CellSet) {
        self.backlog = self.backlog | cells;
        self.backlog_pace = self.backlog_pace.max(LATER_CELLS_A_FRAME);
    }

    /// Takes in what a tick did.
    #[inline(never)]
    pub fn follow(&mut self, tick: &Tick, game: &Game, effects: &mut Effects) {
        let field = game.field();
        let mut burst = |picture, cell| {
            let (x, y) = Tileset::of(field.grid).middle(cell);
            effects.burst(picture, x, y, 5);
        };
        if let (Some(Change::Ringed(bits)), Some(stage)) = (tick.change, game.stage()) {
            let ringed = stage
                .things
                .iter()
                .enumerate()
                .filter(|it| bits >> it.0 & 1 != 0);
            ringed.for_each(|(_, &(cell, _))| burst(SPARKLE, cell));
        }
        let mut puff = |cell| burst(PUFF, cell);
        for (seat, &step) in tick.steps.iter().enumerate().take(game.seats()) {
            let (figure, snake) = (&mut self.figures[seat], game.last_seen(seat));
            match step {
                Step::Moved(step) => {
                    // Only the player's meals bulge, which is one more way to tell it.
                    figure.follow(step, snake, game, seat == self.seat, &mut self.stale);
                    if step.meal == Some(Meal::Unripe) {
                        puff(snake.head);
                    }
                    step.shed.into_iter().for_each(&mut puff);
                }
                Step::Crashed(way) if game.snake(seat).is_some() => figure.crash(way),
                Step::Wasted if game.snake(seat).is_some() => figure.crash(snake.heading),
                Step::Crashed(_) | Step::Wasted | Step::Arrived => {
                    figure.reset();
                    self.redraw_soon(&snake.cells);
                    puff(snake.head);
                    puff(snake.tail);
                }
                Step::Waited => {}
            }
        }
        if !tick.is_dash {
            self.fled = tick.fled;
        }
        match tick.change {
            Some(Change::BonusAppeared) => {
                game.food().bonus.iter().for_each(|bonus| puff(bonus.cell))
            }
            Some(Change::ExitOpened) => game.exit().into_iter().for_each(puff),
            Some(Change::WallsLoomed) => self.redraw_soon(&field.looming),
            Some(Change::WallsClosed) => {
                self.redraw_soon(&field.newest_walls());
                self.footings = 0;
            }
            Some(Change::GatesSwung | Change::Ringed(_)) | None => {}
        }
    }

    /// Lets the snakes glide on for a frame of play.
    pub fn glide(&mut self, game: &Game) {
        let tileset = Tileset::of(game.field().grid);
        for (seat, snake) in game.snakes().filter(|_| !game.is_held()) {
            let frames = game.outcome().map_or(game.frames_to_move(seat), |_| 1);
            self.figures[seat].glide(frames, snake, tileset, &mut self.stale);
        }
    }

    /// The cells that the next staging must draw.
    pub fn stale_cells(&self) -> i32 {
        self.stale.count() as i32
    }

    pub fn stage(&mut self, scene: &mut Scene, game: &Game) {
        let grid = game.field().grid;
        let tileset = Tileset::of(grid);
        let corner = if grid == Grid::Medium {
            footings::CORNER
        } else {
            0
        };
        scene.backdrop(self.look.backdrop(grid), corner, corner);
        scene.place_board(tileset.inset(), TOP_BAR.height + tileset.inset());
        if scene.is_fresh() {
            (self.backlog, self.backlog_pace) = (all_that_shows(game), FIRST_CELLS_A_FRAME);
            self.footings = 0;
        }

        let mut props = Props {
            scene,
            game,
            tileset,
        };
        props.stage_ground();
        props.stage_food(self.fled, pixels_since_tick(game, tileset));
        for seat in (0..game.seats()).rev() {
            if game.snake(seat).is_some() {
                self.figures[seat].stage(props.scene, seat, seat == self.seat, game);
            }
        }
        props.stage_overhead();
        self.refresh_tiles(scene, game, tileset);
    }

    fn refresh_tiles(&mut self, scene: &mut Scene, game: &Game, tileset: &Tileset) {
        scene.hurry_tiles();
        while let Some(cell) = self.stale.pop() {
            self.redraw(cell, scene, game, tileset);
        }
        while game.field().grid == Grid::Medium && self.footings < footings::ROWS {
            if !footings::stage_row(self.footings, &game.field().walls, scene) {
                scene.hold();
                break;
            }
            self.footings += 1;
        }
        for _ in 0..self.backlog_pace {
            if !scene.take_time_for_tiles(cost::STAGE_SNAKE_CELL) {
                break;
            }
            let Some(cell) = self.backlog.pop() else {
                self.backlog_pace = 0;
                break;
            };
            self.redraw(cell, scene, game, tileset);
        }
        if self.backlog_pace > 0 {
            scene.hold();
        }
    }

    #[inline(never)]
    fn redraw(&self, cell: Cell, scene: &mut Scene, game: &Game, tileset: &Tileset) {
        let grid = game.field().grid;
        let picture = self.tiles(cell, game, tileset);
        // Where tiles lap over cells, the last column and row lap round the edge.
        let places = |index: u8, count: u8| {
            let laps_round = tileset.inset() > 0 && index == count - 1;
            [index.into(), -1]
                .into_iter()
                .take(1 + usize::from(laps_round))
        };
        for row in places(cell.y, grid.rows()) {
            for column in places(cell.x, grid.columns()) {
                scene.tiles(tileset.tile(column), tileset.tile(row), picture);
            }
        }
    }

    fn tiles(&self, cell: Cell, game: &Game, tileset: &Tileset) -> Picture {
        for (seat, snake) in game.snakes() {
            if snake.cells.contains(cell) && snake.head != cell {
                return self.figures[seat].tiles(cell, snake, game, tileset);
            }
        }
        let field = game.field();
        if field.walls.contains(cell) {
            self.wall(cell, game)
        } else if field.looming.contains(cell) {
            self.wall(cell, game).in_palette(SNAKE_LOOMING_COLOURS)
        } else {
            let patch = self.look.patch(field.grid, cell);
            patch.unwrap_or_else(|| tileset.body(cell, Sides::default()))
        }
    }

    /// Walls join their neighbours, but not round the edge of the screen. Those
    /// that close in join only their own ring, so no other needs redrawing.
    fn wall(&self, cell: Cell, game: &Game) -> Picture {
        let grid = game.field().grid;
        let is_first = self.first_walls.contains(cell);
        let joins = |way: &Direction| {
            let other = grid.neighbour(cell, *way);
            other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y) == 1
                && self.first_walls.contains(other) == is_first
                && (is_first || grid.ring(other) == grid.ring(cell))
        };
        let sides = Direction::ALL.into_iter().filter(joins).collect();
        self.look.wall(grid, cell, sides)
    }
}

/// The cells that have tiles. Bare ground has them only where the backdrop cannot chequer it.
fn all_that_shows(game: &Game) -> CellSet {
    let field = game.field();
    if Tileset::of(field.grid).inset() > 0 {
        return field.grid.cells();
    }
    let walls = field.walls | &field.looming;
    game.snakes()
        .fold(walls, |cells, (_, snake)| cells | &snake.cells)
}

/// How far a runaway fruit has gone. It arrives on the frame before the next tick.
fn pixels_since_tick(game: &Game, tileset: &Tileset) -> i32 {
    if game.outcome().is_some() {
        return tileset.cell;
    }
    (tileset.cell * (i32::from(game.frame()) + 1) / i32::from(game.pace())).min(tileset.cell)
}
