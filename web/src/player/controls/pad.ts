/** On-screen keys, for touch screens. */

import type { Programme } from "../../generated/protocol";
import { capitalised, nameOf, tint } from "../../stage/cast";
import { el, icon } from "../../stage/dom";
import type { HeldKeys } from "./held-keys";

const ARROWS = new Map([
  ["left", "M15 5l-7 7 7 7"],
  ["right", "M9 5l7 7-7 7"],
  ["up", "M5 15l7-7 7 7"],
  ["down", "M5 9l7 7 7-7"],
]);

export interface KeysOnOffer {
  programme: Programme;
  keys: string[];
  /** Their role, if several players share the device. */
  whose?: string;
}

export function pad({ programme, keys, whose }: KeysOnOffer, held: HeldKeys): HTMLElement {
  const cap = (key: string) => {
    const [arrow, name] = [ARROWS.get(key), programme.buttons?.[key] ?? capitalised(key)];
    const attributes = { type: "button", "data-key": key, "aria-label": name };
    return el("button", attributes, arrow ? icon(arrow) : name);
  };
  const player = whose && nameOf(programme, whose);
  const element = el(
    "div",
    { class: "pad", role: "group", "aria-label": player ? `${player}’s keys` : "Keys" },
    player && el("b", "speaker", player),
    el("div", "arrows", ...keys.filter((key) => ARROWS.has(key)).map(cap)),
    el("div", "actions", ...keys.filter((key) => !ARROWS.has(key)).map(cap)),
  );
  const keyOf = (target: unknown) => {
    const cap = (target as Element | null)?.closest<HTMLElement>("[data-key]");
    return cap && element.contains(cap) ? cap.dataset.key : undefined;
  };

  // A thumb may slide from one key to the next without lifting.
  const follow = (event: PointerEvent) => {
    const key = event.buttons ? keyOf(document.elementFromPoint(event.x, event.y)) : undefined;
    if (key) held.press(`finger ${event.pointerId}`, key);
    else held.release(`finger ${event.pointerId}`);
    for (const button of element.querySelectorAll("button")) {
      button.classList.toggle("down", held.isDown(button.dataset.key ?? ""));
    }
  };
  element.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    (event.target as Element).setPointerCapture(event.pointerId);
    follow(event);
  });
  for (const type of ["pointermove", "pointerup", "pointercancel"] as const) {
    element.addEventListener(type, follow);
  }
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  // Screen readers and switches click without any pointer.
  element.addEventListener("click", ({ detail, target }) => {
    const key = keyOf(target);
    if (detail || !key) return;
    held.press("click", key);
    setTimeout(() => held.release("click"), 150);
  });
  return tint(element, programme, whose ?? "");
}

/** Names a scene's keys, for those with a keyboard. `instead` has what to press for each. */
export function legend({ programme, keys, whose }: KeysOnOffer, instead?: Map<string, string>) {
  const caps = keys.map((key) => {
    const [arrow, other] = [ARROWS.get(key), instead?.get(key)];
    const does = programme.buttons?.[key] ?? (other && !arrow && capitalised(key));
    const words = capitalised(other ?? key) + (does ? ` for ${does}` : "");
    const name = el("span", arrow && !other && !does ? "unseen" : "", words);
    return el("kbd", {}, arrow && icon(arrow), name);
  });
  return el(
    "p",
    "legend",
    el("span", "caption", whose ? nameOf(programme, whose) : "Keys"),
    ...caps,
  );
}
