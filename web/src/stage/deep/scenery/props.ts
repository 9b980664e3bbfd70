/** Stands built-in shapes on the set, with all the copies of one shape drawn at once. */

import { Color, DoubleSide, Euler, MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { Prop } from "../../../generated/protocol";
import { seeded } from "../chance";
import { buildShape, SHAPES } from "../shapes/catalogue";
import type { Shape } from "../shapes/kit";
import { type Obstacle, type Spot, toWorld } from "../space";
import type { Air } from "./air";
import { Copies } from "./copies";
import { type Placing, place } from "./scatter";
import type { Terrain } from "./terrain";

const VERTEX = /* glsl */ `
// trait: whether it takes the dye, its own glow, and how far the wind moves it.
attribute vec3 paint, trait;
uniform vec3 dye;
uniform float glow, variety;
// Speed, then the left edge and the width of the area.
uniform vec3 drift;
varying vec3 light;
varying vec2 chart;
varying vec4 haze;
void main() {
  mat4 placing = modelMatrix * instanceMatrix;
  vec3 root = placing[3].xyz;
  vec3 point = (placing * vec4(position, 1.0)).xyz;
  if (drift.x != 0.0) {
    float along = fract((root.x - drift.y + drift.x * time) / drift.z);
    point = (point - root) * ramp(0.5, 0.46, abs(along - 0.5));
    point += vec3(drift.y + along * drift.z, root.yz);
  }
  point.x += trait.z * (sin(time * 1.1 + root.x * 0.5 + root.z * 0.3) + 0.4 * sin(time * 2.3 + point.z * 3.0));

  vec3 facing = normalize(mat3(placing) * normal);
  vec3 way = normalize(point - cameraPosition);
  vec3 colour = paint * mix(vec3(1.0), dye, trait.x) * (1.0 + variety * sin(root.x * 91.7 + root.z * 53.3));
  float rim = pow(1.001 - abs(dot(facing, way)), 3.0) * max(0.0, dot(facing + way * 0.5, toSun));
  vec3 falling = ambient * (0.75 + 0.25 * facing.y) + lamplight(point, facing);
  falling += sunlight * max(0.0, 0.1 + 0.9 * dot(facing, toSun));
  float shine = max(trait.y, glow * trait.x);
  light = colour * (falling * (1.0 - 0.6 * min(shine, 1.0)) + shine * 1.9) + sunlight * rim * (colour * 0.6 + 0.025);
  haze = hazeAt(point);
  haze.a *= 1.0 - 0.6 * min(shine, 1.0);
  chart = vec2(point.x + point.z * 0.8, point.y * 0.6 + point.z * 0.4) * 0.17;
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}`;

const FRAGMENT = /* glsl */ `
varying vec3 light;
varying vec2 chart;
varying vec4 haze;
void main() {
  vec3 stain = texture2D(grain, chart).rgb;
  vec3 colour = exposed(max(light, 0.0) * (0.7 + 0.5 * stain.g + 0.1 * stain.b));
  gl_FragColor = vec4(film(mix(colour, haze.rgb, haze.a)), 1.0);
}`;

/** A built-in shape with its places worked out. */
export interface Standing {
  prop: Prop;
  shape: Shape;
  size: Spot;
  colour: string;
  matrices: Matrix4[];
}

export function matrixOf({ at, turn, lean, scale }: Placing): Matrix4 {
  const tilt = new Euler(0, MathUtils.degToRad(turn), MathUtils.degToRad(lean));
  const rotation = new Quaternion().setFromEuler(tilt);
  return new Matrix4().compose(toWorld(at), rotation, new Vector3().setScalar(scale));
}

export function standShapes(props: readonly Prop[], terrain: Terrain): Standing[] {
  return props.flatMap((prop) => {
    if (!prop.shape) return [];
    const shape = SHAPES[prop.shape];
    const size = prop.size ?? shape.size;
    const matrices = place(prop, size[0] / 2, terrain).map(matrixOf);
    return [{ prop, shape, size, colour: prop.colour ?? shape.colour, matrices }];
  });
}

/** `variety` is how much copies differ in shade. */
export function dyed(air: Air, colour: string, glow: number, variety = 0, drift = new Vector3()) {
  const values = { dye: new Color(colour), glow, variety, drift };
  return air.material(VERTEX, FRAGMENT, values, { side: DoubleSide });
}

export function copiesOf({ prop, shape, size, colour, matrices }: Standing, air: Air) {
  const width = prop.scatter?.area[0] ?? 1;
  const drift = new Vector3(prop.scatter?.drift ?? 0, prop.at[0] - width / 2, width);
  const material = dyed(air, colour, prop.glow, prop.scatter ? 0.2 : 0, drift);
  const variants = Math.min(matrices.length, shape.variants ?? 1);
  const random = seeded(`${prop.shape} ${prop.at}`);
  return Array.from({ length: variants }, (_, variant) => {
    const own = matrices.filter((_, n) => n % variants === variant);
    const traits = { thins: shape.kind === "plant", roams: drift.x !== 0 };
    return new Copies(buildShape(shape, size, random), material, own, traits);
  });
}

/** Metres from the centre beyond which nothing can come between a camera and an actor. */
const IN_THE_WAY = 30;

/** A row of cylinders along the longer side of each copy. */
export function obstaclesOf(size: Spot, matrices: readonly Matrix4[], trunk = 1): Obstacle[] {
  const [width, depth] = [size[0] * trunk, size[1] * trunk];
  const count = Math.min(12, Math.ceil(Math.max(width / depth, depth / width)));
  const row = width > depth ? new Vector3(width, 0, 0) : new Vector3(0, 0, depth);
  const radius = Math.max(Math.min(width, depth), row.length() / count) / 2;
  return matrices
    .flatMap((matrix) =>
      Array.from({ length: count }, (_, n) => ({
        base: row
          .clone()
          .multiplyScalar((n + 0.5) / count - 0.5)
          .applyMatrix4(matrix),
        radius: radius * matrix.getMaxScaleOnAxis(),
        height: size[2] * matrix.getMaxScaleOnAxis(),
      })),
    )
    .filter(({ base, height }) => base.length() < IN_THE_WAY && height > 0.6);
}
