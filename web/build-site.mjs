// node web/build-site.mjs WASM_FOLDER SITE_FOLDER
import { build } from "esbuild";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";

const [wasmFolder, site] = process.argv.slice(2).map((folder) => resolve(folder));
await build({
  entryPoints: ["web/main.js"],
  alias: {
    "triwizard-module": join(wasmFolder, "triwizard.mjs"),
    "triwizard.wasm": join(wasmFolder, "triwizard.wasm"),
  },
  loader: { ".wasm": "file" },
  define: { "import.meta.url": "location.href" },
  bundle: true,
  outdir: site,
});
for (const file of ["index.html", "page.css"]) await cp(join("web", file), join(site, file));
