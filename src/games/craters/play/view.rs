//! What is shown of a level in play: the bars, a message, and what points.

use core::fmt;

use quadrille_rules::Direction;
use quadrille_rules::craters::hint::Verdict;
use quadrille_rules::craters::{Cell, CellSet, DeadEnd, Loss};

use super::Play;
use super::coach::Advice;
use super::hints::Stage;
use super::remark::Remark;
use crate::games::craters::bars;
use crate::games::craters::board_view::CELL;
use crate::games::craters::puzzle::{Choice, Puzzle};
use crate::shell::{coach, verdict};
use crate::ui::{BOTTOM_BAR, Colour, HEIGHT, Interface, Rect, Scene, Style, TOP_BAR, WIDTH, art};

/// A window with one line, at its usual height and at its least.
const LINE_HEIGHT: i32 = 19;
const LEAST_LINE_HEIGHT: i32 = 15;
/// The most dots in a hint's trail. More appear as the player follows it.
const MOST_DOTS: usize = 16;
/// The most crosses on a dead end's causes.
const MOST_CROSSES: usize = 10;

/// The one thing that is being said. Both the words and the hand come from it,
/// so they cannot speak of different things.
pub(super) enum Message<'a> {
    /// With how far the solver has got, if it is running.
    Searching(Option<u8>),
    /// The same after an undo in a dead end.
    BackingOut(u8),
    Winnable {
        has_idea: bool,
    },
    Idea(&'a str),
    Trail,
    Told(Verdict),
    Remark(&'static str, Option<Cell>),
    DeadEnd {
        loss: &'a Loss,
        is_coached: bool,
    },
    Name(&'a Puzzle),
    Advice(Advice),
}

impl Message<'_> {
    fn colour(&self) -> Colour {
        match self {
            Self::Searching(_)
            | Self::BackingOut(_)
            | Self::Told(Verdict::CouldNotTell | Verdict::LastKnown { is_lost: false, .. }) => {
                Colour::Muted
            }
            Self::Winnable { .. } | Self::Trail => Colour::Good,
            Self::Told(_) | Self::DeadEnd { .. } => Colour::Bad,
            Self::Name(_) => Colour::Accent,
            Self::Idea(_) | Self::Remark(..) | Self::Advice(_) => Colour::Ink,
        }
    }

    /// The cell to point at.
    pub fn subject(&self) -> Option<Cell> {
        match *self {
            Self::Remark(_, subject) => subject,
            Self::Advice(advice) => Some(advice.cell),
            Self::DeadEnd { loss, .. } => loss.goal,
            _ => None,
        }
    }

    /// The cells to cross out.
    pub fn causes(&self) -> CellSet {
        match self {
            Self::DeadEnd { loss, .. } => loss.causes,
            _ => CellSet::EMPTY,
        }
    }
}

impl fmt::Display for Message<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Searching(None) => f.write_str("Thinking…"),
            Self::Searching(Some(percent)) => {
                write!(f, "Searching… {percent}%    `secondary` Cancel")
            }
            Self::BackingOut(percent) => write!(f, "Looking for where it was lost… {percent}%"),
            Self::Winnable { has_idea } => {
                let idea = if has_idea { "`hint` Idea   " } else { "" };
                write!(
                    f,
                    "{}   {idea}`primary` Trail",
                    verdict::words(Verdict::Winnable)
                )
            }
            Self::Trail => f.write_str("✓ Follow the trail, or `primary` walks it."),
            Self::Told(told) => verdict::words(told).fmt(f),
            Self::Idea(text) | Self::Remark(text, _) | Self::Advice(Advice { text, .. }) => {
                f.write_str(text)
            }
            Self::DeadEnd {
                loss,
                is_coached: false,
            } => write!(f, "Dead end: {}.  `secondary` Undo", describe(loss.reason)),
            Self::DeadEnd { loss, .. } => write!(
                f,
                "Oops, {}! Press `secondary` to go back to where it can be won.",
                describe(loss.reason)
            ),
            Self::Name(puzzle) => {
                if puzzle.known.is_some() {
                    write!(f, "{}   ", puzzle.number)?;
                }
                f.write_str(&puzzle.name)?;
                match (puzzle.author.as_str(), puzzle.choice, puzzle.target) {
                    ("", Choice::FromLink, Some(moves)) => write!(f, "   To beat: {moves}"),
                    ("", ..) => Ok(()),
                    (author, ..) => write!(f, ", by {author}"),
                }
            }
        }
    }
}

/// Only a maker's words can be.
fn is_too_wide(ui: &mut Interface, message: &Message) -> bool {
    matches!(message, Message::Idea(_) | Message::Name(_))
        && ui.paragraph_height(WIDTH - 12, Style::TEXT, message) > Style::TEXT.line_height()
}

const fn describe(dead_end: DeadEnd) -> &'static str {
    match dead_end {
        DeadEnd::CoinOutOfReach => "a coin is out of reach",
        DeadEnd::FlagOutOfReach => "the flag is out of reach",
        DeadEnd::TooFewCrates => "too few crates are left",
        DeadEnd::TooFewKeys => "too few keys are left",
        DeadEnd::BombsSpent => "the bombs are spent",
    }
}

impl Play {
    /// The dead end that the player is told of. The coach's advice would be wrong in one, so it always tells.
    pub(super) fn shown_loss(&self) -> Option<&Loss> {
        let tells = self.tells_of_dead_ends || self.is_coached();
        match &self.hints.stage {
            Some(Stage::BackingOut(loss)) => Some(loss),
            _ => self.dead_ends.loss().filter(|_| tells),
        }
    }

    /// The most pressing thing that there is to say, if anything.
    pub(super) fn message(&self) -> Option<Message<'_>> {
        let (is_coached, idea) = (self.is_coached(), &self.puzzle.idea);
        Some(match (&self.hints.stage, self.remark, self.shown_loss()) {
            _ if self.is_won() => return None,
            (Some(Stage::Judging | Stage::Tracing), ..) => Message::Searching(self.hints.percent()),
            (Some(Stage::BackingOut(_)), ..) if self.hints.percent().is_some() => {
                Message::BackingOut(self.hints.percent()?)
            }
            (Some(Stage::Told(Verdict::Winnable)), ..) => Message::Winnable {
                has_idea: !idea.is_empty(),
            },
            (Some(Stage::Idea), ..) => Message::Idea(idea),
            (Some(Stage::Trail { .. }), ..) => Message::Trail,
            (&Some(Stage::Told(verdict)), ..) => Message::Told(verdict),
            (
                _,
                Some(Remark {
                    text: Some(text),
                    subject,
                    ..
                }),
                _,
            ) => Message::Remark(text, subject),
            (.., Some(loss)) => Message::DeadEnd { loss, is_coached },
            (_, Some(_), _) => Message::Name(&self.puzzle),
            _ => Message::Advice(self.advice?),
        })
    }

    /// The line of the screen that is nearest the level's middle and keeps the player in view.
    pub fn focus(&self) -> i32 {
        let (position, view) = (self.history.position(), &self.actor.view);
        let middle = view.origin.1 + i32::from(position.board.height()) * CELL / 2;
        let player = view.corner(position.player).1 + CELL / 2;
        middle.max(player - 2 * CELL).min(player + 2 * CELL)
    }

    pub fn draw(&self, ui: &mut Interface) {
        let message = self.message();
        let panel = message.as_ref().map(|_| self.panel());
        if panel != Some(TOP_BAR) {
            self.draw_top_bar(ui, &message);
        }
        self.draw_message(ui, message, self.prompts());
    }

    /// Draws any message, and the prompts if there is room for them too.
    pub(super) fn draw_message(&self, ui: &mut Interface, message: Option<Message>, prompts: &str) {
        let panel = message.as_ref().map(|_| self.panel());
        if let Some((message, panel)) = message.zip(panel) {
            if self.is_coached() {
                coach::say(ui, panel, message.colour(), message);
            } else if is_too_wide(ui, &message) {
                let height = coach::PANEL_HEIGHT;
                let y = panel.y.min(HEIGHT - height);
                coach::say(ui, Rect { y, height, ..panel }, message.colour(), message);
            } else {
                let style = Style::TEXT.colour(message.colour());
                ui.window(panel);
                ui.text(
                    panel.centre_x(),
                    panel.y + (panel.height - 9) / 2,
                    style.centred(),
                    message,
                );
            }
        }
        if self.room_below <= BOTTOM_BAR.y
            && panel.is_none_or(|panel| panel.bottom() <= BOTTOM_BAR.y)
        {
            ui.prompts(prompts);
        }
    }

    fn draw_top_bar(&self, ui: &mut Interface, message: &Option<Message>) {
        match (message, self.puzzle.known.zip(self.puzzle.opens_world)) {
            (Some(Message::Idea(_)), _) => {
                ui.status_bar();
                ui.text(
                    WIDTH / 2,
                    3,
                    Style::TEXT.colour(Colour::OnBar).centred(),
                    "The level's idea    `primary` Trail",
                );
            }
            (_, Some((level, name))) if self.world_banner_frames > 0 => {
                ui.title_bar(name, format_args!("World {}", level.world + 1))
            }
            _ => bars::draw_status(ui, &self.puzzle, &self.history),
        }
    }

    /// Where a message hides none of the level: under it, or else in the status bar's place.
    pub(super) fn panel(&self) -> Rect {
        match (HEIGHT - self.room_below).min(LINE_HEIGHT) {
            _ if self.is_coached() => coach::panel(self.room_below),
            height @ LEAST_LINE_HEIGHT.. => Rect::new(0, HEIGHT - height, WIDTH, height),
            _ => TOP_BAR,
        }
    }

    fn prompts(&self) -> &'static str {
        if self.puzzle.is_test() {
            "`secondary` Undo   `hint` Hint   `pause` Back to editing"
        } else if self.offers_to_keep {
            "`secondary` Undo   `hint` Hint   `pause` Keep level"
        } else if self.is_coached() && self.hints.stage.is_none() {
            coach::PROMPTS
        } else {
            "`secondary` Undo   `next` Redo   `previous` Restart   `hint` Hint"
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        if self.is_resuming() {
            scene.backdrop(self.puzzle.look.floor(), 0, 0);
            self.actor.view.forget();
            if core::mem::take(&mut self.resume.has_worked) {
                scene.hold();
            }
            return;
        }
        let position = self.history.position();
        self.actor.stage(scene, position);
        if let Some(route) = self.hints.trail() {
            return self.stage_trail(scene, route);
        }
        self.actor
            .stage_open_sides(scene, position.player, self.open_sides);
        let Some(message) = self.message() else {
            return;
        };
        for cell in message.causes().iter().take(MOST_CROSSES) {
            let (x, y) = self.actor.view.corner(cell);
            scene.sprite(art::MARK_16.frame(1), x, y);
        }
        if let Some(cell) = message.subject() {
            self.point_at(scene, cell);
        }
    }

    /// Dots the route as far as it goes without crossing itself, and points out its end.
    fn stage_trail(&self, scene: &mut Scene, route: impl Iterator<Item = Direction>) {
        let mut route = route.enumerate().peekable();
        let mut cell = self.history.position().player;
        let mut passed = heapless::Vec::<Cell, MOST_DOTS>::new();
        let ripple = scene.frames() as usize / 4 % MOST_DOTS;
        while let Some((index, direction)) = route.next() {
            let next = cell.step(direction);
            if passed.push(cell).is_err() || passed.contains(&next) {
                return;
            }
            cell = next;
            let (x, y) = self.actor.view.corner(cell);
            if route.peek().is_some() {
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
