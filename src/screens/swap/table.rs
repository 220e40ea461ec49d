//! The row of balls as it is seen: rolling, hopping and cheering.

use core::cmp::Ordering;

use crate::ui::{Glide, Picture, Scene, WIDTH, art};
use quadrille_rules::swap::{Game, Move, Side};

/// A move takes this many frames: a power of two, to spare the divisions.
const FLIGHT_FRAMES: i32 = 16;
/// The top of the track, on a tile's edge.
const TRACK_ROW: i32 = 11;
/// Just under the status bar.
const CURTAIN_ROW: i32 = 2;
/// The board wraps round after this many tiles.
const BOARD_COLUMNS: i32 = 32;

/// The pictures and measures of one size of ball.
struct Set {
    /// From one socket to the next.
    pitch: i32,
    /// How far a resting ball's centre is above the track's top.
    rest: i32,
    balls: [Picture; 2],
    ghost: Picture,
    shadow: Picture,
    track: Picture,
    track_end: Picture,
    goal: Picture,
}

const SMALL: Set = Set {
    pitch: 16,
    rest: 2,
    balls: [art::BALL_LEFT, art::BALL_RIGHT],
    ghost: art::BALL_GHOST,
    shadow: art::BALL_SHADOW,
    track: art::TRACK,
    track_end: art::TRACK_END,
    goal: art::GOAL,
};

const LARGE: Set = Set {
    pitch: 24,
    rest: 0,
    balls: [art::BIG_BALL_LEFT, art::BIG_BALL_RIGHT],
    ghost: art::BIG_BALL_GHOST,
    shadow: art::BIG_BALL_SHADOW,
    track: art::BIG_TRACK,
    track_end: art::BIG_TRACK_END,
    goal: art::BIG_GOAL,
};

/// Where the sockets of a row are on the screen.
struct Layout {
    set: &'static Set,
    left: i32,
}

impl Layout {
    fn of(sockets: i32) -> Self {
        let set = if sockets * LARGE.pitch < WIDTH {
            &LARGE
        } else {
            &SMALL
        };
        Self {
            set,
            left: (WIDTH - sockets * set.pitch) / 2,
        }
    }

    /// The centre of a ball in `socket`.
    fn centre(&self, socket: u8) -> (i32, i32) {
        let Set { pitch, rest, .. } = *self.set;
        (
            self.left + i32::from(socket) * pitch + pitch / 2,
            TRACK_ROW * 8 - rest,
        )
    }

    /// The centre of a ball that is `time` frames into a move.
    fn along(&self, flight: Move, time: i32) -> (i32, i32) {
        let (from, y) = self.centre(flight.from);
        let (to, _) = self.centre(flight.to);
        let height = if flight.is_hop() {
            self.set.pitch + 4
        } else {
            0
        };
        let lift = 4 * height * time * (FLIGHT_FRAMES - time) / (FLIGHT_FRAMES * FLIGHT_FRAMES);
        (from + (to - from) * time / FLIGHT_FRAMES, y - lift)
    }
}

fn centred(scene: &mut Scene, picture: Picture, (x, y): (i32, i32)) {
    scene.sprite(picture, x - picture.width() / 2, y - picture.height() / 2);
}

pub(super) struct Table {
    /// The move being shown, which the rules have already made, and its age in frames.
    flight: Option<(Move, i32)>,
    pointer: Glide,
}

impl Table {
    pub const fn new() -> Self {
        Self {
            flight: None,
            pointer: Glide::new(),
        }
    }

    /// Starts showing `made`. A ball still in the air lands at once.
    pub fn launch(&mut self, made: Move) {
        self.flight = Some((made, 0));
    }

    pub fn is_still(&self) -> bool {
        self.flight.is_none()
    }

    pub fn stage(
        &mut self,
        scene: &mut Scene,
        game: &Game,
        selected: Option<Move>,
        hinted: Option<Move>,
    ) {
        let layout = Layout::of(game.size().sockets().into());
        if scene.is_fresh() {
            stage_track(scene, game, &layout);
        }
        self.flight = self
            .flight
            .map(|(made, time)| (made, time + 1))
            .filter(|&(_, time)| time < FLIGHT_FRAMES);
        if let Some(selected) = selected.filter(|_| self.is_still()) {
            centred(scene, layout.set.ghost, layout.centre(selected.to));
            for time in [3, 5, 8, 11, 13].into_iter().filter(|_| selected.is_hop()) {
                centred(scene, art::ARC_DOT, layout.along(selected, time));
            }
        }
        self.stage_balls(scene, game, &layout);

        let beat = scene.frames() as usize / 8 % 4;
        if let Some(selected) = selected {
            let (x, y) = layout.centre(selected.from);
            let (x, y) = self.pointer.toward((x, y - layout.set.pitch - 8));
            centred(scene, art::POINTER.frame(2), (x, y + beat as i32 / 2));
        }
        if let Some(hinted) = hinted {
            let (x, y) = layout.centre(hinted.from);
            let reach = layout.set.pitch / 2 - 2;
            centred(scene, art::SPARKLE.frame(beat), (x - reach, y - reach));
            centred(
                scene,
                art::SPARKLE.frame((beat + 2) % 4),
                (x + reach, y - reach / 2),
            );
        }
    }

    fn stage_balls(&self, scene: &mut Scene, game: &Game, layout: &Layout) {
        let row = game.row();
        let is_cheering = row.is_won() && self.is_still();
        let picture =
            |side: Side, frame: i32| layout.set.balls[side as usize].frame(frame as usize % 4);
        for socket in 0..game.size().sockets() {
            let is_flying = self.flight.is_some_and(|(made, _)| made.to == socket);
            if let Some(side) = row.ball_at(socket).filter(|_| !is_flying) {
                // After a win, a wave of bounces runs along the row.
                let time = if is_cheering {
                    (scene.frames() as i32 - 3 * i32::from(socket)) & 63
                } else {
                    0
                };
                let bounce = (time * (FLIGHT_FRAMES - time) / 4).max(0);
                let (x, y) = layout.centre(socket);
                centred(scene, picture(side, 0), (x, y - bounce));
            }
        }
        if let Some((made, time)) = self.flight {
            let (x, y) = layout.along(made, time);
            if made.is_hop() {
                centred(
                    scene,
                    layout.set.shadow,
                    (x, TRACK_ROW * 8 + layout.set.pitch / 3),
                );
            }
            let turn = if made.to > made.from {
                time / 4
            } else {
                4 - time / 4
            };
            centred(scene, picture(made.side, turn), (x, y));
        }
    }
}

fn stage_track(scene: &mut Scene, game: &Game, layout: &Layout) {
    let (size, set) = (game.size(), layout.set);
    let (sockets, tiles) = (i32::from(size.sockets()), set.pitch / 8);
    scene.backdrop(art::BACKDROP_SWAP, 0, 0);
    scene.place_board(layout.left, 0);
    scene.tiles(-1, TRACK_ROW, set.track_end.frame(0));
    scene.tiles(sockets * tiles, TRACK_ROW, set.track_end.frame(1));
    let goal_row = TRACK_ROW + tiles;
    for socket in 0..sockets {
        // The balls from the right end up first in the row.
        let goal = match socket.cmp(&size.right.into()) {
            Ordering::Greater => Side::Left as usize,
            Ordering::Less => Side::Right as usize,
            Ordering::Equal => set.goal.frames() - 1,
        };
        scene.tiles(socket * tiles, TRACK_ROW, set.track);
        scene.tiles(socket * tiles, goal_row, set.goal.frame(goal));
    }
    for column in (0..BOARD_COLUMNS).step_by(art::SWAP_STAGE.width() as usize / 8) {
        scene.tiles(column, CURTAIN_ROW, art::SWAP_CURTAIN);
        scene.tiles(column, goal_row + 1, art::SWAP_STAGE);
    }
}
