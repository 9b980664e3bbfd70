import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { describe, expect, test } from "vitest";
import { Convergence, placeEye } from "./eyes";
import { Flat, type Pane, type Projection } from "./projection";
import { type Staging, surround } from "./surround";

const HEAD = new Vector3(2, 1.5, 3);
const ahead = (metres: number, degrees = 0, up = 0) =>
  new Vector3().setFromCylindricalCoords(metres, MathUtils.degToRad(180 - degrees), up).add(HEAD);

function flat(fov: number): Flat {
  const camera = new PerspectiveCamera(fov, 16 / 9);
  camera.position.copy(HEAD);
  camera.updateMatrixWorld();
  return new Flat(camera);
}

function staging(target: Vector3, more: Partial<Staging> = {}): Staging {
  const pose = { position: HEAD, target, fov: 30 };
  return { pose, faces: [], anchored: true, floor: () => 0, ...more };
}

/** How much further right and up the right eye sees a point, as a share of the pane. */
function disparity(view: Projection, depths: [number, number], point: Vector3, pane = 0) {
  const convergence = new Convergence();
  convergence.follow(HEAD, ...depths, 0);
  const [left, right] = [-0.5, 0.5].map((side) => {
    const eye = new PerspectiveCamera();
    const offset = side * convergence.baseline(64, view);
    placeEye(eye, view, view.panes[pane] as Pane, offset, convergence.subject);
    return point.clone().project(eye);
  }) as [Vector3, Vector3];
  return right.sub(left).divideScalar(2);
}

describe("stereo", () => {
  test.each([
    ["a close-up", 24, 1.2],
    ["a wide shot", 44, 12],
  ])("%s has its subject on the screen, and the distance 2%% behind", (_, fov, metres) => {
    const across = (depth: number) => disparity(flat(fov), [metres, metres], ahead(depth)).x;
    expect(across(metres)).toBeCloseTo(0, 6);
    expect(across(1e6)).toBeCloseTo(0.02, 5);
    expect(across(metres / 2)).toBeCloseTo(-0.02, 5);
  });

  test("a corner is no higher for one eye, as it would be if they turned in", () => {
    expect(disparity(flat(44), [3, 3], ahead(2, 30, 0.6)).y).toBeCloseTo(0, 9);
  });

  test("the eyes close up so that something very near stands out no further than 2%", () => {
    expect(disparity(flat(44), [10, 1], ahead(1)).x).toBeCloseTo(-0.02, 5);
  });

  test("convergence glides within a shot, and jumps with a cut", () => {
    const convergence = new Convergence();
    convergence.follow(HEAD, 8, 8, 0.02);
    convergence.follow(HEAD, 2, 2, 0.02);
    expect(convergence.subject).toBeGreaterThan(6);
    expect(convergence.subject).toBeLessThan(8);
    convergence.follow(ahead(5), 2, 2, 0.02);
    expect(convergence.subject).toBeCloseTo(2);
  });

  test("on a cylinder there is as much depth behind the shoulder as in front", () => {
    const view = surround(staging(ahead(4)), 270, 4);
    const [front, behind] = [4, 8].map(
      (pane) => disparity(view, [4, 4], ahead(1e6, (pane - 4) * 30), pane).x,
    );
    expect(front).toBeGreaterThan(0);
    expect(behind).toBeCloseTo(front ?? 0, 6);
  });
});

describe("a cylinder", () => {
  test("gives equal angles equal widths, and keeps the horizon level as the camera dips", () => {
    const view = surround(staging(ahead(4, 0, -1)), 240, 3);
    for (const degrees of [-120, -60, 0, 30, 110]) {
      const { x, y } = view.project(ahead(9, degrees));
      expect(x).toBeCloseTo(degrees / 120);
      expect(y).toBeCloseTo(0.25 / (view.height / 2));
    }
  });

  test.each([-0.5, -40])("centres a target %d m down, and is pointed at as it is drawn", (up) => {
    const target = ahead(4, 25, up);
    const view = surround(staging(target), 200, 2);
    expect(view.ray(0, 0).distanceToPoint(target)).toBeCloseTo(0);
    const { x, y } = view.project(view.ray(0.95, -0.7).at(5, new Vector3()));
    expect([x, y]).toEqual([expect.closeTo(0.95), expect.closeTo(-0.7)]);
  });

  test.each([60, 95, 180, 270])("of %d° has both panes at a seam see all of it", (degrees) => {
    const view = surround(staging(ahead(4, 0, 1)), degrees, 16 / 9);
    const eye = new PerspectiveCamera();
    view.panes.forEach((pane, n) => {
      placeEye(eye, view, pane, 0, 1);
      for (const along of [n - 0.06, n + 0.5, n + 1.06]) {
        for (const y of [-1, 1]) {
          const ray = view.ray((2 * along) / view.panes.length - 1, y);
          const seen = ray.at(5, new Vector3()).project(eye);
          expect(Math.max(Math.abs(seen.x), Math.abs(seen.y))).toBeLessThan(1.0001);
        }
      }
    });
  });

  test("tracks in until the subject is as tall as in the flat shot, but not into a face", () => {
    const free = staging(ahead(8), { anchored: false });
    const crown = ahead(8, 0, 1);
    expect(surround(free, 180, 2).project(crown).y).toBeCloseTo(flat(30).project(crown).y);
    const blocked = surround({ ...free, faces: [ahead(2)] }, 180, 2);
    expect(blocked.project(ahead(2)).z).toBeCloseTo(0.8);
  });
});

test("a sound is heard at its true angle on a cylinder, and at 45° from a flat picture's edge", () => {
  const degrees = (view: Projection, point: Vector3) => MathUtils.radToDeg(view.azimuth(point));
  expect(degrees(surround(staging(ahead(4)), 180, 3), ahead(2, -130))).toBeCloseTo(-130);
  expect(degrees(flat(17), flat(17).ray(1, 0).at(3, new Vector3()))).toBeCloseTo(45);
});
