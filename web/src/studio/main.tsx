/** The entry of the studio's page, and of the motion editor on its own, and a teacher's page. */

import "./ui/theme.css";
import { createRoot } from "react-dom/client";
import { TeacherPage } from "./classroom/teacher-page";
import { Alone } from "./motion/alone";
import { App } from "./shell/app";
import { redo, undo } from "./store/commands";
import { connect, listen } from "./store/link";
import { hear } from "./store/news";
import { resume, save } from "./store/saving";
import { useStudio } from "./store/state";

const Other = { m: Alone, t: TeacherPage }[location.pathname.split("/")[1] ?? ""];

listen((news) => {
  hear(news);
  if (news.type === "opened") void resume();
});
if (!Other) connect();

addEventListener("keydown", (event) => {
  if (Other || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  const own = event.target instanceof Element && event.target.closest("[data-own-undo]");
  if (key === "s") void save();
  else if (own || (key !== "z" && key !== "y")) return;
  else if (key === "y" || event.shiftKey) redo();
  else undo();
  event.preventDefault();
});

addEventListener("beforeunload", (event) => {
  if (Object.keys(useStudio.getState().drafts).length) event.preventDefault();
});

// A file dropped beside its target would take the place of the page.
for (const name of ["dragover", "drop"] as const) {
  addEventListener(name, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

createRoot(document.getElementById("studio") ?? document.body).render(Other ? <Other /> : <App />);
