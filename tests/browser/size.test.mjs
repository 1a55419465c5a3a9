// @ts-nocheck
import assert from "node:assert/strict";
import { test } from "node:test";

import { DOWNLOAD_LIMIT, firstVisit, totalBytes } from "../bench/support/first-visit.mjs";
import { useChromium } from "./support/chromium.mjs";
import { SITE } from "./support/files.mjs";

const site = useChromium();

test("a first visit downloads at most 500 KB gzipped", async (t) => {
  const files = await firstVisit(site.browser, SITE);
  const report = `${totalBytes(files)} bytes: ${files.map(({ name, bytes }) => `${name} ${bytes}`).join(", ")}`;
  t.diagnostic(report);
  for (const ending of [".html", ".js", ".wasm"]) {
    assert.ok(files.some(({ name }) => name.endsWith(ending)), `No ${ending} file was counted in ${report}`);
  }
  assert.ok(totalBytes(files) <= DOWNLOAD_LIMIT, report);
});
