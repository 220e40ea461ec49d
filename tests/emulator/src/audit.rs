//! Profiles a tour of everything that the table of costs has an entry for.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use quadrille::craters::{Code, Level, Naming, read};
use quadrille::mines::Style;
use quadrille::save::{STORAGE_SIZE, Save};

use crate::routes::{self, Route};
use crate::{Account, Console, Ledger, Script, Stress, Trial, craters, episode, full_save, mines};

/// A name, a console that has just been switched on, and a way to play it that
/// starts the profiler where it gets interesting.
type Visit = (String, fn(usize) -> Console, fn(&mut Console, usize), usize);

/// From a full save, where every record is at its largest.
const WALKS: [(Route, &str); 19] = [
    (routes::MINES_PLAY, "hA.sS.uA.drl"),
    (routes::MINES_OPTIONS, "lddRdrdrB."),
    (routes::MINES_HISTORY, "rrB.B."),
    (routes::MINES_REPLAYS, "dddA.uuu rrrlll."),
    (routes::CRATERS_PLAY, ".S.uA.dA.rrRRd"),
    (routes::MY_LEVELS, "dAA.dA.s  "),
    (routes::CRATERS_MAP, "rdlRRR.A.rurs As "),
    (routes::SHARE_MY_LEVEL, "A."),
    (routes::SNAKE_CONTINUE, "..S.A"),
    (routes::SNAKE_RECORDS, "A.B.B."),
    (routes::SNAKE_MAP, "rdR.B."),
    (routes::SWAP, "A.A.."),
    (routes::CALENDAR, "LLrddd.R.uA.dA.."),
    (routes::MEDLEY_RECORDS, "dA.B."),
    (routes::MEDLEY_CODE, "ArAdAAAAS.B"),
    (routes::LOBBY, "A.B."),
    (routes::TROPHIES, "   rrdldB.   dA. rd"),
    (routes::MUSIC_ROOM, "r r lB."),
    (routes::MINES, "B.s.uuA.uA.dA.."),
];

const SCRIPTS: [&str; 5] = [
    "mines-flood",
    "mines-loss",
    "craters-win",
    "snake-loss",
    "snake-stage-win",
];

/// How many frames of each of the bench's first episodes are profiled.
const EPISODE_FRAMES: usize = 700;
const EPISODES: usize = 6;

fn blank(_: usize) -> Console {
    Console::new()
}

fn profile(console: &mut Console, script: &Script) {
    console.start_profiling();
    console.play(script);
}

fn visits() -> Vec<Visit> {
    let mut visits: Vec<Visit> = Vec::new();
    for (index, stress) in Stress::ALL.into_iter().enumerate() {
        fn trial(index: usize) -> Trial {
            Trial(Stress::ALL[index], 0)
        }
        let play = |console: &mut Console, index| {
            console.start_profiling();
            trial(index).play(console, 100);
        };
        let name = Trial(stress, 0).to_string();
        visits.push((name, |index| trial(index).console(), play, index));
    }
    for number in 0..EPISODES {
        let play = |console: &mut Console, number| {
            let mut script = episode(number).1;
            script.0.truncate(EPISODE_FRAMES);
            profile(console, &script);
        };
        let name = format!("episode {number}");
        visits.push((name, |number| episode(number).0, play, number));
    }
    for (index, walk) in WALKS.into_iter().enumerate() {
        let play = |console: &mut Console, index: usize| {
            let (route, letters) = WALKS[index];
            console.start_profiling();
            console.go(route);
            console.play(&Script::spelled(letters));
        };
        let switch_on = |_| Console::with_save(&full_save());
        visits.push((format!("{walk:?}"), switch_on, play, index));
    }
    for (index, name) in SCRIPTS.into_iter().enumerate() {
        let play = |console: &mut Console, index| profile(console, &Script::named(SCRIPTS[index]));
        visits.push((name.into(), blank, play, index));
    }
    visits.push(("a code".into(), blank, enter_code, 0));
    visits.push(("hints".into(), blank, ask_for_hints, 0));
    for seed in 0..4 {
        let switch_on = |seed| Trial(Stress::Blast, seed as u64).console();
        let name = format!("a hint after Blast {seed}");
        visits.push((name, switch_on, ask_the_solver, seed));
    }
    for index in 0..NOTED_LEVELS.len() {
        let switch_on = |index| craters::with_shelved(&noted_level(index));
        visits.push((format!("noted level {index}"), switch_on, use_notes, index));
    }
    visits.push(("the odds".into(), blank, ask_for_odds, 0));
    visits.push(("jumps".into(), blank, jump_and_chord, 0));
    visits.push(("a lesson".into(), blank, take_lesson, 0));
    visits.push(("a friend's board".into(), blank, play_a_friends_board, 0));
    for part in 0..EXPEDITION.len() {
        let switch_on = |_| mines::at_the_last_stop();
        visits.push((format!("expedition {part}"), switch_on, explore, part));
    }
    visits.push(("Swap's book".into(), blank, play_a_board, 0));
    visits.push(("Swap's tutorial".into(), blank, learn_swap, 0));
    visits.push(("Swap's losses".into(), blank, lose_a_board, 0));
    visits.push(("the rival".into(), blank, meet_rival, 0));
    visits.push(("four snakes".into(), blank, meet_three_rivals, 0));
    // Those with the most butterflies, gates and plates, and the duel.
    for stage in [12, 18, 24, 30] {
        visits.push((format!("stage {stage}"), blank, play_stage, stage));
    }
    visits.push(("a medley".into(), blank, run_medley, 0));
    visits.push(("a day".into(), blank, run_day, 0));
    for show in 0..4 {
        visits.push((format!("demo {show}"), blank, watch_demo, show));
    }
    visits
}

fn enter_code(console: &mut Console, _: usize) {
    let mut save = Box::new(Save::new());
    save.load(&mut <[u8; STORAGE_SIZE]>::try_from(full_save()).expect("a whole save"));
    let level = save.levels().next().expect("the shelf is full");
    let code = Code::encode(&level, Naming::Named).expect("it can be shared");
    console.go(routes::ENTER_CODE);
    console.play(&Script::typing(&code.to_string()));
    profile(console, &Script::spelled("S "));
}

fn ask_for_hints(console: &mut Console, _: usize) {
    console.play(&Script::named("mines-dense"));
    profile(
        console,
        &Script::spelled(&format!("A.{}", "h.A".repeat(20))),
    );
}

/// Blasts leave the widest floors, with the most ways off them for the solver to look at.
fn ask_the_solver(console: &mut Console, _: usize) {
    console.go(routes::PLAY_MY_LEVEL);
    console.walk("l r l r .", "craters");
    profile(console, &Script::spelled("s..."));
}

/// The names of built-in levels, or else whole files: an open floor, and the most bombs.
const NOTED_LEVELS: [&str; 6] = [
    "Two Birds",
    "Icicles",
    "Slow Burn",
    "Haystack",
    "...............\n.$.M.$.M.$.M.$.\n...............\n.M.$.M.$.M.$.M.\n...............\n\
     .$.M.$.M.$.M.$.\n...............\n.*.*.*.*.*.*.*#\n..........@.$OF\n",
    "fuses: 99 99 99 99 99 99 99 99 99 99 99 99 99 99 99 99\nB$B$B$B$B$B$B$B\n...............\n\
     B$B$B$B$B$B$B$B\n...............\n..........@.$OF\n",
];

fn noted_level(index: usize) -> Level {
    let text = NOTED_LEVELS[index];
    let mut built_in = craters::built_in().into_iter().map(|it| it.level);
    let mut level = built_in.find(|it| it.name() == text).unwrap_or_else(|| {
        let coins = if text.contains('*') {
            "urrrllllllllllllrrrrrrrrrd"
        } else {
            ""
        };
        let text = format!("solution: {}{coins}rrrr\n{text}", "lr".repeat(230));
        read(&text, "Long")
            .next()
            .expect("one")
            .expect("a level")
            .level
    });
    level.best = Some(level.solution.len() as u16);
    level.set_author("A model").expect("it is short");
    level
}

/// Shares, changes, checks, hints and wins a level that has a solution.
fn use_notes(console: &mut Console, index: usize) {
    console.start_profiling();
    console.go(Route(
        "Craters > My Levels > ~dA > Share > ~   B.A > Edit > ~AB.s > Check > ~    B.s > Leave > ~A > Play",
        "craters",
    ));
    console.walk("s.A.Lldlurs   L", "craters");
    let moves = noted_level(index).solution;
    craters::tap(
        console,
        &moves.iter().map(craters::keys).collect::<Vec<_>>(),
    );
    console
        .run_until("screen result", 300)
        .expect("the solution wins");
}

fn ask_for_odds(console: &mut Console, _: usize) {
    console.play(&Script::named("mines-stuck"));
    profile(console, &Script::spelled("h ruL.rrrrrrrrB."));
}

fn jump_and_chord(console: &mut Console, _: usize) {
    console.play(&Script::named("mines-expert"));
    let (_, layout) = mines::deal(console, "30x16/99", Style::Standard);
    console.start_profiling();
    mines::clear_by_sight(console, &layout);
    console.play(&Script::spelled("  "));
}

fn take_lesson(console: &mut Console, _: usize) {
    console.go(routes::MINES_SCHOOL);
    profile(
        console,
        &Script::spelled("A.A.uuA.lB. A.B.s.B.S.uA.A.s.A.s.A."),
    );
}

/// From the map: its pages; the last puzzle with slips, jumps and hints, and the ending; and a challenge.
const EXPEDITION: [(&str, &str, usize); 3] = [
    ("RRrrdLLLl.urLL.RRRRR", "", 0),
    ("A.uAuAlBdAdA.", "s.A", 75),
    ("r.lA.dA.A.A. rBlAs.AS.uA.", "", 0),
];

fn explore(console: &mut Console, part: usize) {
    let (first, repeated, count) = EXPEDITION[part];
    console.go(routes::MINES_MAP);
    profile(
        console,
        &Script::spelled(&(first.to_owned() + &repeated.repeat(count))),
    );
}

fn play_a_friends_board(console: &mut Console, _: usize) {
    console.go(routes::MINES_CODE);
    profile(console, &Script::typing("YYGQP-V2A60-AEB60-MXS"));
    console.play(&Script::spelled("S.A.rAdArAdArAdArAdArA   B.uuuuu.d."));
}

/// The English Sixteen: a slip, most of a win by hints, and the rest after a visit to the menu.
fn play_a_board(console: &mut Console, _: usize) {
    console.start_profiling();
    console.go(routes::ENGLISH_SIXTEEN);
    let hints = |count| "sA".repeat(count);
    let letters = format!("AAAAsA.{}drulBRS.uA.A.", hints(44));
    console.play(&Script::spelled(&(letters + &hints(3) + "  A.")));
}

/// All three rows, with a jam, and hints to finish.
fn learn_swap(console: &mut Console, _: usize) {
    console.go(routes::SWAP);
    let hints = |count| "sA".repeat(count);
    let letters = format!("A.AAA   AlA.sA.A.{}   AlA.B{}   ", hints(7), hints(14));
    profile(console, &Script::spelled(&letters));
}

/// The English Sixteen, lost in many ways that are each explained; then its idea and its solution.
fn lose_a_board(console: &mut Console, _: usize) {
    console.go(routes::ENGLISH_SIXTEEN);
    let losses = [
        "AAAAA",
        "uAAAAA",
        "rAAuAA",
        "AdAArAAA",
        "sAsAsAsAsAsAsAsAsAsAsAsAuAAAAAA",
    ];
    let losses = losses.map(|moves| format!("{moves}.s   A   AL")).concat();
    profile(console, &Script::spelled(&(losses + "s.s.S.ddA.  rrllB.")));
    assert!(console.frame_of("screen swap-solution").is_some());
}

fn meet_rival(console: &mut Console, _: usize) {
    console.go(routes::SNAKE_RIVAL);
    console.wait(70);
    profile(console, &Script::spelled("  "));
}

fn meet_three_rivals(console: &mut Console, _: usize) {
    console.go(routes::FOUR_SNAKES);
    profile(console, &Script::spelled("          "));
}

/// From its card to the next.
fn play_stage(console: &mut Console, stage: usize) {
    let mut cards = 0;
    for keys in Script::named("snake-journey").0 {
        let lines = console.trace().len();
        console.step(keys);
        let mut said = console.trace()[lines..].iter();
        if said.any(|line| line.text == "screen snake-card") {
            cards += 1;
            if cards == stage {
                console.start_profiling();
            } else if cards > stage {
                return;
            }
        }
    }
}

fn run_day(console: &mut Console, _: usize) {
    profile(console, &Script::named("day-win"));
    console.play(&Script::spelled("  A..B.B.."));
    assert!(console.frame_of("screen medley-share").is_some());
}

fn run_medley(console: &mut Console, _: usize) {
    profile(console, &Script::named("medley-win"));
    console.play(&Script::spelled("  rA.B."));
}

/// From a little before the show of the game at this place.
fn watch_demo(console: &mut Console, show: usize) {
    let found = console.run_until("screen demo", 2000);
    found.expect("the idle home screen starts the demo");
    console.wait([0, 1100, 1500, 2700][show]);
    profile(console, &Script::spelled("     "));
}

/// Every part of every frame of the tour, each with the name of its visit.
pub fn audit() -> Vec<(String, Account)> {
    let (visits, next) = (visits(), AtomicUsize::new(0));
    let work = || {
        let mut accounts = Vec::new();
        while let Some((name, switch_on, play, index)) =
            visits.get(next.fetch_add(1, Ordering::Relaxed))
        {
            let mut console = switch_on(*index);
            let sram = console.sram().to_vec();
            play(&mut console, *index);
            console.assert_healthy();
            let ledger = Ledger::of(&console, &sram);
            accounts.extend(ledger.audit(&console).map(|found| (name.clone(), found)));
        }
        accounts
    };
    thread::scope(|scope| {
        let count = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..count).map(|_| scope.spawn(work)).collect();
        let done = workers.into_iter().map(|worker| worker.join());
        done.flat_map(|accounts| accounts.expect("a visit went wrong"))
            .collect()
    })
}
