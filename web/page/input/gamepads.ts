// Gamepads, in the browser's standard layout.

import { type Button, type Buttons, bit } from "./buttons.ts";

/** The bottom face button is A, and those on either side are B. Both rows of shoulders work. */
const BY_INDEX: Record<number, Button> = {
  0: "A",
  1: "B",
  2: "B",
  4: "L",
  5: "R",
  6: "L",
  7: "R",
  8: "Select",
  9: "Start",
  12: "Up",
  13: "Down",
  14: "Left",
  15: "Right",
};
/** How far the left stick must lean. */
const LEAN = 0.55;

function held(pad: Gamepad): number {
  const [x = 0, y = 0] = pad.axes;
  const leans = { Left: -x, Right: x, Up: -y, Down: y };
  const down = [
    ...pad.buttons.map((button, index) => (button.pressed ? BY_INDEX[index] : undefined)),
    ...(Object.keys(leans) as (keyof typeof leans)[]).filter((side) => leans[side] > LEAN),
  ];
  return down.reduce((all, button) => all | (button ? bit(button) : 0), 0);
}

/** Gamepads send no events for presses, so call this before every frame. */
export function readGamepads(buttons: Buttons): void {
  // Some browsers have no gamepads for a page that came by plain HTTP.
  const pads = navigator.getGamepads?.() ?? [];
  buttons.set(
    "gamepads",
    pads.reduce((all, pad) => all | (pad ? held(pad) : 0), 0),
  );
}
