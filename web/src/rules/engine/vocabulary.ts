/** All that a translated movie can call: actions and triggers on `my`, and functions by name. */

import { blend } from "./blending";
import { BROWSING } from "./browsing";
import { CASTING } from "./casting";
import { Doing } from "./doing";
import { FUNCTIONS, OPERATORS } from "./functions";
import { say } from "./lines";
import { LOGIC } from "./logic";
import { feel } from "./moods";
import { MOVEMENT } from "./movement";
import { PAGE } from "./page";
import { perform } from "./performing";
import { PHASES, type Program } from "./program";
import { STAGING } from "./staging";
import { SCRIPTED, Stepping } from "./steps";
import { TRIGGERS } from "./triggers";

const ACTIONS = {
  ...MOVEMENT,
  ...CASTING,
  ...STAGING,
  ...LOGIC,
  ...PAGE,
  say,
  feel,
  perform,
  blend,
};
const WORDS = { ...PHASES, ...OPERATORS, ...FUNCTIONS };

export const VOCABULARY = {
  actions: Object.keys({ ...ACTIONS, ...SCRIPTED, ...BROWSING }),
  triggers: Object.keys(TRIGGERS),
  functions: Object.keys(FUNCTIONS),
};

/** What export/javascript writes. */
export type Translation = (words: typeof WORDS) => Program;

type Word = (my: never, a: never, b: never) => unknown;

function teach(to: Doing, words: Record<string, Word>, method: (word: Word) => unknown): void {
  for (const [name, word] of Object.entries(words)) {
    Object.defineProperty(to, name, { value: method(word) });
  }
}

/** An action that cannot be worked out is reported and skipped. */
const acting = (verb: Word) =>
  function (this: Doing, main: never, more = {} as never) {
    if (!this.gone) this.attempt(() => verb(this as never, main, more));
  };

const testing = (trigger: Word) =>
  function (this: Doing, what: never, more: never) {
    return trigger(this as never, what, more);
  };

teach(Doing.prototype, ACTIONS, acting);
teach(Stepping.prototype, { ...SCRIPTED, ...BROWSING }, acting);
teach(Doing.prototype, TRIGGERS, testing);

export const compile = (translation: Translation) => translation(WORDS);
