//! What goes down the cable: packets of four words, each with a check.
//!
//! A packet is a head of 11 bits, two fields of 16, and the CRC-16/IBM-3740 of those three as big-endian 16-bit numbers.
//!
//! | word | its bits, from the top |
//! |---|---|
//! | 1 | `10`, the head, then the top bits of the two fields and the CRC |
//! | 2, 3, 4 | `0`, then the low 15 bits of the first field, the second, and the CRC |
//!
//! So a reader finds its place again at the next packet, and no word is `0xFFFF`, which an empty place reads as.
//!
//! | head: kind (1), seat (2), session (3) | head: last 5 bits | first field | second field |
//! |---|---|---|---|
//! | 0, a hello, in the lobby | the number of players (4), and whether ready (1) | the version: 4, 6 and 6 bits | the offer |
//! | 1, in lockstep | the count of symbols given | the last four symbols: that of step *n* is byte *n* mod 4 | |
//!
//! Later releases must keep a hello's kind, seat and version where they are, so that any two can tell that they differ.

use crc::{CRC_16_IBM_3740, Crc};

/// It catches any damage to one word.
pub(super) static CHECK: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);

/// The top two bits of a packet's first word. The others start with 0, so a
/// reader finds its place again at once, and no word looks like [`NOBODY`].
const FIRST: u16 = 0x8000;
const NOBODY: u16 = 0xFFFF;

/// What the parent has put to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Terms {
    /// What to play, which only the screens can read.
    pub offer: u16,
    pub players: u8,
    /// Counts up whenever the rest changes, in three bits, so that old packets are told from new.
    pub session: u8,
}

/// A console in the lobby. Every release must keep its `seat` and `release` where they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hello {
    pub seat: usize,
    pub release: u16,
    pub terms: Terms,
    pub is_ready: bool,
}

/// A console's last four symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Recent {
    pub seat: usize,
    pub session: u8,
    /// How many it has given in all, in five bits.
    pub count: u8,
    /// That of step `n` is at `n % 4`.
    pub symbols: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Packet {
    Hello(Hello),
    Recent(Recent),
}

fn check([head, high, low]: [u16; 3]) -> u16 {
    let ([a, b], [c, d], [e, f]) = (head.to_be_bytes(), high.to_be_bytes(), low.to_be_bytes());
    CHECK.checksum(&[a, b, c, d, e, f])
}

impl Packet {
    pub fn words(self) -> [u16; 4] {
        let (kind, seat, session, tag, [high, low]) = match self {
            Self::Hello(hello) => {
                let Hello { terms, .. } = hello;
                let tag = terms.players << 1 | u8::from(hello.is_ready);
                let body = [hello.release, terms.offer];
                (0, hello.seat, terms.session, tag, body)
            }
            Self::Recent(recent) => {
                let [a, b, c, d] = recent.symbols;
                let body = [[a, b], [c, d]].map(u16::from_be_bytes);
                (1, recent.seat, recent.session, recent.count, body)
            }
        };
        let head =
            kind << 10 | (seat as u16 & 3) << 8 | u16::from(session & 7) << 5 | u16::from(tag & 31);
        let check = check([head, high, low]);
        let tops = high >> 15 << 2 | low >> 15 << 1 | check >> 15;
        [
            FIRST | head << 3 | tops,
            high & !FIRST,
            low & !FIRST,
            check & !FIRST,
        ]
    }

    fn of([first, high, low, sum]: [u16; 4]) -> Option<Self> {
        let head = (first & !FIRST) >> 3;
        let whole = |word, top: u16| word | first >> top << 15;
        let (high, low) = (whole(high, 2), whole(low, 1));
        if check([head, high, low]) != whole(sum, 0) {
            return None;
        }
        let (seat, session) = (usize::from(head >> 8 & 3), head as u8 >> 5);
        let tag = head as u8 & 31;
        let ([a, b], [c, d]) = (high.to_be_bytes(), low.to_be_bytes());
        match head >> 10 {
            0 => Some(Self::Hello(Hello {
                seat,
                release: high,
                terms: Terms {
                    offer: low,
                    players: tag >> 1,
                    session,
                },
                is_ready: tag & 1 != 0,
            })),
            1 => Some(Self::Recent(Recent {
                seat,
                session,
                count: tag,
                symbols: [a, b, c, d],
            })),
            _ => None,
        }
    }
}

/// What came in place of a packet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unheard {
    Silence,
    Noise,
}

/// Finds the packets in the words from one place.
#[derive(Clone, Copy)]
pub(super) struct Reader {
    words: [u16; 4],
    /// How many of them have come. At 0 it waits for a first word.
    count: usize,
}

impl Reader {
    pub const NEW: Self = Self {
        words: [0; 4],
        count: 0,
    };

    /// The last good packet that `words` complete.
    #[inline]
    pub fn read(&mut self, words: impl Iterator<Item = u16>) -> Result<Packet, Unheard> {
        let Self {
            words: mut packet,
            mut count,
        } = *self;
        // A frame brings two packets, and checking is dear, so the earlier waits in reserve.
        let (mut last, mut earlier) = (None, None);
        let mut unheard = Unheard::Silence;
        for word in words {
            if word == NOBODY {
                count = 0;
                continue;
            }
            unheard = Unheard::Noise;
            if word & FIRST != 0 {
                (packet[0], count) = (word, 1);
            } else if count > 0 {
                packet[count & 3] = word;
                count = (count + 1) & 3;
                if count == 0 {
                    earlier = last.replace(packet);
                }
            }
        }
        (self.words, self.count) = (packet, count);
        let good = last.and_then(Packet::of);
        good.or_else(|| Packet::of(earlier?)).ok_or(unheard)
    }
}
