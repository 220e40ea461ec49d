//! How a game of Swap is played, saved and ended, as the shell sees it.

use super::Swap;
use crate::save::swap::{Mark, Unfinished};
use crate::screens::Context;
use crate::screens::shell::{Game, Go, PlayScreen, Report, Verdict};
use crate::ui::{Cue, Event, Interface, Scene, label};

impl PlayScreen for Swap {
    fn update(&mut self, cx: &mut Context) -> Go<Self> {
        if !self.play.update(cx) {
            return Go::Nowhere;
        }
        let game = self.play.game();
        if game.row().is_won() {
            self.progress.earn(game.size(), self.play.mark());
            cx.save.put(&self.progress);
            self.save(cx);
            return Go::End(Verdict::Won);
        }
        // It is no end: the player undoes or restarts on the spot.
        if game.row().is_stuck() {
            cx.trace(Event::Lost(Self::INFO.name));
            cx.play(Cue::Lose);
        }
        Go::Nowhere
    }

    fn stage(&mut self, scene: &mut Scene) {
        self.play.stage(scene);
    }

    fn draw(&self, ui: &mut Interface) {
        self.play.draw(ui);
    }

    fn save(&mut self, cx: &mut Context) {
        match self.play.unfinished() {
            Some(unfinished) => cx.save.put(&unfinished),
            None => cx.save.remove::<Unfinished>(),
        }
    }

    fn restart(&mut self, _: &mut Context) {
        self.play.restart();
    }

    fn is_assisted(&self) -> bool {
        self.play.mark() != Mark::Perfect
    }

    fn report(&self) -> Report {
        let size = self.play.game().size();
        let (solved, perfect) = self.progress.counts();
        let (title, note) = match self.play.mark() {
            Mark::Perfect => ("Perfect!", "★ Solved with no undo and no hint."),
            _ => ("Swapped!", "Solve it with no undo and no hint for a ★."),
        };
        let mut report = Report::new(title, true);
        report.note = label(note);
        report.figure("Size", size, false);
        report.figure("Moves", size.moves_to_win(), false);
        report.figure("Sizes solved", solved, false);
        report.figure("Perfect", perfect, false);
        report
    }
}
