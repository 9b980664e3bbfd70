/** A scene's script, as a screenplay to type into. */

import { type FocusEvent, useEffect, useLayoutEffect, useRef } from "react";
import { FieldInput } from "../forms";
import type { PaneProps } from "../shell/pane";
import { startsWith } from "../store/data";
import { type Spot, spotAt } from "../store/spot";
import { closeBlank } from "./blank";
import { enter, fieldAt, fields, watchTabs } from "./caret";
import { Closing } from "./closing";
import { OwnFaults } from "./faults";
import { stepsUnder } from "./nesting";
import { Steps } from "./steps";
import "./script.css";
import "./blocks.css";
import "./controls.css";

const HEADING = { set: "Set", backdrop: "Backdrop", music: "Music", hush: "No reactions" };
const KEYS = {
  Enter: "next line",
  "Name:": "speaker",
  Tab: "next speaker",
  "/": "action",
  "Alt+↑↓": "move",
};

function Heading({ scene }: { scene: Spot }) {
  return (
    <div className="script-heading">
      {Object.entries(HEADING).map(([field, label]) => (
        <div key={field} className="field" data-spot={scene.at(field).id}>
          <span>{label}</span>
          <FieldInput model="Scene" spot={scene} field={field} />
          <OwnFaults at={scene.at(field)} besides={[]} />
        </div>
      ))}
    </div>
  );
}

/** When an undo takes away the row that has the keyboard, the keyboard goes to the row above. */
function useKeptCaret() {
  const held = useRef<{ field: HTMLElement; place: number } | null>(null);
  useLayoutEffect(() => {
    const { field, place = 0 } = held.current ?? {};
    if (!field || field.isConnected) return;
    held.current = null;
    if (document.activeElement === document.body) enter(fields()[Math.max(0, place - 1)]);
  });
  return ({ target: field }: FocusEvent<HTMLElement>) => {
    held.current = field.dataset.caret ? { field, place: fields().indexOf(field) } : null;
  };
}

export function ScriptPane({ spot, focus }: PaneProps) {
  const { file } = spot;
  const script = spot.at("script");
  const noteCaret = useKeptCaret();
  useEffect(watchTabs, []);
  useEffect(() => closeBlank, []);
  useEffect(() => {
    if (!focus) return;
    const step = stepsUnder(spotAt(file).at("script")).findLast(({ path }) =>
      startsWith(focus, path),
    );
    if (step) fieldAt(step.id)?.focus({ preventScroll: true });
  }, [file, focus]);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes which field has the keyboard
    <div key={file} className="script" onFocus={noteCaret}>
      <div className="script-page" data-spot={script.id}>
        <Heading scene={spot} />
        <Steps list={script} open />
        <Closing scene={spot} />
        <OwnFaults at={script} besides={script.items()} />
      </div>
      <p className="script-keys hint">
        {Object.entries(KEYS).map(([keys, deed]) => (
          <span key={keys}>
            <kbd>{keys}</kbd> {deed}
          </span>
        ))}
      </p>
    </div>
  );
}
