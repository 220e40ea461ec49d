//! What a panic does. None is known, and the tests fail on the line that this logs.

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    agb::eprintln!("{}", info);
    loop {
        agb::halt();
    }
}
