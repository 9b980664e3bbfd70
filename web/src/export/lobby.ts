/** The title card, where those at the device say which roles they play. */

import type { Programme, StageEvent } from "../generated/protocol";
import { type RoleCard, roleCard, titleCard } from "../player/billing";
import type { Engine } from "../rules/engine/engine";
import { capitalised, namesOf } from "../stage/cast";
import { button, el, fill } from "../stage/dom";
import type { AssetUrl } from "../stage/view";

interface Saved {
  players: string[];
  scene: string;
  goOn(): void;
}

/** A saved 3D scene stands ready with its cast, since it takes a moment to build. */
export function behindTheTitle({ opening }: Programme, saved?: Engine): StageEvent[] {
  const seen = saved?.view(saved.players[0] ?? "") ?? [];
  const deep = seen.some((event) => event.kind === "scenery" && event.set);
  if (!deep) return [{ kind: "scenery", set: opening, tick: 0 }];
  return seen.filter(
    (event) =>
      ["scenery", "backdrop"].includes(event.kind) ||
      (event.kind === "enter" && event.look.text == null),
  );
}

export class Lobby {
  readonly element: HTMLElement;
  private readonly cards: Map<string, RoleCard>;
  private readonly start: HTMLButtonElement;
  private readonly resume = button("primary", () => this.saved?.goOn(), "Continue");
  private readonly savedAs = el("p", { class: "company", id: "saved", lang: "en" });
  private saved: Saved | undefined;
  private picked: string[];

  /** `most` is how many can play at once. */
  constructor(
    private readonly programme: Programme,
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
    this.resume.setAttribute("aria-describedby", "saved");
    this.element = titleCard(
      programme,
      [...this.cards.values()],
      el("div", { class: "row", lang: "en" }, this.resume, this.start),
      this.savedAs,
      el("p", { class: "company", lang: "en" }, roles.length > 1 && advice),
    );
  }

  open(saved?: Saved): void {
    this.saved = saved;
    this.savedAs.hidden = !saved;
    if (saved) {
      const who = this.cards.size ? ` as ${namesOf(this.programme, saved.players, "and")},` : "";
      fill(this.savedAs, `Continue goes on${who} from “${capitalised(saved.scene)}”`);
      this.picked = saved.players.slice(0, this.most);
    }
    this.element.hidden = false;
    this.update();
    (saved ? this.resume : this.start).focus({ preventScroll: true });
  }

  private toggle(role: string): void {
    const others = this.picked.filter((each) => each !== role);
    this.picked = this.picked.includes(role) ? others : [...others, role].slice(-this.most);
    this.update();
  }

  private update(): void {
    const { picked, cards, start, saved } = this;
    for (const [role, { card, state }] of cards) {
      card.setAttribute("aria-pressed", String(picked.includes(role)));
      fill(state, picked.includes(role) ? "Playing" : "Play this role");
    }
    this.resume.hidden = !saved;
    start.className = saved ? "plain" : "primary";
    start.disabled = !picked.length;
    fill(start, saved ? "Start again" : cards.size && picked.length === 1 ? "Play alone" : "Start");
  }
}
