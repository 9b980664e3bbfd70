/** The entry of an exported movie's page, which calls `footlights.play`. */

import { compile, type Translation } from "../rules/engine/vocabulary";
import { Cinema } from "./cinema";
import type { Pack } from "./pack";
import "./export.css";

const FASTEST = 100;

/** An address may end as `#speed=4&seed=7` does, to try a movie quickly or with the same luck. */
export function play(pack: Pack, translation: Translation): void {
  const given = new URLSearchParams(location.hash.slice(1));
  const whole = (name: string) => Number(/^\d{1,15}$/.exec(given.get(name) ?? "")?.[0] ?? NaN);
  const cinema = new Cinema(pack, compile(translation), {
    speed: Math.min(FASTEST, whole("speed") || 1),
    seed: () => (whole("seed") >= 0 ? whole("seed") : Math.floor(Math.random() * 2 ** 31)),
  });
  document.querySelector("main")?.replaceChildren(cinema.stage.element);
  cinema.leave();
  if (location.protocol === "file:" && Object.keys(pack.beside).length) {
    const advice = "Put this folder on a web host, or export the movie as one .html file.";
    cinema.stage.notices.post(
      `From a disk, sounds, models and videos in 3D cannot load. ${advice}`,
    );
  }
}
