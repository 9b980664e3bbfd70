/** Fills the holes in prose, as in movie/prose.py. */

import type { Block } from "../../generated/protocol";
import type { Doing } from "./doing";
import type { Prose } from "./program";

export function fillIn(my: Doing, { holes, blocks }: Prose): Block[] {
  const values = holes?.(my) ?? [];
  const fill = (piece: string | number) => (typeof piece === "string" ? piece : values[piece]);
  return blocks.map((block) => ({
    ...block,
    spans: block.spans.map((span) => ({ ...span, text: [span.text].flat().map(fill).join("") })),
  }));
}

export function plainText(blocks: Block[]): string {
  return blocks.map(({ spans }) => spans.map(({ text }) => text).join("")).join("\n");
}
