// @ts-nocheck
// The page's own dialogs and notices.
import assert from "node:assert/strict";

import axe from "axe-core";

import { until } from "./driver.mjs";

/** Waits for a notice that matches. */
export const untilNotice = (app, pattern) =>
  until(async () => pattern.test((await app.query("notice"))?.text ?? ""), `a notice like ${pattern}`);

export async function assertAxeFindsNothing(frame) {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html)}`), []);
}
