//! What a run shows: its clock over each game's own screen, and the card before a round.

use super::{PENALTY_SECONDS, Phase, Run};
use crate::games::Games;
use crate::shell::{GameEnd, Mood};
use crate::ui::{Colour, Interface, Rect, Scene, Style, WIDTH};

/// It leaves the bar's last three rows of pixels free, and the save mark's place.
const CLOCK: Rect = Rect::new(WIDTH - 66, 1, 54, 12);
/// The side of a round's mark on the card, and from one to the next.
const PIP: i32 = 6;
const PIP_PITCH: i32 = 9;

impl Run {
    pub const CARD: Rect = Rect::new(24, 36, 192, 66);

    pub fn stage(&mut self, games: &mut Games, scene: &mut Scene) {
        let info = self.info();
        if self.phase == Phase::Unstarted {
            return scene.drifting_backdrop(info.backdrop);
        }
        // The board is drawn behind its card, so that it is whole when the clock starts.
        games.game_mut().rounds_mut().stage(scene);
        if self.shows_card() {
            scene.hide_board();
            let mood = if self.is_retry { Mood::Sad } else { Mood::Idle };
            let mascot = mood.animate(info.mascot, scene.frames());
            scene.front_sprite(mascot, Self::CARD.x + 12, Self::CARD.y + 11);
        }
    }

    pub fn draw(&self, games: &Games, ui: &mut Interface) {
        ui.status_bar();
        match self.phase {
            Phase::Unstarted => {}
            Phase::Card => self.draw_card(games, ui),
            _ => games.game().rounds().draw(ui),
        }
        let (ground, ink) = match self.phase {
            Phase::Ended(GameEnd::Lost) => (Colour::Accent, Colour::OnAccent),
            _ => (Colour::Paper, Colour::Ink),
        };
        let (style, time) = (Style::TEXT.colour(ink), self.clock.whole_seconds());
        ui.rounded(CLOCK, ground);
        ui.text(CLOCK.x + 3, 3, style, "◷");
        ui.text(CLOCK.right() - 3, 3, style.right(), time);
    }

    fn draw_card(&self, games: &Games, ui: &mut Interface) {
        let (game, card) = (games.game(), Self::CARD);
        let (round, rounds) = (usize::from(self.round), self.rounds());
        let on_bar = Style::TEXT.colour(Colour::OnBar);
        match rounds {
            1 => ui.text(5, 3, on_bar, "Get ready"),
            _ => ui.text(
                5,
                3,
                on_bar,
                format_args!("Round {} of {rounds}", round + 1),
            ),
        };
        ui.window(card);
        ui.rounded(Rect::new(card.x + 8, card.y + 7, 40, 40), Colour::Shade);
        let (x, title) = (card.x + 56, Style::TITLE.colour(Colour::Accent));
        ui.text(x, card.y + 9, title, self.info().title);
        ui.text(x, card.y + 25, Style::TEXT, game.rounds().round_goal());
        if self.is_retry {
            let words = format_args!("+{PENALTY_SECONDS} seconds. Try again!");
            ui.text(x, card.y + 37, Style::TEXT.colour(Colour::Bad), words);
        }
        let left = card.centre_x() - rounds as i32 * PIP_PITCH / 2 + 1;
        for (index, x) in (0..rounds).zip((left..).step_by(PIP_PITCH as usize)) {
            let pip = Rect::new(x, card.y + 53, PIP, PIP);
            match index.cmp(&round) {
                _ if rounds == 1 => {}
                core::cmp::Ordering::Less => ui.rounded(pip, Colour::Good),
                core::cmp::Ordering::Equal => ui.rounded(pip.inset(-1, -1), Colour::Accent),
                core::cmp::Ordering::Greater => ui.fill(pip.inset(2, 2), Colour::Muted),
            }
        }
    }
}
