/** The studio's frame: the bar, the contents, the page that is open, and the preview. */

import { type CSSProperties, useEffect, useState } from "react";
import { GesturesPage } from "../gestures/gestures-page";
import { Imports } from "../importing/imports";
import { MotionPage } from "../motion/motion-page";
import { AssetQuestion } from "../pictures/ask-asset";
import { AssetsPage } from "../pictures/assets-page";
import { Preview } from "../preview/preview";
import { useRoute } from "../store/route";
import { useStudio } from "../store/state";
import { StoryMap } from "../story/story-map";
import { NameDialog } from "../ui/ask-name";
import { Notices } from "../ui/notices";
import { Contents } from "./contents";
import { FilePage } from "./file-page";
import { Guard } from "./guard";
import { HistoryPage } from "./history-page";
import { Problems } from "./problems";
import { Splitter } from "./splitter";
import { TopBar } from "./top-bar";
import { Trouble } from "./trouble";
import { Welcome } from "./welcome";
import "./shell.css";

/** In a narrower window, such as a tablet's, the contents slide over the page. */
const ROOMY = 1100;

function Page() {
  const { page, file } = useRoute();
  if (page === "file" && file) return <FilePage key={file} file={file} />;
  if (page === "assets") return <AssetsPage />;
  if (page === "motion") return <MotionPage />;
  if (page === "gestures") return <GesturesPage />;
  return page === "history" ? <HistoryPage /> : <StoryMap />;
}

function Workshop() {
  const route = useRoute();
  const [contents, showContents] = useState(innerWidth >= ROOMY);
  const [besideMovie, besideStage] = [useState(innerWidth >= 700), useState(false)];
  // These pages have a stage of their own, which needs the room.
  const staged = route.page === "motion" || route.page === "gestures";
  const [preview, showPreview] = staged ? besideStage : besideMovie;
  const [width, setWidth] = useState(Math.round(Math.max(300, innerWidth * 0.31)));
  useEffect(() => useRoute.subscribe(() => innerWidth < ROOMY && showContents(false)), []);
  useEffect(() => {
    const roomy = matchMedia(`(width >= ${ROOMY}px)`);
    roomy.onchange = () => showContents(roomy.matches);
    return () => {
      roomy.onchange = null;
    };
  }, []);
  return (
    <div className="workshop" style={{ "--preview": `${width}px` } as CSSProperties}>
      <TopBar {...{ contents, showContents, preview, showPreview }} />
      <Trouble />
      <div className="workshop-panels">
        {contents && <Contents />}
        <main className="workshop-main">
          <div className="workshop-page">
            <Guard key={route.page === "file" ? route.file : route.page}>
              <Page />
            </Guard>
          </div>
          <Problems />
        </main>
        <aside className="workshop-preview" aria-label="Preview" hidden={!preview}>
          <Splitter width={width} onChange={setWidth} />
          <Guard>
            <Preview />
          </Guard>
        </aside>
      </div>
    </div>
  );
}

export function App() {
  const opened = useStudio((studio) => studio.opened !== null);
  const begun = useStudio(
    ({ documents, outline, faults }) => outline.manifest in documents || faults.length > 0,
  );
  const barred = useStudio((studio) => studio.barred);
  if (!opened) return <p className="sheet hint">{barred ?? "Opening the studio…"}</p>;
  return (
    <>
      {begun ? <Workshop /> : <Welcome />}
      <NameDialog />
      <AssetQuestion />
      <Imports />
      <Notices />
    </>
  );
}
