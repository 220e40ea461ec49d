//! What is shown around a level in play: the bars, messages and pointers.

use core::fmt::Display;

use super::board_view::CELL;
use super::play::{Aid, Play, Remark};
use super::puzzle::Puzzle;
use crate::ui::{BOTTOM_BAR, Colour, HEIGHT, Interface, Rect, Scene, Style, TOP_BAR, WIDTH, art};
use quadrille_rules::Direction;
use quadrille_rules::craters::{Board, Cell, DeadEnd, MAX_HEIGHT, Tile};

const BELOW_STATUS: Rect = Rect::new(0, TOP_BAR.bottom(), WIDTH, HEIGHT - TOP_BAR.height);
const MESSAGE: Rect = Rect::new(0, HEIGHT - 19, WIDTH, 19);
const COACH: Rect = Rect::new(0, BOTTOM_BAR.y - 31, WIDTH, 31);
/// The most dots in a hint's trail. More appear as the player follows it.
const MOST_DOTS: usize = 16;

/// The room for `board`: clear of the coach and the prompts, as far as it fits.
pub(super) fn board_area(board: &Board, is_coached: bool) -> Rect {
    let bottoms = [
        if is_coached { COACH.y } else { BOTTOM_BAR.y },
        BOTTOM_BAR.y,
    ];
    let mut areas = bottoms.into_iter().map(|bottom| Rect {
        height: bottom - BELOW_STATUS.y,
        ..BELOW_STATUS
    });
    areas
        .find(|area| area.height >= i32::from(board.height()) * CELL)
        .unwrap_or(BELOW_STATUS)
}

/// Whether the bottom bar would hide nothing but wall.
fn leaves_room_for_prompts(board: &Board) -> bool {
    (0..board.width()).all(|x| board.tile(Cell::new(x, MAX_HEIGHT - 1)) == Tile::Wall)
}

/// The status bar. A name that has no room gives way to the level's number.
pub(super) fn draw_status(
    ui: &mut Interface,
    puzzle: &Puzzle,
    board: &Board,
    has_keys: bool,
    moves: u16,
) {
    let style = Style::TEXT.colour(Colour::OnBar);
    ui.status_bar();
    let mut left = match puzzle.target {
        Some(target) => {
            ui.text(
                WIDTH - 13,
                3,
                style.right(),
                format_args!("{moves}/{target}"),
            )
            .x
        }
        None => ui.text(WIDTH - 13, 3, style.right(), moves).x,
    };
    // The counters keep still until the moves need their place.
    left = left.min(WIDTH - 13 - if puzzle.target < Some(100) { 28 } else { 40 });
    if has_keys {
        left = ui
            .text(
                left - 6,
                3,
                style.right(),
                format_args!("⚷ {}", board.keys()),
            )
            .x;
    }
    left = ui
        .text(
            left - 6,
            3,
            style.right(),
            format_args!("● {}", board.coins()),
        )
        .x;
    if ui.paragraph_height(left - 10, style, &puzzle.name) == style.line_height() {
        ui.text(4, 3, style, &puzzle.name);
    } else {
        ui.text(4, 3, style, puzzle.choice);
    }
}

const fn describe(dead_end: DeadEnd) -> &'static str {
    match dead_end {
        DeadEnd::CoinOutOfReach => "a coin is out of reach",
        DeadEnd::FlagOutOfReach => "the flag is out of reach",
        DeadEnd::TooFewCrates => "too few crates are left",
        DeadEnd::TooFewKeys => "too few keys are left",
        _ => "it cannot be won",
    }
}

impl Play {
    pub fn draw(&self, ui: &mut Interface) {
        let board = &self.history.position().board;
        draw_status(ui, &self.puzzle, board, self.has_keys, self.history.moves());
        let has_message = !self.is_won() && self.draw_message(ui);
        if leaves_room_for_prompts(board) && (self.is_coached() || !has_message) {
            ui.prompts(match (self.puzzle.is_test(), self.puzzle.solution) {
                (true, _) => "`secondary` Undo   `previous` Restart   `pause` Back to editing",
                (_, []) => "`secondary` Undo   `next` Redo   `previous` Restart   `pause` Pause",
                _ => "`secondary` Undo   `next` Redo   `previous` Restart   `hint` Hint",
            });
        }
    }

    /// Shows the most pressing thing that there is to say, if anything.
    fn draw_message(&self, ui: &mut Interface) -> bool {
        let mut say = |colour, text: &dyn Display| self.draw_panel(ui, colour, text);
        match (&self.aid, self.remark, self.lookout.verdict(), self.advice) {
            (Aid::Thinking, ..) => say(Colour::Muted, &"Thinking…"),
            (Aid::Route(..), ..) => say(
                Colour::Good,
                &"Follow the trail, or `primary` walks it for you.",
            ),
            (&Aid::Rewind(done), ..) => match self.history.done() - done {
                1 => say(
                    Colour::Ink,
                    &"That move left the solution.  `primary` Rewind",
                ),
                moves => say(
                    Colour::Ink,
                    &format_args!("You strayed {moves} moves ago.  `primary` Rewind"),
                ),
            },
            (Aid::Restart, ..) => say(Colour::Ink, &"You strayed long ago.  `primary` Restart"),
            (_, Some((Remark::Text(text), _)), ..) => say(Colour::Ink, &text),
            (_, _, Some(dead_end), None) => say(
                Colour::Bad,
                &format_args!("Dead end: {}.  `secondary` Undo", describe(dead_end)),
            ),
            (_, _, Some(dead_end), Some(_)) => {
                say(
                    Colour::Bad,
                    &format_args!(
                        "Oops, {}! Press `secondary` to undo until this note goes.",
                        describe(dead_end)
                    ),
                );
            }
            (_, Some((Remark::Name, _)), ..) => say(
                Colour::Accent,
                &format_args!("{}   {}", self.puzzle.choice, self.puzzle.name),
            ),
            (.., Some(advice)) => say(Colour::Ink, &advice.text),
            _ => return false,
        }
        true
    }

    /// A window at the bottom, or at the top if it would hide the player there.
    fn draw_panel(&self, ui: &mut Interface, colour: Colour, text: &dyn Display) {
        let mut panel = if self.is_coached() { COACH } else { MESSAGE };
        if self.actor.view.corner(self.history.position().player).1 + CELL / 2 > panel.y {
            panel.y = BELOW_STATUS.y;
        }
        ui.window(panel);
        let style = Style::TEXT.colour(colour);
        if !self.is_coached() {
            ui.text(panel.centre_x(), panel.y + 5, style.centred(), text);
            return;
        }
        ui.paragraph(Rect::new(7, panel.y + 6, WIDTH - 46, 0), style, text);
        if self.aid == Aid::None {
            ui.text(
                WIDTH - 6,
                panel.y + 17,
                Style::TEXT.colour(Colour::Muted).right(),
                "`primary` Skip",
            );
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let position = self.history.position();
        if self.replays_left > 0 {
            scene.backdrop(self.puzzle.look.floor(), 0, 0);
            self.actor.view.forget();
            if core::mem::take(&mut self.is_replaying) {
                scene.hold();
            }
            return;
        }
        self.actor.stage(scene, position);
        if let Aid::Route(route, _) = &self.aid {
            return self.stage_trail(scene, route);
        }
        self.actor
            .stage_open_sides(scene, position.player, self.open_sides);
        if let Some(advice) = self
            .advice
            .filter(|_| self.lookout.verdict().is_none() && self.aid == Aid::None && !self.is_won())
        {
            self.point_at(scene, advice.cell);
        }
    }

    /// Dots the route as far as it goes without crossing itself, and points out its end.
    fn stage_trail(&self, scene: &mut Scene, route: &[Direction]) {
        let mut cell = self.history.position().player;
        let mut passed = heapless::Vec::<Cell, MOST_DOTS>::new();
        let ripple = scene.frames() as usize / 4 % MOST_DOTS;
        for (index, &direction) in route.iter().enumerate() {
            let next = cell.step(direction);
            if passed.push(cell).is_err() || passed.contains(&next) {
                return;
            }
            cell = next;
            let (x, y) = self.actor.view.corner(cell);
            if index + 1 < route.len() {
                scene.sprite(art::ARC_DOT, x + 4, y + if index == ripple { 2 } else { 4 });
            } else {
                let (across, down) = direction.offset();
                let chevron = art::STEP_HINT.frame(direction as usize);
                scene.sprite(art::MARK_16.frame(0), x, y);
                scene.sprite(chevron, x + 4 + across * 11, y + 4 + down * 11);
                self.point_at(scene, cell);
            }
        }
    }

    /// A hand that bobs over `cell`, or under it where it would hide the player.
    fn point_at(&self, scene: &mut Scene, cell: Cell) {
        let is_below = cell.y() == 0 || self.history.position().player == cell.step(Direction::Up);
        let direction = if is_below {
            Direction::Up
        } else {
            Direction::Down
        };
        let (x, y) = self.actor.view.corner(cell);
        let gap = 14 + (scene.frames() / 16 % 2) as i32 * 2;
        scene.sprite(
            art::POINTER.frame(direction as usize),
            x,
            y - direction.offset().1 * gap,
        );
    }
}
