mod book;
mod ladder;
mod rows;
mod teaching;
mod tour;

use std::collections::VecDeque;

use quadrille_rules::Direction;
use quadrille_rules::swap::{Advice, Game, Move};
use quadrille_rules::testing::swap::advise;
pub(super) use tour::TOUR;

use super::cursor::steer;
use super::play::Play;
use crate::Buttons;
use crate::save::Storage;
use crate::testing::Rig;

fn play<S>(rig: &Rig<S>) -> &Play {
    &rig.app.games().swap().game.play
}

fn game<S>(rig: &Rig<S>) -> Game<'static> {
    play(rig).game().clone()
}

/// The fewest presses of the D-pad that take the cursor to `wanted`.
pub(super) fn presses(choices: &[Move], selected: Move, wanted: Move) -> Option<Vec<Direction>> {
    let (mut seen, mut ways) = (vec![selected], VecDeque::from([(selected, Vec::new())]));
    loop {
        let (here, way) = ways.pop_front()?;
        if here == wanted {
            return Some(way);
        }
        for pressed in Direction::ALL {
            if let Some(next) = steer(choices, here, pressed).filter(|next| !seen.contains(next)) {
                seen.push(next);
                ways.push_back((next, [&way[..], &[pressed]].concat()));
            }
        }
    }
}

fn make<S: Storage>(rig: &mut Rig<S>, wanted: Move) {
    if play(rig).selected().is_none() {
        rig.steer(wanted.direction().opposite());
    }
    let way = presses(play(rig).choices(), play(rig).selected().unwrap(), wanted);
    way.unwrap()
        .into_iter()
        .for_each(|pressed| rig.steer(pressed));
    rig.press(Buttons::A);
}

/// Plays a shortest win, without asking the game for a hint.
fn solve<S: Storage>(rig: &mut Rig<S>) {
    while let Some(Advice::Move(next)) = advise(&game(rig), &play(rig).choice.puzzle().table) {
        make(rig, next);
    }
}
