// Builds the script that an exported movie carries, in editions, so that it holds only what is used.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "vite";

const OUT = "../src/footlights/export/html/players";

/** Each with the imports that it does without. The stage makes them only when it needs them. */
const EDITIONS = {
  flat: /deep-view|display-settings/,
  deep: /GLTFLoader|meshopt|DRACOLoader|avatar\/avatar/,
  models: /DRACOLoader/,
  draco: /(?!)/,
};

const without = (unused) => ({
  name: "without",
  enforce: "pre",
  resolveId: (id, _, { kind }) => (kind === "dynamic-import" && unused.test(id) ? "\0none" : null),
  load: (id) => (id === "\0none" ? "export {}" : null),
});

rmSync(OUT, { recursive: true, force: true });
for (const [name, unused] of Object.entries(EDITIONS)) {
  await build({
    configFile: false,
    logLevel: "error",
    plugins: [without(unused)],
    build: {
      outDir: OUT,
      emptyOutDir: false,
      license: { fileName: `${name}.md` },
      lib: {
        entry: "src/export/main.ts",
        name: "footlights",
        formats: ["iife"],
        fileName: () => `${name}.js`,
        cssFileName: "player",
      },
    },
  });
  const licences = [readFileSync("../LICENSE"), readFileSync(`${OUT}/${name}.md`)].join("\n");
  writeFileSync(`${OUT}/${name}.js`, `/*\n${licences}*/\n${readFileSync(`${OUT}/${name}.js`)}`);
  rmSync(`${OUT}/${name}.md`);
}
