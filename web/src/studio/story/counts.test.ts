import { expect, test } from "vitest";
import type { Taken, Way } from "../../generated/protocol";
import { chartOf } from "./chart";
import { countsOf, wear } from "./counts";

const outline = { start: "a", scenes: { a: "a.yaml", b: "b.yaml", c: "c.yaml" } };
const PLAIN: Way = {
  scene: "a",
  kind: "go",
  to: "b",
  label: null,
  condition: null,
  file: "",
  path: [],
};
const by = (choice: string) => ({ label: choice, choice });

function shown(ways: Partial<Way>[], turns: Partial<Taken>[]): string[] {
  const chart = chartOf(
    outline,
    ways.map((way) => ({ ...PLAIN, ...way })),
  );
  const taken = turns.map((it) => ({
    scene: "a",
    to: "b",
    ends: false,
    after: [],
    times: 1,
    ...it,
  }));
  const counts = countsOf(chart, { type: "footfall", showings: 10, taken });
  return chart.legs.map(({ id }) => wear(counts, id).count);
}

test("two choices that lead to one scene are told apart, whatever was chosen in between", () => {
  const turns = [
    { after: ["pay"], times: 3 },
    { after: ["pay", "beg", "cough"], times: 2 },
  ];
  expect(shown([by("pay"), by("beg"), { to: "c" }], turns)).toEqual(["3", "2", "0"]);
});

test("a way that no choice holds takes what the choices do not explain", () => {
  const turns = [{ after: ["pay"] }, { after: ["wait"], times: 1200 }];
  expect(shown([by("pay"), {}], turns)).toEqual(["1", "1.2K"]);
});

test("ways that the journal cannot tell apart show a range", () => {
  expect(shown([{ condition: "rich" }, { condition: "bold" }], [{ times: 4 }])).toEqual([
    "0–4",
    "0–4",
  ]);
});

test("a way out of a called scene is counted there, and one that has gone nowhere", () => {
  const ways: Partial<Way>[] = [
    { kind: "call", to: "c" },
    { scene: "c", kind: "end" },
  ];
  const turns = [
    { to: "c", times: 5 },
    { ends: true, times: 2 },
    { to: "b", times: 7 },
  ];
  expect(shown(ways, turns)).toEqual(["5", "2"]);
});
