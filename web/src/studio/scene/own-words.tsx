/** In place of a question's choices: the variable that keeps what a player types or says. */

import { TextCursorInput, X } from "lucide-react";
import { FieldInput } from "../forms";
import { asVariable } from "../forms/expressions";
import { entriesOf, fieldsOf } from "../store/data";
import { type Spot, spotAt } from "../store/spot";
import { useStudio } from "../store/state";
import { askName } from "../ui/ask-name";
import { Button } from "../ui/buttons";

const without = ({ now }: Spot, ...keys: string[]) =>
  entriesOf(now.value).filter(([key]) => !keys.includes(key));

/** A new variable starts as text, which is what it will hold. */
async function askForWords(ask: Spot): Promise<void> {
  const wanted = await askName({ title: "Variable for their words", verb: "Use", taken: [] });
  if (wanted === null) return;
  const label = "Ask for their own words";
  const variables = spotAt(useStudio.getState().outline.manifest).at("variables");
  const variable = variables.at(asVariable(wanted));
  if (!variable.exists) variable.set("", label);
  const into = String(variable.path.at(-1));
  ask.set(fieldsOf([...without(ask, "choices"), ["into", into]]), label);
}

function offerChoices(ask: Spot): void {
  const choices = ask.at("choices").value ?? {};
  const rest = without(ask, "into", "longest", "choices");
  ask.set(fieldsOf([...rest, ["choices", choices]]), "Offer choices");
}

export function OwnWords({ ask }: { ask: Spot }) {
  if (!ask.at("into").exists) {
    return (
      <Button look="ghost" icon={TextCursorInput} onClick={() => void askForWords(ask)}>
        Or let them type anything
      </Button>
    );
  }
  return (
    <div className="script-asking">
      Keep their words in
      <FieldInput model="Ask" spot={ask} field="into" />
      up to
      <FieldInput model="Ask" spot={ask} field="longest" />
      <Button look="ghost" icon={X} onClick={() => offerChoices(ask)}>
        Offer choices instead
      </Button>
    </div>
  );
}
