/** The flat stage: sprites and text on a canvas, over a backdrop. */

import type { CastMember } from "../../generated/protocol";
import { castMember, feelingOf } from "../cast";
import { el } from "../dom";
import type { Actor, AssetUrl, Tableau, View } from "../view";
import { Backcloth } from "./backcloth";
import { expression, mouthing } from "./face";
import { covers, Letterbox } from "./letterbox";
import type { Pictures } from "./pictures";
import { paintPortrait } from "./portrait";

const INK = "#f4ecdc";
const FONT = 'system-ui, "Segoe UI", Roboto, "Noto Sans", sans-serif';

/** All that decides how one actor is painted, in device pixels. */
type Mark = [
  sprite: HTMLCanvasElement | null,
  x: number,
  y: number,
  degrees: number,
  text: string | null | undefined,
  height: number,
  colour: string,
];

export function createFlatView(assetUrl: AssetUrl, pictures: Pictures): View {
  const backcloth = new Backcloth(assetUrl);
  const canvas = el("canvas", { "aria-hidden": "true" });
  const screen = el("div", "screen", backcloth.element, canvas);
  const element = el("div", "flat", screen);
  const pen = canvas.getContext("2d");
  let box = new Letterbox([1, 1], 1, 1);
  let last: Tableau | null = null;
  let drawn: [Actor, CastMember | undefined][] = [];
  let painted: Mark[] = [];

  /** Sizes the canvas to the screen's own pixels, and gives their number for each step. */
  function resize({ stage }: Tableau["programme"]): number {
    box = new Letterbox(stage, element.clientWidth, element.clientHeight);
    const scale = box.scale * devicePixelRatio;
    const [width, height] = [Math.round(stage[0] * scale), Math.round(stage[1] * scale)];
    if (canvas.width !== width || canvas.height !== height || !screen.style.width) {
      Object.assign(canvas, { width, height });
      painted = [];
      screen.style.width = `${width / devicePixelRatio}px`;
      screen.style.height = `${height / devicePixelRatio}px`;
    }
    return scale;
  }

  function spriteOf(
    actor: Actor,
    tableau: Tableau,
    scale: number,
    colour: string,
    dye?: string | null,
  ) {
    const { picture, figure, prop, size } = actor.look;
    const [width, height] = [size[0] * scale, size[1] * scale];
    const block = (paint: string) =>
      pictures.raster(paint, width, height, (brush, w, h) => {
        brush.fillStyle = paint;
        brush.fillRect(0, 0, w, h);
      });
    if (picture) {
      const sprite = pictures.sprite(picture, width, height);
      if (sprite === "loading") return null;
      if (sprite !== "failed") return dye ? pictures.dyed(picture, sprite, dye) : sprite;
      return block(colour);
    }
    if (!figure) return prop ? block(prop.colour ?? colour) : null;
    const felt = expression(feelingOf(actor, tableau), tableau.programme);
    const face = mouthing(felt, tableau.mouths?.get(actor.id));
    const side = Math.max(width, height);
    return pictures.raster(JSON.stringify([face, figure]), side, side * 1.25, (portrait, w) =>
      paintPortrait(portrait, w, figure, face),
    );
  }

  return {
    element,

    draw(tableau) {
      last = tableau;
      backcloth.draw(tableau);
      const scale = resize(tableau.programme);
      if (!pen || !canvas.width || !canvas.height) return;
      drawn = Array.from(tableau.actors.values(), (actor) => [
        actor,
        castMember(tableau.programme, actor.character),
      ]);
      drawn.sort((a, b) => (a[1]?.layer ?? 0) - (b[1]?.layer ?? 0));
      const marks = drawn.map(([actor, member]): Mark => {
        const colour = member?.colour ?? INK;
        const dye = member?.tinted
          ? castMember(tableau.programme, actor.owner ?? "")?.colour
          : null;
        return [
          spriteOf(actor, tableau, scale, colour, dye),
          canvas.width / 2 + actor.x * scale,
          canvas.height / 2 - actor.y * scale,
          member?.rotates ? actor.heading : 0,
          actor.look.text,
          actor.look.size[1] * scale,
          dye ?? colour,
        ];
      });
      // A still picture is left alone, which spares a phone's battery.
      if (same(marks, painted)) return;
      painted = marks;
      pen.clearRect(0, 0, canvas.width, canvas.height);
      for (const [sprite, x, y, degrees, text, height, colour] of marks) {
        if (sprite) stamp(pen, sprite, x, y, degrees);
        if (text) write(pen, text, x, y, height, colour);
      }
    },

    pick(x, y) {
      const at = box.toSteps(x, y);
      const [width, height] = last?.programme.stage ?? [0, 0];
      if (Math.abs(at[0]) > width / 2 || Math.abs(at[1]) > height / 2) {
        return { actor: null, at: null };
      }
      const hit = drawn.findLast(([actor, member]) => covers(actor, at, member?.rotates ?? false));
      return { actor: hit?.[0].id ?? null, at };
    },

    above(id) {
      const actor = last?.actors.get(id);
      return actor ? box.toPixels(actor.x, actor.y + actor.look.size[1] / 2) : null;
    },

    spot: (x, y) => box.toPixels(x, y),

    dispose: () => element.remove(),
  };
}

function same(a: Mark[], b: Mark[]): boolean {
  return a.length === b.length && a.every((mark, n) => mark.every((part, i) => part === b[n]?.[i]));
}

type Pen = CanvasRenderingContext2D;

function stamp(pen: Pen, sprite: HTMLCanvasElement, x: number, y: number, degrees: number): void {
  if (!degrees) {
    // On whole pixels a sprite is copied, where between them it would be blurred.
    pen.drawImage(sprite, Math.round(x - sprite.width / 2), Math.round(y - sprite.height / 2));
    return;
  }
  pen.translate(x, y);
  pen.rotate((-degrees * Math.PI) / 180);
  pen.drawImage(sprite, -sprite.width / 2, -sprite.height / 2);
  pen.resetTransform();
}

function write(pen: Pen, text: string, x: number, y: number, height: number, colour: string): void {
  pen.font = `600 ${height}px ${FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  const rows = text.trimEnd().split("\n");
  for (const [n, row] of rows.entries()) {
    pen.fillText(row, x, y + (n - (rows.length - 1) / 2) * height * 1.2, pen.canvas.width);
  }
}
