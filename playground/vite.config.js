import { fileURLToPath } from "node:url";

import { defineConfig } from "vite";

const built = (path) => fileURLToPath(new URL(`../build/${path}`, import.meta.url));

export default defineConfig({
  base: "./",
  resolve: { alias: { gridroute: built("js/package/gridroute.js") } },
  worker: { format: "es" },
  build: { outDir: built("playground"), emptyOutDir: true, license: { fileName: "licenses.txt" } },
});
