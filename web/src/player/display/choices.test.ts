import { expect, test } from "vitest";
import { PLAIN } from "../../stage/deep/display/display";
import { readDisplay } from "./choices";

const KEPT = { stereo: "half", eyes: 40, swap: true, arc: 120 } as const;
const read = (query: string) => readDisplay(Object.fromEntries(new URLSearchParams(query)), KEPT);

test("an address can turn off all that was kept", () => {
  expect(read("stereo=off&eyes=64&swap=0&arc=0")).toEqual(PLAIN);
});

test("numbers are brought within range, and nonsense changes nothing", () => {
  expect(read("eyes=900&arc=5")).toEqual({ ...KEPT, eyes: 128, arc: 60 });
  expect(read("stereo=toString&eyes=-3&swap=constructor&arc=")).toEqual(KEPT);
});
