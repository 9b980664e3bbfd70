/** Flames with their haloes, and beams of light. */

import { Color, DoubleSide, Mesh, PlaneGeometry, Vector3 } from "three";
import type { Light } from "../../../generated/protocol";
import { toWorld } from "../space";
import { type Air, onScreen } from "./air";
import { createCards, VAPOUR } from "./cards";
import { type Lamp, lamp } from "./lighting";
import type { Standing } from "./props";

const FLAME_VERTEX = /* glsl */ `
// Its foot and its height.
attribute vec4 card;
varying vec2 at, corner;
varying float seed, clarity;
void main() {
  corner = position.xy;
  // In flame heights, from the foot.
  at = corner * (1.0 + 0.7 / card.w) + vec2(0.0, 0.35);
  seed = card.x * 0.37 + card.z * 0.61;
  clarity = 1.0 - 0.7 * hazeAt(card.xyz).a;
  vec4 seen = viewMatrix * vec4(card.xyz, 1.0);
  gl_Position = projectionMatrix * beside(seen, at * card.w);
}`;

const FLAME_FRAGMENT = /* glsl */ `
uniform vec3 colour;
varying vec2 at, corner;
varying float seed, clarity;
void main() {
  float lick = texture2D(grain, at * vec2(0.3, 0.13) + vec2(seed, -time * 0.24)).r - 0.5;
  float curl = texture2D(grain, at * vec2(0.12, 0.1) + vec2(seed + 0.4, -time * 0.17)).r - 0.5;
  float up = max(at.y, 0.0);
  float across = abs(at.x + curl * up * 0.32) / 0.36;
  float heat = (1.0 - across * across - up * (1.15 - lick * 1.5) - across * up) * ramp(-0.02, 0.08, at.y) - ramp(0.7, 1.5, up);
  float body = ramp(0.0, 0.14, heat);
  vec3 flame = mix(colour * colour, colour, ramp(0.05, 0.3, heat));
  flame = mix(flame, vec3(1.0, 0.96, 0.8), ramp(0.3, 0.85, heat));
  float aura = pow(max(0.0, 1.0 - length(corner)), 2.6) * (0.62 + 0.05 * sin(time * 7.0 + seed * 9.0));
  gl_FragColor = vec4(flame * body + colour * aura * (1.0 - body), body * 0.85) * clarity;
}`;

function firesOf({ shape, size, matrices }: Standing): { at: Vector3; size: number }[] {
  const [width, depth, height] = shape.size;
  const stretch = new Vector3(size[0] / width, size[2] / height, size[1] / depth);
  return (shape.fires ?? []).flatMap((fire) =>
    matrices.map((matrix) => ({
      at: fire.at.clone().multiply(stretch).applyMatrix4(matrix),
      size: fire.size * stretch.x * matrix.getMaxScaleOnAxis(),
    })),
  );
}

export function firelight(standing: Standing): Lamp[] {
  return firesOf(standing).map(({ at, size }) => {
    const colour = new Color(standing.colour).multiplyScalar(1.4 + size * 1.6);
    return lamp(at.setY(at.y + size * 0.5), colour, 4.5 + size * 3.5, 0.35);
  });
}

export function createFlames(standing: Standing, air: Air): Mesh[] {
  const numbers = firesOf(standing).flatMap(({ at, size }) => [...at.toArray(), size]);
  if (numbers.length === 0) return [];
  const values = { colour: onScreen(standing.colour) };
  return [createCards(numbers, air.material(FLAME_VERTEX, FLAME_FRAGMENT, values, VAPOUR))];
}

const BEAM_VERTEX = /* glsl */ `
uniform vec3 source, foot;
uniform float width;
varying vec2 at;
varying vec3 place;
void main() {
  at = uv;
  vec3 spine = mix(source, foot, uv.y);
  vec3 across = normalize(cross(foot - source, spine - cameraPosition));
  place = spine + across * (uv.x - 0.5) * width * (0.15 + 0.85 * uv.y);
  gl_Position = projectionMatrix * viewMatrix * vec4(place, 1.0);
}`;

const BEAM_FRAGMENT = /* glsl */ `
uniform vec3 colour;
varying vec2 at;
varying vec3 place;
void main() {
  float rays = texture2D(grain, vec2(at.x * 0.45 + time * 0.004, time * 0.006)).r;
  float body = ramp(0.5, 0.12, abs(at.x - 0.5)) * ramp(0.0, 0.12, at.y) * ramp(1.0, 0.55, at.y);
  float near = ramp(2.0, 9.0, distance(place, cameraPosition));
  gl_FragColor = vec4(colour * body * (0.45 + 0.75 * rays) * near, 0.0);
}`;

export function createBeam({ at, to, reach, colour, strength }: Light, air: Air): Mesh {
  const values = {
    source: toWorld(at),
    foot: toWorld(to),
    width: reach,
    colour: onScreen(colour).multiplyScalar(0.3 * Math.min(strength, 2)),
  };
  const options = { ...VAPOUR, side: DoubleSide, forceSinglePass: true };
  const material = air.material(BEAM_VERTEX, BEAM_FRAGMENT, values, options);
  const beam = new Mesh(new PlaneGeometry(1, 1, 6, 12), material);
  beam.frustumCulled = false;
  beam.renderOrder = 5;
  return beam;
}
