/** Turns each tableau into a frame: the set, the backdrop, the cast, the lights and the camera. */

import {
  Frustum,
  type Object3D,
  PerspectiveCamera,
  Scene,
  type Vector3,
  type WebGLRenderer,
} from "three";
import type { StageSet } from "../../generated/protocol";
import type { AssetUrl, Tableau } from "../view";
import type { Pose } from "./camera/framing";
import { Operator } from "./camera/operator";
import { Cast } from "./cast/cast";
import type { Performer } from "./cast/performer";
import { Rig } from "./cast/rig";
import { Optics } from "./display/optics";
import { type Blur, blurFor, Focus, sharpWithin } from "./focus";
import type { Quality } from "./quality";
import { Backdrop } from "./scenery/backdrop";
import { bareStage } from "./scenery/bare-stage";
import { Scenery } from "./scenery/scenery";
import { shadowSlant } from "./scenery/shadows";
import { yawBetween } from "./space";

const BARE = { open: bareStage(true), closed: bareStage(false) };

/** Seconds after which the shaders' clock starts again, before it outgrows their precision. */
const CLOCK = 4 * 3600;

export class Film {
  readonly camera = new PerspectiveCamera(40, 1, 0.15, 4000);
  readonly optics = new Optics(this.camera);
  readonly cast: Cast;
  private readonly scene = new Scene();
  private readonly operator = new Operator();
  private readonly rig = new Rig();
  private readonly focus = new Focus();
  private scenery: Scenery | null = null;
  private backdrop: Backdrop | null = null;
  private backdropFile: string | null = null;
  private take: number | null = null;
  private time = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly assetUrl: AssetUrl,
  ) {
    this.cast = new Cast(assetUrl);
    this.scene.add(this.cast.group, this.rig.group);
  }

  /** The actor whose eyes the camera is in. */
  get inside(): string | null {
    return this.operator.inside;
  }

  /**
   * `still` is for viewers who have asked for less motion, and `held` takes the camera out of the
   * operator's hands. False if the frame was skipped.
   */
  shoot(tableau: Tableau, seconds: number, quality: Quality, still: boolean, held?: Pose): boolean {
    const { cast, camera } = this;
    const named = tableau.set === null ? undefined : tableau.programme.sets[tableau.set];
    const set = named ?? (tableau.backdrop ? BARE.open : BARE.closed);
    const struck = this.scenery?.set === set ? null : this.scenery;
    const changes = this.scenery?.set !== set || tableau.take !== this.take;
    this.take = tableau.take;
    const scenery = this.build(set);
    this.hang(tableau.backdrop ?? set.backdrop);
    this.backdrop?.pause(tableau.paused ?? false);
    this.time = (this.time + seconds * (still ? 0.3 : 1)) % CLOCK;

    const { terrain, lighting, obstacles } = scenery;
    cast.update(tableau, scenery, seconds);
    const compiling = changes && this.compile();
    struck?.dispose();
    cast.sweep();
    if (compiling) return false;

    const { subjects } = cast;
    const scene = {
      take: tableau.take,
      tick: tableau.tick,
      shot: tableau.shot,
      moment: cast.moment(tableau),
      own: subjects.find(({ actor }) => actor.character === tableau.you)?.id ?? null,
      cameras: set.cameras,
      aspect: camera.aspect,
      floor: ({ x, z }: Vector3) => terrain.mound(x, -z),
      subjects,
      obstacles,
    };
    const pose = held ? this.operator.standBy(held) : this.operator.update(scene, seconds, still);
    camera.position.copy(pose.position);
    camera.lookAt(pose.target);
    camera.fov = pose.fov;
    camera.updateProjectionMatrix();

    const [yaw, slant] = [yawBetween(pose.target, pose.position), shadowSlant(lighting.toSun)];
    for (const one of cast.performers.values()) one.show(yaw, slant, one.id === this.inside);
    camera.updateMatrixWorld();
    const faces = subjects.filter(({ id }) => id !== this.inside).map(({ eyes }) => eyes);
    const on = this.operator.on.map(({ eyes }) => eyes);
    this.optics.aim(
      { pose, faces, anchored: this.inside !== null, floor: scene.floor },
      on,
      seconds,
    );
    // Asking about a shader makes the page wait for all drawing so far, so ask before any.
    for (const program of this.renderer.info.programs ?? []) program.getUniforms();
    const covered = this.backdrop?.cover(camera.aspect) ?? false;
    const blur = quality.focus && !this.inside ? this.blur(on) : null;
    // A darkening of each pane's own corners would show as stripes in the water.
    scenery.air.uniforms.vignette.value = Number(this.optics.projection.panes.length === 1);
    this.optics.render(this.renderer, (eye, chart) => {
      const view = new Frustum().setFromProjectionMatrix(
        eye.projectionMatrix.clone().multiply(eye.matrixWorldInverse),
      );
      scenery.prepare(this.renderer, view, this.time, quality, covered);
      this.rig.update(lighting, pose);
      this.backdrop?.lay(chart);
      this.expose(scenery, eye, blur);
    });
    return true;
  }

  dispose(): void {
    this.cast.dispose();
    this.focus.dispose();
    this.optics.dispose();
    this.scenery?.dispose();
    this.backdrop?.dispose();
  }

  /** Focuses on the furthest of these faces. Null if the whole picture is sharp. */
  private blur(faces: Vector3[]): Blur | null {
    const from = ({ position }: Object3D) =>
      Math.max(...faces.map((at) => at.distanceTo(position)));
    const radius = faces.length ? blurFor(this.camera, from(this.camera)) : 0;
    return radius > 0 ? { distance: from(this.optics.projection.head), radius } : null;
  }

  /** Starts on any new shaders. If there are some, a frame is best skipped while they compile. */
  private compile(): boolean {
    const known = this.renderer.info.programs?.length;
    this.renderer.compile(this.scene, this.camera);
    return this.renderer.info.programs?.length !== known;
  }

  private expose(scenery: Scenery, camera: PerspectiveCamera, blur: Blur | null): void {
    const { renderer, scene } = this;
    const { position } = this.optics.projection.head;
    const performers = [...this.cast.performers.values()];
    const sharp = ({ eyes }: Performer) =>
      blur !== null && eyes.distanceTo(position) < sharpWithin(blur.distance);
    for (const one of performers) one.group.visible = !sharp(one);
    renderer.render(scene, camera);
    if (!blur) return;

    const behind = this.backdrop ? [scenery.group, this.backdrop.mesh] : [scenery.group];
    renderer.autoClear = false;
    this.focus.blur(renderer, camera, blur);
    for (const one of performers) one.group.visible = sharp(one);
    scene.remove(...behind);
    renderer.render(scene, camera);
    scene.add(...behind);
    renderer.autoClear = true;
  }

  private build(set: StageSet): Scenery {
    if (this.scenery?.set === set) return this.scenery;
    this.scenery?.group.removeFromParent();
    this.scenery = new Scenery(set, this.assetUrl);
    this.scene.add(this.scenery.group);
    this.scene.fog = this.scenery.fog;
    return this.scenery;
  }

  private hang(file: string | null): void {
    if (file === this.backdropFile) return;
    this.backdropFile = file;
    this.backdrop?.dispose();
    this.backdrop = file === null ? null : new Backdrop(this.assetUrl(file));
    if (this.backdrop) this.scene.add(this.backdrop.mesh);
  }
}
