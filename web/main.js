// Starts the app and connects the page's parts to it.
import createModule from "triwizard-module";

import "./page.css";
import { createApi } from "./api.js";
import { CanvasView } from "./canvas-view.js";
import { Core } from "./core.js";
import { Engine } from "./engine.js";
import { Host, download } from "./host.js";
import { HtmlView } from "./html-view/html-view.js";
import { fetchMaze, listenForText } from "./intake.js";
import { hideSplash, showFailure } from "./splash.js";
import { followTheme } from "./theme.js";
import { compileWasm } from "./wasm.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

/** @param {Host} host */
async function loadCore(host) {
  const compiled = await compileWasm();
  /** @type {import("triwizard-module").Module} */
  const module = await new Promise((resolve, reject) => {
    createModule({
      canvas,
      host: host.answer,
      instantiateWasm: (imports, receive) => {
        WebAssembly.instantiate(compiled, imports).then((instance) => receive(instance, compiled), reject);
      },
    }).then(resolve, reject);
  });
  return new Core(module);
}

async function start() {
  const host = new Host();
  const engine = new Engine(await loadCore(host));
  const view = new CanvasView(engine, canvas);
  const htmlView = new HtmlView(engine, canvas);
  host.showFields = (fields) => view.fields.want(fields);
  host.copy = (text) => navigator.clipboard.writeText(text).then(() => engine.send("tell", "Copied."));
  host.save = (name, text) => download(name, new Blob([text]));
  host.services
    .set("html-view", () => htmlView.open())
    .set("pick-file", () => picker.click())
    .set("fetch-maze", (url) => fetchMaze(engine, url))
    .set("save-picture", () => view.picture().toBlob((png) => png && download("maze.png", png)));

  engine.core.start(location.search + location.hash);
  followTheme(engine);
  listenForText(engine, picker);
  addEventListener("hashchange", () => engine.send("link", location.hash));
  htmlView.start(view.open());
  view.draw(0, true);
  performance.mark("first-frame");
  engine.wake();
  hideSplash();
  return engine;
}

const starting = start();
starting.catch((error) => showFailure(error.message));
Object.assign(window, { triwizard: createApi(starting) });
