// The set-up scripts on machines unlike this one, with stand-ins for whatever would download.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { test } from "node:test";
import { ROOT, attempt, run, scratchFolder } from "./support.mjs";

const BASICS = "bash cat chmod dirname env mkdir mktemp mv rm sed".split(" ");

/**
 * Runs shell code after common.sh, with an empty cache and only basic tools and the stand-ins.
 * @param {string} code
 * @param {Record<string, string>} standIns Each program's shell code.
 */
function onBareMachine(code, standIns = {}) {
  const home = scratchFolder();
  const bin = path.join(home, "bin");
  mkdirSync(bin);
  for (const tool of BASICS) {
    symlinkSync(run(["sh", "-c", `command -v ${tool}`]).trim(), path.join(bin, tool));
  }
  for (const [name, body] of Object.entries({ sudo: 'exec "$@"', ...standIns })) {
    writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const result = attempt(["bash", "-c", `source deploy/lib/common.sh; ${code}`], {
    cwd: ROOT,
    env: { HOME: home, PATH: bin },
  });
  return { ...result, cache: path.join(home, ".cache/triwizard") };
}

test("without apt, missing programs are named", () => {
  const { status, stderr } = onBareMachine("need sed:sed ninja:ninja-build");
  assert.equal(status, 2);
  assert.match(stderr, /missing: ninja-build \(.*no apt/);
});

test("with apt, only what is missing is installed, and it is said", () => {
  const { stdout, stderr } = onBareMachine('need sed:sed ninja:ninja-build here gone; cat "$HOME/log"', {
    "apt-get": 'echo "$*" >>"$HOME/log"',
    "dpkg-query": '[ "$4" = here ] && echo installed',
  });
  assert.match(stdout, /update\n.*install --no-install-recommends ninja-build gone\n$/);
  assert.match(stderr, /Installing with apt: ninja-build gone/);
});

test("with GitHub in reach, ImGui is fetched at the pinned commit, once", () => {
  const { stdout } = onBareMachine("need_imgui; need_imgui", { curl: "exit 0", git: 'echo "$*"' });
  assert.equal(stdout.match(/fetch .*ocornut\/imgui\.git [0-9a-f]{40}\n/g)?.length, 1);
});

test("with neither GitHub nor Debian, the cause is named", () => {
  const { status, stderr } = onBareMachine("need_imgui", { curl: "exit 6" });
  assert.equal(status, 2);
  assert.match(stderr, /cannot fetch imgui: GitHub is out of reach/);
});

test("a download that fails is not kept as if whole", () => {
  const { status, cache } = onBareMachine("need_imgui", {
    curl: "exit 0",
    git: '[ "$3" != fetch ]',
  });
  assert.notEqual(status, 0);
  assert.equal(existsSync(path.join(cache, "imgui-1.92")), false);
});

test("an Emscripten on PATH is used unless it is too old", () => {
  const choose = "need_sdl_port() { :; }; use_emsdk() { echo emsdk; }; need_emscripten";
  assert.equal(onBareMachine(choose, { emcc: "echo 4.0.12" }).stdout, "");
  assert.equal(onBareMachine(choose, { emcc: "echo 3.1.6" }).stdout, "emsdk\n");
});

test("each script has help and refuses what it does not know", () => {
  for (const name of ["build", "lint", "package", "serve", "test"]) {
    const script = path.join(ROOT, "deploy", name);
    assert.match(run([script, "--help"]), new RegExp(`deploy/${name}`));
    assert.equal(attempt([script, "nonsense"]).status, 2, name);
  }
});

test("the server passes over a port in use and sends the wasm type", async (t) => {
  const taken = createServer().listen(0, "127.0.0.1");
  t.after(() => taken.close());
  await once(taken, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (taken.address());

  const parent = scratchFolder();
  const site = path.join(parent, "site");
  mkdirSync(path.join(site, "example"), { recursive: true });
  writeFileSync(path.join(site, "app.wasm"), "");
  writeFileSync(path.join(site, "example/index.html"), "example");
  writeFileSync(path.join(parent, "outside.txt"), "");
  const server = spawn("node", ["deploy/lib/serve.mjs", site, String(port)], { cwd: ROOT });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  const url = new URL(String(line).match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? "");

  assert.ok(Number(url.port) > port);
  assert.equal((await fetch(`${url}app.wasm`)).headers.get("content-type"), "application/wasm");
  assert.equal(await (await fetch(`${url}example?maze=1`)).text(), "example");
  assert.equal((await fetch(`${url}missing.js`)).status, 404);
  assert.equal((await fetch(`${url}..%2Foutside.txt`)).status, 404);
});
