//! Snake at its heaviest, for the tests and the benchmark.
//!
//! Each of these panics on a late frame or a fault.

use crate::routes::{self, Route};
use crate::{Console, Keys, Load, Script};

const COUNTDOWN_FRAMES: usize = 113;
const FRAMES_A_TICK: usize = 4;
const COLUMNS: usize = 30;
const ROWS: usize = 18;

fn start(route: Route) -> Console {
    let mut console = Console::new();
    console.go(route);
    wait_out_countdown(&mut console);
    console
}

fn wait_out_countdown(console: &mut Console) {
    let began = console.frame_of("screen snake").expect("a game has begun");
    console.wait(began + COUNTDOWN_FRAMES + 1 - console.frame());
}

/// Goes once over every cell: along a row, down, and back along the next. That
/// needs no sight of the food, and never crashes however long the snake is.
fn lap(console: &mut Console) {
    for row in 0..ROWS {
        let along = [Keys::RIGHT, Keys::LEFT][row % 2];
        for (keys, ticks) in [(along, COLUMNS - 1), (Keys::DOWN, 1)] {
            console.run(ticks * FRAMES_A_TICK, keys);
        }
    }
}

fn load_during(console: &mut Console, play: impl FnOnce(&mut Console)) -> Load {
    let first = console.frame();
    play(console);
    console.assert_healthy();
    Load::of(console.cycles()[first..].iter().copied())
}

/// Fills the largest board at the top speed and wins, with a power cycle on the
/// way. Returns the load of the first lap, and of one with a long snake.
pub fn fill_the_board() -> [Load; 2] {
    let mut console = start(routes::SNAKE_LARGEST);
    let when_short = load_during(&mut console, lap);
    (0..17).for_each(|_| lap(&mut console));
    let when_long = load_during(&mut console, lap);

    // Saving and continuing a long snake must keep time too.
    console.press(Keys::START);
    console.wait(30);
    assert_eq!(console.screen(), "pause");
    console.assert_healthy();
    console.power_cycle();
    console.go(routes::SNAKE_CONTINUE);
    wait_out_countdown(&mut console);
    for _ in 0..12 {
        if console.screen() == "snake" {
            lap(&mut console);
        }
    }
    assert!(
        console.frame_of("won snake").is_some(),
        "{:?}",
        console.trace()
    );
    console.assert_healthy();
    [when_short, when_long]
}

/// Lets the rival play on the largest board at the top speed, game after game.
pub fn rival() -> Load {
    load_during(&mut start(routes::SNAKE_RIVAL), |console| {
        let mut frames_of_play = 0;
        while frames_of_play < 4000 {
            if console.screen() == "snake" {
                console.wait(1);
                frames_of_play += 1;
            } else {
                // A result waits for the buttons to rest.
                console.wait(20);
                console.press(Keys::START);
            }
        }
    })
}

/// Plays matches of four snakes on the largest arena with portals, at the top speed.
/// Returns the load of each round's first moments, before anyone can be out, and of all play.
pub fn four_snakes() -> [Load; 2] {
    /// The starts are too far apart for a crash before this.
    const OPENING_FRAMES: usize = 16 * FRAMES_A_TICK;
    /// From the end of a round to the next one's countdown.
    const SCORE_FRAMES: usize = 180;
    let [a, down, left, right] = [Keys::A, Keys::DOWN, Keys::LEFT, Keys::RIGHT];
    let mut console = Console::new();
    console.go(routes::FOUR_SNAKES);
    let mut countdown = console.frame_of("screen snake").expect("a match has begun");
    let (mut openings, mut all) = (Vec::new(), Vec::new());
    while all.len() < 10_000 {
        console.wait(countdown + COUNTDOWN_FRAMES + 1 - console.frame());
        let (first, lines) = (console.frame(), console.trace().len());
        let has_said = |console: &Console, word: &str| {
            let mut since = console.trace()[lines..].iter();
            since.any(|line| line.text.starts_with(word))
        };
        // The player goes round a square until it starves, and dashes in every other round.
        let dashes = openings.len() / OPENING_FRAMES % 2;
        while !has_said(&console, "round") {
            let side = (console.frame() - first) / ((2 * FRAMES_A_TICK) >> dashes);
            console.step([right, down, left, Keys::UP][side % 4] | [Keys::NONE, a][dashes]);
        }
        openings.extend(console.cycles()[first..].iter().take(OPENING_FRAMES));
        all.extend(&console.cycles()[first..]);
        countdown = console.frame() + SCORE_FRAMES;
        if has_said(&console, "lost") || has_said(&console, "won") {
            console.wait(150);
            assert_eq!(console.screen(), "result");
            countdown = console.frame();
            console.press(a);
        }
    }
    console.assert_healthy();
    [openings, all].map(|cycles: Vec<u32>| Load::of(cycles))
}

/// Dashes along the best route of every stage.
pub fn journey() -> Load {
    let mut console = Console::new();
    console.play(&Script::named("snake-journey"));
    console.assert_healthy();
    let began = console.trace().iter().find(|it| it.text == "screen snake");
    let began = began.expect("a stage has begun").frame;
    let load = Load::of(console.cycles()[began..].iter().copied());
    let wins = console.trace().iter().filter(|it| it.text == "won snake");
    assert_eq!(wins.count(), 30);
    load
}

/// Watches several shows of each game of the idle home screen.
pub fn demo() -> Load {
    let mut console = Console::new();
    console
        .run_until("screen demo", 2000)
        .expect("the idle home screen starts the demo");
    let load = load_during(&mut console, |console| console.wait(4 * 40 * 60));
    assert_eq!(console.screen(), "demo");
    load
}
