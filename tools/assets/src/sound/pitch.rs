//! Note names, in equal temperament with A4 at 440 Hz.

/// A MIDI note number: middle C, `C4`, is 60.
pub type Pitch = i32;

/// Reads a name such as `C4`, `F#5` or `Bb2`.
pub fn parse(name: &str) -> Result<Pitch, String> {
    semitones(name.as_bytes())
        .ok_or_else(|| format!("`{name}` is not a note such as C4, F#5 or Bb2"))
}

fn semitones(name: &[u8]) -> Option<Pitch> {
    let (letter, accidental, octave) = match *name {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let in_octave = match letter.to_ascii_uppercase() {
        b'C' => 0,
        b'D' => 2,
        b'E' => 4,
        b'F' => 5,
        b'G' => 7,
        b'A' => 9,
        b'B' => 11,
        _ => return None,
    };
    let octave = char::from(octave).to_digit(10)? as Pitch;
    Some(12 * (octave + 1) + in_octave + accidental)
}

pub fn hertz(pitch: Pitch) -> f64 {
    440.0 * ratio(f64::from(pitch - 69))
}

/// The ratio of two frequencies this far apart.
pub fn ratio(semitones: f64) -> f64 {
    (semitones / 12.0).exp2()
}
