/**
 * The light and haze of a set, as uniforms and shader code that all its scenery shares.
 *
 * Light adds up in linear colour. Sky and haze mix in the screen's own colour, so they come out as
 * the author wrote them. There is no pass over the finished picture: `film` grades it on the way.
 * Sets differ only in uniforms, so a change of set waits for no shader to compile.
 */

import {
  Color,
  DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  MathUtils,
  RepeatWrapping,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import type { StageSet } from "../../../generated/protocol";
import { noise } from "../chance";
import { SHOULDER } from "../exposure";
import { type Lighting, MOST_LAMPS } from "./lighting";

export const onScreen = (hex: string) => new Color(hex).convertLinearToSRGB();

const SHARED = /* glsl */ `
uniform float time, fogDistance, fogHeight;
uniform vec3 zenith, horizon, fogColour, halo, toMoon, ambient, sunlight, toSun;
uniform vec4 lampPlaces[${MOST_LAMPS}];
uniform vec3 lampColours[${MOST_LAMPS}];
uniform int lampCount;
uniform sampler2D grain;

// smoothstep, which GLSL leaves undefined when its edges run downwards.
#define ramp(from, to, x) smoothstep(0.0, 1.0, ((x) - (from)) / ((to) - (from)))

vec3 skyColour(vec3 way) {
  float up = max(way.y, 0.0);
  vec3 colour = mix(zenith, horizon, exp(-up * 5.0));
  colour = mix(colour, fogColour, exp(-up * 22.0));
  float off = distance(way, toMoon);
  float glow = 0.62 * exp(-off * 4.2) + 0.3 * exp(-off * 1.6 - up * 9.0);
  return colour + halo * (1.0 - colour) * glow;
}

// The colour of the air between the camera and a point, and how much it hides.
vec4 hazeAt(vec3 point) {
  vec3 ray = point - cameraPosition;
  float far = length(ray);
  float thickness = 0.25 + 0.75 * exp(-max(point.y, 0.0) / fogHeight);
  float hidden = 1.0 - exp(-3.0 * thickness * pow(far / fogDistance, 1.6));
  return vec4(skyColour(ray / far), hidden);
}

vec3 lamplight(vec3 point, vec3 normal) {
  vec3 sum = vec3(0.0);
  for (int n = 0; n < lampCount; n++) {
    vec3 ray = lampPlaces[n].xyz - point;
    float far = length(ray) + 0.001;
    float fall = max(0.0, 1.0 - far / lampPlaces[n].w);
    sum += lampColours[n] * fall * fall * max(0.0, 0.25 + 0.75 * dot(normal, ray) / far);
  }
  return sum * 3.0;
}

// Moves a point in the camera's axes across its line of sight, which every pane of a curved screen agrees on.
vec4 beside(vec4 seen, vec2 by) {
  return seen + vec4(normalize(vec3(-seen.z, 0.0, seen.x)) * by.x + vec3(0.0, by.y, 0.0), 0.0);
}

vec3 exposed(vec3 color) { return pow(${SHOULDER}, vec3(0.4545)); }
`;

const FRAGMENT_ONLY = /* glsl */ `
uniform vec2 frame;
uniform float cutout, vignette;

// Darkens the corners, and adds a grain that keeps gradients from banding.
vec3 film(vec3 colour) {
  vec2 off = gl_FragCoord.xy / frame - 0.5;
  float speck = fract(fract(dot(gl_FragCoord.xy, vec2(0.0713, 0.00619))) * 51.37);
  return colour * (1.0 - 0.8 * vignette * min(dot(off, off), 0.5)) + (speck - 0.5) * 0.012;
}

// In front of a backdrop, the floor thins away beyond the acting area.
float floorOpacity(vec3 point) {
  return 1.0 - cutout * ramp(4.5, 10.0, length(point.xz * vec2(0.6, 1.0)));
}
`;

let grainTexels: Uint8Array | undefined;

/** Tiling noise: red is smooth, green is cloudy, and blue is fine. */
function grainTexture(): DataTexture {
  const side = 256;
  if (!grainTexels) {
    grainTexels = new Uint8Array(side * side * 4);
    for (let n = 0; n < side * side; n++) {
      const at = (bumps: number) =>
        noise(((n % side) / side) * bumps, (Math.floor(n / side) / side) * bumps, bumps);
      const fine = at(64);
      const cloudy = 0.5 * at(6) + 0.28 * at(13) + 0.15 * at(29) + 0.07 * fine;
      grainTexels.set([at(16) * 255, cloudy * 255, fine * 255, 255], n * 4);
    }
  }
  const texture = new DataTexture(grainTexels, side, side);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapNearestFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

export class Air {
  readonly uniforms;
  private readonly textures: Texture[] = [];

  constructor({ sky, fog }: StageSet, lighting: Lighting) {
    const { moon } = sky;
    const toMoon = new Vector3().setFromSphericalCoords(
      1,
      MathUtils.degToRad(90 - (moon?.height ?? 0)),
      MathUtils.degToRad(180 - (moon?.bearing ?? 0)),
    );
    const unlit = { at: new Vector3(), reach: 1, now: new Color(0) };
    const lamps = Array.from({ length: MOST_LAMPS }, (_, n) => lighting.lamps[n] ?? unlit);
    this.uniforms = {
      time: { value: 0 },
      frame: { value: new Vector2(1, 1) },
      cutout: { value: 0 },
      vignette: { value: 1 },
      fogDistance: { value: fog.distance },
      fogHeight: { value: fog.height },
      fogColour: { value: onScreen(fog.colour ?? sky.horizon) },
      zenith: { value: onScreen(sky.top) },
      horizon: { value: onScreen(sky.horizon) },
      halo: { value: onScreen(moon ? (moon.halo ?? moon.colour) : "#000000") },
      toMoon: { value: toMoon },
      ambient: { value: lighting.ambient },
      sunlight: { value: lighting.sunlight },
      toSun: { value: lighting.toSun },
      lampCount: { value: lighting.lamps.length },
      lampPlaces: { value: lamps.map(({ at, reach }) => new Vector4(at.x, at.y, at.z, reach)) },
      lampColours: { value: lamps.map(({ now }) => now) },
      grain: { value: this.own(grainTexture()) },
    };
  }

  /** A material whose shaders can call the functions above. */
  material(
    vertex: string,
    fragment: string,
    values: Record<string, unknown> = {},
    options: ShaderMaterialParameters = {},
  ): ShaderMaterial {
    const own = Object.entries(values).map(([name, value]) => [name, { value }]);
    return new ShaderMaterial({
      ...options,
      uniforms: { ...this.uniforms, ...Object.fromEntries(own) },
      vertexShader: SHARED + vertex,
      fragmentShader: SHARED + FRAGMENT_ONLY + fragment,
    });
  }

  /** Has a texture freed along with the set. */
  own<T extends Texture>(texture: T): T {
    this.textures.push(texture);
    return texture;
  }

  dispose(): void {
    for (const texture of this.textures) texture.dispose();
  }
}
