/** Stands in for the 3D view: the cast in a row before the set's sky, with the speaker lit. */

import type { Appearance } from "../../generated/protocol";
import { feelingOf, nameOf } from "../cast";
import { el, fill } from "../dom";
import type { Actor, AssetUrl, Tableau, View } from "../view";
import { Backcloth } from "./backcloth";
import { expression, mouthing } from "./face";
import { likeness, paintPortrait } from "./portrait";

interface Place {
  element: HTMLElement;
  look?: Appearance;
  feeling?: string;
  /** How far the jaw is dropped in the portrait as painted. */
  jaw?: number;
}

export const LONGEST_LINEUP = 10;
const FEW = 3;

/** On a crowded stage, the first few of each character stand for the rest. */
export function linedUp({ actors }: Pick<Tableau, "actors">): Actor[] {
  const seen = [...actors.values()].filter(({ look }) => look.figure || look.picture);
  if (seen.length <= LONGEST_LINEUP) return seen;
  const counts = new Map<string, number>();
  return seen.filter(({ character }) => {
    counts.set(character, (counts.get(character) ?? 0) + 1);
    return (counts.get(character) ?? 0) <= FEW;
  });
}

export function createLineupView(assetUrl: AssetUrl): View {
  const backcloth = new Backcloth(assetUrl);
  const row = el("div", "lineup-row");
  const element = el("div", "lineup", backcloth.element, row);
  const places = new Map<string, Place>();
  let last: Tableau | null = null;

  function dress(place: Place, actor: Actor, tableau: Tableau): void {
    const feeling = feelingOf(actor, tableau);
    if (place.look === actor.look && place.feeling === feeling) return;
    const face = expression(feeling, tableau.programme);
    Object.assign(place, { look: actor.look, feeling, jaw: face[3] });
    const mood = feeling !== "neutral" && el("em", {}, feeling);
    fill(
      place.element,
      el("figcaption", {}, nameOf(tableau.programme, actor.character), mood),
      likeness(actor.look, face, assetUrl),
    );
  }

  function speak(place: Place, { id, look }: Actor, { programme, mouths }: Tableau): void {
    const face = mouthing(expression(place.feeling ?? "", programme), mouths?.get(id));
    if (face[3] === place.jaw) return;
    place.jaw = face[3];
    const pen = place.element.querySelector("canvas")?.getContext("2d");
    if (!pen || !look.figure) return;
    pen.reset();
    paintPortrait(pen, pen.canvas.width, look.figure, face);
  }

  /** An actor's box, from the view's top left. */
  function boxOf(id: string): DOMRect | null {
    const box = places.get(id)?.element.getBoundingClientRect();
    const { x, y, width } = element.getBoundingClientRect();
    const wider = element.offsetWidth / width;
    return box ? new DOMRect((box.x - x) * wider, box.y - y, box.width * wider, box.height) : null;
  }

  return {
    element,

    draw(tableau) {
      last = tableau;
      backcloth.draw(tableau);
      const cast = linedUp(tableau);
      for (const [id, place] of places) {
        if (cast.some((actor) => actor.id === id)) continue;
        place.element.remove();
        places.delete(id);
      }
      for (const [n, actor] of cast.sort((a, b) => a.x - b.x).entries()) {
        const place = places.get(actor.id) ?? { element: row.appendChild(el("figure")) };
        places.set(actor.id, place);
        dress(place, actor, tableau);
        speak(place, actor, tableau);
        place.element.style.order = String(n);
        place.element.classList.toggle("speaking", tableau.line?.actor === actor.id);
      }
      row.classList.toggle("listening", places.has(tableau.line?.actor ?? ""));
    },

    pick(x, y) {
      for (const actor of last?.actors.values() ?? []) {
        const box = boxOf(actor.id);
        if (box && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom) {
          return { actor: actor.id, at: [actor.x, actor.y] };
        }
      }
      return { actor: null, at: null };
    },

    above(id) {
      const box = boxOf(id);
      return box && [box.x + box.width / 2, box.y];
    },

    dispose: () => element.remove(),
  };
}
