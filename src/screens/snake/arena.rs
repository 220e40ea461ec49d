//! The picture of a game: the field, the snakes and the food.

use super::figure::Figure;
use super::tileset::{self, SPRITE, Sides, Tileset};
use crate::cost;
use crate::save::snake::Skin;
use crate::ui::art::{PUFF, SNAKE_RIVAL_COLOURS, SPARKLE};
use crate::ui::{Effects, Picture, Scene, TOP_BAR};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, CellSet, Field, Game, Meal, Snake, Step, Tick, Who};

/// A frame redraws at most this many cells. A tick changes six.
const CELLS_A_FRAME: usize = 32;
/// The bonus fruit blinks for this many ticks before it goes.
const BONUS_WARNING: u8 = 8;

pub(super) struct Arena {
    /// By [`Who`].
    figures: [Figure; 2],
    /// The rival as last seen, because the rules forget a dead one at once.
    rival: Option<Snake>,
    /// The cells whose tiles are out of date.
    stale: CellSet,
}

impl Arena {
    pub fn new(game: &Game, skin: Skin) -> Self {
        Self {
            figures: [tileset::palette(skin), SNAKE_RIVAL_COLOURS].map(Figure::new),
            rival: game.snake(Who::Rival).cloned(),
            stale: all_that_shows(game),
        }
    }

    /// Takes in what a tick did.
    pub fn follow(&mut self, tick: Tick, game: &Game, effects: &mut Effects) {
        let tileset = Tileset::of(game.setup().grid);
        let mut burst = |picture, cell| {
            let (x, y) = tileset.middle(cell);
            effects.burst(picture, x, y, 5);
        };
        for (who, step) in [(Who::Player, tick.player), (Who::Rival, tick.rival)] {
            let figure = &mut self.figures[who as usize];
            match (step, game.snake(who)) {
                (Step::Moved(step), Some(snake)) => {
                    figure.follow(step, snake, game, &mut self.stale)
                }
                (Step::Crashed(way), Some(_)) => figure.crash(way),
                (Step::Crashed(_) | Step::Arrived, snake) => {
                    *figure = Figure::new(SNAKE_RIVAL_COLOURS);
                    if let Some(snake) = snake.or(self.rival.as_ref()) {
                        self.stale = self.stale | &snake.cells;
                        burst(PUFF, snake.head);
                        burst(PUFF, snake.tail);
                    }
                }
                _ => {}
            }
        }
        self.rival = game.snake(Who::Rival).cloned();
        if let Some(bonus) = game.food().bonus.filter(|_| tick.bonus_appeared) {
            burst(PUFF, bonus.cell);
        }
    }

    pub fn stage(&mut self, scene: &mut Scene, game: &Game) {
        let tileset = Tileset::of(game.setup().grid);
        scene.backdrop(tileset.lawn, 0, 0);
        scene.place_board(tileset.inset(), TOP_BAR.height + tileset.inset());
        if scene.is_fresh() {
            self.stale = all_that_shows(game);
        }

        stage_food(scene, game, tileset);
        let pixels = pixels_glided(game, tileset);
        for who in [Who::Rival, Who::Player] {
            if let Some(snake) = game.snake(who) {
                let next = if who == Who::Player {
                    game.next_way()
                } else {
                    snake.heading
                };
                let figure = &mut self.figures[who as usize];
                figure.glide(pixels, snake, tileset, &mut self.stale);
                figure.stage(scene, snake, game, pixels, next);
            }
        }
        for (pair, mouths) in game.field().portals.iter().enumerate() {
            for &cell in mouths {
                sprite_on(
                    scene,
                    tileset,
                    cell,
                    0,
                    tileset.portal(pair, scene.frames()),
                );
            }
        }
        self.refresh_tiles(scene, game, tileset);
    }

    fn refresh_tiles(&mut self, scene: &mut Scene, game: &Game, tileset: &Tileset) {
        let grid = game.setup().grid;
        for _ in 0..CELLS_A_FRAME {
            if !scene.has_time_for_tiles() {
                break;
            }
            let Some(cell) = self.stale.pop() else {
                return;
            };
            let picture = self.tiles(cell, game, tileset);
            scene.spend(cost::STAGE_SNAKE_CELL);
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
        scene.hold();
    }

    fn tiles(&self, cell: Cell, game: &Game, tileset: &Tileset) -> Picture {
        if game.field().walls.contains(cell) {
            return tileset.wall(cell, joined_walls(cell, game.field()));
        }
        for who in Who::BOTH {
            let covers = |snake: &&Snake| snake.cells.contains(cell) && snake.head != cell;
            if let Some(snake) = game.snake(who).filter(covers) {
                return self.figures[who as usize].tiles(cell, snake, game, tileset);
            }
        }
        tileset.body(cell, Sides::default())
    }
}

/// The cells that have tiles. Bare lawn has them only where the backdrop cannot chequer it.
fn all_that_shows(game: &Game) -> CellSet {
    let grid = game.setup().grid;
    if Tileset::of(grid).inset() > 0 {
        return grid.cells();
    }
    let snakes = Who::BOTH.into_iter().filter_map(|who| game.snake(who));
    snakes.fold(game.field().walls, |cells, snake| cells | &snake.cells)
}

/// How far the snakes have gone since the last tick. They arrive on the frame before the next.
fn pixels_glided(game: &Game, tileset: &Tileset) -> i32 {
    if game.outcome().is_some() {
        return tileset.cell;
    }
    let frames = i32::from(game.setup().speed.frames_per_tick());
    (tileset.cell * (i32::from(game.frame()) + 1) / frames).min(tileset.cell)
}

/// Walls join their neighbours, but not round the edge of the screen.
fn joined_walls(cell: Cell, field: &Field) -> Sides {
    let joins = |way: &Direction| {
        let other = field.grid.neighbour(cell, *way);
        field.walls.contains(other) && other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y) == 1
    };
    Direction::ALL.into_iter().filter(joins).collect()
}

fn stage_food(scene: &mut Scene, game: &Game, tileset: &Tileset) {
    let frames = scene.frames();
    for &cell in &game.food().pieces {
        let hop = i32::from((frames / 8 + u32::from(cell.x + cell.y)) % 8 < 2);
        sprite_on(scene, tileset, cell, hop, tileset.fruit(Meal::Food));
    }
    let Some(bonus) = game.food().bonus else {
        return;
    };
    let blinks = bonus.ticks_left <= BONUS_WARNING && !scene.is_calm();
    if !(blinks && frames / 4 % 4 == 3) {
        sprite_on(scene, tileset, bonus.cell, 0, tileset.fruit(Meal::Bonus));
    }
    let (x, y) = tileset.middle(bonus.cell);
    scene.sprite(
        SPARKLE.frame(frames as usize / 8 % 4),
        x - tileset.cell / 2 - 2,
        y - tileset.cell / 2 - 2,
    );
}

fn sprite_on(scene: &mut Scene, tileset: &Tileset, cell: Cell, lift: i32, picture: Picture) {
    let (x, y) = tileset.middle(cell);
    scene.sprite(picture, x - SPRITE / 2, y - SPRITE / 2 - lift);
}
