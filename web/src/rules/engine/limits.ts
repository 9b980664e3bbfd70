/** The limits of engine/limits.py, at which a showing is stopped. */

export const MAX_ACTORS = 20_000;
export const MAX_MESSAGES = 20_000;
export const MAX_STEPS = 10_000;
export const MAX_CALLS = 50;
export const MAX_HISTORY = 1_000;
export const MAX_UNDOS = 20;
export const MAX_PAIRS = 2_000_000;

export interface Where {
  file: string;
  line: number;
}

export class Runaway extends Error {
  readonly where: Where;

  constructor({ file, line }: Where, message: string) {
    super(message);
    this.where = { file, line };
  }
}
