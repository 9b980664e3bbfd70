/** Puts what the server says into the store. */

import type { Files, Outline, StudioNews } from "../../generated/protocol";
import { sharing } from "./data";
import { type Studio, useStudio } from "./state";

function merged<T>(old: Record<string, T>, changes: Record<string, T | null>): Record<string, T> {
  if (!Object.keys(changes).length) return old;
  const all = { ...old };
  for (const [file, now] of Object.entries(changes)) {
    if (now) all[file] = now;
    else delete all[file];
  }
  return all;
}

export function takeFiles(files: Files): void {
  useStudio.setState(({ documents, assets, drafts }) => {
    for (const [file, document] of Object.entries(files.documents)) {
      if (document)
        document.data = sharing(drafts[file]?.data ?? documents[file]?.data, document.data);
    }
    return { documents: merged(documents, files.documents), assets: merged(assets, files.assets) };
  });
}

function take<K extends keyof Studio>(key: K, value: Studio[K]): void {
  useStudio.setState((studio) => ({ [key]: sharing(studio[key], value) }));
}

/** Both at once, since between them a renamed scene would seem to be two. */
function outlined(studio: Studio, { ways, ...outline }: Outline): Partial<Studio> {
  return { outline: sharing(studio.outline, outline), ways: sharing(studio.ways, ways) };
}

export function hear(news: StudioNews): void {
  if (news.type === "opened") {
    const { files, ...opened } = news;
    take("documents", merged({}, files.documents));
    take("assets", merged({}, files.assets));
    take("opened", opened);
    take("connected", true);
  } else if (news.type === "files") takeFiles(news);
  else if (news.type === "done" && news.files) takeFiles(news.files);
  else if (news.type === "outline") useStudio.setState((studio) => outlined(studio, news));
  else if (news.type === "faults") take("faults", news.faults);
  else if (news.type === "footfall") take("footfall", news);
  else if (news.type === "bill") take("programme", news.programme);
  else if (news.type === "playtest") take("playtest", news);
  else if (news.type === "status") take("status", news);
  else if (news.type === "lights") take("lights", news);
}
