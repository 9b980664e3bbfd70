/** What a new folder shows: a title, and templates to start from. */

import {
  Drama,
  FolderOpen,
  Gamepad2,
  Import,
  type LucideIcon,
  PenLine,
  Shapes,
} from "lucide-react";
import { useState } from "react";
import logo from "../../player/icon.svg";
import { chooseTwineStory, chooseZip } from "../importing/imports";
import { command } from "../store/commands";
import { useStudio } from "../store/state";
import { Button } from "../ui/buttons";
import { Trouble } from "./trouble";

const LOOKS: Record<string, [LucideIcon, string]> = {
  story: [Drama, "A story"],
  game: [Gamepad2, "A game"],
  blank: [PenLine, "A blank story"],
  "blank-game": [Shapes, "A blank game"],
};

export function Welcome() {
  const opened = useStudio((studio) => studio.opened);
  const [title, setTitle] = useState(
    opened?.pupil ? `${opened.pupil}’s movie` : (opened?.folder ?? ""),
  );
  return (
    <main className="welcome">
      <Trouble />
      <img src={logo} alt="" width={56} height={56} />
      <h1>What shall we make{opened?.pupil && `, ${opened.pupil}`}?</h1>
      <label className="field">
        <span>Its title</span>
        <input
          data-own-undo
          value={title}
          maxLength={200}
          onChange={(event) => setTitle(event.target.value)}
        />
      </label>
      <ul>
        {opened?.templates.map(({ name, about }) => {
          const [Icon, heading] = LOOKS[name] ?? [Shapes, name];
          return (
            <li key={name}>
              <button
                type="button"
                data-template={name}
                onClick={() => command({ type: "begin", template: name, title })}
              >
                <Icon size={44} strokeWidth={1.4} aria-hidden />
                <strong>{heading}</strong>
                {about}
              </button>
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Button look="main" icon={FolderOpen} onClick={chooseZip}>
          Open a zip
        </Button>
        <Button look="main" icon={Import} onClick={chooseTwineStory}>
          Import from Twine
        </Button>
      </div>
    </main>
  );
}
