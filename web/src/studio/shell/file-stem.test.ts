import { expect, test } from "vitest";
import { fileStem } from "./file-stem";

test.each([
  ['Who: "me"? <b>No</b>...', "Who me b No b"],
  ["The long night ".repeat(9), "The long night ".repeat(4).trim()],
  ["😀".repeat(99), "😀".repeat(60)],
  ["../?", "movie"],
])("the title %s names a file", (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});
