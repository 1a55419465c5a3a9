// @ts-nocheck
// Loopback servers that stand for other people's: a course system, and hosts that are set up badly.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";

import { Driver, countFrames, until } from "./driver.mjs";
import { SITE } from "./files.mjs";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** Serves until the test ends. Gives its URL, the paths asked for so far, and a way to stop early. */
export async function serve(t, answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  t.after(stop);
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, stop };
}

/**
 * The site under a sub-path, with no CORS header unless `headers` has one. `change` is given each
 * file's name and bytes, and returns what to send; null is a 404. While `fault` gives a function,
 * that answers instead.
 */
export async function serveSite(t, { folder = () => SITE, headers, fault, change = (_name, body) => body } = {}) {
  const server = await serve(t, (request, response) => {
    if (fault?.()) return fault()(response);
    const name = new URL(request.url, "http://localhost").pathname.match(/^\/cs\/[^/]+\/(.*)/)?.[1];
    const file = path.join(folder(), name || "index.html");
    const body = name !== undefined && existsSync(file) ? change(name, readFileSync(file)) : null;
    const type = TYPES[path.extname(file)] ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-cache", ...headers }).end(body);
  });
  return { ...server, origin: server.url, url: `${server.url}cs/maze/` };
}

/** Opens a long page of another origin with this HTML in it. It lists what it is sent in `heard`. */
export async function openCourse(t, site, html, { above = 0, prepare, ...options } = {}) {
  const course = await serve(t, (_request, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(`<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
      <script>heard = []; onmessage = (event) => heard.push(event.data)</script>
      <body style="margin: 0"><input id="before" autofocus><div style="height: ${above}px"></div>
      ${html}<input id="after"><div style="height: 3000px"></div>`);
  });
  const page = await site.newPage(t, options);
  if (prepare) await page.addInitScript(prepare);
  await page.goto(course.url);
  return { page, app: await driveFrame(page, "iframe", options) };
}

/** The running app in the first frame that matches. */
export async function driveFrame(page, selector, { hasTouch } = {}) {
  const frame = await (await page.locator(selector).first().elementHandle()).contentFrame();
  await until(() => frame.evaluate(() => "triwizard" in window).catch(() => false), "the embed's script");
  // A sandboxed frame may start before it can be given the script that every page gets.
  if (await frame.evaluate(() => !window.testFrames)) await frame.evaluate(countFrames);
  const app = new Driver(page, { frame, touch: hasTouch });
  await app.ready();
  return app;
}

export const iframe = (src, attributes = "") =>
  `<iframe title="Maze" width="100%" height="560" style="border: 0" src="${src}" ${attributes}></iframe>`;
