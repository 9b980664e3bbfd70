/** Between places in the world and points on the picture, which runs from -1 to 1 each way. */

import { Plane, Vector2, Vector3 } from "three";
import { type Hit, STEPS_PER_METRE } from "../view";
import type { Subject } from "./camera/shots";
import type { Projection } from "./display/projection";

const FLOOR = new Plane(new Vector3(0, 1, 0));

/** Metres beyond which a point on the floor is as good as sky. */
const FURTHEST = 100;
/** Metres within which nothing is drawn. */
const NEAREST = 0.15;

/** The nearest subject under a point, and the spot on the floor: theirs, if there is one. */
export function pointAt(view: Projection, subjects: readonly Subject[], x: number, y: number): Hit {
  const ray = view.ray(x, y);
  const range = ({ feet }: Subject) => feet.distanceTo(ray.origin);
  const [struck] = subjects
    .filter(({ feet, height, radius }) => {
      const inset = Math.min(radius, height / 2);
      const [low, high] = [
        feet.clone().setY(feet.y + inset),
        feet.clone().setY(feet.y + height - inset),
      ];
      // A little more than the body, for the sake of fingers.
      return ray.distanceSqToSegment(low, high) < (radius * 1.3) ** 2;
    })
    .sort((a, b) => range(a) - range(b));
  const spot = struck?.feet ?? ray.intersectPlane(FLOOR, new Vector3());
  const steps = (metres: number) => Math.round(metres * STEPS_PER_METRE) + 0;
  return {
    actor: struck?.id ?? null,
    at: spot && spot.length() < FURTHEST ? [steps(spot.x), steps(-spot.z)] : null,
  };
}

/** A spot on the floor, given in steps. Null if it is behind the camera. */
export function pointOnFloor(view: Projection, x: number, y: number): Vector2 | null {
  const point = view.project(new Vector3(x, 0, -y).divideScalar(STEPS_PER_METRE));
  return point.z < NEAREST ? null : new Vector2(point.x, point.y);
}

/** The point just over a subject's head, kept inside the picture. Null if they are out of shot. */
export function pointAbove(view: Projection, { feet, eyes, height }: Subject): Vector2 | null {
  const face = view.project(eyes);
  if (Math.max(Math.abs(face.x), Math.abs(face.y)) > 1 || face.z < NEAREST) return null;
  const crown = view.project(feet.clone().setY(feet.y + height * 1.06));
  return new Vector2(crown.x, crown.y).clampScalar(-1, 1);
}
