/** Textures that hold a copy of what has been drawn. */

import { FramebufferTexture, LinearFilter } from "three";

/** The same texture if it has this size, or else a new one in its place. */
export function resized(
  old: FramebufferTexture,
  width: number,
  height: number,
): FramebufferTexture {
  if (old.image.width === width && old.image.height === height) return old;
  old.dispose();
  const texture = new FramebufferTexture(width, height);
  texture.minFilter = texture.magFilter = LinearFilter;
  return texture;
}
