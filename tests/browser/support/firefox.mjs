// @ts-nocheck
// Firefox, with a window: it has no WebGL without one.
import puppeteer from "puppeteer-core";

import { findProgram } from "./chromium.mjs";

export async function launchFirefox(t, env) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    headless: false,
    env,
    defaultViewport: { width: 1100, height: 700 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  t.after(() => browser.close());
  // In the first tab the address bar keeps the focus.
  const page = await browser.newPage();
  await page.bringToFront();
  const { keyboard } = page;
  return {
    version: await browser.version(),
    page: {
      goto: (url) => page.goto(url),
      evaluate: (code, argument) => page.evaluate(code, argument),
      screenshot: () => page.screenshot(),
      mouse: page.mouse,
      keyboard: {
        async press(chord) {
          const keys = chord.replace("ControlOrMeta", "Control").split("+");
          for (const key of keys) await keyboard.down(key);
          for (const key of keys.toReversed()) await keyboard.up(key);
        },
      },
      upload: async (selector, file) => (await page.$(selector)).uploadFile(file),
    },
  };
}
