/** Steps that hold steps: if, while, either, shuffle, apart, and those of the page. */

import {
  Dices,
  GitBranch,
  type LucideIcon,
  MousePointerClick,
  Plus,
  Repeat,
  Replace,
  Shuffle,
  Split,
  TextSelect,
  X,
} from "lucide-react";
import type { ReactNode } from "react";
import { conditionWords, ModelForm } from "../forms";
import { actionOf } from "../forms/schema";
import { meant } from "../store/data";
import type { Spot } from "../store/spot";
import { useStudio } from "../store/state";
import { Button, IconButton } from "../ui/buttons";
import { openBlank } from "./blank";
import { editThen } from "./caret";
import { titleOf, useTint } from "./cast";
import { Direction } from "./direction";
import { holdsDo, listsIn } from "./nesting";
import type { Row } from "./row";
import { Steps } from "./steps";

const HEADS = new Map<string, [LucideIcon, words: string, condition?: string]>([
  ["then", [GitBranch, "If", "if"]],
  ["while", [Repeat, "Repeat while", "while"]],
  ["either", [Dices, "One of these, by chance"]],
  ["shuffle", [Shuffle, "All of these, in any order"]],
  ["apart", [Split, "The players part"]],
  ["part", [TextSelect, "A part of the page, named"]],
  ["rewrite", [Replace, "Rewrite"]],
  ["clickable", [MousePointerClick, "On a click of"]],
]);

const PAGE_KEYS = new Map([
  ["part", ["part"]],
  ["rewrite", ["rewrite", "words", "writes"]],
  ["clickable", ["clickable", "go", "words", "writes", "again", "keep"]],
]);

export const isBlock = (kind = "") => HEADS.has(kind);

interface PartProps {
  list: Spot;
  title?: ReactNode;
  onRemove?(): void;
}

function Part({ list, title, onRemove }: PartProps) {
  return (
    <div className="script-part">
      {title && (
        <div className="script-part-title">
          {title}
          {onRemove && <IconButton icon={X} label="Remove this part" onClick={onRemove} />}
        </div>
      )}
      <Steps list={list} />
    </div>
  );
}

function Player({ name }: { name: string }) {
  return (
    <span className="script-speaker" style={useTint(name)}>
      {useStudio((studio) => titleOf(studio, name))} alone
    </span>
  );
}

function AddPart({ list, children }: { list: Spot; children: ReactNode }) {
  const add = () => {
    list.set([], "Add a part");
    return openBlank(list, 0);
  };
  return (
    <Button look="ghost" className="script-more" icon={Plus} onClick={() => editThen(add)}>
      {children}
    </Button>
  );
}

function Parts({ step, kind }: { step: Spot; kind: string }) {
  const players = useStudio((studio) => studio.outline.names.player) ?? [];
  const lists = listsIn(step);
  const held = step.at(kind);
  const remove = (list: Spot) => () => list.remove("Remove a part");
  if (holdsDo(kind)) return <Part list={step.at("do")} />;
  if (kind === "then") {
    const otherwise = step.at("else");
    return (
      <>
        <Part list={held} />
        {otherwise.exists ? (
          <Part list={otherwise} title="Otherwise" onRemove={remove(otherwise)} />
        ) : (
          <AddPart list={otherwise}>Otherwise</AddPart>
        )}
      </>
    );
  }
  if (kind === "apart") {
    const absent = players.filter((name) => meant(name, held.keys()) === undefined);
    return (
      <>
        <div className="script-columns">
          {held.entries().map(([name, list]) => (
            <Part key={name} list={list} title={<Player name={name} />} onRemove={remove(list)} />
          ))}
        </div>
        {absent.map((name) => (
          <AddPart key={name} list={held.at(name)}>
            A part for {name}
          </AddPart>
        ))}
      </>
    );
  }
  return (
    <>
      {lists.map((list, n) => (
        <Part
          key={list.id}
          list={list}
          title={n ? (kind === "either" ? "Or" : "And") : "This"}
          onRemove={remove(list)}
        />
      ))}
      <AddPart list={held.at(lists.length)}>Another part</AddPart>
    </>
  );
}

export function Block({ row, kind }: { row: Row; kind: string }) {
  const { step } = row;
  const model = actionOf(kind)?.model;
  const [Icon, words, condition] = HEADS.get(kind) ?? [Split, kind];
  const own = PAGE_KEYS.get(kind);
  const face = (
    <span className="script-head">
      <Icon size={16} aria-hidden />
      {words}
      {condition && <code>{conditionWords(step.at(condition).value) || "…"}</code>}
      {own && <code>{String(step.at(kind).value ?? "…")}</code>}
      {own && step.at("go").exists && `then go to ${step.at("go").value}`}
    </span>
  );
  const only = [...new Set([...(own ?? []), condition ?? "if", "if", "for"])];
  return (
    <>
      <Direction
        row={row}
        face={face}
        form={<ModelForm model={model ?? ""} spot={step} only={only} />}
      />
      <Parts step={step} kind={kind} />
    </>
  );
}
