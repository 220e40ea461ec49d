//! One buffer, which holds the page's request and then the reply to it.

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn request() -> Vec<u8> {
    BUFFER.take()
}

pub fn reply(bytes: impl Into<Vec<u8>>) {
    BUFFER.set(bytes.into());
}

/// Makes room for a request.
#[unsafe(no_mangle)]
extern "C" fn resize_buffer(length: usize) {
    BUFFER.set(vec![0; length]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_start() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}
