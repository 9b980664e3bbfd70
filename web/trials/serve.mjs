// Runs the Trial of a file beside it, for benchmarks/trials.py: one request and one answer a line.

import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const { output } = await build({
  configFile: false,
  logLevel: "silent",
  build: { ssr: fileURLToPath(new URL(process.argv[2], import.meta.url)), write: false },
});
const code = `${output[0].code}\n//# sourceURL=${process.argv[2]}`;
const { Trial } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

let trial;
for await (const line of createInterface({ input: process.stdin })) {
  const [method, ...given] = JSON.parse(line);
  try {
    if (method === "begin") trial = new Trial(...given);
    console.log(JSON.stringify({ result: method === "begin" ? null : trial[method](...given) }));
  } catch ({ stack }) {
    console.log(JSON.stringify({ fault: stack.replace(/data:\S+/g, process.argv[2]) }));
  }
}
