/** What the story map's nodes and arrows say. */

import { CircleHelp, Flag, OctagonPause, Play, Undo2 } from "lucide-react";
import { use, useMemo } from "react";
import type { Way } from "../../generated/protocol";
import { DetailContext } from "../graph";
import { meant } from "../store/data";
import { type Spot, useSpot } from "../store/spot";
import { assetUrl, findAsset, useStudio } from "../store/state";
import { counted } from "../ui/counted";
import { Marks } from "../ui/marks";
import { briefly } from "./counts";
import { firstWords } from "./words";

interface SceneProps {
  name: string;
  file: string;
  start: boolean;
  playing: boolean;
}

export function SceneCard(props: SceneProps) {
  const detail = use(DetailContext);
  const lit = props.playing ? "board-lit" : "";
  if (detail === "all") return <WholeCard {...props} />;
  if (detail === "blocks" && !lit) return null;
  return <p className={`story-far ${lit}`}>{detail === "names" && props.name}</p>;
}

function WholeCard({ name, file, start, playing }: SceneProps) {
  const spot = useSpot(file);
  const characters = useStudio(({ outline }) => outline.characters);
  const stuck = useStudio(({ playtest }) => playtest?.stuck[name]);
  const words = useMemo(() => firstWords(spot.value, Object.keys(characters)), [spot, characters]);
  const trapped = `The bots got stuck here ${stuck === 1 ? "once" : `${stuck} times`}`;
  return (
    <div className={playing ? "story-card board-lit" : "story-card"}>
      <Scenery scene={spot} />
      <div>
        <div className="story-name">
          <strong title={name}>{name}</strong>
          <Marks at={spot} />
          {typeof stuck === "number" && stuck > 0 && (
            <span className="mark warning" role="img" title={trapped} aria-label={trapped}>
              <OctagonPause size={14} aria-hidden />
            </span>
          )}
        </div>
        <p>{words || castWords(spot)}</p>
      </div>
      <div className="story-tags">
        {start && (
          <span className="story-tag">
            <Play size={10} fill="currentColor" aria-hidden /> Start
          </span>
        )}
        {playing && <span className="story-tag playing">Playing</span>}
      </div>
    </div>
  );
}

/** For a scene with no words, as in a game. */
function castWords(scene: Spot): string {
  const cast = scene.at("cast").items();
  const names = new Set(cast.map((it) => it.text || it.at("who").text || it.keys()[0]));
  return names.size ? `With ${[...names].join(", ")}` : "";
}

/** A strip of the scene's backdrop, or else of its set's sky. */
function Scenery({ scene }: { scene: Spot }) {
  const set = useStudio(({ programme }) => {
    const sets = programme?.sets ?? {};
    const name = meant(scene.at("set").text, Object.keys(sets));
    return name === undefined ? undefined : sets[name];
  });
  const picture = useStudio((studio) => {
    const written = scene.at("backdrop").text || set?.backdrop;
    const file = written && findAsset(studio, written);
    return file && studio.assets[file]?.kind === "picture" ? assetUrl(file) : undefined;
  });
  if (picture) return <img className="story-scenery" src={picture} alt="" draggable={false} />;
  if (!set) return null;
  const { top = "#0b1026", horizon = "#39456b" } = set.sky ?? {};
  const ground = set.ground?.colour ?? top;
  const background = `linear-gradient(${top}, ${horizon} 68%, ${ground} 68%)`;
  return <div className="story-scenery" style={{ background }} />;
}

export function EndingCard({ name, way, times }: { name: string; way: Way; times?: number }) {
  if (use(DetailContext) !== "all") return null;
  return (
    <div className="story-stop">
      <Flag size={15} aria-hidden />
      <strong title={name}>{name}</strong>
      <Marks at={way} />
      {times !== undefined && (
        <b className="story-count" title={`${counted(times, "showing")} ended here`}>
          {briefly(times)}
        </b>
      )}
    </div>
  );
}

export function MissingCard({ name }: { name: string }) {
  if (use(DetailContext) !== "all") return null;
  return (
    <div className="story-stop">
      <CircleHelp size={15} aria-hidden />
      <strong title={name}>{name}</strong>
    </div>
  );
}

type Words = Pick<Way, "kind" | "label" | "condition">;

/** The lines of a way's label. */
export function linesOf({ kind, label, condition }: Words): [string, string] {
  return [label ?? (kind === "call" ? "and back" : ""), condition ? `if ${condition}` : ""];
}

export function WayLabel({ count, told = "", ...way }: Words & { count?: string; told?: string }) {
  const [by, condition] = linesOf(way);
  return (
    <span className="story-label" title={[`${by} ${condition}`.trim(), told].join("\n").trim()}>
      {(by || condition) && (
        <span className="story-way">
          {by && (
            <span>
              {way.kind === "call" && <Undo2 size={12} aria-hidden />}
              {by}
            </span>
          )}{" "}
          {condition && <em>{condition}</em>}
        </span>
      )}
      {count && <b className="story-count">{count}</b>}
    </span>
  );
}
