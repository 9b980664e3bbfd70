/** Values and operators, as in movie/expressions/values.py. */

import { halfUp } from "../arithmetic";

export type Item = boolean | number | string;
export type Value = Item | Item[];

export const MAX_NUMBER = 1e12;
const MAX_TEXT = 100_000;
const MAX_ITEMS = 10_000;

/** An expression cannot be worked out. The message is for the author. */
export class ExpressionError extends Error {}

export const grouped = (count: number) => count.toLocaleString("en");

/** In code points, as the engine counts. */
export const letters = (text: string) => [...text].length;

export const truth = (value: Value) => (Array.isArray(value) ? value.length > 0 : Boolean(value));

export function show(value: Value): string {
  if (Array.isArray(value)) return join(value, ", ");
  if (typeof value !== "number") return String(value);
  const thousandths = halfUp(Math.abs(value) * 1000);
  const decimals = String(thousandths % 1000).padStart(3, "0");
  const digits = `${Math.floor(thousandths / 1000)}.${decimals}`.replace(/\.?0*$/, "");
  return value < 0 && thousandths ? `-${digits}` : digits;
}

export function join(parts: Item[], between: string): string {
  const shown = parts.map(show);
  const length = shown.reduce((sum, part) => sum + letters(part), 0);
  if (length + letters(between) * (shown.length - 1) > MAX_TEXT) {
    throw new ExpressionError(`text cannot be longer than ${grouped(MAX_TEXT)} characters`);
  }
  return shown.join(between);
}

function describe(value: Value): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value !== "string") return show(value);
  return `the text "${[...value].slice(0, 40).join("")}"`;
}

export function number(value: Value): number {
  if (typeof value !== "number") throw new ExpressionError(`${describe(value)} is not a number`);
  if (Math.abs(value) <= MAX_NUMBER) return value;
  throw new ExpressionError(`a number cannot go past ${grouped(MAX_NUMBER)}`);
}

export function item(value: Value): Item {
  if (Array.isArray(value)) throw new ExpressionError("a list cannot hold another list");
  return value;
}

export function items(value: Value): Item[] {
  if (!Array.isArray(value)) throw new ExpressionError(`${describe(value)} is not a list`);
  return value;
}

export function equal(a: Value, b: Value): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return a === b;
  return a.length === b.length && a.every((each, n) => each === b[n]);
}

/** The length, if a list may have it. */
export function longest(length: number): number {
  if (length <= MAX_ITEMS) return length;
  throw new ExpressionError(`a list cannot hold more than ${grouped(MAX_ITEMS)} items`);
}

export function plus(a: Value, b: Value): Value {
  if (Array.isArray(a)) {
    const longer = a.concat(b);
    longest(longer.length);
    return longer;
  }
  if (typeof a === "string" || typeof b === "string") return join([show(a), show(b)], "");
  return number(number(a) + number(b));
}

export function minus(a: Value, b: Value): Value {
  if (!Array.isArray(a)) return number(number(a) - number(b));
  const unwanted = new Set([b].flat());
  return a.filter((each) => !unwanted.has(each));
}

export function over(a: Value, b: Value): number {
  if (number(b) === 0) throw new ExpressionError("cannot divide by zero");
  return number(number(a) / number(b));
}

export function within(part: Value, whole: Value): boolean {
  if (typeof whole === "string") return whole.includes(show(part));
  return items(whole).some((each) => each === part);
}

/** Items count from 1, and from -1 at the end. */
export function nth(whole: Value, position: Value): Item {
  const [listed, n] = [items(whole), halfUp(number(position))];
  const found = n ? listed.at(n > 0 ? n - 1 : n) : undefined;
  if (found !== undefined) return found;
  throw new ExpressionError(`there is no item ${n} in a list of ${listed.length}`);
}
