/** Undoes the packing of export/html/clips.py. */

import type { Clip } from "../generated/protocol";

/** For each component, the second differences of its frames. */
type Track = number[][];

export interface PackedClip extends Omit<Clip, "hips" | "bones"> {
  hips: Track;
  bones: Record<string, Track>;
  /** What one of a track's units is worth, in the hips and in the bones. */
  units: [number, number];
}

function unpack(track: Track, unit: number, Frames: typeof Int16Array | typeof Float32Array) {
  const frames = new Frames(track.length * (track[0]?.length ?? 0));
  track.forEach((component, n) => {
    let [value, rate] = [0, 0];
    component.forEach((change, frame) => {
      rate += change;
      value += rate;
      frames[frame * track.length + n] = value * unit;
    });
  });
  return btoa(
    Array.from(new Uint8Array(frames.buffer), (byte) => String.fromCharCode(byte)).join(""),
  );
}

export function unpackClip({ hips, bones, units, ...facts }: PackedClip): Clip {
  const turns = Object.entries(bones).map(([bone, its]) => [
    bone,
    unpack(its, units[1], Int16Array),
  ]);
  return { ...facts, hips: unpack(hips, units[0], Float32Array), bones: Object.fromEntries(turns) };
}
