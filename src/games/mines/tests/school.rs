use std::collections::BTreeSet;

use super::*;
use crate::games::mines::built_in::{LESSONS, Position, Rule};
use crate::games::mines::records::{Grade, PassedLessons};
use quadrille_rules::mines::Chance;
use quadrille_rules::mines::exact::View;

type Spot = (i32, i32);
type Spots = BTreeSet<Spot>;

/// An open cell: its number, that less its flags, and its other covered cells.
struct Clue {
    number: u8,
    need: u8,
    cells: Spots,
}

fn spot(cell: Cell) -> Spot {
    (cell.x.into(), cell.y.into())
}

fn clue(board: &Board, (x, y): Spot) -> Option<Clue> {
    let cell = Cell::new(x as u8, y as u8);
    let is_open = |cell| board.open_cells().contains(cell);
    (board.size().contains(cell) && is_open(cell)).then(|| {
        let around = board.size().around(cell);
        let unknown = around.filter(|&it| !is_open(it) && !board.flags().contains(it));
        Clue {
            number: board.number(cell),
            need: board.number(cell) - board.flags().count_around(cell),
            cells: unknown.map(spot).collect(),
        }
    })
}

/// What a 1-1 or a 1-2 decides, after reducing.
fn pair(one: &Clue, other: &Clue) -> Option<Spots> {
    let own = &other.cells - &one.cells;
    match (one.need, other.need) {
        (1, 1) if one.cells.is_subset(&other.cells) => Some(own),
        (1, 2) if own.len() == 1 => Some(&one.cells ^ &other.cells),
        _ => None,
    }
}

/// What `rule` decides from the numbers in `line`, starting at the first.
fn apply(rule: Rule, line: &[Clue]) -> Option<Spots> {
    let reads = |numbers: &[u8]| {
        let is_plain = |(clue, &number): (&Clue, _)| clue.number == number && clue.need == number;
        line.len() >= numbers.len() && line.iter().zip(numbers).all(is_plain)
    };
    let both_ends = |last: usize| {
        pair(&line[0], &line[1]).and(pair(&line[last], &line[last - 1]))?;
        Some(
            line[..=last]
                .iter()
                .flat_map(|it| it.cells.clone())
                .collect(),
        )
    };
    let first = line.first()?;
    let (need, count) = (usize::from(first.need), first.cells.len());
    let alone = |holds: bool| holds.then(|| first.cells.clone());
    match rule {
        Rule::Corner => alone(reads(&[1]) && count == 1),
        Rule::Full => alone(first.number > 1 && need == count),
        Rule::Sated => alone(need == 0 && count == 1),
        Rule::Chord => alone(need == 0 && count > 1),
        Rule::OneOne if reads(&[1, 1]) => pair(first, &line[1]),
        Rule::OneTwo if reads(&[1, 2]) => pair(first, &line[1]),
        Rule::OneTwoOne if reads(&[1, 2, 1]) => both_ends(2),
        Rule::OneTwoTwoOne if reads(&[1, 2, 2, 1]) => both_ends(3),
        Rule::Reduce if !reads(&[1, 1]) && !reads(&[1, 2]) => pair(first, line.get(1)?),
        _ => None,
    }
}

/// The covered, unflagged cells that are the same in every layout with one of these totals.
fn certain(board: &Board, totals: impl Iterator<Item = usize>) -> Spots {
    let (size, open) = (board.size(), board.open_cells());
    let number = |cell| open.contains(cell).then(|| board.number(cell));
    let view = |mines| View {
        width: size.width().into(),
        mines,
        numbers: size.cells().map(number).collect(),
    };
    let all: Vec<_> = totals
        .filter_map(|it| view(it).odds(usize::MAX).ok())
        .collect();
    let is_always = |at: usize, chance| all.iter().all(|odds| odds[at] == chance);
    let cells = size.cells().enumerate();
    cells
        .filter(|&(at, _)| is_always(at, Chance::SAFE) || is_always(at, Chance::MINE))
        .filter(|&(_, cell)| !open.contains(cell) && !board.flags().contains(cell))
        .map(|(_, cell)| spot(cell))
        .collect()
}

/// What each use of `rule` on the board decides.
fn uses(rule: Rule, board: &Board) -> Vec<Spots> {
    if rule == Rule::Count {
        let by_numbers = certain(board, 0..board.size().area().into());
        assert_eq!(
            by_numbers,
            Spots::new(),
            "the numbers alone decide something"
        );
        return vec![certain(board, [board.size().mines().into()].into_iter())];
    }
    let lines = board.size().cells().map(spot).flat_map(|(x, y)| {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(across, down)| {
            let line = (0..4).map_while(|it| clue(board, (x + it * across, y + it * down)));
            line.collect::<Vec<_>>()
        })
    });
    let uses = lines.filter_map(|line| apply(rule, &line));
    uses.filter(|cells| !cells.is_empty()).collect()
}

#[test]
fn each_position_yields_to_its_lesson_and_to_nothing_simpler() {
    assert_eq!(LESSONS.len(), 10);
    assert!(LESSONS.is_sorted_by(|a, b| a.rule < b.rule));
    for (index, lesson) in LESSONS.iter().enumerate() {
        for position in &lesson.positions {
            println!("{}: {position:?}", lesson.name);
            let board = position.board();
            let wanted: Spots = position.cells(b"ox").iter().map(spot).collect();
            let found: Spots = uses(lesson.rule, &board).into_iter().flatten().collect();
            assert_eq!(found, wanted);
            for simpler in &LESSONS[..index] {
                let uses = uses(simpler.rule, &board);
                match (simpler.rule, lesson.rule) {
                    // These two are made of 1-2s, but no one of those is enough.
                    (Rule::OneTwo, Rule::OneTwoOne | Rule::OneTwoTwoOne) => {
                        assert!(uses.iter().all(|cells| !cells.is_superset(&wanted)));
                    }
                    _ => assert_eq!(uses, [], "{}", simpler.name),
                }
            }
            // Even the flags that it gives can be proved.
            let (layout, open) = (board.layout().clone(), board.open_cells().clone());
            let bare = Board::resumed(layout, open, position.cells(b""), position.cells(b""));
            let provable = certain(&bare, [board.size().mines().into()].into_iter());
            assert!(
                position
                    .cells(b"oxF")
                    .iter()
                    .all(|it| provable.contains(&spot(it)))
            );
        }
    }
}

#[test]
fn a_lesson_speaks_only_of_what_its_example_shows() {
    let flags = regex_lite::Regex::new(r"A (\d) with (one|two) flags?").unwrap();
    let mut counted = 0;
    for lesson in LESSONS {
        let (talk, example) = (lesson.talk.join(" "), &lesson.positions[0]);
        let [safe, mines] = [b"o", b"x"].map(|letter| example.cells(letter).count());
        for (word, is_true) in [
            ("safe", safe > 0),
            ("rings", safe > 1),
            ("the ring.", safe == 1),
            ("crosses", mines > 1),
            ("the cross.", mines == 1),
        ] {
            assert!(is_true || !talk.contains(word), "{}: {word}", lesson.name);
        }
        if let Some((_, [number, count])) = flags.captures(&talk).map(|it| it.extract()) {
            let (board, count) = (example.board(), 1 + u8::from(count == "two"));
            let is_meant = |cell| {
                board.number(cell).to_string() == number
                    && board.flags().count_around(cell) == count
            };
            assert!(example.cells(b"+").iter().any(is_meant), "{}", lesson.name);
            counted += 1;
        }
    }
    assert_eq!(counted, 1);
}

fn press_in_class(rig: &mut Rig, cell: Cell, button: Buttons) {
    press_on(rig, cell, button);
    rig.wait(4);
}

fn solve(rig: &mut Rig, rule: Rule, position: &Position) {
    let (board, mines) = (position.board(), position.cells(b"x"));
    let mut moves: Vec<_> = mines.iter().chain(position.cells(b"o").iter()).collect();
    if rule == Rule::Chord {
        moves = board
            .size()
            .cells()
            .filter(|&it| board.can_chord(it))
            .collect();
    }
    for cell in moves {
        if !rig.text().contains("Go on") {
            press_in_class(
                rig,
                cell,
                if mines.contains(cell) {
                    Buttons::B
                } else {
                    Buttons::A
                },
            );
        }
    }
    rig.assert_shows("Go on");
}

fn first_lesson() -> Rig {
    let mut rig = menu();
    rig.choose("School");
    rig.shot("mines-school");
    rig.choose(LESSONS[0].name);
    rig
}

#[test]
fn the_whole_school_can_be_passed_and_is_kept() {
    let mut rig = first_lesson();
    for lesson in LESSONS {
        for page in &lesson.talk[..lesson.talk.len() - 1] {
            rig.assert_shows(&page[page.len() - 12..]);
            rig.press(Buttons::A);
        }
        rig.shot(&format!("mines-lesson-{}", lesson.id));
        for position in &lesson.positions {
            rig.settle();
            solve(&mut rig, lesson.rule, position);
            rig.press(Buttons::A);
        }
    }
    assert_eq!(rig.screen(), "mines-school");
    rig.wait_until_saved();
    rig.power_cycle();
    let passed_lessons: PassedLessons = rig.save().get_or_default();
    assert!(
        LESSONS
            .iter()
            .all(|it| passed_lessons.grade(it.id) == Some(Grade::Flawless))
    );
}

#[test]
fn a_guess_is_refused_even_if_lucky_and_costs_the_star() {
    let (mut rig, lesson) = (first_lesson(), &LESSONS[0]);
    rig.press(Buttons::A);
    for position in &lesson.positions {
        rig.settle();
        let board = position.board();
        let provable = certain(&board, [board.size().mines().into()].into_iter());
        if let Some(lucky) = position
            .cells(b"?")
            .iter()
            .find(|&it| !provable.contains(&spot(it)))
        {
            press_in_class(&mut rig, lucky, Buttons::A);
            rig.assert_shows("That is a guess");
        }
        press_in_class(&mut rig, position.cells(b"x").first().unwrap(), Buttons::A);
        rig.assert_shows("prove that cell a mine");
        if !std::ptr::eq(position, &lesson.positions[0]) {
            rig.assert_shows(&lesson.task[..20]);
            rig.shot("mines-lesson-slip");
        }
        solve(&mut rig, lesson.rule, position);
        rig.shot("mines-lesson-passed");
        rig.press(Buttons::A);
    }
    rig.press(Buttons::START);
    rig.assert_shows("A 1 in a corner ✓");
}

#[test]
fn select_explains_every_position_to_its_end_but_not_for_a_star() {
    let mut rig = first_lesson();
    for lesson in LESSONS {
        (1..lesson.talk.len()).for_each(|_| rig.press(Buttons::A));
        for _ in &lesson.positions {
            while rig.text().contains("to go") {
                rig.press(Buttons::SELECT);
                rig.wait_until(|rig| mines(rig).play.coach.finding().is_some());
                let hint = mines(&rig).play.coach.hint().unwrap();
                assert_eq!(hint.is_mine, board(&rig).layout().is_mine(hint.cell));
                rig.shot(&format!("mines-lesson-why-{}", lesson.id));
                rig.press(Buttons::A);
            }
            rig.wait(30);
            rig.press(Buttons::A);
            rig.settle();
        }
        let passed: PassedLessons = rig.save().get_or_default();
        assert_eq!(passed.grade(lesson.id), Some(Grade::Passed));
    }
}

#[test]
fn a_lesson_that_speaks_of_shaded_cells_shades_those_of_its_pair() {
    for lesson in LESSONS
        .iter()
        .filter(|it| it.talk.concat().contains("shaded"))
    {
        let mut rig = menu();
        rig.choose("School");
        rig.choose(lesson.name);
        let (example, page) = (&lesson.positions[0], &rig.app.games().mines().pages.lesson);
        let pair = example.cells(b"+");
        let mut pair = pair
            .iter()
            .map(|it| clue(&example.board(), spot(it)).unwrap().cells);
        let shared = &pair.next().unwrap() & &pair.next().unwrap();
        assert!(shared.len() >= 2);
        assert_eq!(page.shared().iter().map(spot).collect::<Spots>(), shared);
    }
}
