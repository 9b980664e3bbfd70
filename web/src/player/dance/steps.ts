/** A button for each move, to dance without a camera. The first ten have a digit. */

import type { Floor } from "../../generated/protocol";
import { capitalised } from "../../stage/cast";
import { button, el, fill } from "../../stage/dom";

const DIGITS = [..."1234567890"];

/** By the key's place, since some keyboards need Shift for a digit. */
export const digitOf = ({ code }: KeyboardEvent) => /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];

export class Steps {
  readonly element = el("div", { class: "steps", role: "group", "aria-label": "Moves" });
  private buttons = new Map<string, HTMLButtonElement>();

  constructor(private readonly step: (move: string) => void) {}

  offer(moves: string[]): void {
    const buttonFor = (move: string, digit = "") =>
      button(
        { class: "plain", "aria-keyshortcuts": digit },
        () => this.step(move),
        digit && el("kbd", { "aria-hidden": "true" }, digit),
        el("span", { dir: "auto" }, capitalised(move)),
      );
    this.buttons = new Map(moves.map((move, n) => [move, buttonFor(move, DIGITS[n])]));
    fill(this.element, ...this.buttons.values());
  }

  show({ seen, how, move: led }: Pick<Floor, "seen" | "how" | "move">): void {
    for (const [move, each] of this.buttons) {
      each.classList.toggle("danced", move === seen);
      each.classList.toggle("led", how === "lead" && move === led);
    }
  }

  /** Says whether it was used. */
  press(event: KeyboardEvent): boolean {
    const digit = digitOf(event);
    const move = digit && [...this.buttons.keys()][DIGITS.indexOf(digit)];
    if (move) this.step(move);
    return Boolean(move);
  }
}
