/** What `check` and the bots have found. A click on one goes there. */

import {
  Bot,
  BotOff,
  ChevronDown,
  ChevronUp,
  CircleAlert,
  CircleCheck,
  type LucideIcon,
  TriangleAlert,
} from "lucide-react";
import { useState } from "react";
import type { Playtest } from "../../generated/protocol";
import type { Path } from "../store/data";
import { open } from "../store/route";
import { useStudio } from "../store/state";
import { counted } from "../ui/counted";
import { sentence } from "../ui/marks";

const MOST_SHOWN = 200;
export const ICONS = { error: CircleAlert, warning: TriangleAlert, unreached: BotOff };

interface Row {
  kind: keyof typeof ICONS;
  words: string;
  file: string;
  line?: number;
  path: Path;
}

function botsSay(playtest: Playtest | null): string {
  if (!playtest?.finished) return "Bots are playing…";
  if (!playtest.runs) return "Bots cannot play yet";
  const stuck = Object.values(playtest.stuck).reduce((a, b) => a + b, 0);
  const missed = playtest.unreached.length;
  const found = [missed && `missed ${counted(missed, "thing")}`, stuck && `got stuck in ${stuck}`];
  return `In ${counted(playtest.runs, "run")}, bots ${found.filter(Boolean).join(" and ") || "reached everything"}`;
}

export function Problems() {
  const checked = useStudio((studio) => studio.faults);
  const playtest = useStudio((studio) => studio.playtest);
  const scenes = useStudio((studio) => studio.outline.scenes);
  const [shown, show] = useState(false);
  const faults = [...checked, ...(playtest?.faults ?? [])];
  const errors = faults.filter(({ severity }) => severity === "error").length;
  const warnings = faults.length - errors;
  const rows: Row[] = [
    ...faults
      .toSorted((a, b) => a.severity.localeCompare(b.severity))
      .map((fault) => ({ ...fault, kind: fault.severity, words: sentence(fault) })),
    ...Object.entries(playtest?.stuck ?? {}).map(
      ([scene, runs]): Row => ({
        kind: "unreached",
        words: `Bots got stuck in the scene "${scene}", in ${counted(runs, "run")}.`,
        file: scenes[scene] ?? "",
        path: [],
      }),
    ),
    ...(playtest?.unreached ?? []).map(
      (it): Row => ({
        ...it,
        kind: "unreached",
        words: `Bots never reached the ${it.kind} "${it.name}".`,
      }),
    ),
  ];
  const Chevron = shown ? ChevronDown : ChevronUp;

  return (
    <section className="problems" aria-label="Problems">
      <button type="button" aria-expanded={shown} onClick={() => show(!shown)}>
        {!faults.length && <Tally icon={CircleCheck} kind="good" words="No problems" />}
        {errors > 0 && <Tally icon={CircleAlert} kind="error" words={counted(errors, "error")} />}
        {warnings > 0 && (
          <Tally icon={TriangleAlert} kind="warning" words={counted(warnings, "warning")} />
        )}
        <Tally icon={Bot} kind="unreached" words={botsSay(playtest)} />
        <Chevron size={16} aria-hidden />
      </button>
      {shown && (
        <ul>
          {rows.slice(0, MOST_SHOWN).map(({ kind, words, file, line, path }) => (
            <li key={`${file} ${line} ${path} ${words}`}>
              <button type="button" onClick={() => open(file, path)}>
                <Tally icon={ICONS[kind]} kind={kind} />
                <span>{words}</span>
                <span className="hint">{line ? `${file}:${line}` : file}</span>
              </button>
            </li>
          ))}
          {rows.length > MOST_SHOWN && (
            <li className="hint">and {rows.length - MOST_SHOWN} more</li>
          )}
          {!rows.length && <li className="hint">Mistakes show here as you work.</li>}
        </ul>
      )}
    </section>
  );
}

export function Tally({
  icon: Icon,
  kind,
  words,
}: {
  icon: LucideIcon;
  kind: string;
  words?: string;
}) {
  return (
    <span className="problems-tally" data-kind={kind}>
      <Icon size={15} aria-hidden />
      {words}
    </span>
  );
}
