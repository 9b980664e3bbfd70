/** Each viewer's row of marks, which is laid out and told once a tick, as in engine/page.py. */

import type { Block, ProseEvent } from "../../generated/protocol";
import type { Doing } from "./doing";
import type { Prose } from "./program";
import { fillIn, plainText } from "./prose";
import type { Draft, Mark, Standing } from "./state";
import type { World } from "./world";

const MAX_MARKS = 20_000;

export type Wanted = (mark: Mark) => boolean | undefined;

/** Those that an action changes. */
export function pages({ world, audience }: Doing): Standing[] {
  world.rewritten = true;
  return world.stages(audience);
}

export function write(my: Doing, marks: Mark[]): void {
  const atPen = (pen: Mark) =>
    pen.pen === my.pen
      ? [...marks.map((mark) => ({ ...mark, parts: [...partsOf(pen), ...partsOf(mark)] })), pen]
      : pen;
  for (const standing of pages(my)) {
    const row = my.pen ? standing.marks.flatMap(atPen) : standing.marks.concat(marks);
    standing.marks = row.length > MAX_MARKS ? row.slice(-MAX_MARKS / 2) : row;
  }
}

export const partsOf = (mark: Mark) => mark.parts ?? [];

export const PAGE = {
  /** Inline prose has `margins`: the white space at its two ends. */
  prose(my: Doing, prose: Prose, { margins = ["\n\n", "\n\n"] }) {
    const marks = fillIn(my, prose).flatMap((block, n): Mark[] => [
      ...(n || block.kind !== "paragraph" ? [{ begins: { ...block, spans: [] } }] : []),
      ...block.spans.map((span) => ({ span })),
    ]);
    write(my, [{ gap: margins[0] }, ...marks, { gap: margins[1] }]);
  },

  clear(my: Doing) {
    tell(my.world, true);
    my.world.emit({ kind: "clear" }, my.audience);
    for (const standing of pages(my)) [standing.page, standing.marks] = [[], []];
  },
};

/** Makes these words marks of their own, and gives a test for those marks. */
export function pickOut(standing: Standing, words: string): Wanted {
  const cut = standing.marks.flatMap((mark) => {
    const { span } = mark;
    if (!words || !span || span.picture || !span.text.includes(words)) return mark;
    const pieces = span.text.split(words).flatMap((piece, n) => (n ? [words, piece] : piece));
    return pieces.filter(Boolean).map((text) => ({ ...mark, span: { ...span, text } }));
  });
  if (cut.length > MAX_MARKS) return () => false;
  standing.marks = cut;
  return ({ span }) => span && !span.picture && span.text === words;
}

/** The unbroken runs of marks that have the same key. */
export function runs<K>(row: Mark[], keyOf: (mark: Mark) => K): [K, Mark[]][] {
  const found: [K, Mark[]][] = [];
  for (const mark of row) {
    const [key, last] = [keyOf(mark), found.at(-1)];
    if (last && last[0] === key) last[1].push(mark);
    else found.push([key, [mark]]);
  }
  return found;
}

/** Gaps add up: to a space, with one line break to a new line, with two to a new paragraph. */
export function layOut(row: Mark[]): Block[] {
  const blocks: Block[] = [];
  let gap = "";
  for (const { gap: more = "", begins, span } of row) {
    gap += more;
    if (begins) blocks.push({ ...begins, spans: [] });
    else if (span?.text || span?.picture) {
      const [breaks, last] = [gap.split("\n").length - 1, blocks.at(-1)];
      if (!last || last.kind === "rule" || breaks > Number(last.kind === "paragraph")) {
        blocks.push({ kind: "paragraph", spans: [span] });
      } else
        last.spans.push(...(gap && last.spans.length ? [{ text: breaks ? "\n" : " " }] : []), span);
    } else continue;
    gap = "";
  }
  return blocks.filter(({ kind, spans }) => spans.length || kind === "rule");
}

const FIELDS = "text blocks whole kind number spans bold italic choice url picture".split(" ");
const alike = (a: object, b: object) => JSON.stringify(a, FIELDS) === JSON.stringify(b, FIELDS);

function news({ page, marks }: Standing): Draft<ProseEvent> | undefined {
  const [told, blocks] = [page.flatMap((event) => event.blocks), layOut(marks)];
  if (alike(blocks.slice(0, told.length), told)) {
    const added = blocks.slice(told.length);
    return added.length ? { kind: "prose", text: plainText(added), blocks: added } : undefined;
  }
  const known = new Set(told.map((block) => plainText([block])));
  const fresh = blocks.filter((block) => !known.has(plainText([block])));
  return { kind: "prose", text: plainText(fresh), blocks, whole: true };
}

/** Tells viewers how their pages changed. Of a `passing` page, only new words are worth it. */
export function tell(world: World, passing = false): void {
  if (!world.rewritten) return;
  const told: [Draft<ProseEvent>, string[]][] = [];
  for (const [viewer, standing] of world.state.standing) {
    const event = news(standing);
    if (!event || (passing && !event.text)) continue;
    const same = told.find(([other]) => alike(other, event));
    if (same) same[1].push(viewer);
    else told.push([event, [viewer]]);
  }
  for (const [draft, viewers] of told) {
    const event = world.emit(draft, viewers.length === world.state.standing.size ? null : viewers);
    for (const standing of world.stages(viewers)) {
      standing.page = event.whole ? [event] : [...standing.page, event];
    }
  }
}
