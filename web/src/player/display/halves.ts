/**
 * Shows a stage to each eye, side by side. The stage takes the left half of the page, and a filter
 * paints it again on the right. The 3D picture differs between the eyes, so it hangs behind both.
 */

import type { Display } from "../../stage/deep/display/display";
import { el } from "../../stage/dom";
import styles from "./halves.css?inline";

function svg(tag: string, attributes: Record<string, string>, ...children: Element[]): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export class Halves {
  private readonly offset = svg("feOffset", { result: "copy" });
  private readonly filter = svg(
    "filter",
    { id: "both-eyes", filterUnits: "userSpaceOnUse", x: "0", y: "0" },
    this.offset,
    svg("feComposite", { in: "SourceGraphic", in2: "copy" }),
  );
  readonly wall = el("div", { class: "wall", "aria-hidden": "true" }, svg("svg", {}, this.filter));

  constructor(private readonly stage: HTMLElement) {
    // A sheet of its own, so that a flat movie's export does not carry it.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    new ResizeObserver(() => this.fit()).observe(stage);
    for (const part of [stage, this.wall]) {
      part.addEventListener("click", (event) => this.passLeft(event), true);
    }
  }

  show(stereo: Display["stereo"] | null): void {
    if (stereo) {
      this.wall.dataset.stereo = stereo;
      if (!this.wall.isConnected) this.stage.before(this.wall);
    } else this.wall.remove();
  }

  private fit(): void {
    const { offsetWidth, offsetHeight } = this.stage;
    const width = Number.parseFloat(getComputedStyle(this.stage).width) || offsetWidth;
    this.offset.setAttribute("dx", `${width}`);
    this.filter.setAttribute("width", `${2 * width}`);
    this.filter.setAttribute("height", `${offsetHeight}`);
  }

  /** The right half is only paint, so a click there is given to what it is a copy of. */
  private passLeft(event: MouseEvent): void {
    const { left, right } = this.stage.getBoundingClientRect();
    if (!this.wall.isConnected || !event.detail || event.clientX < right) return;
    event.stopPropagation();
    const [clientX, clientY] = [event.clientX - (right - left), event.clientY];
    const target = document.elementFromPoint(clientX, clientY);
    target?.closest<HTMLElement>("input, select, button")?.focus();
    const click = { clientX, clientY, bubbles: true, cancelable: true };
    target?.dispatchEvent(new MouseEvent("click", click));
  }
}
