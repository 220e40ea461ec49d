//! Tests that every theme can be read, computed from the colours that the console shows.

use color::{LinearSrgb, Oklab, OpaqueColor, Srgb};

use super::Colour;
use super::art::{self, MINES_COLOURS, UI};
use crate::preferences::Theme;

/// WCAG's level AA for small text.
const LEAST_CONTRAST: f32 = 4.5;
/// In Oklab, where 0.02 is just noticeable and black to white is 1.
const LEAST_DIFFERENCE: f32 = 0.1;
/// On the unlit screen, every level below this looks black.
const FIRST_LEVEL_SEEN_UNLIT: u16 = 15;

/// What an eye makes of linear red, green and blue.
type Vision = [[f32; 3]; 3];

// Two dichromacies in the model of Machado, Oliveira and Fernandes (2009).
const PROTAN: Vision = [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
];
const DEUTAN: Vision = [
    [0.367, 0.861, -0.228],
    [0.280, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
];

// That model does not cover tritanopia. In that of Brettel, Viénot and Mollon
// (1997), a plane through the greys parts the colours, and each side has its own
// projection. The figures for linear sRGB are libDaltonLens's.
const TRITAN_PLANE: [f32; 3] = [0.03901, -0.02788, -0.01113];
const TRITAN_REDDISH: Vision = [
    [1.01277, 0.13548, -0.14826],
    [-0.01243, 0.86812, 0.14431],
    [0.07589, 0.80500, 0.11911],
];
const TRITAN_BLUISH: Vision = [
    [0.93678, 0.18979, -0.12657],
    [0.06154, 0.81526, 0.12320],
    [-0.37562, 1.12767, 0.24796],
];

type Light = OpaqueColor<LinearSrgb>;

fn levels(colour: u16) -> [u16; 3] {
    [0, 5, 10].map(|shift| colour >> shift & 31)
}

fn light(levels: [u16; 3]) -> Light {
    OpaqueColor::<Srgb>::new(levels.map(|level| f32::from(level) / 31.0)).convert()
}

fn plain(colour: u16) -> Light {
    light(levels(colour))
}

fn unlit(colour: u16) -> Light {
    light(levels(colour).map(|level| {
        if level < FIRST_LEVEL_SEEN_UNLIT {
            0
        } else {
            level
        }
    }))
}

fn weigh([r, g, b]: [f32; 3], colour: u16) -> f32 {
    let [red, green, blue] = plain(colour).components;
    r * red + g * green + b * blue
}

fn through(vision: Vision, colour: u16) -> Light {
    Light::new(vision.map(|weights| weigh(weights, colour).clamp(0.0, 1.0)))
}

fn tritan(colour: u16) -> Light {
    if weigh(TRITAN_PLANE, colour) >= 0.0 {
        through(TRITAN_REDDISH, colour)
    } else {
        through(TRITAN_BLUISH, colour)
    }
}

fn contrast(a: Light, b: Light) -> f32 {
    let [a, b] = [a, b].map(|light| light.relative_luminance() + 0.05);
    a.max(b) / a.min(b)
}

fn difference(a: Light, b: Light) -> f32 {
    a.convert::<Oklab>().difference(b.convert())
}

/// Two colours of `theme` in each way that its players see them, plain sight first.
fn as_seen(theme: Theme, a: u16, b: u16) -> Vec<(Light, Light)> {
    let mut pairs = vec![(plain(a), plain(b))];
    match theme {
        Theme::Light | Theme::Dark => {}
        Theme::Unlit => pairs.push((unlit(a), unlit(b))),
        Theme::ColourBlind => {
            pairs.extend([PROTAN, DEUTAN].map(|eye| (through(eye, a), through(eye, b))));
            pairs.push((tritan(a), tritan(b)));
        }
    }
    pairs
}

fn assert_readable(theme: Theme, ink: u16, ground: u16, what: &str) {
    let ratio = contrast(plain(ink), plain(ground));
    assert!(
        ratio >= LEAST_CONTRAST,
        "{theme:?}: {what} has a contrast of {ratio:.2}"
    );
}

fn assert_distinct(theme: Theme, a: u16, b: u16, what: &str) {
    for (sight, (a, b)) in as_seen(theme, a, b).into_iter().enumerate() {
        let apart = difference(a, b);
        assert!(
            apart >= LEAST_DIFFERENCE,
            "{theme:?}, sight {sight}: {what} differ by {apart:.3}"
        );
    }
}

fn role(theme: Theme, colour: Colour) -> u16 {
    UI.colours(theme)[colour as usize]
}

/// The colour of `number` on a Mines board, or that of the open ground for 0.
fn mines_number(theme: Theme, number: usize) -> u16 {
    MINES_COLOURS.colours(theme)[1 + number]
}

#[test]
fn contrast_follows_wcag() {
    let (black, white, red) = (plain(0), plain(0x7FFF), plain(0x001F));
    assert!((contrast(black, white) - 21.0).abs() < 0.01);
    assert!((contrast(white, red) - 4.0).abs() < 0.01);
}

#[test]
fn a_tritanope_sees_greys_as_they_are_and_blue_as_teal() {
    for grey in (0..32).map(|level| level * 0x421) {
        assert!(difference(tritan(grey), plain(grey)) < 0.001);
    }
    let (blue, teal) = (31 << 10, 17 << 10 | 12 << 5);
    assert!(difference(plain(blue), plain(teal)) > 2.0 * LEAST_DIFFERENCE);
    assert!(difference(tritan(blue), plain(teal)) < 0.02);
}

#[test]
fn text_stands_out_from_its_ground() {
    use Colour::{Accent, Bad, Bar, Gold, Good, Ink, Muted, OnAccent, OnBar, Paper, Shade};
    let in_windows = [Ink, Muted, Good, Bad, Gold, Accent]
        .into_iter()
        .flat_map(|ink| [(ink, Paper), (ink, Shade)]);
    for (ink, ground) in in_windows.chain([(OnAccent, Accent), (OnBar, Bar)]) {
        for theme in Theme::ALL {
            let what = format!("{ink:?} on {ground:?}");
            assert_readable(theme, role(theme, ink), role(theme, ground), &what);
        }
    }
}

#[test]
fn mines_numbers_stand_out_from_their_ground() {
    for theme in Theme::ALL {
        for number in 1..=8 {
            let (ink, ground) = (mines_number(theme, number), mines_number(theme, 0));
            assert_readable(theme, ink, ground, &number.to_string());
        }
    }
}

#[test]
fn mines_numbers_differ_from_each_other() {
    for theme in Theme::ALL {
        for (a, b) in (1..=8).flat_map(|a| (1..a).map(move |b| (a, b))) {
            let what = format!("{a} and {b}");
            assert_distinct(theme, mines_number(theme, a), mines_number(theme, b), &what);
        }
    }
}

#[test]
fn good_differs_from_bad() {
    for theme in Theme::ALL {
        let (good, bad) = (role(theme, Colour::Good), role(theme, Colour::Bad));
        assert_distinct(theme, good, bad, "Good and Bad");
    }
}

#[test]
fn walls_differ_from_floors_in_every_world() {
    // Their places in a world's palette.
    const FLOOR: usize = 1;
    const WALL: usize = 7;
    let worlds = [
        art::MEADOW_COLOURS,
        art::KEEP_COLOURS,
        art::HARBOUR_COLOURS,
        art::QUARRY_COLOURS,
        art::FOUNDRY_COLOURS,
        art::GLACIER_COLOURS,
        art::TEMPLE_COLOURS,
        art::MOON_COLOURS,
        art::CALDERA_COLOURS,
        art::CLOCKWORK_COLOURS,
    ];
    for (number, world) in (1..).zip(worlds) {
        for theme in Theme::ALL {
            let colours = world.colours(theme);
            let what = format!("the floor and wall of world {number}");
            assert_distinct(theme, colours[FLOOR], colours[WALL], &what);
        }
    }
}

#[test]
fn the_grounds_of_the_unlit_theme_show_on_that_screen() {
    for ground in [Colour::Paper, Colour::Shade, Colour::Bar] {
        let ratio = contrast(unlit(role(Theme::Unlit, ground)), plain(0));
        assert!(ratio >= 2.0 * LEAST_CONTRAST, "{ground:?} is too dim");
    }
}

#[test]
fn black_and_white_are_pure_in_every_theme() {
    for theme in Theme::ALL {
        assert_eq!(role(theme, Colour::Black), 0);
        assert_eq!(role(theme, Colour::White), 0x7FFF);
    }
}
