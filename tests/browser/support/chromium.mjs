// @ts-nocheck
// One Chromium and one server for a test file, and a fresh profile for each test.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, before } from "node:test";

import { chromium } from "playwright-core";

import { serveFolder } from "../../../deploy/lib/file-server.mjs";
import { Driver, PATIENCE_MS, countFrames } from "./driver.mjs";
import { SITE } from "./files.mjs";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** The program that the environment variable names, or else the first of these on PATH. */
export function findProgram(variable, ...names) {
  const folders = process.env.PATH.split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const program = process.env[variable] || candidates.find(existsSync);
  assert.ok(program, `${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return program;
}

export function launchChromium(args = []) {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", ...args],
  });
}

// Mesa draws in a third of the time that SwiftShader takes. ANGLE names another of Chromium's ways.
function quickDrawing() {
  const angle = process.env.ANGLE || (process.platform === "linux" ? "gl-egl" : "swiftshader");
  return [`--use-angle=${angle}`, "--ignore-gpu-blocklist", "--disable-gpu-compositing"];
}

/**
 * Call once at the top of a test file. `url` and `browser` are set when its tests run.
 * Options that are not named below are Playwright's, for a browser context.
 */
export function useChromium({ folder = SITE, args = [] } = {}) {
  let server;
  const site = {
    /** A blank page. The test fails on an uncaught error, or a logged one that is not `expected`. */
    async newPage(t, { expected, ...options } = {}) {
      const context = await site.browser.newContext({
        viewport: { width: 1100, height: 700 },
        colorScheme: "dark",
        // Software GL makes every frame of an animation dear.
        reducedMotion: "reduce",
        serviceWorkers: "block",
        permissions: ["clipboard-read", "clipboard-write"],
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().stack));
      context.on("console", (message) => {
        if (message.type() === "error" && !expected?.test(message.text())) errors.push(message.text());
      });
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, [], "The page reported errors");
      });
      await context.addInitScript(countFrames);
      return context.newPage();
    },

    /** The running app. `address` follows the site's URL; `prepare` runs in the page before it. */
    async open(t, { address = "", prepare, ...options } = {}) {
      const page = await site.newPage(t, options);
      if (prepare) await page.addInitScript(prepare);
      await page.goto(site.url + address);
      const app = new Driver(page, { touch: options.hasTouch });
      await app.ready();
      return app;
    },
  };
  before(async () => {
    server = await serveFolder(folder, 0);
    Object.assign(site, { url: server.url, browser: await launchChromium([...quickDrawing(), ...args]) });
  });
  after(async () => {
    await site.browser?.close();
    server?.close();
  });
  return site;
}
