/** The small words of a language, from senses/languages.py and senses/clauses.py. */

type Pattern =
  | ("negation" | "yes" | "no" | "unsure" | "filler" | "pronoun" | "but" | "without" | "idiom")
  | ("refusing" | "correction" | "wish" | "hedge" | "condition" | "hearsay" | "question")
  | ("inversion" | "inquiring" | "request" | "copula" | "scorn" | "aside");

/** Each pattern is one of Python's regular expressions. */
export type Language = Record<Pattern, string> & {
  /** How some words are written out, as "cant" is. */
  spelled: Record<string, string>;
  /** The words after which "not" begins no new clause, in a language whose typists drop commas. */
  weak: string | null;
};

/** JavaScript's \w and \b know only ASCII. */
const LETTER = "[\\p{L}\\p{N}_]";
const EDGE = `(?:(?<=${LETTER})(?!${LETTER})|(?<!${LETTER})(?=${LETTER}))`;

const compiled = new Map<string, RegExp>();

export function pattern(python: string, flags = ""): RegExp {
  const key = `${flags}/${python}`;
  const source = () => python.replaceAll("\\w", LETTER).replaceAll("\\b", EDGE);
  const known = compiled.get(key) ?? new RegExp(source(), `u${flags}`);
  compiled.set(key, known);
  return known;
}

export const everywhere = (words: string) => pattern(`\\b(?:${words})\\b`, "g");
export const has = (text: string, words: string) => text.search(everywhere(words)) >= 0;
export const opens = (text: string, words: string) => pattern(`^\\b(?:${words})\\b`).test(text);
export const is = (text: string, words: string) => pattern(`^\\b(?:${words})\\b$`).test(text);
export const wordsOf = (text: string) => text.split(" ").filter(Boolean);
