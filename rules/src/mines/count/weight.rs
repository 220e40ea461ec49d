//! Numbers of layouts, which outgrow any integer and even an `f64`.
//!
//! A weight is a floating-point number with no sign and a wide exponent. It
//! never underflows, so it is zero only if there is no layout at all, and
//! "certainly safe" is never a matter of rounding.

use core::ops::{Add, Div, Mul};

pub trait Weight: Copy + Eq + Add<Output = Self> + Mul<Output = Self> + Div<Output = Self> {
    const ZERO: Self;
    const ONE: Self;

    fn of(number: u16) -> Self;

    /// A weight of about 1 or less, in the units of a [`Chance`].
    fn fraction(self) -> u64;
}

/// The exponent above a mantissa of `$bits` bits, whose top bit is set unless it is zero.
macro_rules! weight {
    ($(#[$doc:meta])* $name:ident($word:ty), $product:ty, $bits:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name($word);

        impl $name {
            /// The exponent of 1.
            const BIAS: $word = 1 << (<$word>::BITS - $bits - 1);

            /// `mantissa` may be one bit too long.
            #[inline(always)]
            fn new(exponent: $word, mantissa: $word) -> Self {
                let carry = mantissa >> $bits;
                Self((exponent + carry) << $bits | mantissa >> carry)
            }

            #[inline(always)]
            fn parts(self) -> ($word, $word) {
                (self.0 >> $bits, self.0 & ((1 << $bits) - 1))
            }
        }

        impl Weight for $name {
            const ZERO: Self = Self(0);
            const ONE: Self = Self(Self::BIAS << $bits | 1 << ($bits - 1));

            fn of(number: u16) -> Self {
                number.checked_ilog2().map_or(Self::ZERO, |log| {
                    let mantissa = <$word>::from(number) << ($bits - 1 - log);
                    Self::new(Self::BIAS + log as $word, mantissa)
                })
            }

            fn fraction(self) -> u64 {
                let (exponent, mantissa) = self.parts();
                let shift = (Self::BIAS + 63 - Chance::BITS as $word).saturating_sub(exponent);
                ((mantissa as u64) << (64 - $bits)).unbounded_shr(shift as u32)
            }
        }

        impl Add for $name {
            type Output = Self;

            #[inline(always)]
            fn add(self, other: Self) -> Self {
                let (exponent, large) = Self(self.0.max(other.0)).parts();
                let (lower, small) = Self(self.0.min(other.0)).parts();
                Self::new(exponent, large + small.unbounded_shr((exponent - lower) as u32))
            }
        }

        impl Mul for $name {
            type Output = Self;

            #[inline]
            fn mul(self, other: Self) -> Self {
                if self == Self::ZERO || other == Self::ZERO {
                    return Self::ZERO;
                }
                let ((a, first), (b, second)) = (self.parts(), other.parts());
                let product = <$product>::from(first) * <$product>::from(second);
                Self::new(a + b - Self::BIAS, (product >> ($bits - 1)) as $word)
            }
        }

        impl Div for $name {
            type Output = Self;

            /// Zero on either side gives zero.
            fn div(self, other: Self) -> Self {
                if self == Self::ZERO || other == Self::ZERO {
                    return Self::ZERO;
                }
                let ((a, first), (b, second)) = (self.parts(), other.parts());
                let quotient = (<$product>::from(first) << $bits) / <$product>::from(second);
                Self::new(a + Self::BIAS - 1 - b, quotient as $word)
            }
        }
    };
}

weight!(
    /// Six digits, and enough range for a 32x32 board.
    Short(u32), u64, 20
);
#[cfg(any(test, feature = "std"))]
weight!(
    /// Fourteen digits, and enough range for a 100x100 board.
    Long(u64), u128, 48
);

/// How likely a cell is to hold a mine. Only a certainty is at either end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u64);

impl Chance {
    const BITS: u32 = 43;

    pub const SAFE: Self = Self(0);
    pub const MINE: Self = Self(1 << Self::BITS);

    /// From the share of all layouts in which the cell is a mine.
    pub(super) fn new<W: Weight>(share: W, can_be_safe: bool) -> Self {
        match (share == W::ZERO, can_be_safe) {
            (true, _) => Self::SAFE,
            (_, false) => Self::MINE,
            _ => Self(share.fraction().clamp(1, Self::MINE.0 - 1)),
        }
    }

    /// To the nearest whole number out of `whole`, which is at most a million.
    pub fn out_of(self, whole: u32) -> u32 {
        ((self.0 * u64::from(whole) + Self::MINE.0 / 2) >> Self::BITS) as u32
    }
}
