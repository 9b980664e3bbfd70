/** How much wording an utterance shares with a phrase, as in senses/overlap.py. */

import type { Reading } from "./clauses";

/** What a word counts for when it is only spelled or pronounced like the one wanted. */
export const NEAR_MISS = 0.8;

export interface Overlap {
  /** The shares of the phrase's words that were said, and of those said that are in the phrase. */
  covered: number;
  explained: number;
  /** Some of the phrase's words were said only the other way round. */
  opposed: boolean;
  /** Which of the words said were used. */
  places: Set<number>;
}

function stems(word: string): string[] {
  const cut = ["s", "es", "ed", "ing", "en"].map((end) => word.replace(new RegExp(`${end}$`), ""));
  cut.push(word.replace(/(ed|ing)$/, "e"), word.replace(/(.)\1(ed|ing)$/u, "$1"));
  return [word, ...cut.filter((stem) => [...stem].length > 2)];
}

function sound(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/ck|ch|c|q/g, "k")
    .replace(/(.)\1/gu, "$1")
    .replace(/(?<=[aeiouy].*)[aeiouy]/g, "");
}

/** The length of their longest common subsequence. */
function common(a: string[], b: string[]): number {
  let row = Array.from({ length: b.length + 1 }, () => 0);
  for (const letter of a) {
    const [above, next] = [row, [0]];
    b.forEach((other, n) => {
      next.push(letter === other ? (above[n] ?? 0) + 1 : Math.max(above[n + 1] ?? 0, next[n] ?? 0));
    });
    row = next;
  }
  return row.at(-1) ?? 0;
}

function alike(one: string, other: string): number {
  if (stems(one).some((stem) => stems(other).includes(stem))) return 1;
  const [a, b, key, otherKey] = [[...one], [...other], sound(one), sound(other)];
  if (Math.min(a.length, b.length) < 4 || key[0] !== otherKey[0] || /\P{L}/u.test(one + other))
    return 0;
  return key === otherKey || 10 * common(a, b) >= 4 * (a.length + b.length) ? NEAR_MISS : 0;
}

/** How well each wanted word was said. Two words may be written as one. */
function found(wanted: string[], said: string[], use: (place: number) => void): number[] {
  const marks = wanted.map((word) => {
    let best = 0;
    for (const [place, heard] of said.entries()) {
      const mark = alike(word, heard);
      const joined = !mark && heard + (said[place + 1] ?? " ") === word;
      best = joined ? 1 : Math.max(best, mark);
      if (mark || joined) use(place);
      if (joined) use(place + 1);
    }
    return best;
  });
  for (let n = 1; n < wanted.length; n++) {
    for (const [place, heard] of said.entries()) {
      if (heard !== `${wanted[n - 1]}${wanted[n]}`) continue;
      marks.fill(1, n - 1, n + 1);
      use(place);
    }
  }
  return marks;
}

/** A word counts only if both sides affirm it, or both deny it. */
export function overlapOf(said: Reading, phrase: Reading): Overlap {
  const [places, { affirmed, denied }] = [new Set<number>(), said];
  const marks = [
    ...found(phrase.affirmed, affirmed, (place) => places.add(place)),
    ...found(phrase.denied, denied, (place) => places.add(place + affirmed.length)),
  ];
  const against = [
    ...found(phrase.affirmed, denied, () => {}),
    ...found(phrase.denied, affirmed, () => {}),
  ];
  return {
    covered: marks.reduce((sum, mark) => sum + mark, 0) / Math.max(1, marks.length),
    explained: places.size / Math.max(1, affirmed.length + denied.length),
    opposed: marks.some((mark, n) => !mark && against[n]),
    places,
  };
}
