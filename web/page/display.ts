// The screen: its picture, its size, and its text for screen readers.

import { type Core, HEIGHT, WIDTH } from "./core.ts";
import { find, onClick, screen } from "./dom.ts";

const context = screen.getContext("2d", { alpha: false });

/** The font's badges for buttons, which a screen reader would skip. */
const BADGES: Record<string, string> = {
  "Ⓐ": "A:",
  "Ⓑ": "B:",
  "Ⓛ": "L:",
  "Ⓡ": "R:",
  "Ⓢ": "Select:",
  "ⓢ": "Select:",
  "Ⓣ": "Start:",
  "ⓣ": "Start:",
  "✚": "D-pad:",
};

export function showPicture(core: Core): void {
  const picture = core.draw();
  if (picture) context?.putImageData(picture, 0, 0);
}

export function showText(core: Core): void {
  for (const part of ["all", "highlighted"] as const) {
    const element = find(`${part}-text`, HTMLElement);
    const text = core.text(part).replace(/[^ -~]/g, (sign) => BADGES[sign] ?? sign);
    if (element.textContent !== text) element.textContent = text;
  }
}

function setScale(scale: number): void {
  screen.style.width = `${WIDTH * scale}px`;
  screen.style.height = `${HEIGHT * scale}px`;
}

function fit(): void {
  const [room, body] = [find("room", HTMLElement), find("console", HTMLElement)];
  // Around a screen that is far too large, the rest of the console takes the least that it can.
  setScale(Math.ceil((room.clientWidth + room.clientHeight) / HEIGHT));
  const width = room.clientWidth - (body.offsetWidth - screen.offsetWidth);
  const height = room.clientHeight - (body.offsetHeight - screen.offsetHeight);
  const dots = Math.min(width / WIDTH, height / HEIGHT) * devicePixelRatio;
  // Pixels of uneven sizes show, unless the display's dots are too small to see. In a
  // small window they are still better than the console's own size.
  const isUneven = devicePixelRatio >= 2 || dots < 2;
  setScale((isUneven ? dots : Math.floor(dots)) / devicePixelRatio);
}

export function setUpDisplay(): void {
  fit();
  addEventListener("resize", fit);
  const button = onClick("full-screen", () => {
    screen.focus();
    if (document.fullscreenElement) return document.exitFullscreen();
    return document.documentElement.requestFullscreen({ navigationUI: "hide" });
  });
  // An iPhone has none. There, the installed page fills the screen.
  button.hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(document.fullscreenElement !== null);
  });
}
