/** Reads a sentence as clauses that affirm or deny their words, as in senses/clauses.py. */

import { everywhere, has, is, type Language, opens, pattern, wordsOf } from "./language";

const PAUSE = /[,.;:!?…—–()、。，！？]+|\s-\s/;

interface Clause {
  text: string;
  words: string[];
  denied: boolean;
}

export interface Reading {
  plain: string;
  affirmed: string[];
  denied: string[];
  /** All that it does is deny. */
  negative: boolean;
  stance: "yes" | "no" | "unsure" | undefined;
  /** It has nothing but that stance. */
  bare: boolean;
  wish: boolean;
  /** Of hedge, condition, hearsay and question. */
  reservations: string[];
  inquires: boolean;
}

function plain(text: string, { spelled }: Language): string {
  const folded = text.toLowerCase().replaceAll("ß", "ss").replaceAll("ς", "σ");
  const letters = folded
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|['’]/g, "")
    .normalize("NFC")
    .replace(/[\u3040-\u30ff\u4e00-\u9fff]/g, " $& ");
  const words = letters.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map((word) => (Object.hasOwn(spelled, word) ? spelled[word] : word)).join(" ");
}

function stanceOf(part: string, language: Language): Reading["stance"] {
  const once = wordsOf(part).filter((word, n, all) => word !== all[n - 1]);
  const { aside } = language;
  return (["unsure", "yes", "no"] as const).find((stance) => {
    const answer = `(?:${language[stance]})`;
    return is(once.join(" "), `(?:(?:${aside}) )*${answer}(?: ${answer})?(?: (?:${aside}))*`);
  });
}

function split(part: string, { idiom, without, weak, but }: Language): string[] {
  const turn = (all: string, word: string) => (weak && !is(word, weak) ? `${word}|` : all);
  return part
    .replace(everywhere(idiom), "")
    .replace(everywhere(without), "|without")
    .replace(pattern("\\b(\\w+) (?=(?:not|just|lets) \\w)", "g"), turn)
    .replace(everywhere(but), "|")
    .split("|")
    .filter((piece) => piece.trim());
}

function telling(piece: string, { pronoun, filler }: Language): string[] {
  const named = piece.replace(everywhere(pronoun), (found) => found.replace(/ ?[^ ]*$/, ""));
  return wordsOf(named).filter((word) => !is(word, filler));
}

function clause(piece: string, language: Language): Clause {
  const { copula, scorn, negation, refusing } = language;
  const verdict = `(?:${copula})(?: (?!not|no|never)\\w+){0,2} (?:${scorn})`;
  const subject = piece.slice(0, Math.max(0, piece.search(everywhere(verdict))));
  const scorned = telling(subject, language);
  if (scorned.length && !has(piece, negation))
    return { text: subject, words: scorned, denied: true };
  const single = piece.replace(
    everywhere(`(?:${negation})(?: (?:want|going|to))* (?:${refusing})`),
    "",
  );
  const text = single.replace(everywhere(`${negation}|without|${refusing}`), "");
  return { text: text.trim(), words: telling(text, language), denied: text !== single };
}

function reservationsOf(text: string, asked: boolean, language: Language): string[] {
  const sentences = text
    .split(/[.!?]/)
    .map((sentence) => sentence.split(PAUSE).flatMap((part) => plain(part, language) || []));
  const last = sentences.findLast((parts) => parts.length) ?? [];
  const found: string[] = (["hedge", "condition", "hearsay"] as const).filter((name) =>
    sentences.flat().some((part) => has(part, language[name])),
  );
  const opening = asked ? `${language.question}|${language.inversion}` : language.question;
  const request = last.some((part) => has(part, language.request));
  const question = !request && last.some((part) => opens(part, opening));
  return question || (asked && found.includes("condition")) ? [...found, "question"] : found;
}

export function read(text: string, language: Language): Reading {
  const whole = plain(text, language);
  const parts = text
    .split(PAUSE)
    .map((part) => plain(part, language))
    .join("|");
  const correction = [
    ...parts.matchAll(everywhere(language.correction.replaceAll(" ", "[ |]"))),
  ].at(-1);
  const corrected = correction ? parts.slice(correction.index + correction[0].length) : parts;
  const kept = (/[^| ]/.test(corrected) ? corrected : parts).split("|").filter(Boolean);
  const clauses: Clause[] = [];
  const denyAll = () => {
    for (const each of clauses) each.denied = true;
  };
  let [last, bare]: [Reading["stance"], boolean] = [undefined, true];
  for (const [n, part] of kept.entries()) {
    const following = kept[n + 1];
    if (part === "no" && following && !stanceOf(`no ${following}`, language)) denyAll();
    const stance = stanceOf(part, language);
    const found = split(part, language).map((piece) => clause(piece, language));
    last = stance ?? last;
    bare &&=
      Boolean(stance) || is(part, language.aside) || !found.some(({ words }) => words.length);
    clauses.push(...found.filter(({ text, denied }) => text && !(stance === "yes" && denied)));
  }
  const [echo = "", ...reply] = text.split("?");
  if (echo.trim() && stanceOf(plain(reply.join("?"), language), language) === "no") denyAll();
  const side = (denied: boolean) =>
    clauses.flatMap((each) => (each.denied === denied ? each.words : []));
  const asked = text.trimEnd().endsWith("?");
  return {
    plain: whole,
    affirmed: side(false),
    denied: side(true),
    negative: clauses.length > 0 && clauses.every(({ denied }) => denied),
    stance: last,
    bare: bare && last !== undefined,
    wish: has(whole, language.wish),
    reservations: reservationsOf(text, asked, language),
    inquires: asked || has(whole, language.inquiring),
  };
}
