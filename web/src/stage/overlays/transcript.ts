/** Everything said so far, and the live region that reads each new part aloud. */

import { el } from "../dom";

const LONGEST_TRANSCRIPT = 1000;
const LONGEST_ANNOUNCEMENT = 12;
const ECHO_TICKS = 45;

export class Transcript {
  /** For the host to show where it likes. */
  readonly element = el("ol", "transcript");
  readonly live = el("div", { class: "unseen", role: "log", "aria-live": "polite" });
  private readonly felt = new Map<string, number>();
  private readonly known = new Set<string>();

  /** Events sent again after a dropped connection have their old ticks, and are not repeated. */
  record(text: string, kind: string, tick: number, resent: boolean): void {
    if (kind === "mood" || kind === "reaction") {
      // A crowd's members do the same thing, one after another.
      const last = this.felt.get(text) ?? -Infinity;
      this.felt.set(text, tick);
      if (last <= tick && tick - last < ECHO_TICKS) return;
    }
    const key = `${tick} ${text}`;
    if (resent && this.known.has(key)) return;
    this.known.add(key);
    for (const old of this.known) {
      if (this.known.size <= LONGEST_TRANSCRIPT) break;
      this.known.delete(old);
    }
    keep(this.element, el("li", { "data-kind": kind, dir: "auto" }, text), LONGEST_TRANSCRIPT);
    this.announce(text);
  }

  clear(): void {
    this.known.clear();
    this.felt.clear();
    this.element.replaceChildren();
    this.live.replaceChildren();
  }

  announce(text: string): void {
    keep(this.live, el("p", {}, text), LONGEST_ANNOUNCEMENT);
  }
}

function keep(list: HTMLElement, entry: HTMLElement, most: number): void {
  list.append(entry);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
