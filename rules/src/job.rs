//! Long work, done a slice at a time.

use core::task::Poll;

/// Work that is too long for one frame.
///
/// A slice is a fixed amount of work. It never reads a clock, so a job ends on
/// the same frame on every machine. `Input` is what the job borrows for each
/// slice, and must not change until the job is done.
pub trait Job<Input = ()> {
    type Output;

    /// Does one frame's slice.
    fn work(&mut self, input: Input) -> Poll<Self::Output>;

    /// Does all that is left, as only a desktop has time to.
    fn run_to_end(&mut self, input: Input) -> Self::Output
    where
        Input: Copy,
    {
        loop {
            if let Poll::Ready(output) = self.work(input) {
                return output;
            }
        }
    }
}
