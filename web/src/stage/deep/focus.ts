/**
 * Depth of field for the nearer shots. The background is drawn and blurred before the actors in
 * focus go over it, so none of their colour bleeds into the blur.
 */

import {
  FramebufferTexture,
  Group,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  Vector4,
  type WebGLRenderer,
} from "three";
import { resized } from "./copying";
import { release } from "./release";

const VERTEX = /* glsl */ `
uniform float beyond;
varying vec2 at;
void main() {
  at = uv;
  vec4 plane = projectionMatrix * vec4(0.0, 0.0, -beyond, 1.0);
  gl_Position = vec4(position.xy, plane.z / plane.w, 1.0);
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D picture;
uniform vec2 radius;
varying vec2 at;
void main() {
  vec4 sum = vec4(0.0);
  for (float n = 0.5; n < TAPS; n++) {
    // A sunflower's spiral covers a disc evenly. Bright spots count for more, as in a lens.
    vec2 off = vec2(cos(n * 2.39996), sin(n * 2.39996)) * sqrt(n / TAPS);
    vec3 colour = textureLod(picture, at + off * radius, 0.0).rgb;
    sum += vec4(colour, 1.0) * (0.25 + dot(colour, colour));
  }
  gl_FragColor = vec4(sum.rgb / sum.a, 1.0);
}`;

/** Each blurs all that lies beyond it: at so many times the focal distance, by so much. */
const PLANES = [
  { times: 1.6, blur: 0.5, taps: "10.0" },
  { times: 3.2, blur: 1, taps: "28.0" },
];

/** Metres of height in the frame, at the focal distance, above which all is sharp. */
const DEEP_FOCUS = 2.4;

/** The blur's greatest radius, as a share of the frame's height. */
const BLUR = 0.009;

/** The blur's radius for a camera focused at `distance`, as a share of the frame's height. */
export function blurFor(camera: PerspectiveCamera, distance: number): number {
  const { x, y } = camera.getViewSize(distance, new Vector2());
  return BLUR * Math.min(1, Math.max(0, (DEEP_FOCUS - Math.min(x, y)) / 1.8)) * Math.min(1, x / y);
}

/** Metres from the camera within which everything stays sharp. */
export const sharpWithin = (distance: number) => distance * (PLANES[0]?.times ?? 1);

export interface Blur {
  /** Metres to what is in focus. */
  distance: number;
  /** As `blurFor` gives it. */
  radius: number;
}

export class Focus {
  private picture = new FramebufferTexture(1, 1);
  private readonly planes = PLANES.map((plane) => {
    const uniforms = {
      picture: { value: this.picture },
      beyond: { value: 1 },
      radius: { value: new Vector2() },
    };
    const material = new ShaderMaterial({
      uniforms,
      defines: { TAPS: plane.taps },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthWrite: false,
    });
    return { ...plane, uniforms, mesh: new Mesh(new PlaneGeometry(2, 2), material) };
  });
  private readonly group = new Group();

  constructor() {
    this.planes.forEach(({ mesh }, n) => {
      mesh.frustumCulled = false;
      mesh.renderOrder = n;
      this.group.add(mesh);
    });
  }

  /** Blurs what is in the viewport so far. The renderer must not be clearing between draws. */
  blur(renderer: WebGLRenderer, camera: PerspectiveCamera, { distance, radius }: Blur): void {
    const { x, y, width, height } = renderer.getViewport(new Vector4());
    this.picture = resized(this.picture, width, height);
    renderer.copyFramebufferToTexture(this.picture, new Vector2(x, y));
    // Pixels are not square on every display.
    const view = camera.getViewSize(1, new Vector2());
    for (const { uniforms, times, blur } of this.planes) {
      uniforms.picture.value = this.picture;
      uniforms.beyond.value = distance * times;
      uniforms.radius.value.set(view.y / view.x, 1).multiplyScalar(radius * blur);
    }
    renderer.render(this.group, camera);
  }

  dispose(): void {
    this.picture.dispose();
    release(this.group);
  }
}
