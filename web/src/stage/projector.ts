/** Keeps the right view on screen: 3D where it is called for and works, and otherwise a flat one. */

import type { Programme } from "../generated/protocol";
import { hasDepth } from "./cast";
import type { Display } from "./deep/display/display";
import { el } from "./dom";
import { createFlatView } from "./flat/flat-view";
import { createLineupView, LONGEST_LINEUP, linedUp } from "./flat/lineup-view";
import { Pictures } from "./flat/pictures";
import type { Showing } from "./showing";
import type { AssetUrl, View } from "./view";

/** `none` is a stage with nothing to draw, or one whose 3D code is on its way. */
export type ViewKind = "deep" | "flat" | "lineup" | "none";

/** A lost WebGL context is tried again at the next scene, this many times. */
const MOST_LOSSES = 3;

export class Projector {
  readonly element = el("div", "picture");
  kind: ViewKind = "none";
  view: View | null = null;
  off = false;
  display: Display | undefined;
  private pictures: Pictures;
  private deepCode: typeof import("./deep/deep-view") | "absent" | "loading" | "useless" = "absent";
  private stale = false;
  private losses = 0;
  private lostInTake = -1;

  constructor(
    programme: Programme,
    private readonly assetUrl: AssetUrl,
  ) {
    this.pictures = new Pictures(assetUrl, programme.assets);
    if (hasDepth(programme)) this.loadDeepCode();
  }

  /** Whether there is more to draw, though nothing on stage should change. */
  get behind(): boolean {
    return this.view ? Boolean(this.view.behind) : this.deepCode === "loading";
  }

  /** Forgets every picture and model. */
  reload(programme: Programme): void {
    this.pictures = new Pictures(this.assetUrl, programme.assets);
    this.stale = true;
  }

  draw(showing: Showing, seconds: number): void {
    const kind = this.choose(showing);
    if (kind !== this.kind || this.stale) {
      this.stale = false;
      this.dispose();
      this.view = this.make(kind, showing);
      if (this.view) {
        this.kind = kind;
        this.element.append(this.view.element);
      }
    }
    this.view?.draw(showing, seconds);
  }

  dispose(): void {
    this.view?.element.remove();
    this.view?.dispose();
    this.view = null;
    this.kind = "none";
  }

  private choose(showing: Showing): ViewKind {
    if (this.off) return "none";
    if (!showing.deep) return showing.bare ? "none" : "flat";
    if (this.deepCode === "absent") this.loadDeepCode();
    if (this.deepCode === "loading") return "none";
    if (this.deepCode !== "useless" && this.lostInTake !== showing.take) return "deep";
    // In a game, where everyone stands matters more than their faces.
    const { keys, clicks } = showing.controls;
    const needed = clicks.length ? showing.actors.size : linedUp(showing).length;
    const game = keys.length > 0 || needed > LONGEST_LINEUP;
    return game ? "flat" : "lineup";
  }

  private make(kind: ViewKind, showing: Showing): View | null {
    if (kind === "flat") return createFlatView(this.assetUrl, this.pictures);
    if (kind === "lineup") return createLineupView(this.assetUrl);
    if (kind === "none" || typeof this.deepCode === "string") return null;
    try {
      const display = () => this.display;
      return this.deepCode.createDeepView(this.assetUrl, display, () => {
        if (this.kind !== "deep") return;
        this.lostInTake = showing.take;
        if (++this.losses >= MOST_LOSSES) this.deepCode = "useless";
      });
    } catch {
      this.deepCode = "useless";
      return null;
    }
  }

  private async loadDeepCode(): Promise<void> {
    this.deepCode = "loading";
    this.deepCode = await import("./deep/deep-view").catch(() => "useless" as const);
  }
}
