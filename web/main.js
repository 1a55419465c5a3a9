// Starts the app and connects the page's parts to it.
import wasmUrl from "triwizard.wasm";
import createModule from "triwizard-module";

import { createApi } from "./api.js";
import { CanvasView } from "./canvas-view.js";
import { Core } from "./core.js";
import { Engine } from "./engine.js";
import { Host, download } from "./host.js";
import { fetchMaze, listenForText } from "./intake.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/** @param {Host} host */
async function loadCore(host) {
  const bytes = await (await fetch(wasmUrl)).arrayBuffer();
  const compiled = await WebAssembly.compile(bytes);
  const module = await createModule({
    canvas,
    host: host.answer,
    instantiateWasm: (imports, receive) => {
      void WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled));
    },
  });
  return new Core(module);
}

async function start() {
  const host = new Host();
  const engine = new Engine(await loadCore(host));
  const view = new CanvasView(engine, canvas);
  host.showFields = (fields) => view.fields.want(fields);
  host.copy = (text) => navigator.clipboard.writeText(text).then(() => engine.send("tell", "Copied."));
  host.save = (name, text) => download(name, new Blob([text]));
  host.services
    .set("pick-file", () => picker.click())
    .set("fetch-maze", (url) => fetchMaze(engine, url))
    .set("save-picture", () => view.picture().toBlob((png) => png && download("maze.png", png)));

  engine.core.start(location.search + location.hash);
  listenForText(engine, picker);
  addEventListener("hashchange", () => engine.send("link", location.hash));
  if (!view.open()) throw new Error("This browser has no WebGL2.");
  view.draw(0, true);
  performance.mark("first-frame");
  engine.wake();
  status.hidden = true;
  return engine;
}

const starting = start();
starting.catch((error) => {
  status.textContent = `Triwizard Maze could not start. ${error.message}`;
});
Object.assign(window, { triwizard: createApi(starting) });
