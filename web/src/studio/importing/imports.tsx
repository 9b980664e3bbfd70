/** Takes a Twine story or a zipped movie that is dropped anywhere, or chosen. */

import { useEffect } from "react";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { notify } from "../ui/notices";
import { ENDINGS, isStory, isZip, offer, send, show, useImport } from "./importing";
import { TwineReport } from "./twine-report";
import "./importing.css";

const close = () => show(null);

function choose(endings: string[], multiple: boolean, refusal: string): void {
  const input = document.createElement("input");
  Object.assign(input, { type: "file", accept: endings.join(","), multiple });
  input.onchange = () => offer([...(input.files ?? [])], refusal);
  input.click();
}

export const chooseTwineStory = () =>
  choose([...ENDINGS, "image/*"], true, "A Twine story's file ends in .twee, .tw or .html.");
export const chooseZip = () => choose([".zip"], false, "A zipped movie's file ends in .zip.");

/** A story is taken before any part of the page can take it for a picture. */
function useDrops(): void {
  useEffect(() => {
    const over = new AbortController();
    const { signal } = over;
    const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
    const take = (event: DragEvent) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (!files.some((file) => isStory(file) || isZip(file))) return;
      event.preventDefault();
      event.stopPropagation();
      event.target?.dispatchEvent(new DragEvent("dragleave", { bubbles: true }));
      offer(files);
    };
    const decline = (event: DragEvent) => {
      if (!hasFiles(event) || event.defaultPrevented) return;
      event.preventDefault();
      notify("Drop a Twine story or a zip anywhere, and other files on Pictures and sounds.");
    };
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener("drop", take, { capture: true, signal });
    addEventListener("drop", decline, { signal });
    return () => over.abort();
  }, []);
}

export function Imports() {
  const { stage } = useImport();
  useDrops();
  if (!stage) return null;
  if (stage.is === "done") return <TwineReport report={stage.report} />;
  if (stage.is === "working") {
    return (
      <Dialog key="working" title="Importing…">
        <p role="status">A large one takes a moment.</p>
      </Dialog>
    );
  }
  if (stage.is === "refused") {
    return (
      <Dialog key="refused" title="Nothing was imported" onClose={close}>
        <p className="import-refusal" role="alert">
          {stage.why}
        </p>
      </Dialog>
    );
  }
  const zip = stage.files.find(isZip);
  return (
    <Dialog key="asking" title="Replace this movie?" onClose={close}>
      <p>
        {(zip ?? stage.files.find(isStory))?.name} will take the place of its{" "}
        {zip ? "scenes, pictures and all other files" : "scenes, characters and sets"}. Undo or
        History brings them back.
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
