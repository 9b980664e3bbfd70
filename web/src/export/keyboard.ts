/** Players share one device. The last has the movie's own keys, and each other a corner and a pad. */

import type { Input, Programme } from "../generated/protocol";
import { HeldKeys } from "../player/controls/held-keys";
import { legend, pad } from "../player/controls/pad";
import { el, fill, spokenFor } from "../stage/dom";

const ARROWS = ["up", "left", "down", "right"];
/** For each, the stand-ins for the arrows, and then those for other keys. */
const CORNERS = ["wasd qezxc", "ijkl uonmp", "tfgh ryvb", "8456 07913"];

/** For each further player, the key on the keyboard for each of the movie's. */
export function corners(keys: string[]): Map<string, string>[] {
  return CORNERS.flatMap((corner) => {
    const spare = [...corner.slice(5)].filter((key) => !keys.includes(key));
    const pairs = keys.map(
      (key) => [key, corner[ARROWS.indexOf(key)] ?? spare.shift() ?? ""] as const,
    );
    return pairs.every(([, its]) => its && !keys.includes(its)) ? [new Map(pairs)] : [];
  });
}

export class SharedKeyboard {
  readonly element = el("div", "further-keys");
  private players: { role: string; corner: Map<string, string>; held: HeldKeys }[] = [];
  private offered: string[] = [];

  constructor(
    private readonly programme: Programme,
    private readonly keys: string[],
    private readonly act: (input: Input, role: string) => void,
  ) {
    addEventListener("keydown", (event) => this.press(event), { capture: true });
    addEventListener("keyup", ({ code }) => this.each((held) => held.release(code)));
    addEventListener("blur", () => this.each((held) => held.releaseAll()));
  }

  /** `roles` are the players before the last. */
  seat(roles: string[]): void {
    this.offered = [];
    this.players = corners(this.keys).flatMap((corner, n) => {
      const role = roles[n];
      return role ? { role, corner, held: new HeldKeys((input) => this.act(input, role)) } : [];
    });
    fill(this.element);
  }

  /** `keys` are those that the scene listens for. */
  offer(keys: string[]): void {
    if (keys.join() === this.offered.join()) return;
    this.offered = keys;
    this.each((held) => held.releaseAll());
    const theirs = this.players.flatMap(({ role, corner, held }) => {
      const offer = { programme: this.programme, keys, whose: role };
      return [legend(offer, corner), pad(offer, held)];
    });
    fill(this.element, ...(keys.length ? theirs : []));
  }

  private each(change: (held: HeldKeys) => void): void {
    for (const { held } of this.players) change(held);
  }

  /** By the key's place, so that the corner keeps its shape on any layout. */
  private press(event: KeyboardEvent): void {
    const pressed = /^(?:Key|Digit|Numpad)(.)$/.exec(event.code)?.[1]?.toLowerCase();
    for (const { corner, held } of spokenFor(event) ? [] : this.players) {
      const key = this.offered.find((each) => corner.get(each) === pressed);
      if (!key) continue;
      event.preventDefault();
      held.press(event.code, key);
    }
  }
}
