//! Things that must never happen, shown on a ROM in which they do.

use quadrille_emulator::{Boot, Console, Keys, Rom, Screenshot, in_repository};

/// These return with `pop {pc}`, which on this CPU cannot go back to ARM code.
const THUMB_ONLY: [&str; 3] = ["__aeabi_idivmod", "__aeabi_uidivmod", "__aeabi_uldivmod"];

#[test]
fn code_in_iwram_does_not_divide() {
    let dividers = |rom: &'static Rom| THUMB_ONLY.map(|it| rom.callers_in_iwram(it)).concat();
    assert_eq!(dividers(Rom::built()), [""; 0]);
    assert_eq!(dividers(Rom::faults()), ["faults::remainder"]);
}

/// The rows above and below the report, which are the same for every panic.
fn surroundings(picture: &Screenshot) -> Vec<[u8; 3]> {
    [&picture.pixels[..56 * 240], &picture.pixels[142 * 240..]].concat()
}

#[test]
fn a_panic_is_silent_and_shows_its_message() {
    let mut expected = Screenshot::from_fn(240, 160, |_, _| [0; 3]);
    quadrille::draw_crash(&"", None, &mut |run, colour| {
        let levels = [0, 5, 10].map(|shift| (colour >> shift & 31) as u8);
        expected.pixels[run].fill(levels.map(|level| level << 3 | level >> 2));
    });
    let mut pictures = vec![expected.clone()];
    for (key, cause) in [
        (Keys::A, Some("index out of bounds")),
        (Keys::B, Some("memory allocation")),
        (Keys::L, Some("in an interrupt")),
        (Keys::R, None),
    ] {
        let mut console = Console::boot(&Boot {
            rom: Rom::faults(),
            ..Boot::default()
        });
        let is_loud = |console: &mut Console| {
            console.record_audio();
            console.wait(60);
            console.take_audio().iter().flatten().any(|it| it.abs() > 1)
        };
        assert!(is_loud(&mut console));
        console.spoil_display(1);
        console.run(60, key);
        assert!(!is_loud(&mut console), "{key:?}");
        assert_eq!(console.cycles().last(), Some(&0), "it should be at rest");
        if let Some(cause) = cause {
            assert!(console.faults().iter().any(|it| it.text.contains(cause)));
        }

        let picture = console.screenshot();
        let path = format!("target/panic-{}.png", pictures.len());
        picture.enlarged(3).save(in_repository(&path)).unwrap();
        assert!(
            surroundings(&picture) == surroundings(&expected),
            "see {path}"
        );
        assert!(!pictures.contains(&picture), "{path} lacks its own message");
        pictures.push(picture);
    }
}
