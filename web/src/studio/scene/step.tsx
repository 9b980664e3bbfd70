/** One row: its handle, its light, its faults, and the view that suits its kind. */

import { ArrowRight, Flag } from "lucide-react";
import { memo, useEffect, useRef, useState } from "react";
import { conditionWords } from "../forms";
import { type Data, isFields } from "../store/data";
import { Spot } from "../store/spot";
import { useStudio } from "../store/state";
import { Marks } from "../ui/marks";
import { Block, isBlock } from "./block";
import { SceneLink } from "./destination";
import { Direction } from "./direction";
import { OwnFaults } from "./faults";
import { LineView } from "./line";
import { lineOf } from "./lines";
import { kindOf, listsIn, samePath } from "./nesting";
import { Question } from "./question";
import type { Row } from "./row";
import { Handle, RowTools } from "./row-tools";

/** Lights the row while it plays, and keeps it in view unless the author is at work on the page. */
function useLight(step: Spot, blank: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  const lit = useStudio(
    ({ lights }) =>
      !blank &&
      !!lights?.steps.some(({ file, path }) => file === step.file && samePath(path, step.path)),
  );
  useEffect(() => {
    if (
      lit &&
      !document.querySelector(".script:is(:hover, :focus-within), .popover, dialog[open]")
    ) {
      ref.current
        ?.querySelector("[data-caret]")
        ?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    }
  }, [lit]);
  return [ref, lit] as const;
}

function Guards({ step, conditional }: { step: Spot; conditional: boolean }) {
  const condition = conditional || !step.at("if").exists ? "" : conditionWords(step.at("if").value);
  const audience = step
    .at("for")
    .items()
    .map(({ text }) => text);
  if (!condition && !audience.length) return null;
  return (
    <p className="script-guard">
      Only{" "}
      {condition && (
        <>
          if <code>{condition}</code>
        </>
      )}{" "}
      {audience.length > 0 && `for ${audience.join(" and ")}`}
    </p>
  );
}

function Action({ row, kind }: { row: Row; kind?: string }) {
  const { step } = row;
  const name = kind ? step.at(kind).text : "";
  if (kind === "ask" && isFields(step.at("choices").value ?? {})) return <Question row={row} />;
  if (kind && isBlock(kind)) return <Block row={row} kind={kind} />;
  if (kind === "call") return <Direction row={row} beside={<SceneLink name={name} />} />;
  if (kind !== "go" && kind !== "end") return <Direction row={row} />;
  const face = (
    <span className="script-head">
      {kind === "go" ? <ArrowRight size={16} aria-hidden /> : <Flag size={16} aria-hidden />}
      {kind === "go" ? `Go to ${name}` : `The end${name && `: ${name}`}`}
      {step.at("text").exists && <q>{step.at("text").text}</q>}
    </span>
  );
  return (
    <Direction
      row={row}
      face={face}
      beside={kind === "go" ? <SceneLink name={name} /> : <Marks at={step} />}
    />
  );
}

interface Props {
  /** The id of its list. Props are plain values, so that a row that is unchanged is not drawn again. */
  list: string;
  index: number;
  value: Data;
  blank: boolean;
  /** The list is written as this step alone. */
  alone: boolean;
}

export const StepView = memo(function StepView({ list, index, value, blank, alone }: Props) {
  useStudio((studio) => studio.outline.characters);
  const [file, ...path] = JSON.parse(list);
  const step = new Spot(file, alone && !blank ? path : [...path, index], value);
  const row: Row = { list: new Spot(file, path, undefined), index, step, blank };
  const [ref, lit] = useLight(step, blank);
  const [awake, setAwake] = useState(false);
  const wake = () => setAwake(true);
  const line = lineOf(value);
  const kind = line ? "line" : kindOf(step);
  const inner =
    kind === "ask"
      ? step
          .at("choices")
          .entries()
          .map(([, choice]) => choice)
      : (line ? [] : listsIn(step)).flatMap((held) => held.items());
  const unanswered = kind === "ask" && !inner.length && !step.at("into").exists;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: these only draw its buttons, once they may be wanted
    <div
      ref={ref}
      className={`script-step${blank ? " blank" : ""}${lit ? " lit" : ""}`}
      data-kind={kind}
      data-spot={blank ? undefined : step.id}
      data-list={list}
      data-index={index}
      onPointerEnter={wake}
      onFocus={wake}
    >
      {!blank && <Handle row={row} />}
      {(line || kind === "ask" || kind === "go" || kind === "end" || isBlock(kind)) && (
        <Guards step={step} conditional={kind === "then"} />
      )}
      {line ? <LineView row={{ ...row, line }} awake={awake} /> : <Action row={row} kind={kind} />}
      {!line && awake && <RowTools row={row} />}
      {!blank && !unanswered && <OwnFaults at={step} besides={inner} />}
    </div>
  );
});
