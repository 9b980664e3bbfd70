/** A question: who is asked, the prompt, the time allowed, and the choices. */

import { MessageCircleQuestion, Timer } from "lucide-react";
import { type KeyboardEvent, useMemo } from "react";
import { FieldInput, ModelForm } from "../forms";
import { Answers } from "../speech/answers";
import { entriesOf, fieldsOf, isFields } from "../store/data";
import type { Spot } from "../store/spot";
import { enter, neighbour, removeThenBack } from "./caret";
import { ChoiceView } from "./choice";
import { LazyPopover } from "./menu";
import { OwnWords } from "./own-words";
import { type Row, removeRow, rowKey } from "./row";
import { useRowKeys } from "./row-keys";
import { WordsField } from "./words-field";

function TimeLimit({ ask }: { ask: Spot }) {
  const timeout = ask.at("timeout");
  const seconds = isFields(timeout.value) ? timeout.at("seconds") : timeout;
  const choose = timeout.at("choose");
  const names = ask.at("choices").keys();
  const label = "Change the time limit";
  function pick(name: string) {
    if (!name) choose.remove(label);
    else if (seconds === timeout)
      timeout.set({ seconds: timeout.value ?? 20, choose: name }, label);
    else choose.set(name, label);
  }
  const face = (
    <>
      <Timer size={14} aria-hidden />
      {timeout.exists
        ? `${seconds.text} s${choose.exists ? `, then “${choose.text}”` : ""}`
        : "No time limit"}
    </>
  );
  return (
    <LazyPopover
      className="script-chip"
      label="Time limit and conditions"
      face={face}
      data-spot={timeout.id}
    >
      {() => (
        <div className="script-form stack">
          <label className="row">
            <input
              type="checkbox"
              checked={timeout.exists}
              onChange={({ target }) =>
                target.checked ? timeout.set({ seconds: 20 }, label) : timeout.remove(label)
              }
            />
            Give them only so long
          </label>
          {timeout.exists && (
            <>
              <ModelForm model="Timeout" spot={timeout} only={["seconds"]} />
              <label className="field" hidden={ask.at("into").exists}>
                <span>If nobody answers</span>
                <select value={choose.text} onChange={({ target }) => pick(target.value)}>
                  <option value="">Carry on without a choice</option>
                  {[...new Set([...names, choose.text || []].flat())].map((name) => (
                    <option key={name}>{name}</option>
                  ))}
                </select>
              </label>
            </>
          )}
          <ModelForm model="Ask" spot={ask} only={["if", "for"]} />
        </div>
      )}
    </LazyPopover>
  );
}

function setPrompt(ask: Spot, words: string): void {
  const label = "Edit a question";
  const prompt = ask.at("prompt");
  if (!words) prompt.remove(label);
  else if (prompt.exists) prompt.set(words, label);
  else
    ask.set(
      fieldsOf(
        entriesOf(ask.value)
          .filter(([key]) => key !== "prompt")
          .toSpliced(1, 0, ["prompt", words]),
      ),
      label,
    );
}

export function Question({ row }: { row: Row }) {
  const { step: ask } = row;
  const choices = ask.at("choices");
  const names = [...choices.keys(), null];
  const typed = ask.at("into").exists;
  // The empty choice at the end is a new item after each change, so its key goes to what it became.
  const items = useMemo(
    () => [...entriesOf(choices.value).map(([, held]) => held), {}],
    [choices.value],
  );
  const keys = useRowKeys(items, items.length - 1);
  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, currentTarget: field } = event;
    if (rowKey(row, event)) return;
    if (key === "Enter") enter(neighbour(field, 1));
    else if (key === "Backspace" && !field.value && names.length === 1)
      removeThenBack(field, () => removeRow(row));
    else return;
    event.preventDefault();
  }
  return (
    <div className="script-question">
      <div className="script-asking">
        <span className="script-head">
          <MessageCircleQuestion size={16} aria-hidden /> Ask
        </span>
        <FieldInput model="Ask" spot={ask} field="ask" />
        <TimeLimit ask={ask} />
      </div>
      <WordsField
        id={ask.id}
        className="script-prompt"
        label="Question"
        placeholder="What are they asked? You may leave this out"
        words={ask.at("prompt").text}
        onWords={(words) => setPrompt(ask, words)}
        onKeyDown={onKeyDown}
      />
      {(!typed || names.length > 1) &&
        names.map((name, n) => <ChoiceView key={keys[n]} ask={ask} name={name} number={n + 1} />)}
      {(typed || names.length === 1) && <OwnWords ask={ask} />}
      {!typed && <Answers ask={ask} />}
    </div>
  );
}
