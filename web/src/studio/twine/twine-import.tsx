/** Takes a Twine story that is dropped anywhere, or chosen, and shows what became of it. */

import { useEffect } from "react";
import type { LeftOut, TwineImported } from "../../generated/protocol";
import { open } from "../store/route";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { notify } from "../ui/notices";
import { ENDINGS, isStory, offer, send, show, useImport } from "./importing";
import "./twine.css";

const MOST_SHOWN = 300;
/** These change how a story plays, and the rest only how it looks. */
const LOGIC = ["macro", "variable", "script", "link", "passage"];
const close = () => show(null);
const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export function chooseTwineStory(): void {
  const accept = [...ENDINGS, "image/*"].join(",");
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.multiple = true;
  input.onchange = () => offer([...(input.files ?? [])]);
  input.click();
}

/** A story is taken before any part of the page can take it for a picture. */
function useDrops(): void {
  useEffect(() => {
    const over = new AbortController();
    const { signal } = over;
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    const take = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.some(isStory)) return;
      event.preventDefault();
      event.stopPropagation();
      event.target?.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
      offer(files);
    };
    const decline = (event: DragEvent) => {
      if (!hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      notify("Drop a Twine story anywhere, and other files on Pictures and sounds.");
    };
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", take, { capture: true, signal });
    addEventListener("drop", decline, { signal });
    return () => over.abort();
  }, []);
}

function Entry({ entry }: { entry: LeftOut }) {
  const file = useStudio(({ outline }) => outline.scenes[entry.passage ?? ""]);
  const visit = () => {
    if (file) open(file);
    close();
  };
  return (
    <li>
      <button type="button" disabled={!file} onClick={visit}>
        <b>{entry.passage ?? "The story"}</b>
        <span className="hint">{`${entry.kind}, ${entry.place}`}</span>
        <code>{entry.source}</code>
        {entry.reason && <span className="twine-reason">{entry.reason}</span>}
      </button>
    </li>
  );
}

function Report({ report }: { report: TwineImported }) {
  const rank = (entry: LeftOut) => Number(!LOGIC.includes(entry.kind));
  const entries = report.left_out.toSorted((a, b) => rank(a) - rank(b));
  return (
    <Dialog title={`Imported “${report.title}”`} onClose={close} wide={entries.length > 0}>
      <p>
        {count(report.passages, "passage")}, read as {report.format}.{" "}
        {entries.length
          ? `${count(entries.length, "thing")} could not be converted. Each is kept as a comment.`
          : "All of it was converted."}
      </p>
      <ul className="twine-report" aria-label="Not converted">
        {entries.slice(0, MOST_SHOWN).map((entry) => (
          <Entry key={JSON.stringify(entry)} entry={entry} />
        ))}
        {entries.length > MOST_SHOWN && (
          <li className="hint">and {entries.length - MOST_SHOWN} more</li>
        )}
      </ul>
      <footer>
        <Button look="main" data-autofocus onClick={close}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}

export function TwineImport() {
  const { stage } = useImport();
  useDrops();
  if (!stage) return null;
  if (stage.is === "done") return <Report report={stage.report} />;
  if (stage.is === "working") {
    return (
      <Dialog key="working" title="Importing…">
        <p role="status">A long story takes a moment.</p>
      </Dialog>
    );
  }
  if (stage.is === "refused") {
    return (
      <Dialog key="refused" title="Nothing was imported" onClose={close}>
        <p className="twine-refusal" role="alert">
          {stage.why}
        </p>
      </Dialog>
    );
  }
  return (
    <Dialog key="asking" title="Replace this movie?" onClose={close}>
      <p>
        {stage.files.find(isStory)?.name} will take the place of its scenes, characters and sets.
        Undo or History brings them back.
      </p>
      <footer>
        <Button data-autofocus onClick={close}>
          Cancel
        </Button>
        <Button look="main" onClick={() => send(stage.files)}>
          Replace
        </Button>
      </footer>
    </Dialog>
  );
}
