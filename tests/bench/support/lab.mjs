// @ts-nocheck
// The browser and the server that the benchmarks share.
import path from "node:path";

import { serveFolder } from "../../../deploy/lib/file-server.mjs";
import { launchChromium } from "../../browser/support/chromium.mjs";
import { ROOT } from "../../browser/support/files.mjs";
import { installProbe } from "./probe.mjs";

export const BUILD = path.join(ROOT, "build");
export const SCREEN = { viewport: { width: 1280, height: 800 }, colorScheme: "dark", serviceWorkers: "block" };

// An isolated page has a clock of 5 microseconds, not 100.
function isolate(_request, response) {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
}

export class Lab {
  static async start() {
    return Object.assign(new Lab(), { server: await serveFolder(BUILD, 0, isolate), browser: await launchChromium() });
  }

  /** The real page, at rest, with `probe` in it. */
  async open(text, options) {
    const page = await this.browser.newPage({ ...SCREEN, reducedMotion: "reduce" });
    await page.addInitScript(installProbe);
    await page.goto(`${this.server.url}site/`);
    await page.evaluate(() => window.triwizard.ready);
    if (text) await page.evaluate((call) => window.triwizard.load(...call), [text, options]);
    await page.evaluate(() => {
      window.probe.send("pause");
      return window.probe.rest();
    });
    return page;
  }

  async closePages() {
    for (const context of this.browser.contexts()) await context.close();
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}
