// The console's buttons, gathered from the keyboard, gamepads and fingers.

/** In the order of their bits in the console's key register. */
export const BUTTONS = [
  "A",
  "B",
  "Select",
  "Start",
  "Right",
  "Left",
  "Up",
  "Down",
  "R",
  "L",
] as const;
export type Button = (typeof BUTTONS)[number];

export function bit(button: Button): number {
  return 1 << BUTTONS.indexOf(button);
}

/** Changes past this many, about a second's worth, take the place of the last. */
const MOST_WAITING = 64;

/** Every press and every release lasts at least a frame, and they come in the order made. */
export class Buttons {
  private readonly bySource = new Map<string, number>();
  /** What the last frame was given, and what the next ones will be. */
  private given = 0;
  private waiting: number[] = [];

  constructor(private readonly onChange: (down: number) => void) {}

  /** A source is one key, one finger or one gamepad. */
  set(source: string, buttons: number): void {
    if (buttons === 0) this.bySource.delete(source);
    else this.bySource.set(source, buttons);
    const down = [...this.bySource.values()].reduce((all, some) => all | some, 0);
    const last = this.waiting.at(-1) ?? this.given;
    if (down === last) return;
    // Changes between two frames are one change, unless one would undo another.
    const canJoin = this.waiting.length === 1 && ((down ^ last) & (last ^ this.given)) === 0;
    if (canJoin || this.waiting.length === MOST_WAITING) this.waiting.pop();
    this.waiting.push(down);
    this.onChange(down);
  }

  nextFrame(): number {
    this.given = this.waiting.shift() ?? this.given;
    return this.given;
  }

  releaseAll(): void {
    this.bySource.clear();
    // Twice, since the next press may take the place of the last.
    this.waiting = [0, 0];
    this.onChange(0);
  }
}
