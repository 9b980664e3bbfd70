/** How the world lies on a flat screen or a curved one. The picture runs from -1 to 1 each way. */

import {
  Box2,
  MathUtils,
  type Object3D,
  type PerspectiveCamera,
  Ray,
  Vector2,
  Vector3,
} from "three";

/** One perspective view, of those that make up a picture. */
export interface Pane {
  /** Radians to the right of straight ahead. */
  yaw: number;
  /** Its edges, one metre in front of the head. */
  window: Box2;
}

export abstract class Projection {
  abstract readonly panes: readonly Pane[];
  /** The length, one metre from the head, that eyes are kept a share of apart. */
  abstract readonly breadth: number;

  /** `head` is midway between the eyes, and looks down its -z. */
  constructor(readonly head: Object3D) {}

  /** A point's place on the picture, with its depth in metres as z. */
  project(point: Vector3): Vector3 {
    return this.flatten(this.head.worldToLocal(point.clone()));
  }

  /** The line of sight through a place on the picture. */
  ray(x: number, y: number): Ray {
    const { position, matrixWorld } = this.head;
    return new Ray(position.clone(), this.towards(x, y).transformDirection(matrixWorld));
  }

  /** Radians to the right that a point is heard from. */
  azimuth(point: Vector3): number {
    const { x, z } = this.head.worldToLocal(point.clone());
    return Math.atan2(x * this.earshot, -z);
  }

  /** As `project`, from the head's own axes. */
  abstract flatten(point: Vector3): Vector3;
  protected abstract towards(x: number, y: number): Vector3;
  /** How much further to the side things are heard than they are. */
  protected abstract readonly earshot: number;
}

export class Flat extends Projection {
  readonly panes: Pane[];
  readonly breadth: number;
  protected readonly earshot: number;
  private readonly corner: Vector2;

  constructor(camera: PerspectiveCamera) {
    super(camera);
    this.corner = camera.getViewSize(0.5, new Vector2());
    this.panes = [{ yaw: 0, window: new Box2(this.corner.clone().negate(), this.corner) }];
    this.breadth = 2 * this.corner.x;
    // Whatever the lens, the picture's edge is heard 45° to the side.
    this.earshot = 1 / this.corner.x;
  }

  flatten({ x, y, z }: Vector3): Vector3 {
    return new Vector3(x / -z / this.corner.x, y / -z / this.corner.y, -z);
  }

  protected towards(x: number, y: number): Vector3 {
    return new Vector3(x * this.corner.x, y * this.corner.y, -1);
  }
}

const WIDEST_PANE = MathUtils.degToRad(30);

/** The share of a pane's angle, each side of a seam, over which it fades into the next. */
export const OVERLAP = 0.06;

/** Of the picture's height, drawn beyond that so that blur and ripples have something to sample. */
const GUTTER = 0.01;

/** Equal angles take equal widths, and uprights stay upright. */
export class Cylinder extends Projection {
  readonly panes: Pane[];
  readonly breadth: number;
  protected readonly earshot = 1;

  /** `arc` is in radians. The screen's `height`, and the `rise` of its middle, are in radii. */
  constructor(
    head: Object3D,
    readonly arc: number,
    readonly height: number,
    readonly rise: number,
  ) {
    super(head);
    // An odd number, so that no seam runs down the face in the middle.
    const count = Math.ceil(arc / WIDEST_PANE - 1e-9) | 1;
    const step = arc / count;
    const half = step * (0.5 + OVERLAP) + GUTTER * height;
    const [bottom, top] = [rise - height / 2, rise + height / 2];
    const window = new Box2(
      new Vector2(-Math.tan(half), Math.min(bottom, bottom / Math.cos(half))),
      new Vector2(Math.tan(half), Math.max(top, top / Math.cos(half))),
    );
    this.panes = Array.from({ length: count }, (_, n) => ({
      yaw: (n + 0.5) * step - arc / 2,
      window,
    }));
    // The viewer sits on the axis, so a longer arc puts the screen no further off.
    this.breadth = 1;
  }

  flatten({ x, y, z }: Vector3): Vector3 {
    const depth = Math.hypot(x, z);
    const [across, up] = [Math.atan2(x, -z) / this.arc, (y / depth - this.rise) / this.height];
    return new Vector3(2 * across, 2 * up, depth);
  }

  protected towards(x: number, y: number): Vector3 {
    const angle = (x * this.arc) / 2;
    return new Vector3(Math.sin(angle), this.rise + (y * this.height) / 2, -Math.cos(angle));
  }
}
