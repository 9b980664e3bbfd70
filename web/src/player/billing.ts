/** The parts of the title card: the movie's name, and a card for each role. */

import type { Programme } from "../generated/protocol";
import { castMember, nameOf, tint } from "../stage/cast";
import { button, el } from "../stage/dom";
import { expression } from "../stage/flat/face";
import { likeness } from "../stage/flat/portrait";
import type { AssetUrl } from "../stage/view";

export interface RoleCard {
  card: HTMLButtonElement;
  state: HTMLElement;
}

export function roleCard(
  programme: Programme,
  assetUrl: AssetUrl,
  role: string,
  pick: () => void,
): RoleCard {
  const member = castMember(programme, role);
  const state = el("span", { class: "caption", lang: "en" });
  const card = button(
    { class: "role", "data-role": role },
    pick,
    member && likeness(member, expression("neutral", programme), assetUrl),
    el(
      "span",
      "billing",
      el("span", "name", nameOf(programme, role)),
      member?.about && el("span", { class: "about", dir: "auto" }, member.about),
      state,
    ),
  );
  return { card: tint(card, programme, role), state };
}

/** With no `cards`, there is only one role. `rest` goes under them. */
export function titleCard(programme: Programme, cards: RoleCard[], ...rest: HTMLElement[]) {
  const roles = { class: "roles", role: "group", "aria-label": "Roles" };
  return el(
    "div",
    { class: cards.length ? "foyer" : "foyer solo" },
    el(
      "div",
      "poster",
      el("h1", { class: "display", dir: "auto" }, programme.title),
      programme.about && el("p", { class: "under", dir: "auto" }, programme.about),
    ),
    el(
      "div",
      "casting",
      cards.length > 0 && el("div", roles, ...cards.map(({ card }) => card)),
      ...rest,
    ),
  );
}
