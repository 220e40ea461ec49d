//! A QR code's bytes: the packed text, and its Reed-Solomon error correction.

use heapless::Vec;

/// How a version divides its codewords, at error correction level L.
struct Shape {
    blocks: usize,
    data_per_block: usize,
    checks_per_block: usize,
}

impl Shape {
    const fn new(blocks: usize, data_per_block: usize, checks_per_block: usize) -> Self {
        Self {
            blocks,
            data_per_block,
            checks_per_block,
        }
    }

    const fn data_count(&self) -> usize {
        self.blocks * self.data_per_block
    }
}

/// Versions 1 to 9.
const SHAPES: [Shape; 9] = [
    Shape::new(1, 19, 7),
    Shape::new(1, 34, 10),
    Shape::new(1, 55, 15),
    Shape::new(1, 80, 20),
    Shape::new(1, 108, 26),
    Shape::new(2, 68, 18),
    Shape::new(2, 78, 20),
    Shape::new(2, 97, 24),
    Shape::new(2, 116, 30),
];
const MAX_BLOCKS: usize = 2;
const MAX_CHECKS: usize = 30;
const MAX_CODEWORDS: usize = 292;

pub(super) struct Codewords {
    version: usize,
    bytes: Vec<u8, MAX_CODEWORDS>,
    /// Each block's remainder so far, and a last byte that stays 0.
    checks: [[u8; MAX_CHECKS + 1]; MAX_BLOCKS],
}

impl Codewords {
    /// Packs `text`, two characters to 11 bits, for the smallest version.
    pub fn pack(text: &[u8]) -> Option<Self> {
        const ALPHANUMERIC_MODE: u32 = 2;
        const PADDING: [u8; 2] = [0xEC, 0x11];

        let bit_count = 4 + 9 + (text.len() * 11).div_ceil(2);
        let index = SHAPES
            .iter()
            .position(|shape| bit_count <= shape.data_count() * 8)?;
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
        push(ALPHANUMERIC_MODE, 4);
        push(text.len() as u32, 9);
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
            version: index + 1,
            bytes,
            checks: [[0; MAX_CHECKS + 1]; MAX_BLOCKS],
        })
    }

    pub fn version(&self) -> usize {
        self.version
    }

    fn shape(&self) -> &'static Shape {
        &SHAPES[self.version - 1]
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
        let checks = &mut self.checks[usize::from(index >= shape.data_per_block)];
        let factor = self.bytes[index] ^ checks[0];
        let divisor = &DIVISORS[self.version - 1][..shape.checks_per_block];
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
