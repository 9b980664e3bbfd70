/** Undoes the packing of export/html/clips.py. */

import type { Clip } from "../generated/protocol";

/** For each component, the second differences of its frames, or only its sign. */
type Track = (number[] | number)[];

const ONE = 32767;

export interface PackedClip extends Omit<Clip, "hips" | "bones"> {
  hips: Track;
  bones: Record<string, Track>;
  /** What one of a track's units is worth, in the hips and in the bones. */
  units: [number, number];
}

function unpack(track: Track, unit: number, Frames: typeof Int16Array | typeof Float32Array) {
  const width = track.length;
  const frames = new Frames(width * (track.find(Array.isArray)?.length ?? 0));
  track.forEach((component, n) => {
    if (!Array.isArray(component)) return;
    let [value, rate] = [0, 0];
    component.forEach((change, frame) => {
      rate += change;
      value += rate;
      frames[frame * width + n] = value * unit;
    });
  });
  track.forEach((sign, n) => {
    if (Array.isArray(sign)) return;
    for (let at = 0; at < frames.length; at += width) {
      const rest = Math.hypot(...frames.subarray(at, at + width));
      frames[at + n] = sign * Math.round(Math.sqrt(ONE * ONE - rest * rest));
    }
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
