/** Steps, triggers and values in a few plain words. */

import { type Data, entriesOf } from "../store/data";
import type { Spot } from "../store/spot";
import { readClause, readCondition, readTerm, sourceOf } from "./expressions";
import {
  actionOf,
  capital,
  fieldOf,
  isBlock,
  itemOf,
  modelOf,
  phraseOf,
  piecesOf,
  type Shape,
  shapeOf,
} from "./schema";
import { stepFieldsAt } from "./short-forms";
import { readShot, writeShot } from "./shots";
import { guess } from "./steps";
import { QUESTIONS, TEST_WORDS } from "./subjects";
import { happeningsIn, isJoint } from "./triggers";

export const ENTRY_PHRASE = "{key} {value}";

/** "1 second", but "2 seconds". */
export function unitFor(unit: string | undefined, amount: Data | undefined): string {
  return (amount === 1 ? unit?.replace(/^(\w+)s\b/, "$1") : unit) ?? "";
}

export function isShare({ minimum, maximum, type }: Shape): boolean {
  return minimum === 0 && maximum === 1 && type === "number";
}

/** Without the dust that multiplying by 100 leaves. */
export const tidy = (number: number) => Number(number.toPrecision(12));

function fill(phrase: string, words: (hole: string) => string): string {
  const pieces = piecesOf(phrase).map((piece, n) => (n % 2 ? words(piece) : piece));
  return pieces.filter(Boolean).join(" ");
}

function termWords(value: Data): string {
  const term = readTerm(value);
  if (term.kind === "random") return `random ${term.ends.join(" to ")}`;
  return term.kind === "text" ? `“${term.text}”` : sourceOf(value);
}

export function conditionWords(value: Data | undefined): string {
  const condition = readCondition(value);
  const clauses = condition?.sources.flatMap((source) => readClause(source) ?? []) ?? [];
  const words = clauses.map(({ subject: { name, args }, test, other }) => {
    if (name === "playing" && args && (test === "true" || test === "false"))
      return `${test === "true" ? "someone" : "nobody"} plays ${args.join(", ")}`;
    const about = args ? [QUESTIONS.get(name)?.title ?? name, args.join(", ")] : [name];
    return [...about, TEST_WORDS[test], termWords(other)].filter(Boolean).join(" ");
  });
  return condition ? words.join(` ${condition.joint} `) : sourceOf(value);
}

function tupleWords(shape: Shape, parts: Data[]): string {
  const named = parts.map((part, n) => `${termWords(part)} ${shape["x-parts"]?.[n] ?? ""}`.trim());
  return named.filter((_, n) => parts[n] !== 0).join(", ") || "0";
}

export function valueWords(shape: Shape, value: Data | undefined): string {
  if (value === undefined || value === null || isBlock(shape)) return "";
  const list = Array.isArray(value) ? value : [value];
  const measured = (words: string, unit?: string) =>
    `${words} ${unitFor(unit, value)}`.replace(" °", "°").trim();
  switch (shape.kind) {
    case "nothing":
      return "";
    case "condition":
      return conditionWords(value);
    case "shot":
      return sourceOf(writeShot(readShot(value)));
    case "range":
      return measured(list.map(sourceOf).join(" to "), shapeOf(shape.prefixItems?.[0])["x-unit"]);
    case "tuple":
      return tupleWords(shape, list);
    case "place":
      return list.map(termWords).join(", ");
    case "list":
      return list.map((item) => valueWords(itemOf(shape), item)).join(" or ");
    case "mapping":
      return entriesOf(value)
        .map(([key, held]) =>
          fill(shape["x-phrase"] ?? ENTRY_PHRASE, (hole) =>
            hole === "key" ? key : valueWords(itemOf(shape), held),
          ),
        )
        .join(", ");
    case "text":
      return `“${sourceOf(value)}”`;
    case "number":
    case "term":
      if (isShare(shape) && typeof value === "number") return `${tidy(value * 100)}%`;
      return measured(termWords(value), shape["x-unit"]);
    default:
      return shape["x-words"]?.[sourceOf(value)] ?? sourceOf(value);
  }
}

export function stepWords(spot: Spot): string {
  const step = guess(spot);
  if (!step) return sourceOf(spot.value);
  const model = modelOf(actionOf(step.key)?.model);
  const fields = stepFieldsAt(spot, step);
  const said = (key: string) => valueWords(fieldOf(model, key), fields.at(key).value);
  const phrase = phraseOf(step.key, model);
  const who = said("who") && `${said("who")}: `;
  const guard = said("if") && !phrase.includes("{if}") ? `, if ${said("if")}` : "";
  return `${who}${fill(phrase, said)}${guard}`;
}

function happeningWords(spot: Spot): string {
  const model = modelOf("Trigger");
  const said = (key: string) => valueWords(fieldOf(model, key), spot.at(key).value);
  const [key] = happeningsIn(spot.value);
  if (!key) return said("if") && `if ${said("if")}`;
  const parts = isJoint(key) ? spot.at(key).items().map(happeningWords) : [];
  const phrase = phraseOf(key, fieldOf(model, key)).replace(/^When (it )?/, "");
  const own = fill(phrase.charAt(0).toLowerCase() + phrase.slice(1), said);
  const words = isJoint(key) ? parts.join(key === "any" ? " or " : " and ") : own;
  const by = said("by") && `(${said("by")})`;
  return [said("who"), words, by].filter(Boolean).join(" ") + (said("if") && `, if ${said("if")}`);
}

/** "" if it has no trigger. */
export function triggerWords(spot: Spot): string {
  return capital(happeningWords(spot));
}
