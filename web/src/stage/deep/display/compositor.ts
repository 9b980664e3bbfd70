/**
 * Makes one picture of each eye's panes. They are drawn on the canvas and copied from it, since
 * three neither tone-maps nor encodes what it draws into a render target.
 */

import {
  FramebufferTexture,
  Matrix3,
  ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from "three";
import { FullScreenQuad } from "three/addons/postprocessing/Pass.js";
import { resized } from "../copying";
import { type Display, sideBySide } from "./display";
import { Cylinder, OVERLAP, type Pane, type Projection } from "./projection";

/** Dubois's least-squares matrices for red and cyan glasses, in linear colour, as three has them. */
const RED = [0.4561, -0.04008, -0.01522, 0.50048, -0.03782, -0.0206, 0.17638, -0.01576, -0.00547];
const CYAN = [-0.04347, 0.37848, -0.07215, -0.08794, 0.73364, -0.11296, -0.00156, -0.01845, 1.2264];

const VERTEX = /* glsl */ `
varying vec2 at;
void main() {
  at = uv;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D left, right;
uniform bool halves, anaglyph;
uniform mat3 red, cyan;
uniform float panes;
// Its arc, height and rise, and the corners of each pane.
uniform vec3 cylinder;
uniform vec4 window;
varying vec2 at;

vec4 inPane(sampler2D eye, vec2 spot, float pane) {
  float angle = (spot.x - (pane + 0.5) / panes) * cylinder.x;
  vec2 ray = vec2(tan(angle), ((spot.y - 0.5) * cylinder.y + cylinder.z) / cos(angle));
  vec2 within = (ray - window.xy) / (window.zw - window.xy);
  return textureLod(eye, vec2((pane + within.x) / panes, within.y), 0.0);
}

vec4 seen(sampler2D eye, vec2 spot) {
  if (panes == 1.0) return textureLod(eye, spot, 0.0);
  float seam = clamp(round(spot.x * panes), 1.0, panes - 1.0);
  float across = smoothstep(-${OVERLAP}, ${OVERLAP}, spot.x * panes - seam);
  return mix(inPane(eye, spot, seam - 1.0), inPane(eye, spot, seam), across);
}

void main() {
  if (anaglyph) {
    vec3 light = red * sRGBTransferEOTF(seen(left, at)).rgb + cyan * sRGBTransferEOTF(seen(right, at)).rgb;
    gl_FragColor = sRGBTransferOETF(vec4(clamp(light, 0.0, 1.0), 1.0));
  } else {
    vec2 spot = halves ? vec2(fract(at.x * 2.0), at.y) : at;
    gl_FragColor = vec4((halves && at.x > 0.5 ? seen(right, spot) : seen(left, spot)).rgb, 1.0);
  }
}`;

/** Draws a pane in the renderer's viewport. `side` is -1 for the left eye, 1 for the right, or 0. */
export type DrawPane = (pane: Pane, side: number) => void;

export class Compositor {
  private readonly uniforms = {
    left: { value: new FramebufferTexture(1, 1) },
    right: { value: new FramebufferTexture(1, 1) },
    halves: { value: false },
    anaglyph: { value: false },
    red: { value: new Matrix3().fromArray(RED) },
    cyan: { value: new Matrix3().fromArray(CYAN) },
    panes: { value: 1 },
    cylinder: { value: new Vector3() },
    window: { value: new Vector4() },
  };
  private readonly quad = new FullScreenQuad(
    new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: false,
    }),
  );

  render(renderer: WebGLRenderer, display: Display, projection: Projection, draw: DrawPane): void {
    const { uniforms } = this;
    const { panes } = projection;
    const { x: whole, y: height } = renderer.getDrawingBufferSize(new Vector2());
    const width = Math.max(1, Math.floor(whole / (sideBySide(display) ? 2 : 1) / panes.length));
    const sides = display.stereo === "off" ? [0] : display.swap ? [1, -1] : [-1, 1];

    renderer.setScissorTest(true);
    for (const [eye, side] of sides.entries()) {
      for (const [n, pane] of panes.entries()) {
        renderer.setViewport(n * width, 0, width, height);
        renderer.setScissor(n * width, 0, width, height);
        draw(pane, side);
      }
      const picture = eye ? uniforms.right : uniforms.left;
      picture.value = resized(picture.value, width * panes.length, height);
      renderer.copyFramebufferToTexture(picture.value);
    }
    renderer.setScissorTest(false);
    renderer.setViewport(0, 0, whole, height);

    uniforms.halves.value = sideBySide(display);
    uniforms.anaglyph.value = display.stereo === "anaglyph";
    uniforms.panes.value = panes.length;
    if (projection instanceof Cylinder && panes[0]) {
      const { min, max } = panes[0].window;
      uniforms.cylinder.value.set(projection.arc, projection.height, projection.rise);
      uniforms.window.value.set(min.x, min.y, max.x, max.y);
    }
    this.quad.render(renderer);
  }

  dispose(): void {
    this.uniforms.left.value.dispose();
    this.uniforms.right.value.dispose();
    this.quad.material.dispose();
  }
}
