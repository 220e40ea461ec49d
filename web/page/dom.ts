// Finds the parts of index.html.

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

export function onClick(id: string, action: () => unknown): HTMLButtonElement {
  const button = find(id, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}

export function newButton(label: string, action: () => unknown): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = label;
  button.addEventListener("click", action);
  return button;
}

export const screen = find("screen", HTMLCanvasElement);
