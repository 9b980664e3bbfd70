/** Keeps a performer on stage for each of the tableau's actors, and directs them. */

import { Group } from "three";
import { Clips } from "../../figure/motion/clips";
import type { AssetUrl, Tableau } from "../../view";
import { announceArrival } from "../arrivals";
import type { Moment } from "../camera/director";
import type { Scenery } from "../scenery/scenery";
import { Attention, directionFor } from "./attention";
import { Wardrobe } from "./forms";
import { leadFor } from "./lead";
import { Performer } from "./performer";
import { Repertoire } from "./repertoire";

export class Cast {
  readonly group = new Group();
  /** Includes those who have left and are still vanishing. */
  readonly performers = new Map<string, Performer>();
  private readonly clips: Clips;
  private readonly repertoire: Repertoire;
  private readonly wardrobe: Wardrobe;
  private attention = new Attention();
  private readonly dismissed: Performer[] = [];
  private take: number | null = null;
  /** A prop is filmed only while it speaks, or the shot names it. */
  private featured: (string | null | undefined)[] = [];

  constructor(assetUrl: AssetUrl) {
    this.clips = new Clips(assetUrl, announceArrival);
    this.repertoire = new Repertoire(this.clips);
    this.wardrobe = new Wardrobe(assetUrl, this.clips);
  }

  /** Those that a camera can be pointed at. */
  get subjects(): Performer[] {
    return [...this.performers.values()].filter(
      ({ id, leaving, form: { kind } }) =>
        !leaving && kind !== "text" && (kind !== "prop" || this.featured.includes(id)),
    );
  }

  update(tableau: Tableau, { terrain, air }: Scenery, seconds: number): void {
    this.featured = [tableau.line?.actor, ...(tableau.shot?.on ?? [])];
    const opens = tableau.take !== this.take;
    if (opens) this.strike(tableau);
    for (const actor of tableau.actors.values()) {
      const performer =
        this.performers.get(actor.id) ?? new Performer(actor, this.wardrobe, !opens);
      Object.assign(performer, { actor, leaving: false });
      if (!this.performers.has(actor.id)) this.group.add(performer.group);
      this.performers.set(actor.id, performer);
    }
    for (const performer of this.performers.values()) {
      if (!tableau.actors.has(performer.id) && !performer.leaving) performer.leave();
      performer.stand(terrain, seconds);
      performer.form.light?.(air);
      if (performer.leaving && performer.presence === 0) this.dismiss(performer);
    }
    this.attention.update(tableau);
    for (const performer of this.performers.values()) {
      if (performer.form.kind !== "figure") continue;
      const target = this.attention.target(performer.actor, tableau);
      const gaze = this.performers.get(target ?? "")?.eyes ?? null;
      const lead = leadFor(performer.actor, tableau, performance.now() / 1000);
      const direction = { ...directionFor(performer.actor, tableau), gaze, lead };
      if (direction.move)
        direction.move.length ||= this.lengthOf(direction.move.name, direction.style);
      performer.act(direction, seconds);
      this.repertoire.prepare(tableau.programme, direction.style);
    }
  }

  /** What the director needs to know. */
  moment({ line, programme }: Tableau): Moment {
    const { subjects } = this;
    const speaker = subjects.find(({ id }) => id === line?.actor)?.id;
    const heated =
      line?.manner === "reaction" || programme.feelings[line?.feeling ?? ""] === "passionate";
    const { listener } = this.attention;
    return {
      speech: line && speaker ? { line: line.line, speaker, listener, heated } : null,
      places: new Map(subjects.map(({ id, feet }) => [id, feet])),
      walking: new Set(subjects.filter(({ actor }) => actor.speed > 0).map(({ id }) => id)),
    };
  }

  /** Frees those who have gone. Shaders go with their last user, so call it once others have them. */
  sweep(): void {
    for (const performer of this.dismissed.splice(0)) performer.dispose();
  }

  dispose(): void {
    for (const performer of this.performers.values()) this.dismiss(performer);
    this.sweep();
    this.wardrobe.keepOnly([]);
    this.wardrobe.avatars.dispose();
    this.clips.dispose();
  }

  /** For a move that no engine has timed, as when the studio tries one. */
  private lengthOf(move: string, style: string): number {
    const facts = this.clips.get(move, style)?.facts;
    return facts ? facts.seconds / facts.speed : 0;
  }

  /** Clears the stage for a new take. */
  private strike({ take, actors, programme }: Tableau): void {
    this.take = take;
    this.attention = new Attention();
    for (const performer of this.performers.values()) this.dismiss(performer);
    this.wardrobe.keepOnly([...actors.values()].map(({ look }) => look.picture));
    for (const { figure } of Object.values(programme.characters)) {
      if (figure?.model) this.wardrobe.avatars.expect(figure.model);
    }
  }

  private dismiss(performer: Performer): void {
    performer.group.removeFromParent();
    this.dismissed.push(performer);
    this.performers.delete(performer.id);
  }
}
