// The built site through a real nginx with deploy/nginx.conf.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT, eventually, run, scratchFolder } from "./support.mjs";

const SITE = path.join(ROOT, "build/site");
const assets = readdirSync(path.join(SITE, "assets")).map((name) => `assets/${name}`);

/** @type {import("node:child_process").ChildProcess} */
let nginx;
/** @type {import("playwright-core").Browser} */
let browser;
let url = "";

/** @param {import("node:http").Server} server */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/**
 * @param {string} folder
 * @param {number} port
 */
function configuration(folder, port) {
  const site = readFileSync(path.join(ROOT, "deploy/nginx.conf"), "utf8");
  assert.equal(site.match(/^\s*listen /gm)?.length, 1);
  const temporary = ["client_body", "fastcgi", "proxy", "scgi", "uwsgi"];
  return `daemon off; pid nginx.pid; events {}
    http {
      access_log off;
      ${temporary.map((name) => `${name}_temp_path ${name};`).join("\n")}
      ${site
        .replace(/^\s*listen .*/m, `listen 127.0.0.1:${port};`)
        .replace(/^\s*root .*/m, `root ${folder}/www;`)}
    }`;
}

before(async () => {
  const folder = scratchFolder();
  chmodSync(folder, 0o755);
  cpSync(SITE, path.join(folder, "www/course/maze"), { recursive: true });
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  writeFileSync(path.join(folder, "nginx.conf"), configuration(folder, port));
  nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
  url = `http://127.0.0.1:${port}/course/maze/`;
  await eventually("nginx", () => fetch(url).catch(() => false));
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run(["sh", "-c", "command -v chromium"]).trim(),
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader"],
  });
});

after(async () => {
  nginx?.kill();
  await browser?.close();
});

/** @param {string} file */
async function headersOf(file) {
  const response = await fetch(url + file);
  assert.equal(response.status, 200, file);
  await response.arrayBuffer();
  return response.headers;
}

/** @param {import("playwright-core").Frame} frame */
async function solveIn(frame) {
  await eventually("the page's API", () => frame.evaluate("'triwizard' in window"));
  return frame.evaluate(`(async () => {
    await triwizard.ready;
    await triwizard.load(".#\\n.C\\nH#\\n");
    triwizard.seek(triwizard.state().lastStep);
    return triwizard.state().path;
  })()`);
}

test("the module is sent as wasm, compressed", async () => {
  const headers = await headersOf(assets.find((name) => name.endsWith(".wasm")) ?? "no module");
  assert.equal(headers.get("content-type"), "application/wasm");
  assert.equal(headers.get("content-encoding"), "gzip");
});

test("hashed files are cached for good, and nothing else is", async () => {
  for (const file of assets) {
    assert.match((await headersOf(file)).get("cache-control") ?? "", /immutable/, file);
  }
  for (const file of ["", "third-party-notices.txt"]) {
    assert.equal((await headersOf(file)).get("cache-control"), "no-cache");
  }
  const missing = await fetch(`${url}assets/gone-0123456789.js`);
  assert.equal(missing.status, 404);
  assert.equal(missing.headers.get("cache-control"), null);
});

test("the offline file is a download", async () => {
  const headers = await headersOf("triwizard-offline.html");
  assert.equal(headers.get("content-disposition"), "attachment");
});

test("the page solves a maze under the policy, which refuses inline script", async () => {
  const page = await browser.newPage();
  /** @type {string[]} */
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(url);
  assert.equal(await solveIn(page.mainFrame()), "NE");
  assert.deepEqual(errors, []);
  await assert.rejects(page.addScriptTag({ content: "0" }), /Content Security Policy/);
});

test("another origin can embed it in a sandboxed frame", async (t) => {
  const course = createServer((_request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(`<iframe sandbox="allow-scripts" width="900" height="600" src="${url}"></iframe>`);
  });
  const port = await listen(course);
  t.after(() => course.close().closeAllConnections());
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${port}/`);
  assert.equal(await solveIn(page.frames()[1]), "NE");
});
