//! The board on its stage: balls rolling, hopping and cheering, and the cursor.

use quadrille_rules::Direction;
use quadrille_rules::swap::{Board, Cell, Cells, Move, Position, Side};

use super::layout::Layout;
use crate::ui::{Glide, Picture, Scene, WIDTH, art};

/// A move takes this many frames: a power of two, to spare the divisions.
pub(super) const FLIGHT_FRAMES: i32 = 16;
/// Just under the status bar.
const CURTAIN_ROW: i32 = 2;

pub(super) fn centred(scene: &mut Scene, picture: Picture, (x, y): (i32, i32)) {
    scene.sprite(picture, x - picture.width() / 2, y - picture.height() / 2);
}

/// The backdrop, the curtain, and a stage with its floor at `floor`.
pub(super) fn stage_theatre(scene: &mut Scene, floor: i32) {
    if scene.is_fresh() {
        scene.backdrop(art::BACKDROP_SWAP, 0, 0);
        for column in (0..WIDTH / 8).step_by(art::SWAP_STAGE.width() as usize / 8) {
            scene.tiles(column, CURTAIN_ROW, art::SWAP_CURTAIN);
            scene.tiles(column, floor / 8, art::SWAP_STAGE);
        }
    }
}

/// Each cell, showing which set must end there.
pub(super) fn stage_sockets(scene: &mut Scene, board: &Board, layout: &Layout) {
    let set = layout.set;
    for cell in board.cells.iter() {
        let wanted = board
            .goal
            .ball_at(cell)
            .map_or(Side::BOTH.len(), |side| side as usize);
        let (x, y) = layout.centre(cell);
        centred(scene, set.socket.frame(wanted), (x, y + set.drop));
    }
    if let Some(ends) = set.ends {
        let (x, y) = layout.centre(Cell::new(0, 0));
        let x = x - (set.pitch + ends.width()) / 2;
        centred(scene, ends.frame(0), (x, y + set.drop));
        centred(scene, ends.frame(1), (WIDTH - x, y + set.drop));
    }
}

/// How high a ball is in a wave of bounces, which reaches it `delay` frames late.
pub(super) fn bounce(scene: &Scene, delay: i32) -> i32 {
    let time = (scene.frames() as i32 - delay) & 63;
    (time * (FLIGHT_FRAMES - time) / 4).max(0)
}

/// A move that is being shown, which the rules have already made or taken back.
#[derive(Clone, Copy)]
struct Flight {
    made: Move,
    is_undone: bool,
    age: i32,
}

/// The point under a ball that is `time` frames into a move, and the ball's centre.
fn along(layout: &Layout, made: Move, time: i32) -> [(i32, i32); 2] {
    let (from, to) = (layout.centre(made.from), layout.centre(made.to));
    let between = |from, to| from + (to - from) * time / FLIGHT_FRAMES;
    let (x, y) = (between(from.0, to.0), between(from.1, to.1));
    let height = match layout.set.ends {
        _ if !made.is_hop() => 0,
        Some(_) => layout.set.pitch + 4,
        None => layout.set.pitch / 2,
    };
    let lift = 4 * height * time * (FLIGHT_FRAMES - time) / (FLIGHT_FRAMES * FLIGHT_FRAMES);
    // Along a column, a hop swings out to the side, where it can be seen.
    [
        (x, y),
        if from.1 == to.1 {
            (x, y - lift)
        } else {
            (x + lift, y)
        },
    ]
}

/// What is pointed out: the moves that the player may choose among, or the balls of a jam.
pub(super) struct Offer<'a> {
    pub choices: &'a [Move],
    pub selected: Option<Move>,
    pub hinted: Option<Move>,
    pub jammed: Option<Cells>,
}

impl Offer<'_> {
    pub const NONE: Self = Self {
        choices: &[],
        selected: None,
        hinted: None,
        jammed: None,
    };
}

pub(super) struct Stage {
    flight: Option<Flight>,
    cursor: Glide,
    /// The balls that were at rest on the last frame, and the cell that one was flying to.
    resting: Option<(Position, Option<Cell>)>,
}

impl Stage {
    pub const fn new() -> Self {
        Self {
            flight: None,
            cursor: Glide::new(),
            resting: None,
        }
    }

    /// Starts showing `made`. A ball still in the air lands at once.
    pub fn launch(&mut self, made: Move, is_undone: bool) {
        self.flight = Some(Flight {
            made,
            is_undone,
            age: 0,
        });
    }

    pub fn land(&mut self) {
        self.flight = None;
    }

    /// Whether the last move has been on show for at least `frames`.
    pub fn has_shown_for(&self, frames: i32) -> bool {
        self.flight.is_none_or(|flight| flight.age >= frames)
    }

    pub fn stage(&mut self, scene: &mut Scene, board: &Board, position: &Position, offer: &Offer) {
        let layout = Layout::of(board);
        let older = |flight: Flight| Flight {
            age: flight.age + 1,
            ..flight
        };
        self.flight = self
            .flight
            .map(older)
            .filter(|flight| flight.age < FLIGHT_FRAMES);
        stage_theatre(scene, layout.floor);
        self.stage_board(scene, board, position, &layout);
        self.stage_flight(scene, &layout);
        if self.flight.is_none() {
            stage_offer(scene, offer, &layout);
        }
        match (offer.selected, offer.choices) {
            (Some(selected), _) => {
                self.stage_hand(scene, selected.from, selected.direction(), &layout)
            }
            // With no ball chosen, it waits over the gap.
            (None, [choice, ..]) => self.stage_hand(scene, choice.to, Direction::Down, &layout),
            (None, []) => {}
        }
    }

    /// Over a row, the hand points down at the ball. On a grid it would hide another, so it
    /// stands at the cell's corner, behind the ball, and points the way.
    fn stage_hand(&mut self, scene: &mut Scene, cell: Cell, way: Direction, layout: &Layout) {
        let (set, (x, y)) = (layout.set, layout.centre(cell));
        let (way, target) = if set.ends.is_some() {
            (Direction::Down, (x, y - set.balls.radius - 14))
        } else {
            let (across, down) = way.offset();
            let (back, aside) = (set.balls.radius + 5, set.balls.radius - 2);
            (
                way,
                (
                    x - across * back - down * aside,
                    y - down * back - across * aside,
                ),
            )
        };
        let ((x, y), (across, down)) = (self.cursor.toward(target), way.offset());
        let nudge = (scene.frames() / 16 % 2) as i32;
        centred(
            scene,
            art::POINTER.frame(way as usize),
            (x + across * nudge, y + down * nudge),
        );
    }

    /// The sockets, and the balls that lie in them.
    fn stage_board(
        &mut self,
        scene: &mut Scene,
        board: &Board,
        position: &Position,
        layout: &Layout,
    ) {
        let is_cheering = self.flight.is_none() && *position == board.goal;
        let landing = self.flight.map(|it| {
            if it.is_undone {
                it.made.from
            } else {
                it.made.to
            }
        });
        let resting = Some((*position, landing)).filter(|_| !is_cheering);
        let are_as_before = core::mem::replace(&mut self.resting, resting) == resting;
        scene.first_sprites(are_as_before && !is_cheering, |scene| {
            stage_sockets(scene, board, layout);
            for (cells, picture) in position.0.iter().zip(layout.set.balls.sides) {
                let picture = picture.frame(0);
                for cell in cells.iter().filter(|&cell| Some(cell) != landing) {
                    let (x, mut y) = layout.centre(cell);
                    if is_cheering {
                        y -= bounce(scene, 3 * i32::from(cell.x() + cell.y()));
                    }
                    centred(scene, picture, (x, y));
                }
            }
        });
    }

    fn stage_flight(&self, scene: &mut Scene, layout: &Layout) {
        let balls = layout.set.balls;
        if let Some(Flight {
            made,
            is_undone,
            age,
        }) = self.flight
        {
            let time = if is_undone { FLIGHT_FRAMES - age } else { age };
            let [(x, y), ball] = along(layout, made, time);
            if made.is_hop() && layout.set.ends.is_some() {
                centred(scene, balls.shadow, (x, y + layout.set.pitch / 3));
            }
            let turn = if made.side() == Side::Red {
                time / 4
            } else {
                4 - time / 4
            };
            centred(
                scene,
                balls.sides[made.side() as usize].frame(turn as usize % 4),
                ball,
            );
        }
    }
}

/// An arrow for every move, the way and the landing of the selected one, a hint's sparkles
/// and a jam's crosses.
fn stage_offer(scene: &mut Scene, offer: &Offer, layout: &Layout) {
    let (balls, beat) = (layout.set.balls, scene.frames() as usize / 8 % 4);
    if let Some(selected) = offer.selected {
        centred(scene, balls.ghost, layout.centre(selected.to));
        for time in [4, 6, 8, 10, 12].into_iter().filter(|_| selected.is_hop()) {
            centred(scene, art::ARC_DOT, along(layout, selected, time)[1]);
        }
    }
    // A row has no room for arrows, and no need.
    for &choice in offer.choices.iter().filter(|_| layout.set.ends.is_none()) {
        let ((x, y), (across, down)) = (layout.centre(choice.from), choice.direction().offset());
        let nudge = if Some(choice) == offer.selected {
            beat as i32
        } else {
            0
        };
        let reach = balls.radius + 1 + nudge;
        let arrow = art::STEP_HINT.frame(choice.direction() as usize);
        centred(scene, arrow, (x + across * reach, y + down * reach));
    }
    for cell in offer.jammed.iter().flat_map(|balls| balls.iter()) {
        let (x, y) = layout.centre(cell);
        centred(scene, art::JAM_MARK.frame(beat / 2), (x, y));
    }
    if let Some(hinted) = offer.hinted {
        let ((x, y), reach) = (layout.centre(hinted.from), balls.radius - 1);
        centred(scene, art::SPARKLE.frame(beat), (x - reach, y - reach));
        centred(
            scene,
            art::SPARKLE.frame((beat + 2) % 4),
            (x + reach, y - reach / 2),
        );
    }
}
