//! How one snake is drawn between two ticks.
//!
//! The rules have already made the step, and the picture catches up with it.
//! The middle of the body never moves, so it is tiles. The head and the tail
//! are sprites, each joined to the tiles by a link that stretches or shrinks.

use heapless::Deque;

use super::tileset::{Face, SPRITE, Sides, Tileset};
use crate::ui::art::{SNAKE_MARKER, SNAKE_TONGUE};
use crate::ui::{Palette, Picture, Scene};
use quadrille_rules::Direction;
use quadrille_rules::snake::{Cell, CellSet, Fruit, Game, Meal, Move, Snake};

/// A meal past this many smooths out the oldest bulge.
const MOST_BULGES: usize = 4;
/// How far a crashing head is carried into what it hit.
const LUNGE: i32 = 2;
/// A step is measured in this many parts.
const WHOLE_STEP: u16 = 1 << 10;

/// A head or a tail on its way from one cell to the next.
#[derive(Clone, Copy)]
struct Stride {
    from: Cell,
    way: Direction,
    to: Cell,
}

pub(super) struct Figure {
    palette: Palette,
    /// The step being shown. With none, the snake is at rest.
    step: Option<Move>,
    /// How much of it has been shown.
    shown: u16,
    /// Whether the tail has come so far into its cell that the tile there stops short.
    is_tail_in: bool,
    bulges: Deque<(Cell, Sides), MOST_BULGES>,
    crash: Option<Direction>,
}

impl Figure {
    pub const fn new(palette: Palette) -> Self {
        Self {
            palette,
            step: None,
            shown: 0,
            is_tail_in: true,
            bulges: Deque::new(),
            crash: None,
        }
    }

    /// Forgets a snake that has gone, for the next in its colours.
    pub fn reset(&mut self) {
        *self = Self::new(self.palette);
    }

    /// Starts showing `step`, and marks the cells whose tiles it changes.
    pub fn follow(
        &mut self,
        step: Move,
        snake: &Snake,
        game: &Game,
        bulges: bool,
        stale: &mut CellSet,
    ) {
        if bulges && self.step.is_some_and(|last| last.meal.is_some()) {
            if self.bulges.is_full() {
                self.bulges.pop_front();
            }
            self.bulges
                .push_back((step.neck, self.sides(step.neck, snake, game)))
                .ok();
        }
        let has_passed =
            |&(cell, _): &(Cell, Sides)| cell == snake.tail || !snake.cells.contains(cell);
        while self.bulges.front().is_some_and(has_passed) {
            self.bulges.pop_front();
        }
        (self.step, self.shown) = (Some(step), 0);
        stale.insert(step.neck);
        stale.insert(snake.tail);
        for cell in step.vacated.map(|it| it.0).into_iter().chain(step.shed) {
            stale.insert(cell);
        }
    }

    pub fn crash(&mut self, way: Direction) {
        self.crash = Some(way);
    }

    fn pixels(&self, tileset: &Tileset) -> i32 {
        tileset.cell * i32::from(self.shown) / i32::from(WHOLE_STEP)
    }

    /// Shows a share of what is left of the step, so as to arrive on the last of `frames_left`
    /// however the dash comes and goes. The tail's tile keeps in step.
    pub fn glide(
        &mut self,
        frames_left: u8,
        snake: &Snake,
        tileset: &Tileset,
        stale: &mut CellSet,
    ) {
        self.shown += (WHOLE_STEP - self.shown).div_ceil(frames_left.into());
        let pixels = self.pixels(tileset);
        let is_still = self.step.is_none_or(|step| step.vacated.is_none());
        let is_tail_in = is_still || pixels >= tileset.cell - tileset.reach;
        if core::mem::replace(&mut self.is_tail_in, is_tail_in) != is_tail_in {
            stale.insert(snake.tail);
        }
    }

    /// The tiles for a cell of the snake other than its head's.
    pub fn tiles(&self, cell: Cell, snake: &Snake, game: &Game, tileset: &Tileset) -> Picture {
        tileset
            .body(cell, self.sides(cell, snake, game))
            .in_palette(self.palette)
    }

    fn sides(&self, cell: Cell, snake: &Snake, game: &Game) -> Sides {
        let onward = game.onward(cell);
        let backward = if cell == snake.tail {
            let vacated = self
                .step
                .and_then(|step| step.vacated)
                .filter(|_| !self.is_tail_in);
            vacated.map(|(_, way)| way.opposite())
        } else {
            // Straight on is the likeliest, so it is tried first.
            [2, 1, 3]
                .into_iter()
                .map(|quarters| onward.turned(quarters))
                .find(|&side| {
                    let other = game.field().step(cell, side);
                    snake.cells.contains(other)
                        && other != snake.head
                        && game.onward(other) == side.opposite()
                })
        };
        backward.into_iter().chain([onward]).collect()
    }

    /// Draws the sprites of a seat's snake.
    pub fn stage(&self, scene: &mut Scene, seat: usize, is_own: bool, game: &Game) {
        let snake = game.last_seen(seat);
        let mut pen = Pen {
            scene,
            tileset: Tileset::of(game.field().grid),
            palette: self.palette,
        };
        let pixels = self.pixels(pen.tileset);
        self.stage_tail(&mut pen, snake, game, pixels);
        for &(cell, sides) in &self.bulges {
            pen.centred(pen.tileset.bulge(sides), pen.tileset.middle(cell));
        }
        self.stage_head(&mut pen, seat, is_own, game, pixels);
    }

    fn stage_tail(&self, pen: &mut Pen, snake: &Snake, game: &Game, pixels: i32) {
        let tileset = pen.tileset;
        let (stride, pixels) = match self.step.and_then(|step| step.vacated) {
            Some((from, way)) => (
                Stride {
                    from,
                    way,
                    to: snake.tail,
                },
                pixels,
            ),
            None => {
                let (from, way) = (snake.tail, game.onward(snake.tail));
                (
                    Stride {
                        from,
                        way,
                        to: game.field().step(from, way),
                    },
                    0,
                )
            }
        };
        let way = stride.way;
        for (index, start) in stride.starts(tileset).enumerate() {
            // Coming out of a portal, the tip would at first stick out behind it.
            if index == 0 || pixels * 3 >= tileset.cell {
                pen.link(
                    start,
                    way,
                    pixels,
                    (pixels + tileset.reach).min(tileset.cell),
                );
                pen.centred(tileset.tail(way), along(start, way, pixels - SPRITE / 2));
            }
        }
    }

    fn stage_head(&self, pen: &mut Pen, seat: usize, is_own: bool, game: &Game, pixels: i32) {
        let snake = game.last_seen(seat);
        let (tileset, way) = (pen.tileset, snake.heading);
        let (from, pixels) = match self.step {
            Some(step) => (step.neck, pixels),
            None => (game.field().step(snake.head, way.opposite()), tileset.cell),
        };
        if let Some(step) = self.step
            && let Some(meal) = step.meal.filter(|_| pixels * 3 < tileset.cell * 2)
        {
            let (x, y) = tileset.middle(snake.head);
            let is_runner = game.fruit() == Fruit::Runaway && meal == Meal::Food;
            let morsel = if is_runner {
                tileset.runner(0)
            } else {
                tileset.fruit(meal)
            };
            pen.scene.sprite(morsel, x - SPRITE / 2, y - SPRITE / 2);
        }
        let face = self.face(seat, game, pixels * 2 <= tileset.cell);
        let is_marked = is_own && game.seats() > 1 && game.outcome().is_none();
        for start in (Stride {
            from,
            way,
            to: snake.head,
        })
        .starts(tileset)
        {
            pen.link(start, way, tileset.cell - tileset.reach, pixels);
            let middle = along(start, way, pixels);
            match self.crash {
                Some(way) => pen.centred(tileset.head(way, face), along(middle, way, LUNGE)),
                None => pen.head(middle, way, face),
            }
            if is_marked {
                let (x, y) = middle;
                let is_starving = game.belly(seat).is_starving();
                pen.scene.sprite(
                    SNAKE_MARKER.frame(is_starving.into()),
                    x - 4,
                    y - tileset.nose - 8,
                );
            }
        }
    }

    fn face(&self, seat: usize, game: &Game, is_arriving: bool) -> Face {
        let (snake, next) = (game.last_seen(seat), game.next_way(seat));
        let is_biting = is_arriving && self.step.is_some_and(|step| step.meal.is_some());
        let sees_food = || {
            game.meal_for(seat, game.field().step(snake.head, next))
                .is_some()
        };
        match next {
            _ if self.crash.is_some() => Face::Dazed,
            _ if next == snake.heading.turned(1) => Face::LookingRight,
            _ if next == snake.heading.turned(3) => Face::LookingLeft,
            _ if is_biting || !is_arriving && sees_food() => Face::Gaping,
            _ => Face::Ahead,
        }
    }
}

impl Stride {
    /// Where on the screen it starts. A stride round the edge or through a
    /// portal is drawn twice: going in, and coming out.
    fn starts(self, tileset: &Tileset) -> impl Iterator<Item = (i32, i32)> {
        let going = tileset.middle(self.from);
        let coming = along(tileset.middle(self.to), self.way, -tileset.cell);
        [going, coming]
            .into_iter()
            .take(if going == coming { 1 } else { 2 })
    }
}

fn along((x, y): (i32, i32), way: Direction, pixels: i32) -> (i32, i32) {
    let (across, down) = way.offset();
    (x + across * pixels, y + down * pixels)
}

/// Draws sprites in one snake's colours.
struct Pen<'a> {
    scene: &'a mut Scene,
    tileset: &'static Tileset,
    palette: Palette,
}

impl Pen<'_> {
    fn centred(&mut self, picture: Picture, (x, y): (i32, i32)) {
        let half = picture.width() / 2;
        self.scene
            .sprite(picture.in_palette(self.palette), x - half, y - half);
    }

    /// Body from `near` to `far` pixels beyond `start`.
    fn link(&mut self, start: (i32, i32), way: Direction, near: i32, far: i32) {
        if near < far {
            let middle = match way {
                Direction::Right | Direction::Down => near + SPRITE / 2,
                Direction::Up | Direction::Left => far - SPRITE / 2,
            };
            self.centred(
                self.tileset.link(way, far - near),
                along(start, way, middle),
            );
        }
    }

    /// A head, which flicks its tongue every two seconds.
    fn head(&mut self, middle: (i32, i32), way: Direction, face: Face) {
        const FLICK: [usize; 6] = [0, 1, 0, 1, 1, 0];
        let moment = self.scene.frames() as usize / 4 % 32;
        if let Some(frame) = FLICK.get(moment).filter(|_| face != Face::Gaping) {
            let tongue = SNAKE_TONGUE.frame(way as usize * 2 + frame);
            self.centred(
                tongue,
                along(middle, way, self.tileset.nose + tongue.width() / 2),
            );
        }
        self.centred(self.tileset.head(way, face), middle);
    }
}
