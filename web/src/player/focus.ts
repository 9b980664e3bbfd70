/** Keeps a page's keys on the story. */

import type { Stage } from "../stage/stage";

export function keepFocus(stage: Stage, foyer: HTMLElement, signal: AbortSignal): void {
  const strayKey = (event: KeyboardEvent) => {
    if (event.target !== document.body) return;
    stage.mixer?.unblock();
    stage.press(event);
  };
  addEventListener("keydown", strayKey, { signal });
  // A button that kept the focus after a click would take the next Space for itself.
  stage.element.addEventListener("click", ({ detail }) => {
    const onButton = document.activeElement?.matches("button:not(dialog *, .foyer *, .wheel *)");
    if (detail && onButton && foyer.hidden) stage.focus();
  });
}
