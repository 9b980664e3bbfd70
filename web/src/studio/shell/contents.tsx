/** The list of all that the movie holds. */

import {
  Clapperboard,
  Flag,
  FolderOpen,
  Footprints,
  Hand,
  Images,
  Import,
  type LucideIcon,
  Map as MapIcon,
  Mountain,
  Plus,
  Settings2,
  UserRound,
} from "lucide-react";
import { memo, type ReactNode, useState } from "react";
import { chooseTwineStory, chooseZip } from "../importing/imports";
import { create, type FileKind } from "../store/commands";
import { goTo, open, useRoute } from "../store/route";
import { useSpot } from "../store/spot";
import { assetUrl, findAsset, useStudio } from "../store/state";
import { askName } from "../ui/ask-name";
import { IconButton } from "../ui/buttons";
import { Marks } from "../ui/marks";

/** A longer list is cut short, and gets a box to filter it. */
const MOST_SHOWN = 40;
const ICONS = { scene: Clapperboard, character: UserRound, set: Mountain };

function Entry(props: { current: boolean; onClick(): void; children: ReactNode }) {
  return (
    <li>
      <button
        type="button"
        aria-current={props.current ? "page" : undefined}
        onClick={props.onClick}
      >
        {props.children}
      </button>
    </li>
  );
}

function Thumbnail({ file, icon: Icon }: { file: string; icon: LucideIcon }) {
  const spot = useSpot(file);
  const pictures = [
    spot,
    ...spot
      .at("states")
      .entries()
      .map(([, state]) => state),
  ];
  const written = pictures.map((holder) => holder.at("picture").text).find(Boolean);
  const address = useStudio((studio) => {
    const picture = written && findAsset(studio, written);
    return picture && assetUrl(picture);
  });
  return address ? <img src={address} alt="" /> : <Icon size={16} aria-hidden />;
}

const FileEntry = memo(({ kind, name, file }: { kind: FileKind; name: string; file: string }) => {
  const current = useRoute((route) => route.page === "file" && route.file === file);
  const first = useStudio(({ outline }) => kind === "scene" && outline.start === name);
  const lit = useStudio(({ lights }) => kind === "scene" && lights?.insight.scenes.includes(name));
  return (
    <Entry current={current} onClick={() => open(file)}>
      <Thumbnail file={file} icon={first ? Flag : ICONS[kind]} />
      <span className="contents-name">{name}</span>
      {lit && <span className="contents-lit" title="Playing in the preview" />}
      <Marks at={{ file, path: [] }} />
    </Entry>
  );
});

function Section({ kind, title }: { kind: FileKind; title: string }) {
  const files = useStudio(({ outline }) => outline[`${kind}s`]);
  const [filter, setFilter] = useState("");
  const all = Object.entries(files).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const long = all.length > MOST_SHOWN;
  const found = all.filter(([name]) => !long || name.toLowerCase().includes(filter.toLowerCase()));

  async function add() {
    const name = await askName({ title: `New ${kind}`, verb: "Add", taken: Object.keys(files) });
    if (name) open(create(kind, name, {})[1]);
  }

  return (
    <section aria-label={title}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={Plus} label={`New ${kind}`} onClick={add} />
      </header>
      {long && (
        <input
          type="search"
          data-own-undo
          aria-label={`Filter the ${title.toLowerCase()}`}
          placeholder={`Filter ${all.length}…`}
          value={filter}
          onChange={(event) => setFilter(event.target.value)}
        />
      )}
      <ul className={long ? "contents-long" : undefined}>
        {found.slice(0, MOST_SHOWN).map(([name, file]) => (
          <FileEntry key={file} {...{ kind, name, file }} />
        ))}
        {found.length > MOST_SHOWN && (
          <li className="hint">and {found.length - MOST_SHOWN} more</li>
        )}
      </ul>
    </section>
  );
}

export function Contents() {
  const { page, file } = useRoute();
  const manifest = useStudio(({ outline }) => outline.manifest);
  return (
    <nav className="contents" aria-label="Contents">
      <ul>
        <Entry current={page === "story"} onClick={() => goTo({ page: "story" })}>
          <MapIcon size={16} aria-hidden />
          Story map
        </Entry>
        <Entry current={page === "file" && file === manifest} onClick={() => open(manifest)}>
          <Settings2 size={16} aria-hidden />
          <span className="contents-name">Movie</span>
          <Marks at={{ file: manifest, path: [] }} />
        </Entry>
        <Entry current={page === "assets"} onClick={() => goTo({ page: "assets" })}>
          <Images size={16} aria-hidden />
          Pictures and sounds
        </Entry>
        <Entry current={page === "motion"} onClick={() => goTo({ page: "motion" })}>
          <Footprints size={16} aria-hidden />
          Motion
        </Entry>
        <Entry current={page === "gestures"} onClick={() => goTo({ page: "gestures" })}>
          <Hand size={16} aria-hidden />
          Gestures
        </Entry>
        <Entry current={false} onClick={chooseZip}>
          <FolderOpen size={16} aria-hidden />
          Open a zip
        </Entry>
        <Entry current={false} onClick={chooseTwineStory}>
          <Import size={16} aria-hidden />
          Import from Twine
        </Entry>
      </ul>
      <Section kind="scene" title="Scenes" />
      <Section kind="character" title="Characters" />
      <Section kind="set" title="Sets" />
    </nav>
  );
}
