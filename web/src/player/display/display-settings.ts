/** The settings for stereo and for a curved screen. Only a movie with a 3D stage loads them. */

import {
  type Display,
  LEAST_ARC,
  MOST_ARC,
  STEREO,
  sideBySide,
  WIDEST_EYES,
} from "../../stage/deep/display/display";
import { el } from "../../stage/dom";
import type { Stage } from "../../stage/stage";
import { loadDisplay, saveDisplay } from "./choices";
import { Halves } from "./halves";

const STEREO_WORDS: Record<Display["stereo"], string> = {
  off: "Off",
  half: "Side by side, half width (3D television)",
  full: "Side by side, full (phone viewer)",
  anaglyph: "Red and cyan glasses",
};

const USUAL_ARC = 150;

function slider(name: string, unit: string, least: number, most: number, step: number) {
  const input = el("input", { type: "range", min: `${least}`, max: `${most}`, step: `${step}` });
  const words = el("span");
  const row = el("label", "setting", words, input);
  const show = (value: number, shown: boolean) => {
    input.valueAsNumber = value;
    words.textContent = `${name}: ${value}${unit}`;
    row.hidden = !shown;
  };
  return { input, row, show };
}

/** Also sets the stage to the display that was chosen before. The stage must be in the page. */
export function displaySettings(stage: Stage): HTMLElement[] {
  const halves = new Halves(stage.element);
  let display = loadDisplay();

  const stereo = el("select", {}, ...STEREO.map((mode) => el("option", {}, STEREO_WORDS[mode])));
  const eyes = slider("Eye distance", " mm", 0, WIDEST_EYES, 2);
  const swap = el("input", { type: "checkbox" });
  const swapping = el("label", "setting", "Swap eyes", swap);
  const curved = el("input", { type: "checkbox" });
  const arc = slider("Arc", "°", LEAST_ARC, MOST_ARC, 5);

  function show(): void {
    const halved = sideBySide(display);
    stereo.selectedIndex = STEREO.indexOf(display.stereo);
    eyes.show(display.eyes, display.stereo !== "off");
    swapping.hidden = display.stereo === "off";
    swap.checked = display.swap;
    curved.checked = display.arc > 0;
    arc.show(display.arc || USUAL_ARC, curved.checked);
    halves.show(halved ? display.stereo : null);
    stage.setDisplay({ ...display, wall: halved ? halves.wall : undefined });
  }

  const on = (control: HTMLElement, read: () => Partial<Display>) =>
    control.addEventListener("input", () => {
      const change = read();
      display = { ...display, ...change };
      saveDisplay(change);
      show();
    });
  on(stereo, () => ({ stereo: STEREO[stereo.selectedIndex] ?? "off" }));
  on(eyes.input, () => ({ eyes: eyes.input.valueAsNumber }));
  on(swap, () => ({ swap: swap.checked }));
  on(curved, () => ({ arc: curved.checked ? USUAL_ARC : 0 }));
  on(arc.input, () => ({ arc: arc.input.valueAsNumber }));
  show();

  return [
    el("label", "setting", "3D picture", stereo),
    eyes.row,
    swapping,
    el("label", "setting", "Curved screen", curved),
    arc.row,
  ];
}
