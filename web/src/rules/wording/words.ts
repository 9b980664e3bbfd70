/** Matches what a player typed to the phrases that a movie listens for, as in senses/words.py. */

import { type Reading, read } from "./clauses";
import { type Language, wordsOf } from "./language";
import { NEAR_MISS, type Overlap, overlapOf } from "./overlap";

const SURE = 0.72;
const WORTH_ASKING = 0.55;
const CLEAR_LEAD = 0.08;

export interface Match {
  phrases: string[];
  /** If not, it is worth a "did you mean". */
  sure: boolean;
}

function score(said: Reading, phrase: Reading, overlap: Overlap, shadowed: boolean): number {
  const { covered, explained, opposed } = overlap;
  if (said.bare && said.stance === phrase.stance) return phrase.bare ? 0.95 : 0.8;
  if (opposed || shadowed || (said.negative && !phrase.negative)) return 0;
  if (said.wish && covered >= NEAR_MISS) return 0.75 + 0.25 * covered * explained;
  return 0.55 * Math.max(covered, explained) + 0.45 * Math.min(covered, explained);
}

/** Whether it hedges, supposes, reports or asks, when none of a meaning's phrases does. */
function isReserved(said: Reading, phrases: Reading[]): boolean {
  const shared = phrases.flatMap(({ reservations, inquires, stance }) => [
    ...reservations,
    ...(inquires ? ["question"] : []),
    ...(stance === "unsure" ? ["hedge", "question"] : []),
  ]);
  return said.reservations.some((name) => !shared.includes(name));
}

function onlySaysYes(said: Reading, phrase: Reading): boolean {
  const opensAlike = wordsOf(said.plain)[0] === wordsOf(phrase.plain)[0];
  return said.bare && said.stance === "yes" && phrase.stance !== "yes" && !opensAlike;
}

type Scored = { value: number; plain: string };
const better = <S extends Scored>(a: S, b: S) =>
  b.value > a.value || (b.value === a.value && b.plain > a.plain) ? b : a;

/** Each meaning is a list of ways to say it. */
export function match(text: string, meanings: string[][], language: Language): Match | undefined {
  const said = read(text, language);
  const rows = meanings.map((phrases) => ({
    phrases,
    readings: phrases.map((phrase) => read(phrase, language)),
  }));
  const sharing = (wording: string) =>
    rows.filter(({ readings }) => readings.some(({ plain }) => plain === wording));
  const of = (some: typeof rows) => [...new Set(some.flatMap(({ phrases }) => phrases))];
  const typed = rows.filter(({ phrases }) => phrases.includes(text.trim()));
  const outright = typed.length || !said.plain ? typed : sharing(said.plain);
  if (outright.length) return { phrases: of(outright), sure: true };
  if (!said.plain || !rows.length) return undefined;

  const overlaps = rows.map(({ readings }) => readings.map((phrase) => overlapOf(said, phrase)));
  const whole = overlaps.flat().filter(({ covered }) => covered >= NEAR_MISS);
  // A longer phrase may account for the words, as "iced coffee" does for "coffee".
  const shadowed = ({ places }: Overlap) =>
    places.size > 0 &&
    whole.some(
      (its) => its.places.size > places.size && [...places].every((n) => its.places.has(n)),
    );
  const bests = rows.map((row, n) => {
    const scored = row.readings.map((phrase, m) => {
      const overlap = overlaps[n]?.[m] as Overlap;
      return { row, plain: phrase.plain, value: score(said, phrase, overlap, shadowed(overlap)) };
    });
    return scored.reduce(better);
  });
  const { row, plain, value } = bests.reduce(better);
  const [allies, { readings }] = [sharing(plain), row];
  const rivals = bests.filter(
    (other) => !allies.includes(other.row) && !readings.some((ours) => ours.plain === other.plain),
  );
  const lead = value - Math.max(0, ...rivals.map((rival) => rival.value));
  if (value < WORTH_ASKING || lead <= 0) return undefined;
  const doubted = isReserved(said, readings) || readings.every((one) => onlySaysYes(said, one));
  return { phrases: of([row, ...allies]), sure: value >= SURE && lead >= CLEAR_LEAD && !doubted };
}
