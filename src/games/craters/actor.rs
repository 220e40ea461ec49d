//! Acts out what the rules report: the player, the things pushed, and the sounds.
//!
//! The rules have always finished a turn before its animation starts. So that
//! things happen when the player gets there, a stride shows the old board.

use super::board_view::{BoardView, CELL, bomb_picture, stage_fuse, standing};
use super::cost::{self, Cost};
use crate::shell::Context;
use crate::ui::{Cue, Picture, Scene, art};
use quadrille_rules::Direction;
use quadrille_rules::craters::{Board, Cell, Position, Tile, Turn};

/// How far the player has gone on each frame of a motion, in pixels.
const STRIDE: &[i32] = &[3, 5, 8, 11, 13, 16];
const BUMP: &[i32] = &[2, 3, 2, 1];
const STEP_BACK: &[i32] = &[10, 5, 2];

/// The frames of standing still before the open sides are shown.
const FRAMES_TO_SHOW_STEPS: u8 = 14;
/// A bomb's reach shows when its fuse is this short.
const WARNING_FUSE: u8 = 2;
/// The most cells of reach shown at once: the console runs out of sprites.
const MOST_REACH_CELLS: usize = 20;

/// The most puffs of a blast. No more would be seen among its explosions.
const MOST_PUFFS: usize = 12;

enum Motion {
    Still,
    Stride { before: Position, turn: Turn },
    Bump,
    StepBack,
}

pub(super) struct Actor {
    pub view: BoardView,
    motion: Motion,
    /// The frames since the motion began.
    frame: u8,
    facing: Direction,
    is_on_left_foot: bool,
}

impl Actor {
    pub const fn new() -> Self {
        Self {
            view: BoardView::new(),
            motion: Motion::Still,
            frame: 0,
            facing: Direction::Down,
            is_on_left_foot: false,
        }
    }

    pub fn is_still(&self) -> bool {
        matches!(self.motion, Motion::Still)
    }

    /// What this frame's update took, on a level that begins with `start`. A turn is
    /// worked out when a motion begins, and shown when it ends.
    pub fn update_cost(&self, start: &Position) -> Option<Cost> {
        let turn = match self.motion {
            _ if self.frame > 0 => return None,
            Motion::Stride { .. } | Motion::Bump => cost::CRATERS_TURN,
            Motion::StepBack | Motion::Still => cost::CRATERS_UNDO,
        };
        Some(turn.plus(start.board.bombs().len() as i32 * cost::BOMB_CYCLES))
    }

    /// Stands still, with no sound or flourish for what was under way.
    pub fn reset(&mut self) {
        self.begin(Motion::Still, Direction::Down);
    }

    /// Shows the turn that a move in `direction` made from `before`.
    pub fn stride(&mut self, before: Position, direction: Direction, turn: Turn, cx: &mut Context) {
        self.land(cx);
        cx.play(if turn.entered.is_pushable() {
            Cue::Push
        } else {
            Cue::Step
        });
        self.is_on_left_foot = !self.is_on_left_foot;
        self.begin(Motion::Stride { before, turn }, direction);
    }

    /// Shows a blocked move.
    pub fn bump(&mut self, direction: Direction, cx: &mut Context) {
        self.land(cx);
        cx.play(Cue::Bump);
        self.begin(Motion::Bump, direction);
    }

    /// Shows a move in `direction` being taken back.
    pub fn step_back(&mut self, direction: Direction) {
        self.begin(Motion::StepBack, direction);
    }

    fn begin(&mut self, motion: Motion, facing: Direction) {
        (self.motion, self.facing, self.frame) = (motion, facing, 0);
    }

    fn path(&self) -> &'static [i32] {
        match self.motion {
            Motion::Still => &[],
            Motion::Stride { .. } => STRIDE,
            Motion::Bump => BUMP,
            Motion::StepBack => STEP_BACK,
        }
    }

    /// Moves on a frame. Call it before this frame's move.
    pub fn update(&mut self, cx: &mut Context) {
        self.frame = self.frame.saturating_add(1);
        if !self.is_still() && usize::from(self.frame) >= self.path().len() {
            self.land(cx);
        }
    }

    /// Ends the motion, and sets off whatever its turn did.
    fn land(&mut self, cx: &mut Context) {
        self.frame = 0;
        let Motion::Stride { before, turn } = core::mem::replace(&mut self.motion, Motion::Still)
        else {
            return;
        };
        let target = before.player.step(self.facing);
        match turn.entered {
            Tile::Coin if before.board.coins() == 1 => {
                cx.play(Cue::Unlock);
                self.burst(art::SPARKLE, target, cx);
                if let Some(flag) = before.board.find(Tile::Flag) {
                    self.burst(art::PUFF, flag, cx);
                }
            }
            Tile::Coin | Tile::Key => {
                cx.play(if turn.entered == Tile::Coin {
                    Cue::Coin
                } else {
                    Cue::Key
                });
                self.burst(art::SPARKLE, target, cx);
            }
            Tile::Door => {
                cx.play(Cue::Door);
                self.burst(art::PUFF, target, cx);
            }
            _ => {}
        }
        if turn.filled {
            cx.play(Cue::Fill);
            self.burst(art::CRATE_FALL, target.step(self.facing), cx);
            self.burst(art::PUFF, target.step(self.facing), cx);
        }
        if turn.crumbled {
            cx.play(Cue::Crumble);
            self.burst(art::PUFF, before.player, cx);
        }
        self.explode(&turn, cx);
        // These fuses are from before the turn, so 2 is now 1.
        if before.board.bombs().iter().any(|bomb| bomb.fuse == 2) {
            cx.play(Cue::Tick);
        }
    }

    fn explode(&self, turn: &Turn, cx: &mut Context) {
        if turn.blasts.is_empty() {
            return;
        }
        cx.play(Cue::Explosion);
        cx.effects.shake(14);
        let crates = turn.blasts.iter().flat_map(|blast| {
            let sides = Direction::ALL.into_iter();
            let hit = sides.filter(|&side| blast.crates[side as usize]);
            hit.map(|side| blast.cell.step(side))
        });
        for cell in crates.take(MOST_PUFFS) {
            self.burst(art::PUFF, cell, cx);
        }
        for blast in &turn.blasts {
            self.burst(art::EXPLOSION, blast.cell, cx);
        }
    }

    fn burst(&self, picture: Picture, cell: Cell, cx: &mut Context) {
        let (x, y) = self.view.corner(cell);
        cx.effects.burst(picture, x + CELL / 2, y + CELL / 2, 4);
    }

    /// Draws the board and the player on the way to `position`.
    pub fn stage(&mut self, scene: &mut Scene, position: &Position) {
        let distance = self
            .path()
            .get(usize::from(self.frame))
            .copied()
            .unwrap_or(0);
        let (shown, pushed) = match &self.motion {
            Motion::Stride { before, turn } => {
                (before, Some(turn.entered).filter(|tile| tile.is_pushable()))
            }
            _ => (position, None),
        };
        let target = shown.player.step(self.facing);
        self.view.stage(scene, &shown.board, pushed.map(|_| target));
        self.stage_reach(scene, &shown.board);

        let (across, down) = self.facing.offset();
        let moved = |(x, y): (i32, i32)| (x + across * distance, y + down * distance);
        if let Some(picture) = pushed.and_then(|thing| self.view.look.picture(thing)) {
            let (x, y) = moved(self.view.corner(target));
            let fuse = shown.board.fuse(target);
            scene.sprite(fuse.map_or(picture, bomb_picture), x, y);
            if let Some(fuse) = fuse {
                stage_fuse(scene, fuse, (x, y));
            }
        }
        let picture = match self.motion {
            Motion::Still if position.is_won() => {
                art::PLAYER_CHEER.frame(scene.frames() as usize / 16 % 2)
            }
            Motion::Stride { .. } => {
                art::PLAYER.frame(self.facing as usize * 3 + 1 + usize::from(self.is_on_left_foot))
            }
            _ => standing(self.facing),
        };
        let (x, y) = moved(self.view.corner(shown.player));
        scene.sprite(picture, x, y);
    }

    /// Hatches the cells beside each bomb that is about to go off.
    fn stage_reach(&self, scene: &mut Scene, board: &Board) {
        let mut room = MOST_REACH_CELLS;
        for bomb in board
            .bombs()
            .iter()
            .filter(|bomb| bomb.fuse <= WARNING_FUSE)
        {
            for cell in Direction::ALL.map(|side| bomb.cell.step(side)) {
                if room > 0 && matches!(board.tile(cell), Tile::Floor | Tile::Crate) {
                    let (x, y) = self.view.corner(cell);
                    scene.sprite(art::BLAST_REACH, x, y);
                    room -= 1;
                }
            }
        }
    }

    /// Marks the `open` sides of `player`, once the player has stopped to think.
    pub fn stage_open_sides(&self, scene: &mut Scene, player: Cell, open: [bool; 4]) {
        if !self.is_still() || self.frame < FRAMES_TO_SHOW_STEPS {
            return;
        }
        let (x, y) = self.view.corner(player);
        for side in Direction::ALL
            .into_iter()
            .filter(|&side| open[side as usize])
        {
            let (across, down) = side.offset();
            scene.sprite(
                art::STEP_HINT.frame(side as usize),
                x + 4 + across * 10,
                y + 4 + down * 10,
            );
        }
    }
}
