/**
 * Where each eye is. They look along parallel lines, through one window at the subject's depth, so
 * the subject lies on the screen and nothing is higher for one eye than for the other.
 */

import { type PerspectiveCamera, Vector2, type Vector3 } from "three";
import { easing } from "../space";
import type { Pane, Projection } from "./projection";

/** Millimetres. On a flat screen this wide, or a curved one of this radius, eyes are life size. */
const SCREEN = 3200;

/** A camera that moves by this share of its subject's distance in one frame has cut. */
const CUT = 0.2;

/** Follows the depths of a shot, in metres: smoothly within it, and at once across a cut. */
export class Convergence {
  subject = 1;
  nearest = 1;
  private from: Vector3 | null = null;

  follow(head: Vector3, subject: number, nearest: number, seconds: number): void {
    const cuts = !this.from || this.from.distanceTo(head) > CUT * this.subject;
    const share = cuts ? 1 : easing(4, seconds);
    const eased = (from: number, to: number) => 1 / (1 / from + (1 / to - 1 / from) * share);
    this.subject = eased(this.subject, subject);
    this.nearest = eased(this.nearest, Math.min(subject, nearest));
    this.from = head.clone();
  }

  /**
   * Metres between the cameras. It grows with the shot, so that the far distance is as deep in a
   * close-up as in a wide shot, unless the nearest thing would then stand further out than that.
   */
  baseline(millimetres: number, { breadth }: Projection): number {
    const { subject, nearest } = this;
    return ((millimetres / SCREEN) * breadth * subject) / Math.max(1, subject / nearest - 1);
  }
}

/** Sets a camera to see a pane from `offset` metres to the right, converging at `distance`. */
export function placeEye(
  eye: PerspectiveCamera,
  { head }: Projection,
  { yaw, window }: Pane,
  offset: number,
  distance: number,
): void {
  eye.position.copy(head.position);
  eye.quaternion.copy(head.quaternion);
  eye.rotateY(-yaw).translateX(offset).updateMatrixWorld();
  const { near, far } = eye;
  const shift = new Vector2(-offset / distance, 0);
  const low = window.min.clone().add(shift).multiplyScalar(near);
  const high = window.max.clone().add(shift).multiplyScalar(near);
  eye.projectionMatrix.makePerspective(low.x, high.x, high.y, low.y, near, far);
  eye.projectionMatrixInverse.copy(eye.projectionMatrix).invert();
}
