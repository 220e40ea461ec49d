//! The end of a match or a race: who won, the tally, and a rematch.

use core::fmt::Write;
use core::task::Poll;

use heapless::Vec;

use super::Tally;
use crate::link::{SEATS, Seating, Symbol};
use crate::shell::{
    BoardMotion, Celebration, Context, GameEnd, Report, ResultPanel, player_name, short_player_name,
};
use crate::ui::{Cue, Interface, Label, MenuEvent, Picture, Rows, Scene};

/// By seat: a name and a score.
pub(super) type Scores = Vec<(&'static str, Label), SEATS>;

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Rematch,
    Lobby,
}

pub(super) struct Ending {
    seating: Seating,
    winner: Option<usize>,
    scores: Scores,
    tally: Tally,
    mascot: Picture,
    /// Until the result is shown.
    celebration: Option<Celebration>,
    panel: ResultPanel,
    /// By seat, as every console has it.
    wants_rematch: [bool; SEATS],
    has_asked: bool,
    has_told: bool,
}

impl Ending {
    /// A `winner` past the people's seats is the computer.
    pub fn new(
        seating: Seating,
        winner: Option<usize>,
        scores: Scores,
        tally: Tally,
        mascot: Picture,
    ) -> Self {
        let end = match winner == Some(seating.seat) {
            true => GameEnd::Won,
            false => GameEnd::Lost,
        };
        Self {
            seating,
            winner,
            scores,
            tally,
            mascot,
            celebration: Some(Celebration::new(end)),
            panel: ResultPanel::new(),
            wants_rematch: [false; _],
            has_asked: false,
            has_told: false,
        }
    }

    pub fn shows_result(&self) -> bool {
        self.celebration.is_none()
    }

    pub fn next_symbol(&mut self) -> Symbol {
        match self.has_asked && !core::mem::replace(&mut self.has_told, true) {
            true => Symbol::Again,
            false => Symbol::Idle,
        }
    }

    /// Takes in a step. Returns whether all want a rematch.
    pub fn follow(&mut self, step: &[Symbol], cx: &mut Context) -> bool {
        for (wants, &symbol) in self.wants_rematch.iter_mut().zip(step) {
            if symbol == Symbol::Again && !core::mem::replace(wants, true) {
                cx.play(Cue::Coin);
                cx.redraw();
            }
        }
        !self.wants_rematch[..self.seating.players].contains(&false)
    }

    /// Returns whether the player wants to go back to the lobby.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        if let Some(celebration) = &mut self.celebration {
            if celebration
                .update(Poll::Ready(BoardMotion::Still), cx)
                .is_ready()
            {
                let age = celebration.age();
                self.celebration = None;
                self.panel.open(&self.report(), self.mascot, age, cx);
            }
            return false;
        }
        self.panel.update(cx);
        let mut menu = self.panel.menu;
        let event = cx.run_menu(&mut menu, || self.rows());
        self.panel.menu = menu;
        self.has_asked |= event == Some(MenuEvent::Chosen(Choice::Rematch));
        matches!(
            event,
            Some(MenuEvent::Back | MenuEvent::Chosen(Choice::Lobby))
        )
    }

    fn rows(&self) -> Rows<Choice> {
        let mut rows = Rows::new();
        let name = match self.has_asked {
            true => "Waiting for the others",
            false => "Rematch",
        };
        rows.button(Choice::Rematch, name);
        rows.disable_if(self.has_asked);
        rows.button(Choice::Lobby, "Lobby");
        rows
    }

    fn report(&self) -> Report {
        const TITLES: [&str; SEATS] = [
            "Player 1 wins",
            "Player 2 wins",
            "Player 3 wins",
            "Player 4 wins",
        ];
        let Seating { players, seat } = self.seating;
        let title = match self.winner {
            Some(winner) if winner == seat => "You win!",
            Some(winner) => TITLES[..players].get(winner).unwrap_or(&"Computer wins"),
            None => "A dead heat!",
        };
        let mut report = Report::new(title, self.winner == Some(seat));
        for (name, score) in &self.scores {
            report.figure(name, score, false);
        }
        let note = &mut report.note;
        note.push_str("Wins:").ok();
        for (seat, wins) in self.tally.by_seat[..players].iter().enumerate() {
            let name = short_player_name(seat, self.seating);
            write!(note, "   {name} ★{wins}").ok();
        }
        let mut eager = self.seating.others().filter(|&it| self.wants_rematch[it]);
        match (eager.next(), eager.next()) {
            (Some(one), None) => write!(
                note,
                "\n{} wants a rematch.",
                player_name(one, self.seating)
            ),
            (Some(_), Some(_)) => write!(note, "\nOthers want a rematch."),
            _ => write!(note, "\nA rematch starts when all choose it."),
        }
        .ok();
        report
    }

    pub fn stage(&mut self, scene: &mut Scene) {
        if self.shows_result() {
            self.panel.stage(scene);
        }
    }

    pub fn draw(&self, ui: &mut Interface) {
        self.panel.draw(ui, &self.report(), &self.rows(), "Ⓑ Lobby");
    }
}
