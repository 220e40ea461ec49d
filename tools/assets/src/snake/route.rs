//! A way through a stage, and its text: `r5 u l2` is five steps right, one up and two left.

use std::{fmt, iter};

use quadrille_rules::snake::{Attempt, Crew, Game, Outcome, PLAYER, Step};
use quadrille_rules::{Direction, Job, Time};

const LETTERS: &str = "urdl";

/// A life of a stage with its rival, played a move at a time.
pub struct Life {
    pub game: Game,
    crew: Crew,
}

impl Life {
    /// If it `dashes`, it does so all the way.
    pub fn new(attempt: Attempt, dashes: bool) -> Self {
        let mut game = attempt.life();
        game.dash(PLAYER, dashes);
        let crew = Crew::of(&game);
        Self { game, crew }
    }

    pub fn branch(&self) -> Self {
        let (game, crew) = (self.game.branch(), self.crew.clone());
        Self { game, crew }
    }

    /// Plays until the player has moved this way, or the life is over.
    pub fn step(&mut self, way: Direction) {
        self.game.turn(PLAYER, way);
        while self.game.outcome().is_none() {
            _ = self.crew.work(&mut self.game);
            let tick = self.game.advance();
            if tick.is_some_and(|tick| tick.steps[PLAYER] != Step::Waited) {
                return;
            }
        }
    }

    pub fn winning_time(&self) -> Option<Time> {
        (self.game.outcome() == Some(Outcome::Escaped)).then(|| Time(self.game.clock()))
    }
}

/// The way of each move.
#[derive(Clone, Default)]
pub struct Route(pub Vec<Direction>);

impl Route {
    pub fn parse(text: &str) -> Option<Self> {
        let mut ways = Vec::new();
        for word in text.split_whitespace() {
            let (letter, count) = word.split_at_checked(1)?;
            let count: u8 = if count.is_empty() {
                1
            } else {
                count.parse().ok()?
            };
            let way = Direction::ALL[LETTERS.find(letter)?];
            ways.extend(iter::repeat_n(way, count.into()));
        }
        Some(Self(ways))
    }

    /// Its time, if it wins.
    pub fn time(&self, mut life: Life) -> Option<Time> {
        self.0.iter().for_each(|&way| life.step(way));
        life.winning_time()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |run: &[Direction]| match (&LETTERS[run[0] as usize..][..1], run.len()) {
            (letter, 1) => letter.to_owned(),
            (letter, count) => format!("{letter}{count}"),
        };
        let words: Vec<_> = self.0.chunk_by(|a, b| a == b).map(word).collect();
        f.write_str(&words.join(" "))
    }
}
