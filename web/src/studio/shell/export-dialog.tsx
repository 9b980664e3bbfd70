/** Saves the movie as one file, after saying what that kind of file would lose. */

import { Download } from "lucide-react";
import { useEffect, useState } from "react";
import type { Fault } from "../../generated/protocol";
import { Failure } from "../store/link";
import { open } from "../store/route";
import { save } from "../store/saving";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { Dialog } from "../ui/dialog";
import { sentence } from "../ui/marks";
import { notify } from "../ui/notices";
import { fileStem } from "./file-stem";
import { ICONS, Tally } from "./problems";
import "./export.css";

const TARGETS = {
  html: ["Web page", "One file. It plays in any browser, with no internet."],
  zip: ["Zip for itch.io", "A page with its sounds and pictures beside it, for a large movie."],
  swf: ["Flash", "For games of diagrams and pictures. It plays in Ruffle."],
  source: ["Source, as a zip", "To go on editing in another studio. Its history stays here."],
};

async function ask(ending: string, method: "GET" | "POST"): Promise<Response> {
  if (!(await save())) throw new Error("Your last edits are not saved yet.");
  const response = await fetch(`export/${ending}`, { method }).catch(() => null);
  if (!response?.ok) throw new Error((await response?.text()) ?? new Failure().message);
  return response;
}

export function ExportDialog({ title, close }: { title: string; close(): void }) {
  const [ending, setEnding] = useState("html");
  const [problems, setProblems] = useState<Fault[] | null>(null);
  const [trouble, setTrouble] = useState("");
  const [working, setWorking] = useState(false);
  const documents = useStudio((studio) => studio.documents);
  useEffect(() => {
    let wanted = true;
    setProblems(null);
    setTrouble("");
    ask(ending, "GET")
      .then((response) => response.json())
      .then((found) => wanted && setProblems(found))
      .catch(({ message }) => wanted && setTrouble(message));
    return () => {
      wanted = false;
    };
  }, [ending]);

  const download = async () => {
    const href = URL.createObjectURL(await (await ask(ending, "POST")).blob());
    const stem = fileStem(title);
    const name = ending === "source" ? `${stem} (source).zip` : `${stem}.${ending}`;
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    notify(`Exported ${name}.`);
    close();
  };
  const begin = () => {
    setWorking(true);
    download()
      .catch(({ message }) => setTrouble(message))
      .finally(() => setWorking(false));
  };
  const errors = problems?.filter(({ severity }) => severity === "error") ?? [];
  const shown = errors.length ? errors : (problems ?? []);
  const verdict = errors.length
    ? "Mend this first"
    : shown.length
      ? "What will change"
      : "Everything comes along.";

  return (
    <Dialog title="Export" onClose={close}>
      <fieldset className="export-targets" aria-label="Kind of file" disabled={working}>
        {Object.entries(TARGETS).map(([its, [name, about]]) => (
          <label key={its}>
            <input
              type="radio"
              name="target"
              checked={its === ending}
              onChange={() => setEnding(its)}
            />
            <b>{name}</b>
            <span className="hint">{about}</span>
          </label>
        ))}
      </fieldset>
      <p className="export-verdict" role="status">
        {trouble || (problems ? verdict : "Checking…")}
      </p>
      <ul className="export-losses">
        {shown.map((fault) => (
          <li key={`${fault.file} ${fault.line} ${fault.message}`}>
            <button
              type="button"
              disabled={!documents[fault.file]}
              onClick={() => {
                open(fault.file, []);
                close();
              }}
            >
              <Tally icon={ICONS[fault.severity]} kind={fault.severity} />
              <span>
                {sentence(fault)}{" "}
                <span className="hint">
                  {documents[fault.file] ? `${fault.file}:${fault.line}` : fault.file}
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <footer>
        <Button
          icon={Download}
          look="main"
          disabled={!problems || errors.length > 0 || working}
          onClick={begin}
        >
          {working ? "Exporting…" : "Export"}
        </Button>
      </footer>
    </Dialog>
  );
}
