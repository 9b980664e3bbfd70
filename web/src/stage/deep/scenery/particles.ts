/** Things adrift in the air. Each one's place follows from the time, so they cost the page nothing. */

import { Vector2, Vector3 } from "three";
import type { Particles } from "../../../generated/protocol";
import { seeded } from "../chance";
import { toWorld } from "../space";
import { type Air, onScreen } from "./air";
import { type Cards, createCards, VAPOUR } from "./cards";

/** Metres a second, metres of wandering, half the width and height, and how much it hides. */
const KINDS = {
  embers: { colour: "#ffa040", wind: [0.1, 0.7, 0], wander: 0.25, half: [0.035, 0.035], hides: 0 },
  motes: { colour: "#fff2cf", wind: [0.06, 0.05, 0], wander: 0.4, half: [0.04, 0.04], hides: 0 },
  wisps: { colour: "#9dffe0", wind: [0.05, 0, 0], wander: 0.9, half: [0.5, 0.5], hides: 0 },
  mist: { colour: "#aab4c8", wind: [0.16, 0, 0], wander: 0.3, half: [7, 1.3], hides: 1 },
  rain: { colour: "#7d8ca0", wind: [0.3, -9, 0], wander: 0, half: [0.012, 0.3], hides: 0.3 },
  snow: { colour: "#ffffff", wind: [0.2, -0.7, 0], wander: 0.3, half: [0.05, 0.05], hides: 1 },
} as const;

const VERTEX = /* glsl */ `
attribute vec4 card;
uniform vec3 corner, room, wind;
uniform vec2 extent;
uniform float wander;
uniform bool misty;
varying vec2 at;
varying float strength, seed, height;
void main() {
  at = position.xy;
  seed = card.w;
  vec3 share = fract(card.xyz + wind * time * (0.6 + 0.8 * seed) / room);
  vec3 point = corner + share * room;
  point += wander * sin(time * vec3(0.43, 0.57, 0.31) * (0.5 + seed) + card.zxy * 40.0) * vec3(1.0, 0.4, 1.0);
  vec3 inside = ramp(0.5, 0.38, abs(share - 0.5) * step(0.001, abs(wind)));
  vec4 seen = viewMatrix * vec4(point, 1.0);
  vec2 size = extent * (0.55 + 0.9 * fract(seed * 17.0));
  strength = inside.x * inside.y * ramp(0.4, 1.2 + extent.x * 2.0, length(seen.xz));
  if (!misty) {
    strength *= (0.7 + 0.3 * sin(time * (1.0 + seed * 2.0) + seed * 90.0)) * (1.0 - 0.8 * hazeAt(point).a);
  }
  height = point.y + at.y * size.y - corner.y;
  gl_Position = projectionMatrix * beside(seen, at * size * step(0.004, strength));
}`;

const FRAGMENT = /* glsl */ `
uniform vec3 colour;
uniform float hides, heart;
uniform bool misty;
varying vec2 at;
varying float strength, seed, height;
void main() {
  float body = max(0.0, 1.0 - length(at));
  if (misty) {
    float billow = texture2D(grain, at * vec2(0.2, 0.1) + seed * 7.0 + time * 0.004).g;
    // It thins towards the floor, so that no edge shows where the card goes through.
    float amount = body * ramp(0.25, 0.75, billow) * 0.5 * ramp(0.0, 0.5, height);
    gl_FragColor = vec4(colour, 1.0) * amount * strength;
  } else {
    float core = ramp(heart, heart + 0.08, body);
    gl_FragColor = vec4(colour * body * body * 0.9 + (colour * 0.5 + 0.4) * core, hides * body) * strength;
  }
}`;

export function createParticles({ kind, colour, count, at, size }: Particles, air: Air): Cards {
  const nature = KINDS[kind];
  const random = seeded(`${kind} ${at}`);
  const values = {
    colour: onScreen(colour ?? nature.colour),
    corner: toWorld([at[0] - size[0] / 2, at[1] + size[1] / 2, at[2]]),
    room: new Vector3(size[0], size[2], size[1]),
    wind: new Vector3(...nature.wind),
    extent: new Vector2(...nature.half),
    wander: nature.wander,
    hides: nature.hides,
    misty: kind === "mist",
    heart: kind === "wisps" ? 0.87 : 0.7,
  };
  const material = air.material(VERTEX, FRAGMENT, values, VAPOUR);
  return createCards(Array.from({ length: count * 4 }, random), material);
}
