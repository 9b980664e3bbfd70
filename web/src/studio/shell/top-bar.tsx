import { Check, Download, History, PanelLeft, PanelRight, Redo2, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import logo from "../../player/icon.svg";
import { redo, undo } from "../store/commands";
import { goTo } from "../store/route";
import { useSpot } from "../store/spot";
import { useStudio } from "../store/state";
import { useSteps } from "../store/steps";
import { Button, IconButton } from "../ui/buttons";
import { ExportDialog } from "./export-dialog";

interface Props {
  contents: boolean;
  showContents(shown: boolean): void;
  preview: boolean;
  showPreview(shown: boolean): void;
}

const SAVING = { saved: "Saved", saving: "Saving…", unsaved: "Not saved" };

export function TopBar({ contents, showContents, preview, showPreview }: Props) {
  const manifest = useSpot(useStudio(({ outline }) => outline.manifest));
  const title = manifest.at("title").text || "Untitled";
  const saving = useStudio(({ drafts, trouble, connected }) => {
    if (!Object.keys(drafts).length) return "saved";
    return trouble || !connected ? "unsaved" : "saving";
  });
  const pupil = useStudio(({ opened }) => opened?.pupil);
  const { done, undone } = useSteps();
  const [exporting, setExporting] = useState(false);
  const pending = saving === "saving";
  useEffect(() => {
    document.title = `${title} · Footlights studio`;
  }, [title]);
  return (
    <header className="workshop-bar">
      <IconButton
        icon={PanelLeft}
        label="Show the contents"
        aria-expanded={contents}
        onClick={() => showContents(!contents)}
      />
      <img src={logo} alt="Footlights" width={26} height={26} />
      <h1>{title}</h1>
      {pupil && <span className="workshop-pupil">{pupil}</span>}
      <span className="workshop-saving" data-saving={saving}>
        {saving === "saved" && <Check size={14} aria-hidden />}
        {SAVING[saving]}
      </span>
      <Button
        icon={Undo2}
        look="ghost"
        title={done.at(-1)?.label}
        disabled={!done.length && !pending}
        onClick={undo}
      >
        Undo
      </Button>
      <Button
        icon={Redo2}
        look="ghost"
        title={undone.at(-1)?.label}
        disabled={!undone.length}
        onClick={redo}
      >
        Redo
      </Button>
      <Button icon={History} look="ghost" onClick={() => goTo({ page: "history" })}>
        History
      </Button>
      <Button icon={Download} look="ghost" onClick={() => setExporting(true)}>
        Export
      </Button>
      {exporting && <ExportDialog title={title} close={() => setExporting(false)} />}
      <IconButton
        icon={PanelRight}
        label="Show the preview"
        aria-expanded={preview}
        onClick={() => showPreview(!preview)}
      />
    </header>
  );
}
