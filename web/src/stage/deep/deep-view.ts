/** The 3D view: a canvas that follows its parent's size, at a quality that follows the machine. */

import { type Vector2, Vector3, WebGLRenderer } from "three";
import { el } from "../dom";
import { type AssetUrl, STEPS_PER_METRE, type View } from "../view";
import { type Display, PLAIN } from "./display/display";
import { matchExposure } from "./exposure";
import { Film } from "./film";
import { everyFrame, rendersInSoftware, withRests } from "./pacing";
import { pointAbove, pointAt, pointOnFloor } from "./pointing";
import { Governor, resolution } from "./quality";

/** How long a browser gets to give a lost context back. */
const PATIENCE_MS = 3000;

/** Seconds. After a longer gap, as in a hidden tab, the picture carries on from where it was. */
const LONGEST_STEP = 0.5;

/** Resampling a curved picture loses some detail, so it is drawn this much finer. */
const CURVED_DETAIL = 1.25;

/** Throws if there is no WebGL2. Calls `lost` if the context goes and does not come back. */
export function createDeepView(
  assetUrl: AssetUrl,
  chosen: () => Display | undefined,
  lost: () => void,
): View {
  const software = rendersInSoftware();
  const pin = new URLSearchParams(location.search).get("quality");
  const governor = new Governor(software, pin);
  const renderer = new WebGLRenderer({ antialias: pin === "high" || (!software && pin !== "low") });
  matchExposure(renderer);
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const pace = () => (software ? withRests(governor, gl) : everyFrame(governor));
  let pacer = pace();
  let film = new Film(renderer, assetUrl);
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

  const canvas = renderer.domElement;
  Object.assign(canvas.style, { display: "block", width: "100%", height: "100%" });
  // Its own size in pixels must never push the layout about.
  canvas.style.contain = "size";
  const element = el("div", {}, canvas);
  let [width, height] = [0, 0];
  const watcher = new ResizeObserver(() => {
    [width, height] = [element.clientWidth, element.clientHeight];
  });
  watcher.observe(element);

  let givingUp: number | undefined;
  const listening = new AbortController();
  const on = (event: string, listener: () => void) =>
    canvas.addEventListener(event, listener, { signal: listening.signal });
  on("webglcontextlost", () => {
    film.dispose();
    [film, pacer] = [new Film(renderer, assetUrl), pace()];
    givingUp = window.setTimeout(lost, PATIENCE_MS);
  });
  on("webglcontextrestored", () => {
    clearTimeout(givingUp);
  });

  /** Resizing blanks the canvas, so it waits until a frame is about to be drawn. */
  function resize(): void {
    const display = chosen() ?? PLAIN;
    const home = display.wall ?? element;
    if (canvas.parentNode !== home) home.append(canvas);
    canvas.style.height = display.wall ? `${height}px` : "100%";
    film.optics.display = display;
    const whole = display.stereo === "full" ? 2 * width : width;
    const finest = devicePixelRatio * (display.arc ? CURVED_DETAIL : 1);
    const scale = resolution(governor.quality, whole, height, finest);
    const [across, down] = [Math.ceil(whole * scale), Math.ceil(height * scale)];
    if (canvas.width !== across || canvas.height !== down) renderer.setSize(across, down, false);
    film.camera.aspect = width / height;
  }

  function inPixels(point?: Vector2 | null): [number, number] | null {
    return point ? [((point.x + 1) * width) / 2, ((1 - point.y) * height) / 2] : null;
  }

  let owed = 0;
  let behind = false;
  return {
    element,
    get behind() {
      return behind;
    },
    draw(tableau, seconds) {
      owed += seconds;
      behind = width > 0 && height > 0;
      if (!behind || gl.isContextLost() || !pacer.due(seconds)) return;
      resize();
      const step = Math.min(owed, LONGEST_STEP);
      behind = !film.shoot(tableau, step, governor.quality, lessMotion.matches);
      pacer.drawn();
      owed = 0;
    },
    pick(x, y) {
      const seen = [...film.cast.performers.values()].filter(
        ({ id, leaving }) => !leaving && id !== film.inside,
      );
      return pointAt(film.optics.projection, seen, (2 * x) / width - 1, 1 - (2 * y) / height);
    },
    above(actor) {
      const performer = actor === film.inside ? undefined : film.cast.performers.get(actor);
      return inPixels(performer && pointAbove(film.optics.projection, performer));
    },
    spot: (x, y) => inPixels(pointOnFloor(film.optics.projection, x, y)),
    bearing({ id = "", x, y }) {
      if (id === film.inside) return [0, 1];
      const spot = new Vector3(x / STEPS_PER_METRE, 1, -y / STEPS_PER_METRE);
      return film.optics.bearing(film.cast.performers.get(id)?.eyes ?? spot);
    },
    dispose() {
      listening.abort();
      clearTimeout(givingUp);
      watcher.disconnect();
      film.dispose();
      renderer.dispose();
      if (!gl.isContextLost()) renderer.forceContextLoss();
      canvas.remove();
    },
  };
}
