use std::collections::{HashMap, VecDeque};
use std::task::Poll;

use super::history::played;
use super::*;
use crate::Job;
use crate::craters::Solution;
use crate::craters::hint::{
    Finding, KnownWins, Oracle, Solver, TooLarge, Trail, Verdict, VerdictSearch, tabulate,
};
use crate::craters::history::History;
use crate::random::Random;
use crate::testing::craters::scatter;

/// What stands in for a table.
struct Searcher(KnownWins, Solver);

impl Searcher {
    fn new(start: &Position, solution: &str) -> Box<Self> {
        let mut searcher = Box::new(Self(KnownWins::NONE, Solver::IDLE));
        searcher
            .0
            .begin(start, &Solution::of(moves(solution)).unwrap());
        searcher
    }

    fn oracle(&mut self) -> Oracle<'_> {
        Oracle::Solver(&mut self.0, &mut self.1)
    }

    /// The verdict, and whether the solver had to run for it.
    fn judge(&mut self, history: &History) -> (Verdict, bool) {
        let (mut judge, mut has_solved) = (VerdictSearch::new(history), false);
        loop {
            if let Poll::Ready(verdict) = judge.work((history, self.oracle())) {
                return (verdict, has_solved);
            }
            has_solved |= judge.is_solving();
        }
    }
}

/// The verdict by table, which the solver's must match.
fn verdict(history: &History) -> Verdict {
    let (tabulated, mut judge) = (
        tabulate(history.start()).unwrap(),
        VerdictSearch::new(history),
    );
    loop {
        if let Poll::Ready(verdict) = judge.work((history, Oracle::Table(tabulated.table()))) {
            assert_eq!(Searcher::new(history.start(), "").judge(history).0, verdict);
            return verdict;
        }
    }
}

fn trail(position: &Position, oracle: &Oracle) -> Vec<Direction> {
    let mut trail = Trail::IDLE;
    trail.start(position);
    trail.run_to_end(oracle);
    trail.moves().iter().collect()
}

fn trails_win(position: &Position, oracle: &Oracle) -> bool {
    let mut position = position.clone();
    while !position.is_won() {
        let moves = trail(&position, oracle);
        if moves.is_empty() || position.play(moves.iter().copied()) < moves.len() {
            return false;
        }
    }
    true
}

const YARD: &str = "....##/@*$.OF/....##";

#[test]
fn a_trail_leads_to_the_next_push_and_then_to_the_flag() {
    let tabulated = tabulate(&start(YARD)).unwrap();
    for (made, next) in [("", "rr"), ("rr", "r"), ("rrr", "rr"), ("urr", "ldr")] {
        let history = played(start(YARD), made);
        assert_eq!(verdict(&history), Verdict::Winnable);
        assert_eq!(
            trail(history.position(), &Oracle::Table(tabulated.table())),
            moves(next)
        );
    }
}

#[test]
fn the_move_that_lost_the_game_is_named() {
    for (text, made, moves) in [
        (YARD, "rurdlu", 3),
        ("..<@.F", "lllr", 1),
        ("fuses: 2/.@B.$F", "lrlr", 0),
    ] {
        assert_eq!(
            verdict(&played(start(text), made)),
            Verdict::Lost {
                done: moves.into(),
                moves
            }
        );
    }
    assert_eq!(
        verdict(&played(start("@.OF"), "rl")),
        Verdict::NeverWinnable
    );
    let letters = format!("rurd{}", "ud".repeat(600));
    assert_eq!(
        verdict(&played(start(YARD), &letters)),
        Verdict::LostLongAgo
    );
}

#[test]
fn moves_are_counted_from_the_last_restart() {
    let mut history = played(start(YARD), "rurd");
    history.restart();
    moves("udrurdl")
        .into_iter()
        .for_each(|way| _ = history.step(way));
    assert_eq!(verdict(&history), Verdict::Lost { done: 10, moves: 5 });
}

#[test]
fn a_level_that_is_too_large_is_refused_and_the_solver_says_that_it_could_not_tell() {
    let position = start("@..........#F/.$.$.$.$.$.##/...........##/.$.$.$.$.$.##/...........##");
    assert_eq!(tabulate(&position), Err(TooLarge::Reachable));
    let mut solver = Box::new(Solver::IDLE);
    solver.start(&position);
    assert_eq!(
        (solver.run_to_end(None), solver.percent()),
        (Finding::CouldNotTell, 100)
    );
}

#[test]
fn a_makers_solution_answers_on_its_way_with_no_search_and_is_found_again_from_beside_it() {
    let start = start("......###/.M.@$.OF#/......###");
    for (solution, made, has_to_search) in [
        ("rrrr", "", false),
        ("rrrr", "udrru", false),
        ("rrrr", "ll", true),
        // A solution that does not win is ignored.
        ("rrr", "", true),
        ("uurrrr", "", true),
    ] {
        let (mut searcher, history) =
            (Searcher::new(&start, solution), played(start.clone(), made));
        assert_eq!(searcher.judge(&history), (Verdict::Winnable, has_to_search));
        assert!(trails_win(history.position(), &searcher.oracle()));
    }
}

#[test]
fn a_way_back_to_the_makers_is_enough() {
    let start = start("...../.@$../...../##O##/##F##");
    let mut known = KnownWins::NONE;
    known.begin(&start, &Solution::of(moves("urdddd")).unwrap());
    known.run_to_end(());
    let mut solver = Box::new(Solver::IDLE);
    let history = played(start, "r");
    solver.start(history.position());
    assert_eq!(solver.run_to_end(Some(&known)), Finding::Win);
    let mut end = history.position().clone();
    end.play(solver.moves().iter());
    assert!(!end.is_won() && known.distance(&end).is_some());
}

#[test]
fn where_the_solver_cannot_tell_the_last_position_on_the_makers_way_is_offered() {
    // Metal in the passage can never be got out again, which only trying everything would show.
    let start =
        start("............###/.M.M.M.M..@M..#/............#.#/.M.M.M.M....#F#/............###");
    let mut searcher = Searcher::new(&start, "drurrdd");
    let (verdict, _) = searcher.judge(&played(start, "lrrl"));
    let (is_lost, done, moves) = (false, 2, 2);
    assert_eq!(
        verdict,
        Verdict::LastKnown {
            is_lost,
            done,
            moves
        }
    );
}

/// Every position that can be reached, and the fewest moves that win from it, by trying every move.
fn truth(start: &Position) -> Option<HashMap<Position, Option<usize>>> {
    let mut sources = HashMap::from([(start.clone(), Vec::new())]);
    let mut queue = vec![start.clone()];
    while let Some(position) = queue.pop() {
        for direction in Direction::ALL {
            let mut next = position.clone();
            if next.step(direction).is_ok() {
                let known = sources.entry(next).or_insert_with_key(|next| {
                    queue.push(next.clone());
                    Vec::new()
                });
                known.push(position.clone());
            }
        }
        (sources.len() < 1500).then_some(())?;
    }
    let pars = sources
        .keys()
        .map(|it| (it.clone(), it.is_won().then_some(0)));
    let mut pars: HashMap<_, _> = pars.collect();
    let mut queue: VecDeque<_> = sources.keys().filter(|it| it.is_won()).collect();
    while let Some(position) = queue.pop_front() {
        for source in &sources[position] {
            if pars[source].is_none() {
                pars.insert(source.clone(), pars[position].map(|par| par + 1));
                queue.push_back(source);
            }
        }
    }
    Some(pars)
}

/// The length of the last of the solver's ever shorter wins.
fn proved_par(position: &Position, solver: &mut Solver) -> Option<usize> {
    let mut par = None;
    solver.start_shorter(position, 200);
    loop {
        match solver.run_to_end(None) {
            Finding::Win => assert!(solver.moves().wins_from(position)),
            finding => return (finding == Finding::NoWin).then_some(par).unwrap(),
        }
        par = Some(solver.moves().len());
    }
}

#[test]
fn tables_the_solver_and_trails_agree_with_trying_every_move() {
    let (mut random, mut counts) = (Random::new(1), [[0; 2]; 2]);
    for _ in 0..2500 {
        let mut level = Level::new(3 + random.below(6) as u8, 1 + random.below(4) as u8);
        if random.below(4) == 0 {
            level.resize(15, 2);
        }
        let cells: Vec<_> = level.board().cells().collect();
        for &cell in &cells {
            match random.below(12) {
                0..3 => scatter(&mut level, &mut random, cell),
                3 => level.set_tile(cell, Tile::Crate).unwrap(),
                _ => {}
            }
        }
        if random.below(2) == 0 {
            let cell = cells[random.below(cells.len() as u16) as usize];
            level.set_bomb(cell, 1 + random.below(12) as u8).ok();
        }
        level.set_start(cells[cells.len() / 2]).unwrap();
        level.set_tile(cells[cells.len() - 1], Tile::Flag).unwrap();
        let start = level.position().unwrap();
        let Some(truth) = truth(&start) else {
            continue;
        };
        let tabulated = tabulate(&start).unwrap();
        let (table, mut searcher) = (Oracle::Table(tabulated.table()), Searcher::new(&start, ""));
        for (position, &par) in truth.iter().filter(|(it, _)| !it.is_won()) {
            let distance = tabulated.table().distance(position);
            assert_eq!(distance.is_some(), par.is_some(), "{level}");
            if !position.fingerprint().is_multiple_of(16) && *position != start {
                continue;
            }
            counts[usize::from(par.is_some())][position.board.bombs().len().min(1)] += 1;
            assert_eq!(
                proved_par(position, &mut searcher.1),
                par,
                "{level}{position}"
            );
            searcher.1.start(position);
            let finding = par.map_or(Finding::NoWin, |_| Finding::Win);
            assert_eq!(searcher.1.run_to_end(None), finding, "{level}{position}");
            if par.is_some() {
                let (verdict, _) = searcher.judge(&played(position.clone(), ""));
                assert_eq!(verdict, Verdict::Winnable);
                assert!(trails_win(position, &table), "{level}");
                assert!(trails_win(position, &searcher.oracle()), "{level}");
            }
        }
    }
    assert!(
        counts.as_flattened().iter().all(|&count| count > 1000),
        "{counts:?}"
    );
}
