/** The Lehmer generator of engine/dice.py. */

const MODULUS = 2 ** 31 - 1;
const SQUARABLE = 67_108_859;

/** For a whole number that is not negative. */
export function seeded(given: number): number {
  const seed = given % (MODULUS - 1);
  let scrambled = seed % SQUARABLE;
  for (const salt of [40_503_061, 1_299_709, 15_485_863]) {
    scrambled = ((scrambled + salt) % SQUARABLE) ** 2 % SQUARABLE;
  }
  return ((scrambled * 31 + seed) % (MODULUS - 1)) + 1;
}

/** From 0 up to but not including 1. */
export function fraction(state: { dice: number }): number {
  state.dice = (state.dice * 48_271) % MODULUS;
  return (state.dice - 1) / (MODULUS - 1);
}
