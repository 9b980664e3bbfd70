/** Works out what typed words mean, and asks when that is in doubt. */

import type { WordsInput } from "../generated/protocol";
import { Doubt } from "../player/controls/doubt";
import { read } from "../rules/wording/clauses";
import type { Language } from "../rules/wording/language";
import { match } from "../rules/wording/words";
import type { Stage } from "../stage/stage";

export class Typing {
  readonly doubt: Doubt;
  private doubted: string[] | undefined;

  constructor(
    stage: Stage,
    private readonly language: Language,
    private readonly say: (input: WordsInput) => void,
  ) {
    this.doubt = new Doubt(stage, (yes) => this.settle(yes));
  }

  hear(text: string, phrasings: string[][]): void {
    const { bare, stance } = read(text, this.language);
    if (this.doubted && bare && stance !== "unsure") {
      this.settle(stance === "yes");
      return;
    }
    const found = match(text, phrasings, this.language);
    this.ask(found?.sure ? undefined : found?.phrases);
    this.say({ kind: "words", text, meant: found?.sure ? found.phrases : [] });
  }

  settle(yes: boolean): void {
    const meant = this.doubted;
    this.ask(undefined);
    if (yes && meant) this.say({ kind: "words", text: meant[0] ?? "", meant });
  }

  private ask(phrases: string[] | undefined): void {
    this.doubted = phrases;
    this.doubt.ask(phrases?.[0] ?? null);
  }
}
