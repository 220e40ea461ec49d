//! The panels beside a board that leaves room for them.

use core::fmt::Display;

use super::{Play, Task};
use crate::ui::{Colour, Interface, Rect, Scene, Style, WIDTH, art};
use quadrille_rules::Medal;
use quadrille_rules::mines::{Difficulty, Time};

const WIDE: i32 = 42;
const TOP: i32 = 34;
const HEIGHT: i32 = 92;
/// The room that a panel and the board's frame need.
const MARGIN: i32 = 48;

impl Play {
    /// The panel at the left, if there is room and nothing else is showing.
    fn side_panel(&self) -> Option<Rect> {
        let margin = self.view.side_margin(self.game.board.size());
        let is_clear = !self.has_panel() && !self.game.board.is_over();
        (margin >= MARGIN && is_clear)
            .then(|| Rect::new(1 + (margin - MARGIN) / 2, TOP, WIDE, HEIGHT))
    }

    /// The medal to try for, or the gold one once that is won.
    fn goal(&self) -> Option<(Medal, Option<Time>)> {
        let difficulty = Difficulty::of(self.game.board.size());
        Medal::aim(difficulty, self.best).filter(|_| self.task == Task::Free)
    }

    pub(super) fn stage_sides(&self, scene: &mut Scene) {
        if let Some((panel, (medal, _))) = self.side_panel().and_then(|it| Some((it, self.goal()?)))
        {
            let picture = art::MEDAL.frame(medal as usize);
            scene.front_sprite(picture, panel.centre_x() - 8, TOP + 6);
        }
    }

    pub(super) fn draw_sides(&self, ui: &mut Interface) {
        let Some(left) = self.side_panel() else {
            return;
        };
        let right = Rect {
            x: WIDTH - left.right(),
            ..left
        };
        ui.window(left);
        ui.window(right);
        let mut figure = |panel: Rect, y, name: &str, value: &dyn Display| {
            let (x, style) = (panel.centre_x(), Style::TEXT.centred());
            ui.text(x, TOP + y, style.colour(Colour::Muted), name);
            ui.text(x, TOP + y + 11, style, value);
        };
        let size = self.game.board.size();
        if let Some(challenge) = self.task.challenge() {
            for (y, (stars, name)) in (7..).step_by(28).zip((1..).zip(["★", "★★", "★★★"]))
            {
                figure(left, y, name, &challenge.mark(stars));
            }
        } else {
            match self.goal() {
                Some((medal, Some(limit))) => {
                    figure(left, 25, medal.name(), &limit.whole_seconds())
                }
                Some((medal, None)) => figure(left, 25, medal.name(), &"✓"),
                None => figure(left, 17, "Mines", &size.mines()),
            }
            match (self.task.to_beat(), self.best) {
                (Some(time), _) => figure(left, 59, "Beat", &time),
                (None, Some(best)) => figure(left, 59, "Best", &best.whole_seconds()),
                (None, None) => figure(left, 59, "Streak", &self.streak),
            }
        }
        // Beside a board that has the bar of prompts, these are the ones that it lacks.
        let jobs: &[_] = match self.view.leaves_room_below(size) {
            true => &[
                ("Jump", "`next`"),
                ("Chord", "`primary`"),
                ("Pause", "`pause`"),
            ],
            false if self.is_flagless() => &[
                ("Open", "`primary`"),
                ("Jump", "`next`"),
                ("Hint", "`hint`"),
            ],
            false => &[
                ("Open", "`primary`"),
                ("Flag", "`secondary`"),
                ("Hint", "`hint`"),
            ],
        };
        for (y, (job, button)) in (7..).step_by(28).zip(jobs) {
            figure(right, y, job, button);
        }
    }
}
