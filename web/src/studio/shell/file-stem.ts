/** Names a download after a movie's title. */

const LONGEST = 60;

/** Safe on any system, and cut after a whole word where there is one. */
export function fileStem(title: string): string {
  const letters = [...title.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, " ").replace(/^[ .]+/, "")];
  const start = letters.slice(0, LONGEST).join("");
  const cut = letters.length > LONGEST ? start.replace(/ \S*$/, "") : start;
  return cut.replace(/[ .]+$/, "") || "movie";
}
