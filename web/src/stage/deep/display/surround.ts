/** Restages a shot for a curved screen, whose lens is fixed by its arc and its shape. */

import { MathUtils, Object3D, type Vector3 } from "three";
import type { Pose } from "../camera/framing";
import { yawBetween } from "../space";
import { Cylinder } from "./projection";

/** A tilted cylinder bends the horizon, so up to this pitch the picture is shifted instead. */
const MOST_SHIFT = MathUtils.degToRad(25);

/** Metres that the camera keeps from a face. Any nearer, a wide lens makes a caricature of it. */
const CLEARANCE = 0.8;

/** How much further off than the shot has it the camera may stand. Scenery lies behind. */
const MOST_RETREAT = 1.5;

export interface Staging {
  pose: Pose;
  faces: readonly Vector3[];
  /** The camera is someone's eyes, and so cannot move. */
  anchored: boolean;
  /** The height of the ground or water under a point. */
  floor(point: Vector3): number;
}

/** The camera tracks along its line of sight, until its subject is as tall as the shot meant. */
export function surround(staging: Staging, degrees: number, aspect: number): Cylinder {
  const { position, target } = staging.pose;
  const arc = MathUtils.degToRad(degrees);
  const height = arc / aspect;
  const way = target.clone().sub(position).normalize();
  const pitch = Math.asin(way.y);
  const shift = MathUtils.clamp(pitch, -MOST_SHIFT, MOST_SHIFT);

  const head = new Object3D();
  head.position.copy(position);
  if (!staging.anchored) head.position.addScaledVector(way, advance(staging, way, height));
  head.position.y = Math.max(head.position.y, staging.floor(head.position) + 0.3);
  head.rotation.set(pitch - shift, yawBetween(target, position), 0, "YXZ");
  head.updateMatrixWorld();
  return new Cylinder(head, arc, height, Math.tan(shift));
}

function advance({ pose, faces }: Staging, way: Vector3, height: number): number {
  const { position, target, fov } = pose;
  const scale = (2 * Math.tan(MathUtils.degToRad(fov / 2))) / height;
  const wanted = position.distanceTo(target) * (1 - Math.min(scale, MOST_RETREAT));
  // A face counts for less the further it is to the side, so one that crosses causes no jolt.
  const room = [target, ...faces].map((face) => {
    const offset = face.clone().sub(position);
    const along = offset.dot(way);
    return Math.abs(along) - CLEARANCE + 0.5 * (offset.lengthSq() - along ** 2);
  });
  return Math.min(wanted, Math.max(0, Math.min(...room)));
}
