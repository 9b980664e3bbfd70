/** One actor on the 3D stage: where it stands, which way it turns, and how it comes and goes. */

import { Group, MathUtils, type Vector2, Vector3 } from "three";
import type { Appearance } from "../../../generated/protocol";
import { isCapture, LIE, underWay } from "../../figure/motion/progress";
import type { Direction } from "../../figure/puppet";
import { type Actor, STEPS_PER_METRE } from "../../view";
import type { Subject } from "../camera/shots";
import { release } from "../release";
import type { Terrain } from "../scenery/terrain";
import { easing, wrap, yawBetween, yawOfHeading } from "../space";
import { Shadow, Shimmer } from "./auras";
import type { Form, Wardrobe } from "./forms";

/** Radians that the neck turns before the body must follow. */
const NECK = 0.75;

/** Seconds that a figure takes to appear or to vanish. */
const PASSAGE = 0.5;

/** How far a figure's back is from its spine, as a share of its height. */
const BACK = 0.07;

export class Performer implements Subject {
  readonly id: string;
  readonly group = new Group();
  /** Under the body, which a capture may have taken some way from the actor's place. */
  readonly feet = this.group.position;
  readonly eyes = new Vector3();
  facing = 0;
  form: Form;
  /** From 0, unseen, to 1, wholly here. */
  presence = 1;
  leaving = false;
  private look: Appearance;
  /** Null until it has first been turned, which it then does at once. */
  private yaw: number | null = null;
  private terrain: Terrain | null = null;
  private lying = false;
  private readonly shadow = new Shadow();
  private shimmer: Shimmer | null = null;

  /** One who `enters` comes on in the middle of a scene. */
  constructor(
    public actor: Actor,
    private readonly wardrobe: Wardrobe,
    enters: boolean,
  ) {
    this.id = actor.id;
    this.look = actor.look;
    this.form = wardrobe.dress(actor.look);
    this.group.add(this.form.object, this.shadow.mesh);
    if (enters) this.presence = 0;
    if (enters) this.sparkle();
  }

  get height(): number {
    return this.form.height;
  }

  get radius(): number {
    return this.form.radius;
  }

  leave(): void {
    this.leaving = true;
    this.sparkle();
  }

  /** Takes its place and its form for this frame. */
  stand(terrain: Terrain, seconds: number): void {
    const { look } = this.actor;
    const changing = look !== this.look && JSON.stringify(look) !== JSON.stringify(this.look);
    if (changing && this.presence === 1) this.sparkle();
    // Pictures are the frames of an animation, or pieces in a game, so they change at once.
    const step = this.form.kind === "figure" ? seconds / PASSAGE : 1;
    this.presence = MathUtils.clamp(
      this.presence + (changing || this.leaving ? -step : step),
      0,
      1,
    );
    if (!changing) this.look = look;
    else if (this.presence === 0) this.change(look);
    this.shimmer?.update(this.height, seconds);

    if (this.form.kind !== "figure") this.facing = yawOfHeading(this.actor.heading);
    this.terrain = terrain;
    this.place();
    const breadth = Math.max(0.001, MathUtils.smootherstep(this.presence, 0, 1));
    this.form.object.scale.set(breadth, 1 + 0.12 * (1 - breadth), breadth);
  }

  act(direction: Direction, seconds: number): void {
    const heading = yawOfHeading(this.actor.heading);
    const { gaze } = direction;
    const move = underWay(direction.move) ? direction.move : null;
    // A capture, or a move that travels, keeps to the heading that the engine carries it along.
    this.lying = move?.name === LIE && direction.speed === 0;
    const bound = move && (isCapture(move.name) || this.actor.move?.travels || this.lying);
    const free = gaze && direction.speed === 0 && !bound;
    const aside = free ? wrap(yawBetween(this.feet, gaze) - heading) : 0;
    this.facing = wrap(heading + aside);
    // To embrace, point or bow takes the whole body.
    const neck = move ? 0.2 : NECK;
    const wanted = heading + aside - MathUtils.clamp(aside, -neck, neck);
    const yaw = this.yaw ?? wanted;
    const turned = wrap(wanted - yaw) * easing(direction.speed > 0 || bound ? 8 : 3.5, seconds);
    this.yaw = yaw + turned;
    this.form.object.rotation.set(this.lying ? -Math.PI / 2 : 0, this.yaw, 0, "YXZ");
    const turning = seconds > 0 ? turned / seconds : 0;
    // A sleeper does not follow their player.
    this.form.update({ ...direction, turning, ...(this.lying && { lead: null }) }, seconds);
    this.place();
  }

  /** Readies it for a camera with this yaw, which pictures turn to face. */
  show(cameraYaw: number, slant: Vector2, hidden: boolean): void {
    const { kind, object } = this.form;
    if (kind === "prop") object.rotation.y = MathUtils.degToRad(this.actor.heading);
    else if (kind !== "figure") object.rotation.y = cameraYaw;
    object.visible = !hidden;
    // Text has no body, and nor has an avatar whose model is on its way.
    this.shadow.mesh.visible = kind === "picture" || object.children.length > 0;
    const solid = this.presence * (1 - 0.8 * (this.look.figure?.ghostly ?? 0));
    if (this.lying) this.shadow.cast(this.height / 4, 0, slant, solid);
    else if (kind === "figure") this.shadow.cast(this.radius, this.height, slant, solid);
    else this.shadow.cast(this.radius / 2, 0, slant, solid);
  }

  dispose(): void {
    this.form.object.removeFromParent();
    this.form.dispose();
    release(this.group);
  }

  /** The group goes with the body, and so do the shadow and the camera. */
  private place(): void {
    const { feet, form, actor } = this;
    const home = form.object.position.set(0, 0, 0);
    if (form.strayed) home.sub(form.strayed).applyQuaternion(form.object.quaternion);
    feet.set(actor.x / STEPS_PER_METRE, 0, -actor.y / STEPS_PER_METRE).sub(home);
    feet.y = this.terrain?.footing(feet.x, -feet.z) ?? 0;
    // One who lies has their middle on their place, and their back on the floor.
    if (this.lying)
      home.set(0, -this.height / 2, BACK * this.height).applyQuaternion(form.object.quaternion);
    this.eyes.set(0, form.eyeHeight, 0);
    if (this.lying) this.eyes.applyQuaternion(form.object.quaternion).add(home);
    this.eyes.add(feet);
  }

  private change(look: Appearance): void {
    this.form.object.removeFromParent();
    this.form.dispose();
    this.look = look;
    this.form = this.wardrobe.dress(look);
    this.group.add(this.form.object);
    if (this.form.kind !== "figure") this.presence = 1;
  }

  private sparkle(): void {
    if (!this.actor.look.figure && !this.look.figure) return;
    this.shimmer ??= new Shimmer();
    this.group.add(this.shimmer.mesh);
    this.shimmer.begin();
  }
}
