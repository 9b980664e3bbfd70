/** The title card, where those at the device say which roles they play. */

import type { Programme } from "../generated/protocol";
import { type RoleCard, roleCard, titleCard } from "../player/billing";
import { button, el, fill } from "../stage/dom";
import type { AssetUrl } from "../stage/view";

export class Lobby {
  readonly element: HTMLElement;
  private readonly cards: Map<string, RoleCard>;
  private readonly start: HTMLButtonElement;
  private readonly resume = button("primary", () => this.goOn?.(), "Continue");
  private goOn: (() => void) | undefined;
  private picked: string[];

  /** `most` is how many can play at once. */
  constructor(
    programme: Programme,
    assetUrl: AssetUrl,
    private readonly most: number,
    begin: (players: string[]) => void,
  ) {
    const { roles } = programme;
    const card = (role: string) => roleCard(programme, assetUrl, role, () => this.toggle(role));
    this.cards = new Map(roles.length > 1 ? roles.map((role) => [role, card(role)]) : []);
    this.picked = roles.slice(0, 1);
    this.start = button("", () => begin(roles.filter((role) => this.picked.includes(role))));
    const advice = `Pick a role for each player at this device${most < roles.length ? `, up to ${most}` : ""}`;
    this.element = titleCard(
      programme,
      [...this.cards.values()],
      el("div", { class: "row", lang: "en" }, this.resume, this.start),
      el("p", { class: "company", lang: "en" }, roles.length > 1 && advice),
    );
  }

  /** With `goOn`, there is a saved showing to continue. */
  open(goOn?: () => void): void {
    this.goOn = goOn;
    this.element.hidden = false;
    this.update();
    (goOn ? this.resume : this.start).focus({ preventScroll: true });
  }

  private toggle(role: string): void {
    const others = this.picked.filter((each) => each !== role);
    this.picked = this.picked.includes(role) ? others : [...others, role].slice(-this.most);
    this.update();
  }

  private update(): void {
    const { picked, cards, start, goOn } = this;
    for (const [role, { card, state }] of cards) {
      card.setAttribute("aria-pressed", String(picked.includes(role)));
      fill(state, picked.includes(role) ? "Playing" : "Play this role");
    }
    this.resume.hidden = !goOn;
    start.className = goOn ? "plain" : "primary";
    start.disabled = !picked.length;
    fill(start, goOn ? "Start again" : cards.size && picked.length === 1 ? "Play alone" : "Start");
  }
}
