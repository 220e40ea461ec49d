//! A game of Swap in play: what the buttons do, and what the bars say.

use super::table::Table;
use crate::save::swap::{Mark, Unfinished};
use crate::screens::Context;
use crate::ui::{Action, Colour, Cue, Interface, Rect, Scene, Style};
use quadrille_rules::swap::{Advice, Game, Move, Side, Size};

const METER: Rect = Rect::new(40, 21, 160, 9);
const MESSAGE: Rect = Rect::new(16, 124, 208, 19);

pub(super) struct Play {
    game: Game,
    /// The side whose movable ball the cursor is on.
    cursor: Side,
    is_assisted: bool,
    advice: Option<Advice>,
    /// How many more moves to take back, each when the last has landed.
    moves_to_rewind: u8,
    table: Table,
}

impl Play {
    pub const fn new(size: Size) -> Self {
        Self {
            game: Game::new(size),
            cursor: Side::Left,
            is_assisted: false,
            advice: None,
            moves_to_rewind: 0,
            table: Table::new(),
        }
    }

    pub fn resumed(Unfinished { moves, is_assisted }: Unfinished) -> Option<Self> {
        let game = Game::from_moves(moves).filter(|game| !game.row().is_won())?;
        Some(Self {
            game,
            is_assisted,
            ..Self::new(moves.size)
        })
    }

    /// What to save, unless there is nothing to come back to.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let is_under_way =
            (self.game.moves_made() > 0 || self.is_assisted) && !self.game.row().is_won();
        is_under_way.then_some(Unfinished {
            moves: self.game.moves(),
            is_assisted: self.is_assisted,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The mark that a win would earn.
    pub fn mark(&self) -> Mark {
        if self.is_assisted {
            Mark::Solved
        } else {
            Mark::Perfect
        }
    }

    /// The move of the ball under the cursor, which is the other side's if its own has none.
    pub fn selected(&self) -> Option<Move> {
        let row = self.game.row();
        row.move_of(self.cursor)
            .or_else(|| row.move_of(self.cursor.other()))
    }

    /// Starts a clean attempt. Redo brings the old one back, but as an assisted one.
    pub fn restart(&mut self) {
        self.game.rewind();
        *self = Self {
            game: self.game,
            ..Self::new(self.game.size())
        };
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let undone = self.game.undo();
        self.is_assisted |= undone.is_some();
        self.show(undone, Cue::Undo, cx);
    }

    fn show(&mut self, made: Option<Move>, cue: Cue, cx: &mut Context) {
        let Some(made) = made else {
            return cx.play(Cue::Refuse);
        };
        self.table.launch(made);
        self.cursor = made.side;
        self.advice = None;
        cx.play(cue);
        cx.redraw();
    }

    /// Answers this frame's input. Returns whether it made a move.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        while self.moves_to_rewind > 0 && (cx.input.any_pressed() || self.table.is_still()) {
            self.moves_to_rewind -= 1;
            self.undo(cx);
        }
        if !cx.input.any_repeats() {
            return false;
        }
        let before = self.game.moves_made();
        self.respond(cx);
        self.game.moves_made() > before
    }

    fn respond(&mut self, cx: &mut Context) {
        if cx.input.step().0 != 0 {
            let before = self.selected();
            self.cursor = before.map_or(self.cursor, |selected| selected.side.other());
            cx.play(if self.selected() == before {
                Cue::Refuse
            } else {
                Cue::Cursor
            });
        }
        if cx.input.pressed(Action::Primary) {
            if let Some(Advice::GoBack(moves)) = self.advice.take() {
                self.moves_to_rewind = moves;
                return;
            }
            let made = self
                .selected()
                .and_then(|selected| self.game.play(selected.side));
            self.show(
                made,
                if made.is_some_and(Move::is_hop) {
                    Cue::Hop
                } else {
                    Cue::Roll
                },
                cx,
            );
        } else if cx.input.repeats(Action::Secondary) {
            self.undo(cx);
        } else if cx.input.repeats(Action::Next) {
            let redone = self.game.redo();
            self.is_assisted |= redone.is_some();
            self.show(redone, Cue::Redo, cx);
        } else if cx.input.pressed(Action::Previous) {
            self.restart();
            cx.play(Cue::Restart);
        } else if cx.input.pressed(Action::Hint) {
            self.advice = self.game.advice();
            self.is_assisted = true;
            if let Some(Advice::Move(side)) = self.advice {
                self.cursor = side;
            }
            cx.play(Cue::Hint);
        }
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        let hinted = match self.advice {
            Some(Advice::Move(side)) => self.game.row().move_of(side),
            _ => None,
        };
        self.table.stage(scene, &self.game, self.selected(), hinted);
    }

    pub fn draw(&self, ui: &mut Interface) {
        let (size, row) = (self.game.size(), self.game.row());
        let (made, total) = (self.game.moves_made(), size.moves_to_win());
        let star = if self.is_assisted { "" } else { "★  " };
        ui.title_bar(
            format_args!("Swap {size}"),
            format_args!("{star}Move {made} of {total}"),
        );
        let groove = METER.inset(2, 2);
        ui.rounded(METER, Colour::Edge);
        ui.fill(METER.inset(1, 1), Colour::Paper);
        let width = groove.width * i32::from(made) / i32::from(total);
        ui.fill(
            Rect { width, ..groove },
            if row.is_stuck() {
                Colour::Bad
            } else {
                Colour::Good
            },
        );

        let mut say = |colour, text: core::fmt::Arguments| {
            ui.window(MESSAGE);
            ui.text(
                MESSAGE.centre_x(),
                MESSAGE.y + 5,
                Style::TEXT.colour(colour).centred(),
                text,
            );
        };
        match self.advice {
            Some(Advice::GoBack(moves)) => {
                let plural = if moves == 1 { "" } else { "s" };
                say(
                    Colour::Ink,
                    format_args!("It went wrong {moves} move{plural} ago. `primary` Go back"),
                );
            }
            Some(Advice::Move(_)) => say(Colour::Good, format_args!("Move the sparkling ball.")),
            None if row.is_stuck() => say(
                Colour::Bad,
                format_args!("No moves left. Undo, or restart."),
            ),
            None if row.is_won() => say(Colour::Good, format_args!("The sides have swapped!")),
            None => {}
        }
        ui.prompts(
            "`primary` Move  `secondary` Undo  `next` Redo  `previous` Restart  `hint` Hint",
        );
    }
}
