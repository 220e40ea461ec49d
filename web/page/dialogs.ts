// The page's own windows, which take the keys from the game while they are open.

import { find, newButton, screen } from "./dom.ts";

const message = find("message", HTMLDialogElement);
let beforeOpening = () => {};
/** Each message waits for the one before it. */
let lastMessage: Promise<unknown> = Promise.resolve();

export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export function listenToDialogs(onOpening: () => void): void {
  beforeOpening = onOpening;
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => isDialogOpen() || screen.focus());
  }
}

export function openDialog(dialog: HTMLDialogElement): void {
  beforeOpening();
  dialog.showModal();
}

/** Returns the answer, if one was chosen. The first has the focus, so it must be the safe one. */
export function ask(title: string, text: string, answers: string[]): Promise<string | undefined> {
  const answered = lastMessage.then(() => {
    let chosen: string | undefined;
    const buttons = answers.map((answer) =>
      newButton(answer, () => {
        chosen = answer;
        message.close();
      }),
    );
    find("message-title", HTMLElement).textContent = title;
    find("message-text", HTMLElement).textContent = text;
    find("message-answers", HTMLElement).replaceChildren(...buttons);
    openDialog(message);
    return new Promise<string | undefined>((resolve) => {
      message.addEventListener("close", () => resolve(chosen), { once: true });
    });
  });
  lastMessage = answered;
  return answered;
}

export async function tell(title: string, text: string): Promise<void> {
  await ask(title, text, ["OK"]);
}

/** Makes a sentence of a cause that the core gives. */
export function sentence(cause: string): string {
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`;
}
