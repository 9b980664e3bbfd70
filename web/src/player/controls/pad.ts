/** On-screen keys, for touch screens. */

import { capitalised } from "../../stage/cast";
import { el, icon } from "../../stage/dom";
import type { HeldKeys } from "./held-keys";

const ARROWS = new Map([
  ["left", "M15 5l-7 7 7 7"],
  ["right", "M9 5l7 7-7 7"],
  ["up", "M5 15l7-7 7 7"],
  ["down", "M5 9l7 7 7-7"],
]);

export function pad(keys: string[], held: HeldKeys): HTMLElement {
  const cap = (key: string) => {
    const arrow = ARROWS.get(key);
    const attributes = { type: "button", "data-key": key, "aria-label": capitalised(key) };
    return el("button", attributes, arrow ? icon(arrow) : capitalised(key));
  };
  const element = el(
    "div",
    { class: "pad", role: "group", "aria-label": "Keys" },
    el("div", "arrows", ...keys.filter((key) => ARROWS.has(key)).map(cap)),
    el("div", "actions", ...keys.filter((key) => !ARROWS.has(key)).map(cap)),
  );
  const keyOf = (target: unknown) =>
    (target as Element | null)?.closest<HTMLElement>("[data-key]")?.dataset.key;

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
  return element;
}

/** Names a scene's keys, for those with a keyboard. `instead` has what to press for each. */
export function legend(keys: string[], whose = "Keys", instead?: Map<string, string>): HTMLElement {
  const caps = keys.map((key) => {
    const [arrow, other] = [ARROWS.get(key), instead?.get(key)];
    const stood = other && capitalised(other) + (arrow ? "" : ` for ${capitalised(key)}`);
    const name = el("span", arrow && !other ? "unseen" : "", stood ?? capitalised(key));
    return el("kbd", {}, arrow && icon(arrow), name);
  });
  return el("p", "legend", el("span", "caption", whose), ...caps);
}
