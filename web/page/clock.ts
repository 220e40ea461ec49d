// Counts the console's frames, whatever the rate of the display.

/** 280,896 cycles at 2²⁴ a second: 59.7275 frames a second. */
export const FRAME_MS = (280_896 / 2 ** 24) * 1000;
/** After a longer stall the game goes on from where it was, rather than leap ahead unseen. */
const MOST_FRAMES_AT_ONCE = 8;

export class Clock {
  private nextFrame: number | undefined;

  /** How many frames have fallen due by `now`, in milliseconds. */
  framesDue(now: number): number {
    // Half a frame early, so that a display of nearly the same rate starts far from a skip.
    this.nextFrame ??= now - FRAME_MS / 2;
    const due = Math.max(0, Math.floor((now - this.nextFrame) / FRAME_MS) + 1);
    this.nextFrame += due * FRAME_MS;
    return Math.min(due, MOST_FRAMES_AT_ONCE);
  }
}
