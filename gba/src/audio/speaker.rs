//! The sound hardware: two DMA channels play a ring of samples, left and right.
//!
//! The ring holds three frames. One is playing, and the next is written at any
//! time during a frame, so there is always one to spare.

use core::marker::PhantomData;

use agb::interrupt::{Interrupt, InterruptHandler, add_interrupt_handler};
use agb::sound::mixer::MixerController;

use super::bank::FRAME_SAMPLES;

pub const RING_FRAMES: usize = 3;
pub const RING_SAMPLES: usize = RING_FRAMES * FRAME_SAMPLES;
/// A frame is a whole number of samples, so the tracker keeps exact time.
const SAMPLE_CYCLES: usize = 280_896 / FRAME_SAMPLES;
/// The samples that DMA fetches at once, ahead of their time.
const FETCH: usize = 16;
/// The words of silence that a FIFO starts with. They put the interrupt that
/// rewinds the ring about half way between two fetches, so it may be a little late.
const PRIMING: usize = 6;

const SOUND_CONTROL: *mut u16 = 0x0400_0082 as *mut u16;
const SOUND_MASTER: *mut u16 = 0x0400_0084 as *mut u16;
const SOUND_BIAS: *mut u16 = 0x0400_0088 as *mut u16;
/// Left, then right.
const FIFOS: [*mut u32; 2] = [0x0400_00a0 as *mut u32, 0x0400_00a4 as *mut u32];
const DMAS: [*mut Dma; 2] = [0x0400_00bc as *mut Dma, 0x0400_00c8 as *mut Dma];
/// Timer 0 ticks once a sample, and timer 1 counts its ticks round the ring.
const SAMPLE_TIMER: *mut u32 = 0x0400_0100 as *mut u32;
const RING_TIMER: *mut u32 = 0x0400_0104 as *mut u32;

/// FIFO A to the left and B to the right, at full volume, on timer 0, and emptied.
const STEREO: u16 = 0b1001_1010_0000_1100;
const MASTER_ON: u16 = 1 << 7;
const EIGHT_BITS: u16 = 1 << 14;
/// On, repeating, in words, to a fixed address, whenever the FIFO asks.
const FEED_FIFO: u16 = 0b1011_0110_0100_0000;
const TIMER_ON: u32 = 1 << 23;
const TIMER_INTERRUPTS: u32 = 1 << 22;
const TIMER_CASCADES: u32 = 1 << 18;

#[repr(C)]
struct Dma {
    from: *const u32,
    to: *mut u32,
    count: u16,
    control: u16,
}

const RING_WORDS: usize = RING_SAMPLES / 4;

/// The left side, then the right. Only DMA reads it.
#[unsafe(link_section = ".iwram.sound_ring")]
static mut RING: [[u32; RING_WORDS]; 2] = [[0; RING_WORDS]; 2];

pub struct Speaker<'gba> {
    /// The frame of the ring that was written last, or none while it is stopped.
    written: Option<usize>,
    _rewinder: InterruptHandler,
    _hardware: PhantomData<&'gba mut MixerController>,
}

impl<'gba> Speaker<'gba> {
    /// Holds agb's mixer out of use, as it would want the same hardware.
    pub fn new(_: &'gba mut MixerController) -> Self {
        Self {
            written: None,
            // SAFETY: the handler does not allocate.
            _rewinder: unsafe { add_interrupt_handler(Interrupt::Timer1, |_| rewind()) },
            _hardware: PhantomData,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.written.is_none()
    }

    /// Starts with a frame of silence. It sets every register that it relies
    /// on, since sleep resets some.
    pub fn start(&mut self) {
        // A flash cart's menu may have left the timers running.
        self.stop();
        self.written = Some(0);
        // SAFETY: only this module uses the ring, or these registers while they are on.
        unsafe {
            for index in 0..2 {
                side(index).write_bytes(0, FRAME_SAMPLES / 4);
            }
            SOUND_MASTER.write_volatile(MASTER_ON);
            SOUND_CONTROL.write_volatile(STEREO);
            SOUND_BIAS.write_volatile(SOUND_BIAS.read_volatile() | EIGHT_BITS);
            for fifo in FIFOS {
                (0..PRIMING).for_each(|_| fifo.write_volatile(0));
            }
            rewind();
            RING_TIMER
                .write_volatile(TIMER_ON | TIMER_INTERRUPTS | TIMER_CASCADES | every(RING_SAMPLES));
            SAMPLE_TIMER.write_volatile(TIMER_ON | every(SAMPLE_CYCLES));
        }
    }

    pub fn stop(&mut self) {
        self.written = None;
        // SAFETY: as in `start`.
        unsafe {
            SAMPLE_TIMER.write_volatile(0);
            RING_TIMER.write_volatile(0);
            for dma in DMAS {
                (&raw mut (*dma).control).write_volatile(0);
            }
        }
    }

    /// Where the next frame's left side goes. Its right side goes [`RING_SAMPLES`] bytes on.
    pub fn next_frame(&mut self) -> *mut u32 {
        let after = |frame| {
            if frame + 1 < RING_FRAMES {
                frame + 1
            } else {
                0
            }
        };
        let mut frame = self.written.map_or(0, after);
        // SAFETY: reading a timer changes nothing.
        let count = unsafe { RING_TIMER.cast::<u16>().read_volatile() };
        let fetched = usize::from(count.wrapping_add(RING_SAMPLES as u16)) + FETCH;
        let start = frame * FRAME_SAMPLES;
        // After a late frame DMA has got there first, so keep ahead of it.
        if (start..start + FRAME_SAMPLES).contains(&fetched) || fetched >= start + RING_SAMPLES {
            frame = after(frame);
        }
        self.written = Some(frame);
        side(0).wrapping_byte_add(frame * FRAME_SAMPLES)
    }
}

fn side(index: usize) -> *mut u32 {
    let ring = (&raw mut RING).cast::<u32>();
    ring.wrapping_add(index * RING_WORDS)
}

/// What a timer counts up from, to overflow every so many ticks.
const fn every(ticks: usize) -> u32 {
    (1 << 16) - ticks as u32
}

/// Points DMA at the start of the ring.
fn rewind() {
    for (index, (dma, fifo)) in DMAS.into_iter().zip(FIFOS).enumerate() {
        // SAFETY: DMA only reads, from the ring, and only writes to the FIFO.
        unsafe {
            (&raw mut (*dma).control).write_volatile(0);
            (&raw mut (*dma).from).write_volatile(side(index));
            (&raw mut (*dma).to).write_volatile(fifo);
            (&raw mut (*dma).control).write_volatile(FEED_FIFO);
        }
    }
}
