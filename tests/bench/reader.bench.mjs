// @ts-nocheck
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";

import { times, under } from "./support/figures.mjs";
import { BUILD } from "./support/lab.mjs";

export function* measure() {
  const { stdout, signal } = spawnSync(path.join(BUILD, "native/read_bench"), { encoding: "utf8" });
  assert.equal(signal, null);
  const kinds = stdout.trim().split("\n").slice(1).map((line) => line.split(/ +/));
  const worst = kinds.toSorted((a, b) => b.at(-1) - a.at(-1))[0];
  const growth = Number(worst.at(-1));
  yield {
    what: `time for ten times the text, worst of ${kinds.length} kinds`,
    figure: `${times(growth)} (${worst[0]})`,
    target: under(growth, 20, times),
  };
}
