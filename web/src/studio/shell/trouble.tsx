/** Says plainly when an edit is not saved, and offers what can be done about it. */

import { discard, keepMine, save } from "../store/saving";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { Differences } from "./differences";

export function Trouble() {
  const connected = useStudio((studio) => studio.connected);
  const trouble = useStudio((studio) => studio.trouble);
  const barred = useStudio((studio) => studio.barred);
  const inClass = useStudio(({ opened }) => Boolean(opened?.pupil));
  if (!connected) {
    const advice = inClass
      ? "If it does not come back, ask your teacher."
      : "If the studio was stopped, start it again and open its new link.";
    return (
      <p className="trouble" role="alert">
        {barred ??
          `The connection to the studio is lost. Your edits are kept in this browser, and will be saved when it is back. ${advice}`}
      </p>
    );
  }
  if (trouble?.cause === "conflict") {
    const files = trouble.conflicts.map(({ file }) => file);
    return (
      <Dialog title="This file was changed somewhere else" wide>
        <div className="stack">
          <p>
            {trouble.reason} Nothing has been overwritten. <del>These lines</del> are only in the
            other version, and <ins>these</ins> only in yours.
          </p>
          <Differences differences={trouble.conflicts} />
          <p className="hint">If you keep yours, the other version stays in History.</p>
          <footer>
            <Button onClick={() => discard(files)}>Use the other version</Button>
            <Button onClick={() => keepMine(files)}>Keep mine</Button>
          </footer>
        </div>
      </Dialog>
    );
  }
  return (
    trouble && (
      <p className="trouble" role="alert">
        <span>Not saved. {trouble.reason} Your edit is kept in this browser.</span>
        <Button onClick={() => save()}>Try again</Button>
        <Button onClick={() => discard(Object.keys(useStudio.getState().drafts))}>
          Drop the edit
        </Button>
      </p>
    )
  );
}
