//! Finds a code in what chat programs, editors and people make of it.
//!
//! Dropping too much is safe, since the checksum notices a lost symbol.

/// The characters of `text` that are meant as symbols.
pub(super) fn characters(text: &str) -> impl Iterator<Item = char> {
    // Quotes, brackets, a full stop, Markdown's marks, the `>` of a reply.
    let is_wrapping = |typed: char| !typed.is_alphanumeric() || is_separator(typed);
    text.split(['\r', '\n'])
        .flat_map(move |line| line.trim_matches(is_wrapping).chars())
        .filter(|&typed| !is_separator(typed))
}

/// The character of the alphabet that `typed` stands for, if any does.
pub(super) fn meaning(typed: char) -> char {
    let narrow = match typed {
        // East Asian keyboards type ASCII at full width.
        '！'..='～' => char::from(b'!' + (u32::from(typed) - u32::from('！')) as u8),
        _ => typed,
    };
    match narrow.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    }
}

fn is_separator(typed: char) -> bool {
    typed.is_whitespace() || is_dash(typed) || is_invisible(typed)
}

fn is_dash(typed: char) -> bool {
    matches!(
        typed,
        '-' | '\u{2010}'
            ..='\u{2015}'
                | '\u{2043}'
                | '\u{2212}'
                | '\u{30FC}'
                | '\u{FE58}'
                | '\u{FE63}'
                | '\u{FF0D}'
    )
}

/// Unicode's default-ignorable characters: soft hyphens, joiners, marks of
/// direction, fillers, variation selectors, byte-order marks and tags.
fn is_invisible(typed: char) -> bool {
    matches!(
        u32::from(typed),
        0xAD | 0x34F
            | 0x61C
            | 0x115F..=0x1160
            | 0x17B4..=0x17B5
            | 0x180B..=0x180F
            | 0x200B..=0x200F
            | 0x202A..=0x202E
            | 0x2060..=0x206F
            | 0x3164
            | 0xFE00..=0xFE0F
            | 0xFEFF
            | 0xFFA0
            | 0xFFF0..=0xFFF8
            | 0x1BCA0..=0x1BCA3
            | 0x1D173..=0x1D17A
            | 0xE0000..=0xE0FFF
    )
}
