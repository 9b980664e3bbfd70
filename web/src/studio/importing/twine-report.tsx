/** What became of a Twine story. */

import type { LeftOut, TwineImported } from "../../generated/protocol";
import { open } from "../store/route";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { counted } from "../ui/counted";
import { Dialog } from "../ui/dialog";
import { show } from "./importing";

const MOST_SHOWN = 300;
/** These change how a story plays, and the rest only how it looks. */
const LOGIC = ["macro", "variable", "script", "link", "passage"];
const close = () => show(null);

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

export function TwineReport({ report }: { report: TwineImported }) {
  const rank = (entry: LeftOut) => Number(!LOGIC.includes(entry.kind));
  const entries = report.left_out.toSorted((a, b) => rank(a) - rank(b));
  return (
    <Dialog title={`Imported “${report.title}”`} onClose={close} wide={entries.length > 0}>
      <p>
        {counted(report.passages, "passage")}, read as {report.format}.{" "}
        {entries.length
          ? `${counted(entries.length, "thing")} could not be converted. Each is kept as a comment.`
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
