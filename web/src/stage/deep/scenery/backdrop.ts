/** A picture or video that fills the frame behind everything. */

import { Mesh, PlaneGeometry, ShaderMaterial, type Texture, Vector2, VideoTexture } from "three";
import { announceArrival } from "../arrivals";
import type { Chart } from "../display/optics";
import { loadPicture } from "../pictures";
import { release } from "../release";

const VIDEO = /\.(mp4|m4v|webm|ogv|mov)(\?|$)/i;

const VERTEX = /* glsl */ `
uniform vec2 crop;
varying vec2 at;
void main() {
  at = 0.5 + uv * crop * 0.5;
  gl_Position = vec4(position.xy, 0.0, 1.0);
}`;

const FRAGMENT = /* glsl */ `
uniform sampler2D picture;
varying vec2 at;
void main() { gl_FragColor = vec4(texture2D(picture, at).rgb, 1.0); }`;

export class Backdrop {
  readonly mesh: Mesh;
  private readonly uniforms = {
    picture: { value: null as Texture | null },
    crop: { value: new Vector2(1, 1) },
  };
  private video: HTMLVideoElement | null = null;
  /** Width over height, once the file has loaded. */
  private aspect: number | null = null;
  private gone = false;
  private paused = false;

  constructor(url: string) {
    const material = new ShaderMaterial({
      uniforms: this.uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh = new Mesh(new PlaneGeometry(2, 2, 12, 1), material);
    this.mesh.frustumCulled = this.mesh.visible = false;
    this.mesh.renderOrder = -1;
    if (VIDEO.test(url)) this.play(url);
    else void this.hang(url);
  }

  /** Covers a frame of this shape. Returns whether there is anything to show yet. */
  cover(aspect: number): boolean {
    if (this.aspect === null) return false;
    this.uniforms.crop.value.set(
      Math.min(1, aspect / this.aspect),
      Math.min(1, this.aspect / aspect),
    );
    this.mesh.visible = true;
    return true;
  }

  /** Shows the part of it that belongs in the next view to be drawn. */
  lay(chart: Chart): void {
    const { geometry } = this.mesh;
    const [position, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
    for (let n = 0; n < uv.count; n++) {
      const { x, y } = chart(position.getX(n), position.getY(n));
      uv.setXY(n, x, y);
    }
    uv.needsUpdate = true;
  }

  pause(paused: boolean): void {
    if (paused === this.paused) return;
    this.paused = paused;
    if (paused) this.video?.pause();
    else this.video?.play().catch(() => {});
  }

  dispose(): void {
    this.gone = true;
    this.video?.removeAttribute("src");
    this.video?.load();
    this.uniforms.picture.value?.dispose();
    release(this.mesh);
  }

  private async hang(url: string): Promise<void> {
    const texture = await loadPicture(url);
    if (!texture || this.gone) return;
    // Its colours go to the screen untouched.
    texture.colorSpace = "";
    this.uniforms.picture.value = texture;
    this.aspect = texture.image.width / texture.image.height;
  }

  private play(url: string): void {
    const video = document.createElement("video");
    this.video = Object.assign(video, { src: url, muted: true, loop: true, playsInline: true });
    video.addEventListener("loadeddata", () => {
      if (this.gone) return;
      this.uniforms.picture.value ??= new VideoTexture(video);
      this.uniforms.picture.value.needsUpdate = true;
      this.aspect = video.videoWidth / video.videoHeight;
      announceArrival();
    });
    // A browser that will not play it still shows its first frame.
    video.play().catch(() => {});
  }
}
