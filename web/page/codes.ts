// Under the screen: the link of a code that the game shows, or a field for one that it asks for.

import type { CodeOnScreen, Core } from "./core.ts";
import { ask, isDialogOpen, sentence, tell } from "./dialogs.ts";
import { find, onClick, screen } from "./dom.ts";

export class Codes {
  private readonly offer = find("offer-link", HTMLElement);
  private readonly link = find("link", HTMLInputElement);
  private readonly form = find("enter-code", HTMLFormElement);
  private readonly field = find("code", HTMLInputElement);
  private readonly copy = onClick("copy-link", () => this.copyLink());
  private noun = "";
  private result = "";

  constructor(private readonly core: Core) {
    onClick("share-link", () => this.shareLink()).hidden = !("share" in navigator);
    this.link.addEventListener("focus", () => this.link.select());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.enter();
    });
    for (const input of [this.link, this.field]) {
      input.addEventListener("keydown", ({ key }) => key === "Escape" && screen.focus());
    }
    addEventListener("paste", (event) => {
      if (this.form.hidden || event.target === this.field || isDialogOpen()) return;
      this.field.value = event.clipboardData?.getData("text").replace(/\s+/g, " ") ?? "";
      this.enter();
    });
  }

  show(code: CodeOnScreen | undefined): void {
    const link = code?.link ? new URL(code.link, location.origin + location.pathname).href : "";
    const isAsking = code !== undefined && !link;
    const result = code?.result ?? "";
    const isSame = link === this.link.value && result === this.result;
    if (isSame && isAsking === !this.form.hidden) return;
    this.result = result;
    if (find("codes", HTMLElement).contains(document.activeElement)) screen.focus();
    this.noun = code?.noun ?? "";
    this.offer.hidden = !link;
    this.form.hidden = !isAsking;
    this.link.value = link;
    this.link.ariaLabel = `Link to this ${this.noun}`;
    this.field.value = "";
    this.field.ariaLabel = `A ${this.noun}'s code or link`;
    this.copy.textContent = result ? "Copy result" : "Copy link";
  }

  private enter(): void {
    const cause = this.core.enterCode(this.field.value);
    if (cause) void tell("Bad code", sentence(cause)).then(() => this.field.focus());
    else screen.focus();
  }

  private async copyLink(): Promise<void> {
    const text = `${this.result}\n${this.link.value}`.trim();
    screen.focus();
    try {
      await navigator.clipboard.writeText(text);
      this.copy.textContent = "✓ Copied";
    } catch {
      await ask("Copy this", `The browser does not let the page copy it.\n${text}`, ["Done"]);
    }
  }

  private async shareLink(): Promise<void> {
    screen.focus();
    try {
      const text = this.result ? { text: this.result } : {};
      await navigator.share({ title: `A Quadrille ${this.noun}`, url: this.link.value, ...text });
    } catch (error) {
      const isCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!isCancelled) await this.copyLink();
    }
  }
}
