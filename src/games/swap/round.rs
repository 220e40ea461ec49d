//! Swap in a medley or a race: a board of the book, or a short row.

use core::ops::RangeInclusive;

use quadrille_rules::swap::{Game, Size};

use super::built_in::{BOARDS, BOOK, DAYS, index_of};
use super::play::{Choice, Play};
use super::records::UnfinishedBoard;
use super::{Swap, bars};
use crate::shell::{
    Context, Course, Races, RoundPosition, Rounds, TIERS, draw_round_status, draws,
};
use crate::ui::{Colour, Interface, Label, label};

/// The pars of each tier's boards. They are close, so that the draw decides little.
const PARS: [RangeInclusive<u8>; TIERS] = [7..=10, 11..=14, 15..=18, 19..=23];
/// Codes and saved runs go by which boards a tier has, and their order. So it has these ids for good.
const IDS: RangeInclusive<u16> = 1..=36;
/// The rows that stand in beside the book: left and right balls.
const ROWS: [(u8, u8); 6] = [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3)];

const PROMPTS: &str = "`primary` Move   `secondary` Undo   `next` Redo   `previous` Restart";

/// All that a round of this tier may be.
pub(super) fn tier(tier: u8) -> impl Iterator<Item = Choice> + Clone {
    let pars = &PARS[usize::from(tier).min(TIERS - 1)];
    let rows = ROWS
        .iter()
        .map(|&(left, right)| Choice::Row(Size { left, right }));
    let all = rows.chain(IDS.filter_map(index_of).map(Choice::Board));
    all.filter(|choice| pars.contains(&choice.puzzle().par))
}

fn board(course: u16) -> usize {
    usize::from(course).min(BOARDS - 1)
}

impl Swap {
    pub(super) fn draw_round(&self, ui: &mut Interface) {
        let play = &self.play;
        let name = match play.choice {
            Choice::Board(_) => play.choice.puzzle().name,
            _ => "Swap",
        };
        draw_round_status(ui, name, &format_args!("Move {}", play.game().moves_made()));
        if play.is_stuck() {
            let words = "No moves left.    `secondary` Undo";
            bars::draw_message(play, Colour::Bad, &words, PROMPTS, ui);
        } else {
            ui.prompts(PROMPTS);
        }
    }

    pub(super) fn save_round(&self, cx: &mut Context) {
        let (id, game) = (self.play.choice.puzzle().id, self.play.game());
        UnfinishedBoard::with(id, game, false, |saved| {
            RoundPosition::put(&mut cx.save, saved)
        });
    }
}

pub(super) const RACES: Races = Races {
    count: BOARDS as u16,
    name: race_course_name,
};

fn race_course_name(course: u16) -> Label {
    label(BOOK[board(course)].name)
}

impl Rounds for Swap {
    fn begin_round(&mut self, course: Course, seed: u32, _: &mut Context) {
        let choice = match course {
            Course::Medley(number) | Course::Demo(number) => {
                let mut choices = tier(number);
                // Another game may make the same draws, and must not decide this one.
                let drawn = draws(number, !seed).below(choices.clone().count() as u16);
                choices.nth(drawn.into()).unwrap_or(Choice::Board(0))
            }
            Course::Day(day) => Choice::Board(DAYS[day.turn_among(DAYS.len())]),
            Course::Race(course) => Choice::Board(board(course)),
        };
        self.is_round = true;
        self.play = Play::new(choice, Game::new(&choice.puzzle().board));
    }

    fn restore_round(&mut self, cx: &mut Context) {
        let (choice, puzzle) = (self.play.choice, self.play.choice.puzzle());
        let saved = RoundPosition::get::<UnfinishedBoard>(&cx.save);
        if let Some(saved) = saved.filter(|saved| saved.id == puzzle.id) {
            self.play = Play::new(choice, saved.replay(&puzzle.board));
        }
    }

    fn round_goal(&self) -> Label {
        label("Swap the two sides.")
    }

    /// No ball ever goes back, so every move is some of the way.
    fn round_progress(&self) -> (u16, u16) {
        let (made, par) = (self.play.game().moves_made(), self.play.choice.puzzle().par);
        ((made as u16).min(par.into()), u16::from(par) + 1)
    }

    fn move_by_itself(&mut self, _: &mut Context) {
        if self.play.has_landed() {
            self.play.take_hint();
        }
    }

    #[cfg(test)]
    fn round_bot(&self) -> crate::Buttons {
        use quadrille_rules::swap::Advice;
        use quadrille_rules::testing::swap::advise;
        let play = &self.play;
        let advice = advise(play.game(), &play.choice.puzzle().table);
        let (Some(Advice::Move(wanted)), Some(selected)) = (advice, play.selected()) else {
            return crate::Buttons::B;
        };
        match super::tests::presses(play.choices(), selected, wanted).unwrap()[..] {
            [] => crate::Buttons::A,
            [way, ..] => crate::testing::button(way),
        }
    }
}
