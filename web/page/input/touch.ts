// The buttons on the page, for fingers and the mouse. A finger may slide from one to another.

import { find } from "../dom.ts";
import { type Button, type Buttons, bit } from "./buttons.ts";

/** How far outside a button a finger still presses it, in CSS pixels. */
const REACH = 20;
/** A thumb that is steering may wander this far off the D-pad. */
const STEERING_REACH = 70;
/** The middle of the D-pad presses nothing, for this share of its width. */
const DEAD_CENTRE = 0.08;
/** Only the 30° around each corner are diagonal, since the games are played on grids. */
const DIAGONAL_SLOPE = Math.tan(Math.PI / 6);

const dPad = find("d-pad", HTMLElement);
const elements = [...document.querySelectorAll<HTMLElement>("[data-button]")];
const controls = [dPad, ...elements.filter((element) => !dPad.contains(element))];

function bitOf(element: HTMLElement): number {
  return bit(element.dataset.button as Button);
}

function distance(element: HTMLElement, { clientX: x, clientY: y }: PointerEvent): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

function controlAt(event: PointerEvent, before: HTMLElement | undefined): HTMLElement | undefined {
  const [nearest] = controls
    .map((control) => ({ control, away: distance(control, event) }))
    .sort((one, other) => one.away - other.away);
  if (before === dPad && nearest?.away !== 0 && distance(dPad, event) <= STEERING_REACH)
    return dPad;
  return nearest && nearest.away <= REACH ? nearest.control : undefined;
}

function directions(event: PointerEvent): number {
  const { left, top, width, height } = dPad.getBoundingClientRect();
  const [x, y] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
  if (Math.hypot(x, y) < width * DEAD_CENTRE) return 0;
  const across = Math.abs(x) > Math.abs(y) * DIAGONAL_SLOPE ? bit(x < 0 ? "Left" : "Right") : 0;
  const down = Math.abs(y) > Math.abs(x) * DIAGONAL_SLOPE ? bit(y < 0 ? "Up" : "Down") : 0;
  return across | down;
}

export function listenToTouch(buttons: Buttons): void {
  const body = find("console", HTMLElement);
  /** The control under each pointer that is down. */
  const pointers = new Map<number, HTMLElement | undefined>();

  const follow = (event: PointerEvent) => {
    const control = controlAt(event, pointers.get(event.pointerId));
    pointers.set(event.pointerId, control);
    const pressed = control === dPad ? directions(event) : control ? bitOf(control) : 0;
    buttons.set(`pointer ${event.pointerId}`, pressed);
  };
  const lift = (event: PointerEvent) => {
    pointers.delete(event.pointerId);
    buttons.set(`pointer ${event.pointerId}`, 0);
  };
  body.addEventListener("pointerdown", (event) => {
    const isOnTool = event.target instanceof Element && event.target.closest(".tools, #codes");
    if (event.button === 0 && !isOnTool) follow(event);
  });
  addEventListener("pointermove", (event) => pointers.has(event.pointerId) && follow(event));
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);

  for (const element of elements) {
    // The focus must stay on the screen, or Enter would press this again.
    element.addEventListener("mousedown", (event) => event.preventDefault());
    // A long press is a held button.
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("click", (event) => {
      // A screen reader clicks with no pointer.
      if (event.detail !== 0) return;
      buttons.set("click", bitOf(element));
      buttons.set("click", 0);
    });
  }
}

export function showPressed(down: number): void {
  for (const element of elements) element.classList.toggle("down", (down & bitOf(element)) !== 0);
}
