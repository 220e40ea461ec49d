//! A QR code's bytes: the packed text, and its Reed-Solomon error correction.

use heapless::Vec;

/// How a version divides its codewords, at error correction level L.
struct Shape {
    version: usize,
    blocks: usize,
    data_per_block: usize,
    checks_per_block: usize,
}

impl Shape {
    const fn new(
        version: usize,
        blocks: usize,
        data_per_block: usize,
        checks_per_block: usize,
    ) -> Self {
        Self {
            version,
            blocks,
            data_per_block,
            checks_per_block,
        }
    }

    const fn data_count(&self) -> usize {
        self.blocks * self.data_per_block
    }

    /// The bits in which it states the length of bytes, and of alphanumeric text.
    const fn length_widths(&self) -> (u32, u32) {
        if self.version < 10 { (8, 9) } else { (16, 11) }
    }
}

/// Version 10 is left out, since its blocks are not all of one size.
const SHAPES: [Shape; 10] = [
    Shape::new(1, 1, 19, 7),
    Shape::new(2, 1, 34, 10),
    Shape::new(3, 1, 55, 15),
    Shape::new(4, 1, 80, 20),
    Shape::new(5, 1, 108, 26),
    Shape::new(6, 2, 68, 18),
    Shape::new(7, 2, 78, 20),
    Shape::new(8, 2, 97, 24),
    Shape::new(9, 2, 116, 30),
    Shape::new(11, 4, 81, 20),
];
const MAX_BLOCKS: usize = 4;
const MAX_CHECKS: usize = 30;
const MAX_CODEWORDS: usize = 404;

pub(super) struct Codewords {
    /// Its place in [`SHAPES`].
    shape: usize,
    bytes: Vec<u8, MAX_CODEWORDS>,
    /// Each block's remainder so far, and a last byte that stays 0.
    checks: [[u8; MAX_CHECKS + 1]; MAX_BLOCKS],
}

impl Codewords {
    /// Packs `prefix` as it is, and `text` two characters to 11 bits, for the smallest version.
    pub fn pack(prefix: &[u8], text: &[u8]) -> Option<Self> {
        const BYTE_MODE: u32 = 4;
        const ALPHANUMERIC_MODE: u32 = 2;
        const PADDING: [u8; 2] = [0xEC, 0x11];

        let index = SHAPES.iter().position(|shape| {
            let (prefix_width, text_width) = shape.length_widths();
            let prefix_bits = match prefix.len() {
                0 => 0,
                length => 4 + prefix_width as usize + length * 8,
            };
            let text_bits = 4 + text_width as usize + (text.len() * 11).div_ceil(2);
            prefix_bits + text_bits <= shape.data_count() * 8
        })?;
        let (prefix_width, text_width) = SHAPES[index].length_widths();
        let mut bytes = Vec::new();
        let (mut waiting, mut waiting_count) = (0, 0);
        let mut push = |value: u32, width: u32| {
            waiting = waiting << width | value;
            waiting_count += width;
            while waiting_count >= 8 {
                waiting_count -= 8;
                bytes.push((waiting >> waiting_count) as u8).ok();
            }
        };
        if !prefix.is_empty() {
            push(BYTE_MODE, 4);
            push(prefix.len() as u32, prefix_width);
            prefix.iter().for_each(|&byte| push(byte.into(), 8));
        }
        if !text.is_empty() {
            push(ALPHANUMERIC_MODE, 4);
            push(text.len() as u32, text_width);
        }
        let (pairs, odd) = text.as_chunks();
        for &[first, second] in pairs {
            push(value_of(first)? * 45 + value_of(second)?, 11);
        }
        if let &[last] = odd {
            push(value_of(last)?, 6);
        }
        // Four zeros end the text, and up to seven more end its last byte.
        push(0, 4 + 7);

        let data_count = SHAPES[index].data_count();
        bytes.truncate(data_count);
        bytes.extend(PADDING.into_iter().cycle().take(data_count - bytes.len()));
        Some(Self {
            shape: index,
            bytes,
            checks: [[0; MAX_CHECKS + 1]; MAX_BLOCKS],
        })
    }

    pub fn version(&self) -> usize {
        self.shape().version
    }

    fn shape(&self) -> &'static Shape {
        &SHAPES[self.shape]
    }

    pub fn data_count(&self) -> usize {
        self.shape().data_count()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// One step of the long division that gives a block's checks. Call it for
    /// each data codeword, in order.
    pub fn correct(&mut self, index: usize) {
        let shape = self.shape();
        // The console cannot divide.
        let ends = (1..shape.blocks).filter(|block| index >= block * shape.data_per_block);
        let checks = &mut self.checks[ends.count()];
        let factor = self.bytes[index] ^ checks[0];
        let divisor = &DIVISORS[self.shape][..shape.checks_per_block];
        for (place, &term) in divisor.iter().enumerate() {
            checks[place] = checks[place + 1] ^ multiply(term, factor);
        }
    }

    /// Puts the codewords in the order of the grid: a byte from each block in
    /// turn, data first.
    pub fn interleave(&mut self) {
        let shape = self.shape();
        let data = core::mem::take(&mut self.bytes);
        for place in 0..shape.data_per_block + shape.checks_per_block {
            for block in 0..shape.blocks {
                let byte = match place.checked_sub(shape.data_per_block) {
                    None => data[block * shape.data_per_block + place],
                    Some(check) => self.checks[block][check],
                };
                self.bytes.push(byte).ok();
            }
        }
    }
}

fn value_of(character: u8) -> Option<u32> {
    match character {
        b'0'..=b'9' => Some(u32::from(character - b'0')),
        b'A'..=b'Z' => Some(u32::from(character - b'A') + 10),
        b'-' => Some(41),
        _ => None,
    }
}

/// The powers of 2 in the field of 256 elements, twice over so that the sum of
/// two logarithms needs no reducing.
static POWERS: [u8; 512] = {
    let mut powers = [1; 512];
    let mut index = 1;
    while index < powers.len() {
        let last = powers[index - 1];
        powers[index] = (last << 1) ^ if last >= 0x80 { 0x1D } else { 0 };
        index += 1;
    }
    powers
};

static LOGARITHMS: [u8; 256] = {
    let mut logarithms = [0; 256];
    let mut exponent = 0;
    while exponent < 255 {
        logarithms[POWERS[exponent] as usize] = exponent as u8;
        exponent += 1;
    }
    logarithms
};

const fn multiply(a: u8, b: u8) -> u8 {
    if a == 0 || b == 0 {
        return 0;
    }
    POWERS[LOGARITHMS[a as usize] as usize + LOGARITHMS[b as usize] as usize]
}

/// For each version, the product of `(x - 2^i)` for every check `i`, highest
/// term first and without its leading 1.
static DIVISORS: [[u8; MAX_CHECKS]; SHAPES.len()] = {
    let mut divisors = [[0; MAX_CHECKS]; SHAPES.len()];
    let mut version = 0;
    while version < SHAPES.len() {
        let terms = &mut divisors[version];
        let mut degree = 0;
        while degree < SHAPES[version].checks_per_block {
            let mut place = degree;
            while place > 0 {
                terms[place] ^= multiply(terms[place - 1], POWERS[degree]);
                place -= 1;
            }
            terms[0] ^= POWERS[degree];
            degree += 1;
        }
        version += 1;
    }
    divisors
};
