/** The panel of prose, with any narration at its foot. */

import type { Input, LineEvent, ProseEvent } from "../../generated/protocol";
import { el, fill } from "../dom";
import type { Showing } from "../showing";
import type { AssetUrl } from "../view";
import { renderBlocks } from "./blocks";

export class Page {
  private readonly prose = el("div", "prose");
  private readonly narration = el("div", "narration");
  readonly element = el(
    "section",
    { class: "page", tabindex: "0", "aria-label": "Page" },
    this.prose,
    this.narration,
  );
  private written: readonly ProseEvent[] = [];
  private narrated: LineEvent | null = null;

  constructor(
    private readonly showing: Showing,
    private readonly assetUrl: AssetUrl,
    act: (input: Input) => void,
  ) {
    this.element.addEventListener("click", (event) => {
      const link = (event.target as Element).closest<HTMLElement>("a[href]");
      const choice = link?.dataset.choice;
      if (choice) {
        event.preventDefault();
        // The second half of a double click would land on the next page.
        if (event.detail < 2) act({ kind: "choose", choice, ask: showing.ask?.ask });
      } else if (!link && this.narrated && !getSelection()?.toString()) {
        act({ kind: "advance", line: this.narrated.line });
      }
    });
  }

  get empty(): boolean {
    return !this.written.length && !this.narrated;
  }

  /** The choices that the page links to. */
  get linked(): Set<string | undefined> {
    return new Set(this.links().map((link) => link.dataset.choice));
  }

  /** Gives the first thing added, for the stage to scroll to. */
  update(): HTMLElement | undefined {
    const { page, line, ask } = this.showing;
    const kept = this.written.every((prose, n) => page[n] === prose) ? this.written.length : 0;
    const drawn = page.slice(kept).flatMap(({ blocks }) => renderBlocks(blocks, this.assetUrl));
    // A page that is only revised must not send its reader back to the top, nor take their focus.
    const revised = !kept && this.written.length > 0 && page[0]?.whole;
    const added = revised ? [] : [...drawn];
    const focus = revised ? this.links().find((link) => link === document.activeElement) : null;
    if (!kept) fill(this.prose);
    this.prose.append(...drawn);
    this.written = page;

    const narrated = line?.manner === "narration" ? line : null;
    if (narrated !== this.narrated) {
      this.narrated = narrated;
      const plain = narrated
        ? [{ kind: "paragraph" as const, spans: [{ text: narrated.text }] }]
        : [];
      const blocks = renderBlocks(narrated?.blocks ?? plain, this.assetUrl);
      fill(this.narration, ...blocks);
      added.push(...blocks);
    }

    this.element.hidden = this.empty;
    this.element.classList.toggle("narrating", !page.length);
    const offered = ask && this.showing.decides(ask) ? ask.choices : [];
    for (const link of this.links()) {
      const live = offered.some(({ name }) => name === link.dataset.choice);
      if (live) link.setAttribute("href", "#");
      else link.removeAttribute("href");
      if (focus && focus.dataset.choice === link.dataset.choice)
        link.focus({ preventScroll: true });
    }
    return added[0];
  }

  private links(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>(".choice-link")];
  }
}
