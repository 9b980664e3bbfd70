/** Stands between the operator's one camera and the views that a display needs. */

import { type PerspectiveCamera, Plane, Vector2, Vector3, type WebGLRenderer } from "three";
import type { Bearing } from "../../view";
import { Compositor } from "./compositor";
import { PLAIN } from "./display";
import { Convergence, placeEye } from "./eyes";
import { Flat, type Projection } from "./projection";
import { type Staging, surround } from "./surround";

const UP = new Vector3(0, 1, 0);

/** The most, in half pictures, by which an eye sees past the edge of something far off. */
const OVERSCAN = 0.04;

/** Says where on the whole picture a far thing belongs, given where it is in one view. */
export type Chart = (x: number, y: number) => Vector2;

export class Optics {
  display = PLAIN;
  projection: Projection;
  private readonly convergence = new Convergence();
  private readonly compositor = new Compositor();
  private readonly eye: PerspectiveCamera;

  constructor(private readonly camera: PerspectiveCamera) {
    this.projection = new Flat(camera);
    this.eye = camera.clone();
  }

  /** Call it once the camera is posed. `on` are the faces that the shot names. */
  aim(staging: Staging, on: readonly Vector3[], seconds: number): void {
    const { camera, display } = this;
    const projection = display.arc
      ? surround(staging, display.arc, camera.aspect)
      : new Flat(camera);
    this.projection = projection;
    const { position } = projection.head;
    const depths = (points: readonly Vector3[]) =>
      points
        .map((point) => projection.project(point))
        .filter(({ x, z }) => Math.abs(x) < 1.2 && z > camera.near)
        .map(({ z }) => z);
    const [named, seen] = [depths(on), depths(staging.faces)];
    const target = Math.max(camera.near, position.distanceTo(staging.pose.target));
    const subject = named.length ? Math.max(...named) : seen.length ? Math.min(...seen) : target;
    const floor = new Plane(UP, -staging.floor(position));
    const underfoot = projection.ray(0, -1).intersectPlane(floor, new Vector3());
    const nearest = Math.min(...seen, ...depths(underfoot ? [underfoot] : []));
    this.convergence.follow(position, subject, nearest, seconds);
  }

  /** Calls `draw` for each view, with the renderer's viewport set. */
  render(renderer: WebGLRenderer, draw: (eye: PerspectiveCamera, chart: Chart) => void): void {
    const { display, projection, convergence, eye } = this;
    if (display.stereo === "off" && !display.arc) {
      draw(this.camera, (x, y) => new Vector2(x, y));
      return;
    }
    const baseline = convergence.baseline(display.eyes, projection);
    this.compositor.render(renderer, display, projection, (pane, side) => {
      placeEye(eye, projection, pane, (side * baseline) / 2, convergence.subject);
      draw(eye, (x, y) => {
        const way = new Vector3(x, y, 0).applyMatrix4(eye.projectionMatrixInverse);
        const spot = projection.flatten(way.applyAxisAngle(UP, -pane.yaw));
        return new Vector2(spot.x, spot.y).divideScalar(side ? 1 + OVERSCAN : 1);
      });
    });
  }

  bearing(point: Vector3): Bearing {
    const { projection, convergence } = this;
    const range = point.distanceTo(projection.head.position) / convergence.subject;
    return [projection.azimuth(point), range];
  }

  dispose(): void {
    this.compositor.dispose();
  }
}
