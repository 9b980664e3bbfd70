/** Says which of the players is at the controls, and lets another take them, or all together. */

import { nameOf, tint } from "../stage/cast";
import { button, el, fill } from "../stage/dom";
import type { Showing } from "../stage/showing";

export class Speakers {
  readonly element = el("div", { class: "speakers", role: "group", "aria-label": "Whose turn" });
  private players: string[] = [];
  private together = false;
  private readonly all = button(
    { class: "plain", lang: "en" },
    () => this.join(!this.together),
    "Together",
  );

  constructor(private readonly showing: Showing) {}

  /** Those who do what is done next. */
  get doers(): string[] {
    return this.together ? this.players : [this.showing.you ?? ""];
  }

  seat(players: string[], give: (role: string) => void): void {
    const { programme } = this.showing;
    const named = (role: string) => {
      const take = () => {
        this.together = false;
        give(role);
      };
      const own = button({ class: "plain", "data-turn": role }, take, nameOf(programme, role));
      return tint(own, programme, role);
    };
    this.players = players;
    fill(this.element, ...players.map(named), this.all);
    this.join(false);
  }

  update(): void {
    const { words, tone, gestures, clicks } = this.showing.controls;
    const useful = words || tone || gestures.length > 0 || clicks.length > 0;
    this.element.hidden = this.players.length < 2 || !useful;
    for (const each of this.element.querySelectorAll("button")) {
      const { turn } = each.dataset;
      each.setAttribute("aria-pressed", String(turn ? this.doers.includes(turn) : this.together));
    }
  }

  private join(together: boolean): void {
    this.together = together;
    this.update();
  }
}
