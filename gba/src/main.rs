//! The ROM.
#![no_std]
#![no_main]

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let mut graphics = gba.graphics.get();
    loop {
        graphics.frame().commit();
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    agb::eprintln!("panic: {}", info);
    loop {
        agb::halt();
    }
}
