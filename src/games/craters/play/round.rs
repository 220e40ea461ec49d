//! Craters in a medley or a race: a level of the pool, mirrored and turned, or a built-in one.

use core::task::Poll;

use quadrille_rules::Direction;
use quadrille_rules::craters::SYMMETRIES;

use super::Play;
use super::resume::Resume;
use super::view::Message;
use crate::games::craters::Craters;
use crate::games::craters::built_in::{COUNTED_LEVELS, LEVELS, Library};
use crate::games::craters::pool::{BY_PAR, MEDLEY_LEVELS, POOL, Variant};
use crate::games::craters::puzzle::{Choice, Puzzle};
use crate::games::craters::records::{Source, Unfinished};
use crate::save::Record;
use crate::shell::{
    Context, Course, Races, RoundPosition, Rounds, TIERS, draw_round_status, draws,
};
use crate::ui::{Interface, Label, TOP_BAR, label};

/// Each tier has an equal share.
const TIER_LEVELS: usize = MEDLEY_LEVELS / TIERS;
/// A name that is longer has no room for the level's number.
const NUMBERED_NAME_BYTES: usize = 14;

fn choice(course: Course, seed: u32) -> Choice {
    let (index, mut draws) = match course {
        Course::Medley(tier) | Course::Demo(tier) => {
            let mut draws = draws(tier, seed);
            let first = usize::from(tier).min(TIERS - 1) * TIER_LEVELS;
            (first + usize::from(draws.below(TIER_LEVELS as u16)), draws)
        }
        Course::Day(day) => (BY_PAR[day.turn_among(POOL.len())], draws(0, seed)),
        Course::Race(course) => match usize::from(course).checked_sub(MEDLEY_LEVELS) {
            Some(index) => return Choice::BuiltIn(index.min(COUNTED_LEVELS - 1)),
            None => (course.into(), draws(0, seed)),
        },
    };
    let symmetry = draws.below(SYMMETRIES.into()) as u8;
    Choice::Pool(Variant { index, symmetry })
}

impl Play {
    /// The next move, if all so far have been the solution's.
    fn next_of_solution(&self) -> Option<Direction> {
        let made = self.history.moves().into();
        match self.puzzle.choice {
            Choice::Pool(variant) => variant.solution().nth(made),
            _ => self.puzzle.solution_move(made),
        }
    }
}

impl Craters {
    pub(in crate::games::craters) fn draw_round(&self, ui: &mut Interface) {
        let (play, puzzle) = (&self.play, &self.play.puzzle);
        let board = &play.history.position().board;
        let (keys, coins) = (board.keys(), board.coins());
        match puzzle.has_keys {
            true => draw_round_status(ui, &puzzle.name, &format_args!("⚷ {keys}  ● {coins}")),
            false => draw_round_status(ui, &puzzle.name, &format_args!("● {coins}")),
        }
        // No message may take the clock's place.
        let message = play
            .message()
            .filter(|message| play.panel() != TOP_BAR && !matches!(message, Message::Name(_)));
        let prompts = "`secondary` Undo   `next` Redo   `previous` Restart   `pause` Pause";
        play.draw_message(ui, message, prompts);
    }

    /// The run knows which level it is, so the source means nothing.
    pub(in crate::games::craters) fn save_round(&self, cx: &mut Context) {
        let saved = Unfinished::of(&self.play.history, Source::BuiltIn(0), false);
        RoundPosition::put(&mut cx.save, &saved);
    }
}

/// Packs are left out, since another cartridge may not have them.
pub(in crate::games::craters) const RACES: Races = Races {
    count: (MEDLEY_LEVELS + COUNTED_LEVELS) as u16,
    name: race_course_name,
};

fn race_course_name(course: u16) -> Label {
    match choice(Course::Race(course), 0) {
        Choice::BuiltIn(index) => match LEVELS[index].name {
            name if name.len() > NUMBERED_NAME_BYTES => label(name),
            name => label(format_args!("{} {name}", Library::BUILT_IN.number(index))),
        },
        _ => label(POOL[usize::from(course)].name),
    }
}

impl Rounds for Craters {
    fn begin_round(&mut self, course: Course, seed: u32, cx: &mut Context) {
        self.is_round = true;
        let loaded = Puzzle::load(choice(course, seed), &self.campaign, &cx.save);
        if let Some((puzzle, start)) = loaded {
            self.play.begin(puzzle, start, None, false);
            self.play.tell_of_dead_ends(true);
        }
    }

    fn prepare_round(&mut self, cx: &mut Context) -> Poll<()> {
        if !self.play.is_resuming() {
            return Poll::Ready(());
        }
        self.play.update(cx);
        Poll::Pending
    }

    fn restore_round(&mut self, cx: &mut Context) {
        let start = self.play.history.start().clone();
        let saved = RoundPosition::get::<Unfinished>(&cx.save);
        if let Some(saved) = saved.filter(|saved| saved.is_valid() && saved.began_at(&start)) {
            self.play.resume = Resume::of(saved.restore(start, &mut self.play.history));
        }
    }

    fn round_goal(&self) -> Label {
        label(match self.play.history.start().board.coins() {
            0 => "Reach the flag.",
            1 => "The coin, then the flag.",
            _ => "The coins, then the flag.",
        })
    }

    /// The true distance from a win would be a hint, so this counts coins, and moves up to par.
    fn round_progress(&self) -> (u16, u16) {
        const MOVES_A_COIN: u16 = 8;
        let (history, par) = (&self.play.history, self.play.puzzle.target.unwrap_or(0));
        let worth = |coins: u8| u16::from(coins) * MOVES_A_COIN;
        let coins = worth(history.start().board.coins());
        let taken = coins - worth(history.position().board.coins());
        (taken + history.moves().min(par), coins + par + MOVES_A_COIN)
    }

    fn move_by_itself(&mut self, cx: &mut Context) {
        if let Some(direction) = self.play.next_of_solution() {
            self.play.step(direction, cx);
        }
    }

    #[cfg(test)]
    fn round_bot(&self) -> crate::Buttons {
        let next = self.play.next_of_solution();
        next.map_or(crate::Buttons::NONE, crate::testing::button)
    }
}
