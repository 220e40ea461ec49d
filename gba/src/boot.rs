//! The first instructions of the cartridge, which run before agb's.
//!
//! A flash cart's menu may jump here with its interrupts, DMA and timers still
//! running. agb would point the BIOS at a handler that it has yet to copy to
//! RAM, and then switch on whichever interrupts the menu had chosen.

use core::arch::{asm, global_asm};

use crate::hardware::{self, VIDEO_MEMORY};

global_asm!(
    r#"
    .pushsection .boot, "ax", %progbits
    .arm
    .balign 4
    b 1f
    @ The header, which agb-gbafix fills in.
    .space 188

1:  @ No interrupts and no DMA, before anything is kept in RAM.
    mov r0, #0x04000000
    mov r1, #0
    str r1, [r0, #0x208]
    strh r1, [r0, #0xBA]
    strh r1, [r0, #0xC6]
    strh r1, [r0, #0xD2]
    strh r1, [r0, #0xDE]

    @ The stacks of the interrupt, supervisor and system modes, as the BIOS sets them.
    mov r0, #0x03000000
    orr r0, r0, #0x7F00
    msr cpsr_c, #0xD2
    add sp, r0, #0xA0
    msr cpsr_c, #0xD3
    add sp, r0, #0xE0
    msr cpsr_c, #0x1F
    mov sp, r0

    ldr r0, ={clean_up}
    mov lr, pc
    bx r0
    b __start
    .pool
    .thumb
    .popsection
    "#,
    clean_up = sym clean_up,
);

/// RAM is not set up yet, so this may use no `static`, and not `memcpy` or
/// `memset`, which live in IWRAM. It cannot wait for `main`, since by then agb
/// keeps its list of free tiles in video memory.
unsafe extern "C" fn clean_up() {
    const FILL: usize = 1 << 24;
    // SAFETY: nothing of agb's exists yet.
    unsafe { hardware::reset() };
    // The palettes, the sprites, and the tiles, of which agb never writes the blank one.
    for &(start, bytes) in &[
        (0x0500_0000 as *mut u16, 1 << 10),
        (0x0700_0000 as *mut u16, 1 << 10),
        (VIDEO_MEMORY, 96 << 10),
    ] {
        // SAFETY: BIOS call 12 (CpuFastSet) fills just these words, which nothing uses yet.
        unsafe {
            asm!("swi 12", in("r0") &0u32, in("r1") start, in("r2") FILL | (bytes / 4), clobber_abi("C"));
        }
    }
}
