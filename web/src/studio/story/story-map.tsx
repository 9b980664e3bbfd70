/** Every scene, and every way between them. */

import { Plus, UsersRound } from "lucide-react";
import { useMemo, useRef, useState } from "react";
import { Board, type BoardHandle, type Point, type Selection } from "../graph";
import { open } from "../store/route";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { counted } from "../ui/counted";
import { countsOf } from "./counts";
import { addScene, askSceneName, canEdit, join, openStop, removeScene } from "./edits";
import { SearchBox } from "./search-box";
import { StopInspector } from "./stop-inspector";
import { useChart } from "./use-chart";
import "./story.css";
import "./counts.css";
import { CARD, useStoryBoard } from "./use-story-board";

/** With fewer nodes than this, an overview would only cover what it shows. */
const MINIMAP_FROM = 10;

export function StoryMap() {
  const start = useStudio(({ outline }) => outline.start);
  const chart = useChart();
  const empty = useStudio(
    ({ outline, faults }) => faults.length > 0 && !Object.keys(outline.scenes).length,
  );
  const footfall = useStudio((studio) => studio.footfall);
  const [counting, setCounting] = useState(true);
  const counts = useMemo(
    () => (counting && footfall?.showings ? countsOf(chart, footfall) : null),
    [counting, footfall, chart],
  );
  const [nodes, arrows] = useStoryBoard(chart, counts);
  const [selected, setSelected] = useState<Selection | null>(null);
  const board = useRef<BoardHandle>(null);
  const chosen = selected && chart.stops.get(selected.id);
  const choose = (id: string) => setSelected({ kind: "node", id });

  const add = async (at?: Point, fromFile?: string) => {
    const wanted = await askSceneName();
    if (!wanted) return;
    const name = addScene(wanted);
    if (at) board.current?.put(name, at, CARD);
    if (fromFile) join(fromFile, { go: name });
    choose(name);
  };

  const connect = (from: string, to: string | null, at: Point) => {
    const [source, target] = [chart.stops.get(from), to !== null && chart.stops.get(to)];
    if (source?.kind !== "scene" || !canEdit(source.file)) return;
    if (!target) void add(at, source.file);
    else join(source.file, target.kind === "ending" ? { end: target.name } : { go: target.name });
  };

  return (
    <Board
      ref={board}
      board={["story"]}
      label="Story map"
      nodes={nodes}
      arrows={arrows}
      direction="down"
      minimap={nodes.length >= MINIMAP_FROM}
      selected={selected}
      onSelect={(selection) => {
        const leg = selection?.kind === "arrow" && chart.legs.find(({ id }) => id === selection.id);
        if (leg) open(leg.way.file, leg.way.path);
        else setSelected(selection);
      }}
      onConnect={connect}
      onAdd={add}
      onOpen={(id) => {
        const stop = chart.stops.get(id);
        if (stop) openStop(stop);
      }}
      onDelete={({ id }) => {
        const stop = chart.stops.get(id);
        if (stop?.kind === "scene") removeScene(stop.name, stop.file);
      }}
      tools={
        <>
          <Button icon={Plus} look="main" onClick={() => add()}>
            Add a scene
          </Button>
          {footfall && footfall.showings > 0 && (
            <Button
              icon={UsersRound}
              title="Show how often real players took each way"
              aria-pressed={counting}
              onClick={() => setCounting(!counting)}
            >
              {counted(footfall.showings, "showing")}
            </Button>
          )}
          <SearchBox
            onFind={(scene) => {
              choose(scene);
              board.current?.centre(scene);
            }}
          />
        </>
      }
      inspector={
        chosen && (
          <StopInspector
            stop={chosen}
            start={chosen.id === start}
            onRenamed={choose}
            onClose={() => setSelected(null)}
          />
        )
      }
    >
      {empty && <p className="board-empty hint">A movie is made of scenes. Add the first one.</p>}
      {nodes.length > 0 && nodes.length < 3 && (
        <p className="story-tip hint">
          Drag a scene's round arrow to say where the story goes next.
        </p>
      )}
    </Board>
  );
}
