// @ts-nocheck
// WebKitGTK through its WebDriver server, as a page with the few methods that Driver calls.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { findProgram } from "./chromium.mjs";
import { PATIENCE_MS, until } from "./driver.mjs";

const KEY_CODES = {
  ControlOrMeta: "\uE009",
  Enter: "\uE007",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  ArrowRight: "\uE014",
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function ask(url, method, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver: ${value.error}: ${value.message}`);
  return value;
}

function countInput() {
  window.delivered = 0;
  for (const type of ["mousedown", "mouseup", "keyup"])
    addEventListener(type, () => window.delivered++, true);
}

function pageOf(session) {
  const post = (path, body) => ask(`${session}/${path}`, "POST", body);
  const evaluate = (code, argument = null) =>
    post("execute/sync", { script: `return (${code})(arguments[0])`, args: [argument] });
  let sent = 0;
  // The server may answer before the page has had the events.
  const act = async (type, actions, events) => {
    await post("actions", { actions: [{ id: type, type, actions }] });
    sent += events;
    await until(async () => (await evaluate(() => window.delivered)) >= sent, "input to arrive");
  };
  const move = (x, y) => act("pointer", [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }], 0);
  const down = () => act("pointer", [{ type: "pointerDown", button: 0 }], 1);
  const up = () => act("pointer", [{ type: "pointerUp", button: 0 }], 1);
  return {
    goto: (url) => post("url", { url }).then(() => evaluate(countInput)),
    evaluate,
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`, "GET"), "base64"),
    mouse: { move, down, up, click: (x, y) => move(x, y).then(down).then(up) },
    keyboard: {
      press(chord) {
        const keys = chord.split("+").map((key) => KEY_CODES[key] ?? key);
        const strokes = (type, values) => values.map((value) => ({ type, value }));
        return act("key", [...strokes("keyDown", keys), ...strokes("keyUp", keys.toReversed())], keys.length);
      },
    },
    async upload(selector, file) {
      const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
      await post(`element/${element}/value`, { text: file });
    },
  };
}

export async function launchWebKit(t, env) {
  const port = await freePort();
  const server = spawn(findProgram("WEBKIT_DRIVER", "WebKitWebDriver"), [`--port=${port}`], {
    env,
    stdio: "ignore",
  });
  const root = `http://127.0.0.1:${port}`;
  let session = null;
  t.after(async () => {
    if (session) await ask(session, "DELETE").catch(() => {});
    server.kill();
  });
  await until(() => ask(`${root}/status`, "GET").catch(() => false), "WebKitWebDriver");
  const { sessionId, capabilities } = await ask(`${root}/session`, "POST", {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS } } },
  });
  session = `${root}/session/${sessionId}`;
  await ask(`${session}/window/rect`, "POST", { width: 1100, height: 760 });
  return { page: pageOf(session), version: `WebKitGTK ${capabilities.browserVersion}` };
}
