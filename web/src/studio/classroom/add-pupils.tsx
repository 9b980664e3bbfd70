/** Takes names that are typed, pasted or read from a file. A file's are shown before they count. */

import { FileUp } from "lucide-react";
import { type FormEvent, useRef, useState } from "react";
import { Button } from "../ui/buttons";
import { counted } from "../ui/counted";
import { notify } from "../ui/notices";
import { ask, refresh } from "./class";

const quoted = (name: string) => (/[,;|"]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name);

export function AddPupils({ onDone }: { onDone?(): void }) {
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const complain = ({ message }: Error) => setTrouble(message);

  const read = async (file: File) => {
    const names = await ask<string[]>("names", "POST", file);
    setText([text.trim(), ...names.map(quoted)].filter(Boolean).join("\n"));
    setTrouble("");
  };
  const add = async (event: FormEvent) => {
    event.preventDefault();
    const added = await ask<number>("pupils", "POST", text);
    if (!added) throw new Error("They are in the class already. Give a namesake an initial.");
    await refresh();
    notify(`Added ${counted(added, "pupil")}.`);
    onDone?.();
  };

  return (
    <form className="stack" onSubmit={(event) => add(event).catch(complain)}>
      <label className="field">
        <span>Pupils' names, one on each line</span>
        <textarea
          data-autofocus
          rows={9}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      {trouble && (
        <p className="fault-text error" role="alert">
          {trouble}
        </p>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        accept=".csv,.tsv,.txt,text/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) read(file).catch(complain);
          target.value = "";
        }}
      />
      <div className="class-choices">
        <Button icon={FileUp} onClick={() => picker.current?.click()}>
          From a CSV file…
        </Button>
        <Button type="submit" look="main" disabled={!text.trim()}>
          Add to the class
        </Button>
      </div>
    </form>
  );
}
