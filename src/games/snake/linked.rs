//! A match between consoles, in which every snake's turns and dashes come by the cable.

use quadrille_rules::Direction;
use quadrille_rules::snake::{Game, MAX_SNAKES, Match, Speed};

use super::Snake;
use super::built_in::ARENAS;
use super::cast::Entrant;
use super::matches::{Followed, MatchPlay};
use super::records::Rival;
use super::session::Session;
use crate::link::moves::{self, Claim};
use crate::link::{Seating, Symbol};
use crate::shell::{Context, LinkedMatch, MatchChoices, MatchOption};
use crate::ui::{Action, Label, label};

/// The usual speed comes first.
const SPEEDS: [Speed; Speed::FIXED.len()] = {
    let mut speeds = *Speed::FIXED.first_chunk().unwrap();
    speeds.rotate_left(Speed::Steady as usize);
    speeds
};
/// How many snakes there are at least. The computer steers those that no person does.
const FILLS: [&str; 3] = ["None", "Fill to 3", "Fill to 4"];

/// The moves from 1 to 4 are turns. Without one, a console says whether its player dashes.
const WALKS: u8 = 0;
const DASHES: u8 = 5;

pub(super) const OPTIONS: [MatchOption; 3] = [
    MatchOption {
        name: "Arena",
        values: ARENAS.len() as u8,
        value_name: |index| ARENAS[usize::from(index)].name,
    },
    MatchOption {
        name: "Speed",
        values: SPEEDS.len() as u8,
        value_name: |index| SPEEDS[usize::from(index)].name(),
    },
    MatchOption {
        name: "Computer",
        values: FILLS.len() as u8,
        value_name: |index| FILLS[usize::from(index)],
    },
];

/// What a match needs beside its [`MatchPlay`] when it is played over the cable.
pub(super) struct Linked {
    pub contest: MatchPlay,
    /// The player's turns that have yet to be sent. More than a snake can queue are dropped.
    unsent: heapless::Deque<Direction, 2>,
    is_dashing: bool,
    /// Of every move so far.
    hash: u32,
}

fn mix_in(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9e37_79b1)
}

/// Bodies follow heads, and walls the clock, so these are enough.
fn mix_in_tick(hash: u32, game: &Game) -> u32 {
    let place = |cell: quadrille_rules::snake::Cell| u32::from(cell.x) << 8 | u32::from(cell.y);
    let snakes = game.snakes();
    let snakes = snakes.map(|(_, snake)| u32::from(snake.length) << 16 | place(snake.head));
    let food = game.food().pieces.iter().map(|&piece| place(piece));
    snakes.chain(food).fold(mix_in(hash, game.clock()), mix_in)
}

impl Snake {
    fn linked(&self) -> Option<&Linked> {
        match &self.session {
            Session::Linked(linked) => Some(linked),
            _ => None,
        }
    }
}

#[cfg(test)]
impl Snake {
    pub fn is_dashing(&self, seat: usize) -> bool {
        self.round.as_ref().unwrap().game.is_dashing(seat)
    }

    /// Turns the first snake, as no other console will.
    pub fn misread_turn(&mut self) {
        let game = &mut self.round.as_mut().unwrap().game;
        assert!(game.turn(0, game.last_way(0).turned(1)));
    }
}

impl LinkedMatch for Snake {
    fn begin(&mut self, seating: Seating, choices: MatchChoices, seed: u32) {
        let [arena, speed, fill] = choices.map(usize::from);
        let snakes = seating.players.max(2 + fill).min(MAX_SNAKES);
        let people = (0..seating.players).map(|seat| Entrant::Linked(seat, seating));
        let entrants = people.chain(Rival::ALL.map(Entrant::Rival)).take(snakes);
        let rules = Match::new(&ARENAS[arena], SPEEDS[speed], snakes);
        let mut contest = MatchPlay::new(rules, entrants.collect(), seating.seat, seed.into());
        contest.begin_round(&mut self.round);
        self.session = Session::Linked(Linked {
            contest,
            unsent: heapless::Deque::new(),
            is_dashing: false,
            hash: seed,
        });
    }

    fn read_input(&mut self, cx: &Context) {
        if let (Session::Linked(linked), Some(round)) = (&mut self.session, &self.round) {
            for way in round.turns_pressed(cx) {
                linked.unsent.push_back(way).ok();
            }
            linked.is_dashing = cx.input.held(Action::Primary);
        }
    }

    fn take_move(&mut self) -> u8 {
        let Session::Linked(linked) = &mut self.session else {
            return 0;
        };
        let gait = if linked.is_dashing { DASHES } else { WALKS };
        linked.unsent.pop_front().map_or(gait, |way| 1 + way as u8)
    }

    fn step(&mut self, symbols: &[Symbol], cx: &mut Context) {
        let (Session::Linked(linked), Some(round)) = (&mut self.session, &mut self.round) else {
            return;
        };
        if linked.contest.winner().is_some() {
            return;
        }
        for (seat, &symbol) in symbols.iter().enumerate() {
            match moves::played(symbol) {
                gait @ (WALKS | DASHES..) => round.dash(seat, gait == DASHES, cx),
                turn => round.turn(seat, Direction::ALL[usize::from(turn) - 1], cx),
            }
        }
        let progress = round.run(cx);
        linked.hash = match round.game.has_just_moved() {
            true => mix_in_tick(linked.hash, &round.game),
            false => mix_in(linked.hash, round.game.frame().into()),
        };
        if let Followed::NewRound = linked.contest.follow(&mut self.round, progress, cx) {
            cx.refresh();
        }
    }

    fn claim(&self) -> Claim {
        self.linked().map_or(Claim::Going(0), |linked| {
            let winner = linked.contest.winner();
            winner.map_or(Claim::Going(linked.hash), Claim::Winner)
        })
    }

    fn score(&self, seat: usize) -> Option<(&'static str, Label)> {
        let (entrant, wins) = self.linked()?.contest.scores().nth(seat)?;
        let plural = if wins == 1 { "" } else { "s" };
        Some((entrant.name(), label(format_args!("{wins} round{plural}"))))
    }
}
