//! A QR code's modules: the fixed marks, and the codewords laid between them.

pub(super) const MAX_SIZE: usize = 61;
pub(super) const ROW_BYTES: usize = MAX_SIZE.div_ceil(8);

/// The row and the column of alternating modules.
const TIMING: usize = 6;

/// "Level L, mask 0", with its own error correction.
const FORMAT: u32 = 0b111_0111_1100_0100;

/// From version 7 on a code states its version, with error correction.
const FIRST_STATED_VERSION: usize = 7;
const STATED_VERSIONS: [u32; 5] = [0x07C94, 0x085BC, 0x09A99, 0x0A4D3, 0x0BBF6];

/// The rows of a corner's square, and of the small squares between corners.
const FINDER: [u8; 7] = [0x7F, 0x41, 0x5D, 0x5D, 0x5D, 0x41, 0x7F];
const ALIGNMENT: [u8; 5] = [0x1F, 0x11, 0x15, 0x11, 0x1F];

/// One bit a module, in bytes: the GBA is slow to shift anything wider than 32.
type Bits = [[u8; ROW_BYTES]; MAX_SIZE];

fn bit(bits: &Bits, x: usize, y: usize) -> bool {
    bits[y][x / 8] >> (x % 8) & 1 != 0
}

pub(super) struct Grid {
    version: usize,
    dark: Bits,
    /// The modules that marks have taken, which data flows around.
    taken: Bits,
    placed_bits: usize,
}

impl Grid {
    pub fn new(version: usize) -> Self {
        Self {
            version,
            dark: [[0; _]; _],
            taken: [[0; _]; _],
            placed_bits: 0,
        }
    }

    pub fn size(&self) -> usize {
        17 + 4 * self.version
    }

    pub fn rows(&self) -> &[[u8; ROW_BYTES]] {
        &self.dark[..self.size()]
    }

    /// Takes up to 8 modules of a row, and darkens those set in `pattern`.
    fn mark(&mut self, x: usize, y: usize, width: usize, pattern: u8) {
        for (bits, run) in [
            (&mut self.taken, (1 << width) - 1),
            (&mut self.dark, u16::from(pattern)),
        ] {
            let [low, high] = (run << (x % 8)).to_le_bytes();
            bits[y][x / 8] |= low;
            if high != 0 {
                bits[y][x / 8 + 1] |= high;
            }
        }
    }

    pub fn draw_marks(&mut self) {
        let size = self.size();
        for place in 8..size - 8 {
            let dark = u8::from(place.is_multiple_of(2));
            self.mark(place, TIMING, 1, dark);
            self.mark(TIMING, place, 1, dark);
        }
        // Each finder has a light margin on its inner sides.
        for (y, pattern) in FINDER.into_iter().chain([0]).enumerate() {
            self.mark(0, y, 8, pattern);
            self.mark(size - 8, y, 8, pattern << 1);
            self.mark(0, size - 1 - y, 8, pattern);
        }
        self.draw_alignments();
        self.draw_format();
        if let Some(index) = self.version.checked_sub(FIRST_STATED_VERSION) {
            self.draw_version(STATED_VERSIONS[index]);
        }
    }

    fn draw_alignments(&mut self) {
        let (near, middle, far) = (TIMING, self.size() / 2, self.size() - 7);
        let centres = [
            (far, far),
            (middle, near),
            (near, middle),
            (middle, middle),
            (far, middle),
            (middle, far),
        ];
        let count = match self.version {
            1 => 0,
            2..=6 => 1,
            _ => centres.len(),
        };
        for &(x, y) in &centres[..count] {
            for (row, pattern) in ALIGNMENT.into_iter().enumerate() {
                self.mark(x - 2, y - 2 + row, 5, pattern);
            }
        }
    }

    /// One copy bends round the first finder; the other is split between the
    /// other two.
    fn draw_format(&mut self) {
        let size = self.size();
        let past_timing = |place: usize| place + usize::from(place >= TIMING);
        for index in 0..15 {
            let dark = (FORMAT >> index & 1) as u8;
            if index < 8 {
                self.mark(8, past_timing(index), 1, dark);
                self.mark(size - 1 - index, 8, 1, dark);
            } else {
                self.mark(past_timing(14 - index), 8, 1, dark);
                self.mark(8, size - 15 + index, 1, dark);
            }
        }
        self.mark(8, size - 8, 1, 1);
    }

    fn draw_version(&mut self, mut bits: u32) {
        for along in 0..6 {
            for across in self.size() - 11..self.size() - 8 {
                self.mark(across, along, 1, (bits & 1) as u8);
                self.mark(along, across, 1, (bits & 1) as u8);
                bits >>= 1;
            }
        }
    }

    /// Data runs in strips two modules wide, from the right, up and down in turn.
    pub fn strips(&self) -> usize {
        self.size() / 2
    }

    /// Fills one strip. Call it for each, in order.
    pub fn place(&mut self, strip: usize, codewords: &[u8]) {
        let size = self.size();
        let right = size - 1 - 2 * strip;
        let right = right - usize::from(right <= TIMING);
        for step in 0..size {
            let upward = strip.is_multiple_of(2);
            let y = if upward { size - 1 - step } else { step };
            for x in [right, right - 1] {
                if bit(&self.taken, x, y) {
                    continue;
                }
                let byte = codewords.get(self.placed_bits / 8).unwrap_or(&0);
                let is_set = byte << (self.placed_bits % 8) >= 0x80;
                let is_masked = (x + y).is_multiple_of(2);
                self.dark[y][x / 8] |= u8::from(is_set != is_masked) << (x % 8);
                self.placed_bits += 1;
            }
        }
    }
}
